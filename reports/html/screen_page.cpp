#include "reports/html/screen_page.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/edits/edit_kinds.h"
#include "reports/common/figures_text.h"
#include "reports/common/json.h"
#include "reports/common/palette.h"
#include "reports/explain/formats.h"
#include "reports/explain/wording.h"
#include "reports/graphs/screen_graphs.h"
#include "reports/html/screen_parts.h"
#include "reports/html/template.h"
#include "reports/html/tiles.h"

namespace drydraw::html {

namespace {

constexpr int kMostListedCalls = 1'000;
constexpr std::size_t kMostListedMembers = 60;
constexpr std::size_t kMostTableRows = 100;
constexpr std::size_t kMostSuggestions = 30;

std::vector<std::string> edit_lines(const Edits& edits) {
  std::vector<std::string> lines;
  for (const Edit& edit : edits) lines.push_back(to_yaml(edit));
  return lines;
}

std::vector<Blanks> member_rows(const explain::Explanation& explanation, const std::vector<MeshId>& meshes) {
  std::vector<Blanks> rows;
  for (std::size_t index = 0; index < std::min(meshes.size(), kMostListedMembers); ++index) {
    rows.push_back({{"element", std::to_string(explanation.mesh(meshes[index]).element)},
                    {"name", explanation.name_of_mesh(meshes[index])}});
  }
  return rows;
}

Blanks call_blanks(const explain::Explanation& explanation, Page& page, int index) {
  const Drawing& drawing = explanation.cost.drawing;
  const DrawCall& call = drawing.calls[index];
  const Mesh& mesh = drawing.first_mesh(call);
  const MeshId in_the_way = explanation.causes[index].in_the_way;
  const bool shows_texture = mesh.image && mesh.image == mesh.texture.asset;
  return {
      {"index", std::to_string(index)},
      {"number", std::to_string(index + 1)},
      {"color", series_color(index)},
      {"owner", explain::owner_heading(explanation, index)},
      {"texture", explain::texture_words(explanation, mesh)},
      {"material", explain::material_words(explanation, mesh)},
      {"image", shows_texture ? page.image(explanation.subject.assets, mesh.image) : ""},
      {"reason", explain::word_for(call.reason)},
      flag_blank("avoidable", call.twin != kNoCall),
      {"size", fmt::format("{}, {} vertices", counted(std::ssize(call.meshes), "element"), with_commas(call.vertices))},
      texts_blank("why", explain::break_sentences(explanation, index)),
      {"blocker", member_rows(explanation, in_the_way == kNoMesh ? std::vector<MeshId>{} : std::vector{in_the_way})},
      {"members", member_rows(explanation, call.meshes)},
      rest_blank("more", call.meshes.size(), kMostListedMembers)};
}

std::vector<Blanks> heat_legend() {
  std::vector<Blanks> rows;
  for (const Color color : kHeatColors)
    rows.push_back({{"color", svg_color(color)},
                    {"text", std::to_string(rows.size()) + (rows.size() + 1 == kHeatColors.size() ? "+" : "")}});
  return rows;
}

std::vector<Blanks> before_and_after(const Figures& figures, const Saving& saving) {
  std::vector<Blanks> rows;
  for (const MetricRow& metric : metrics()) {
    const std::int64_t saved = saving[metric.id];
    if (saved == 0) continue;
    const std::string before = metric.number(figures[metric.id].guess);
    const std::string after = metric.number(figures[metric.id].guess - saved);
    // Rounding can hide the change.
    rows.push_back({{"label", metric.title},
                    {"before", before},
                    {"after", after},
                    {"difference", before == after ? difference_words(metric.id, -saved) : ""},
                    {"trend", saved > 0 ? "good" : "bad"}});
  }
  return rows;
}

std::vector<Blanks> suggestion_rows(const explain::Explanation& explanation, bool editable) {
  std::vector<Blanks> rows;
  const rules::Plan& plan = explanation.plan;
  std::vector<rules::Finding> findings(
      explanation.suggestions.begin(),
      explanation.suggestions.begin() +
          static_cast<std::ptrdiff_t>(std::min(explanation.suggestions.size(), kMostSuggestions)));
  if (plan.steps.size() > 1)
    findings.insert(findings.begin(), {.rule = "together",
                                       .level = rules::Level::Advice,
                                       .message = explain::plan_sentence(plan),
                                       .edits = plan.edits,
                                       .saving = plan.saving});
  for (const rules::Finding& finding : findings) {
    rows.push_back({{"rule", finding.rule},
                    {"level", finding.level == rules::Level::Error     ? "bad"
                              : finding.level == rules::Level::Warning ? "warn"
                                                                       : "dim"},
                    {"message", finding.message},
                    {"path", finding.path},
                    {"changes", before_and_after(explanation.figures, finding.saving)},
                    flag_blank("has_edits", !finding.edits.empty()),
                    texts_blank("edits", edit_lines(finding.edits)),
                    {"trial", editable && !finding.edits.empty() ? json_text(json_of(finding.edits)) : ""}});
  }
  return rows;
}

std::string graph_html(const graphs::Graph& graph, const Gallery& gallery) {
  if (graph.edges.empty()) return "";
  std::string svg = gallery.draw(graph);
  return svg.empty() ? R"(<p class="dim">To see this graph, install Graphviz and put its dot on the PATH.</p>)" : svg;
}

std::string device_words(const Device& device) {
  return fmt::format("{}, {}x{}", device.name, device.resolution.width, device.resolution.height);
}

}  // namespace

std::string headline_html(const Figures& figures, const Figures* before) {
  return tiles_html(tiles_of(figures, before));
}

std::string debugger_html(const explain::Explanation& explanation, Page& page, bool editable) {
  const std::size_t count = explanation.cost.drawing.calls.size();
  std::vector<Blanks> calls;
  for (int index = 0; index < std::min(static_cast<int>(count), kMostListedCalls); ++index)
    calls.push_back(call_blanks(explanation, page, index));
  return render("debugger.html", {{"id", page.new_id()},
                                  {"picture", picture_svg(explanation, page, true)},
                                  {"count", std::to_string(count)},
                                  {"calls", std::move(calls)},
                                  rest_blank("more_calls", count, kMostListedCalls),
                                  {"tree", hierarchy_html(explanation, editable)},
                                  {"heat", heat_legend()}});
}

std::string details_html(const explain::Explanation& explanation, const Gallery& gallery, bool editable) {
  return render("details.html",
                {{"suggestions", suggestion_rows(explanation, editable)},
                 rest_blank("more_suggestions", explanation.suggestions.size(), kMostSuggestions),
                 texts_blank("faults", explanation.figures.details.faults),
                 texts_blank("unknown", explanation.figures.details.unknown),
                 flag_blank("incomplete", !explanation.figures.details.unknown.empty()),
                 texts_blank("doubts", explain::doubt_sentences(explanation)),
                 {"layers_graph", graph_html(graphs::layers_graph(explanation), gallery)},
                 texts_blank("rebuild", explain::rebuild_sentences(explanation)),
                 {"owners", table_html(explain::owners_table(explanation))},
                 {"movers", table_html(explain::movers_table(explanation, explanation.movers, kMostTableRows)) +
                                table_html(explain::movers_table(explanation, explanation.asked, kMostTableRows))},
                 {"rebuild_graph", graph_html(graphs::rebuild_graph(explanation), gallery)},
                 {"memory", explain::memory_sentence(explanation)},
                 {"textures", table_html(explain::memory_table(explanation, kMostTableRows))},
                 {"memory_graph", graph_html(graphs::memory_graph(explanation), gallery)},
                 {"overdraw", explain::overdraw_sentence(explanation.overdraw())},
                 {"fills", table_html(explain::overdraw_table(explanation, 10))}});
}

std::string screen_html(const explain::Explanation& explanation, Page& page, std::string_view home) {
  const std::string& file = explanation.figures.file;
  return render("screen.html", {{"name", file_stem(file)},
                                {"file", file},
                                {"device", device_words(explanation.subject.device)},
                                {"home", home},
                                {"headline", headline_html(explanation.figures)},
                                {"debugger", debugger_html(explanation, page)},
                                {"details", details_html(explanation, page.gallery())}});
}

std::string screen_document(const explain::Explanation& explanation, const Gallery& gallery) {
  Page page(gallery, true);
  return page.document(file_stem(explanation.figures.file), screen_html(explanation, page), {"debugger.js"});
}

std::string comparison_html(const whatif::Comparison& comparison, const explain::Explanation& before,
                            const explain::Explanation& after, Page& page) {
  Table others({{"Other screens that change"}, {"Draw calls", true}, {"Texture memory", true}});
  for (const ScreenChange& other : comparison.others) {
    others.add({other.before.file,
                amount_text(Metric::DrawCalls, other.before) + " → " + amount_text(Metric::DrawCalls, other.after),
                short_amount_text(Metric::TextureBytes, other.before) + " → " +
                    short_amount_text(Metric::TextureBytes, other.after)});
  }
  const std::string& file = before.figures.file;
  return render("comparison.html", {{"name", comparison.name.empty() ? file_stem(file) : comparison.name},
                                    {"file", file},
                                    {"device", device_words(comparison.device)},
                                    texts_blank("edits", edit_lines(comparison.edits)),
                                    {"headline", headline_html(after.figures, &before.figures)},
                                    {"before", picture_svg(before, page, false)},
                                    {"after", picture_svg(after, page, false)},
                                    {"debugger", debugger_html(after, page)},
                                    {"others", table_html(others)},
                                    texts_blank("unknown", after.figures.details.unknown),
                                    flag_blank("incomplete", !after.figures.details.unknown.empty())});
}

}  // namespace drydraw::html
