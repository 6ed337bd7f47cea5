#include <fmt/format.h>

#include "analyzer/cli/commands.h"
#include "analyzer/graphs/graph_layout.h"
#include "analyzer/pages/explain_screen.h"
#include "analyzer/pages/project_gallery.h"
#include "models/base/strings.h"
#include "reports/explain/formats.h"
#include "reports/graphs/screen_graphs.h"
#include "reports/html/screen_page.h"

namespace drydraw::cli {

namespace {

struct ExplainOptions {
  std::string graph = "layers";
  std::vector<std::string> changes;
  bool all = false;
  bool no_art = false;
};

/// Each question is `KIND:PATH`.
std::vector<Mover> asked_changes(const explain::Explanation& explanation, const std::vector<std::string>& questions) {
  std::vector<Mover> movers;
  for (const std::string& question : questions) {
    const std::size_t colon = question.find(':');
    if (colon == std::string::npos)
      throw UsageError("--change takes KIND:PATH, such as text:Hud/Score, and not '" + question + "'");
    const std::string kind = lower_case(trimmed(std::string_view(question).substr(0, colon)));
    const auto word = std::ranges::find(kChangeNames, kind == "colour" ? "color" : kind);
    if (word == kChangeNames.end())
      throw UsageError(unknown_word("kind of change", kind, {kChangeNames.begin(), kChangeNames.end()}));
    for (const ElementId id : explanation.paths.require(question.substr(colon + 1)))
      movers.push_back({id, static_cast<Change>(word - kChangeNames.begin()), Mover::When::Once, "asked"});
  }
  const std::int64_t hidden =
      std::ranges::count_if(movers, [&](const Mover& mover) { return explanation.shows_hidden(mover); });
  if (const std::int64_t most = limits::kResimulatedObjects / std::max(explanation.subject.screen.size(), 1);
      hidden > most)
    throw UsageError(
        fmt::format("--change enables {} hidden objects, and the limit for a screen this large is {}", hidden, most));
  return movers;
}

std::string graph_text(const explain::Explanation& explanation, const std::string& name, const std::string& format) {
  const graphs::Graph graph = name == "rebuild"  ? graphs::rebuild_graph(explanation)
                              : name == "memory" ? graphs::memory_graph(explanation)
                                                 : graphs::layers_graph(explanation);
  if (format == "dot") return graphs::graph_dot(graph);
  std::optional<std::string> svg = graphs::graph_svg(graph);
  if (!svg) throw UsageError("--format svg needs Graphviz's dot on the PATH; --format dot does not");
  return std::move(*svg);
}

int run_explain(Invocation& run, const ExplainOptions& options) {
  const Workspace& workspace = run.workspace();
  const bool is_graph = run.format == "dot" || run.format == "svg";
  survey::State state = survey::survey_state(workspace, run.load_argument(),
                                             is_graph ? pages::explanation_wants() : pages::advice_wants());
  explain::Explanation explanation = pages::explanation_of(state, workspace);
  explanation.asked = explanation.costs_of(asked_changes(explanation, options.changes));
  if (is_graph) {
    run.emit(graph_text(explanation, options.graph, run.format));
    return 0;
  }
  pages::add_plan(explanation, workspace);
  if (run.format == "json") {
    run.emit(explain::explanation_json(explanation, workspace.problems()));
  } else if (run.format == "html") {
    run.emit(html::screen_document(explanation,
                                   pages::ProjectGallery(workspace.source(), !options.no_art, pages::to_data_address)));
  } else {
    run.emit(explain::explanation_text(explanation, run.terminal(), options.all));
  }
  return 0;
}

}  // namespace

void add_explain(Command& program) {
  const auto options = std::make_shared<ExplainOptions>();
  program
      .add("explain", "Go through one screen's draw calls, rebuilds, memory and overdraw",
           "drydraw explain Assets/UI/Shop.prefab --format html -o shop.html")
      .file()
      .common({"text", "json", "dot", "svg", "html"})
      .option("--graph", options->graph, "The graph that dot and svg show; layers by default",
              {"layers", "rebuild", "memory"})
      .option("--change", options->changes,
              "KIND:PATH: say what a move, color, alpha, text, size, sprite or enable of these objects sets off")
      .flag("--all", options->all, "List every member and every row in the text")
      .flag("--no-art", options->no_art, "Draw the project's images as labelled boxes")
      .run([options](Invocation& run) { return run_explain(run, *options); });
}

}  // namespace drydraw::cli
