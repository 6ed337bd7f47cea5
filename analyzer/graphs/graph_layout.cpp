#include "analyzer/graphs/graph_layout.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <array>
#include <sstream>

#include "analyzer/platform/process.h"
#include "models/base/error.h"
#include "models/base/strings.h"

namespace drydraw::graphs {

namespace {

/// Drops the ids, which would clash in a page with several graphs, and the tooltips, which only repeat them.
void strip_names(pugi::xml_node node) {
  node.remove_attribute("id");
  node.remove_child("title");
  for (const pugi::xml_node child : node.children("g")) strip_names(child);
}

}  // namespace

std::optional<std::string> lay_out_with_program(const std::string& dot) {
  std::optional<platform::Process> program;
  try {
    program.emplace(std::vector<std::string>{"dot", "-Tsvg"}, std::vector<std::string_view>{});
  } catch (const InputError&) {
    return std::nullopt;
  }
  // It reads the whole graph before it writes anything.
  program->write(dot);
  program->close_input();
  std::string svg;
  std::array<char, platform::Process::kPipeBytes> buffer{};
  while (const std::size_t count = program->read(buffer)) svg.append(buffer.data(), count);
  if (program->wait() != 0) throw InputError(fmt::format("Graphviz's dot failed: {}", trimmed(program->errors())));
  return svg;
}

std::optional<std::string> graph_svg(const Graph& graph) {
  std::optional<std::string> svg = lay_out_with_libraries(graph);
  if (!svg) svg = lay_out_with_program(graph_dot(graph));
  if (!svg) return std::nullopt;
  pugi::xml_document document;
  if (!document.load_string(svg->c_str())) throw InputError("Graphviz could not lay out a graph");
  strip_names(document.document_element());
  std::ostringstream text;
  document.document_element().print(text, "", pugi::format_raw);
  return text.str() + '\n';
}

}  // namespace drydraw::graphs
