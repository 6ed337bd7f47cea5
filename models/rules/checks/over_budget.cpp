#include "models/base/file_names.h"
#include "models/rules/inspection.h"

namespace drydraw::rules {

namespace {

/// The words of one metric's budget.
struct BudgetRow {
  Metric metric;
  std::string_view id;
  /// What follows the number in a finding.
  std::string_view noun;
  /// The end of that sentence.
  std::string (*advice)(const Inspection&);
  std::string_view summary;
  std::string_view why;
  std::string_view remedy;
  std::string_view limits;
};

std::string largest_texture(const Inspection& inspection) {
  const HeldTexture& largest = inspection.cost.memory.textures.front();
  return fmt::format("the largest is {} at {}", file_name(largest.texture->name),
                     to_text(largest.footprint.value_or(Footprint{}).resident));
}

std::string largest_fill(const Inspection& inspection) {
  const ElementFill& largest = inspection.cost.overdraw->elements.front();
  return fmt::format("the largest share is {}, at {:.2f}", inspection.names({largest.element}), largest.screens);
}

constexpr std::array<BudgetRow, kMetricCount> kBudgets{{
    {Metric::DrawCalls, "draw-call-budget", "",
     [](const Inspection&) -> std::string { return "`drydraw explain` shows why each one starts"; },
     "A screen takes more draw calls than its budget, 50 by default.", "Each draw call costs CPU time on every frame.",
     "Follow the screen's other findings, or set `budgets.draw_calls`.",
     "It is an error when even the lowest bound is over, and a warning when only the best guess is. Rows and tabs that "
     "scripts add count once the screen is declared. Fewer calls are not always faster: keep what moves apart from "
     "what does not."},
    {Metric::GameObjects, "game-object-budget", "",
     [](const Inspection&) -> std::string { return "load hidden parts on demand, and reuse the rows of lists"; },
     "A scene or prefab has more GameObjects than its budget, 10,000 by default.",
     "Every object and script takes memory, even while inactive.",
     "Instantiate rare parts on demand and pool rows, or set `budgets.game_objects`.",
     "It applies to files without UI too. Objects that scripts create are not counted."},
    {Metric::TextureBytes, "texture-budget", "of textures", largest_texture,
     "A screen holds more texture memory than `budgets.texture_mib`.",
     "Every referenced texture is loaded with the screen, also those of inactive objects and referenced prefabs.",
     "`drydraw textures` lists them by size.",
     "There is no default. Textures of unknown size, and those loaded by name, are not counted."},
    {Metric::Vertices, "vertex-budget", "",
     [](const Inspection&) -> std::string { return "look for outlined text, tiled images and long lists"; },
     "A screen draws more vertices than `budgets.vertices`.",
     "Vertices are generated and uploaded again whenever their canvas or draw call changes.",
     "Drop outlines, replace tiled images and virtualise lists.", "There is no default. Texts count as saved."},
    {Metric::RebuildVertices, "rebuild-budget", "vertices rebuilt on every frame",
     [](const Inspection&) -> std::string { return "give what moves its own canvas or panel"; },
     "A screen rebuilds more vertices a frame than `budgets.rebuild_vertices`.",
     "One moving element makes its whole canvas batch again, or its NGUI draw call refill.",
     "Give what moves its own Canvas or UIPanel.",
     "There is no default. What scripts move counts once it is listed under `moving`."},
    {Metric::RebuildWork, "rebuild-work-budget", "units of rebuild work on every frame",
     [](const Inspection&) -> std::string { return "`drydraw explain` shows what moves, and what is redone with it"; },
     "A screen takes more rebuild work a frame than `budgets.rebuild_work`.",
     "Batching, layout, new meshes and RectMask2D's tests all take CPU time on every frame.",
     "Give what moves its own Canvas or UIPanel, and keep it out of layout groups.",
     "There is no default. A unit is the time that one vertex takes to batch; the ratios were measured on WebGL."},
    {Metric::Overdraw, "overdraw-budget", "screens' worth of pixels are filled", largest_fill,
     "A screen fills more screens' worth of pixels than `budgets.overdraw`.",
     "UI is blended, so a phone's GPU pays for every layer of every pixel, transparent ones too.",
     "Hide what is covered, cull invisible graphics, and leave out the centres of frames.",
     "There is no default. World-space canvases are not counted."},
}};

/// The amount is the minimum, so that only a certain rise counts as worse.
void check_budget(Inspection& inspection) {
  const MetricRow& metric = row_of(*inspection.rule().metric);
  const Excess excess = over_budget(metric.id, inspection.figures, inspection.budgets);
  if (excess == Excess::None) return;
  const BudgetRow& row = *std::ranges::find(kBudgets, metric.id, &BudgetRow::metric);
  const Amount& amount = inspection.figures[metric.id];
  const Remedy remedy{fmt::format(
      "{}{}{}, over the budget of {}; {}.", amount.complete() ? "" : "At least ",
      row.noun.empty() ? metric.words(amount.guess) : fmt::format("{} {}", metric.number(amount.guess), row.noun),
      amount.min == amount.max ? "" : fmt::format(" ({} to {})", amount.min, amount.max),
      metric.budget_words(*inspection.budgets[metric.id]), row.advice(inspection))};
  if (excess == Excess::Certain)
    inspection.report(inspection.at_screen(), remedy, metric.rounded(amount.min));
  else
    inspection.suspect(inspection.at_screen(), remedy, metric.rounded(amount.min));
}

}  // namespace

std::vector<Rule> budget_rules() {
  std::vector<Rule> all;
  all.reserve(kBudgets.size());
  for (const BudgetRow& row : kBudgets) {
    // Any other figure of a file without UI is 0.
    all.push_back({.id = row.id,
                   .level = Level::Error,
                   .metric = row.metric,
                   .is_budget = true,
                   .summary = row.summary,
                   .why = row.why,
                   .remedy = row.remedy,
                   .limits = row.limits,
                   .check = check_budget,
                   .needs_ui = false});
  }
  return all;
}

}  // namespace drydraw::rules
