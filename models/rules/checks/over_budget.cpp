#include <cmath>

#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/rules/inspection.h"

namespace drydraw {

namespace {

void check_count(Inspection& inspection, std::int64_t count, std::optional<std::int64_t> budget, std::string_view unit,
                 std::string_view remedy) {
  if (!budget || count <= *budget) return;
  inspection.report(
      inspection.at_screen(),
      {fmt::format("{} {}, over the budget of {}; {}.", with_commas(count), unit, with_commas(*budget), remedy)},
      count);
}

/// The amount is the minimum, so that only a certain rise counts as worse.
void check_draw_calls(Inspection& inspection) {
  const Range calls = inspection.drawing.draw_calls();
  const std::optional<std::int64_t> budget = inspection.settings.budgets.draw_calls;
  if (!budget || calls.guess <= *budget) return;
  const std::string range = calls.min == calls.max ? "" : fmt::format(" ({} to {})", calls.min, calls.max);
  const Remedy remedy{fmt::format("{}{}, over the budget of {}; `drydraw explain` shows why each one starts.",
                                  counted(calls.guess, "draw call"), range, *budget)};
  if (calls.min > *budget) {
    inspection.report(inspection.at_screen(), remedy, calls.min);
  } else {
    inspection.suspect(inspection.at_screen(), remedy, calls.min);
  }
}

void check_game_objects(Inspection& inspection) {
  check_count(inspection, inspection.screen.game_objects(), inspection.settings.budgets.game_objects, "GameObjects",
              "load hidden parts on demand, and reuse the rows of lists");
}

void check_textures(Inspection& inspection) {
  const Memory& memory = inspection.cost.memory;
  const std::optional<double> mebibytes = inspection.settings.budgets.texture_mib;
  if (!mebibytes || static_cast<double>(memory.known.count) <= *mebibytes * static_cast<double>(kMebibyte.count))
    return;
  const HeldTexture& largest = memory.textures.front();
  inspection.report(
      inspection.at_screen(),
      {fmt::format("{}{} of textures, over the budget of {} MiB; the largest is {} at {}.",
                   memory.complete ? "" : "At least ", to_text(memory.known), *mebibytes,
                   file_name(largest.texture->name), to_text(largest.footprint.value_or(Footprint{}).resident))},
      memory.known.count);
}

void check_vertices(Inspection& inspection) {
  check_count(inspection, inspection.drawing.vertices(), inspection.settings.budgets.vertices, "vertices",
              "look for outlined text, tiled images and long lists");
}

void check_rebuilds(Inspection& inspection) {
  check_count(inspection, inspection.cost.rebuild.vertices, inspection.settings.budgets.rebuild_vertices,
              "vertices rebuilt on every frame", "give what moves its own canvas or panel");
}

}  // namespace

Rule draw_call_budget_rule() {
  return {.id = "draw-call-budget",
          .level = Level::Error,
          .summary = "A screen takes more draw calls than its budget, 50 by default.",
          .why = "Each draw call costs CPU time on every frame.",
          .remedy = "Follow the screen's other findings, or set `budgets.draw_calls`.",
          .limits =
              "It is an error when even the lowest bound is over, and a warning when only the best guess is. Rows and "
              "tabs that scripts add count once the screen is declared. Fewer calls are not always faster: keep what "
              "moves apart from what does not.",
          .check = check_draw_calls};
}

Rule game_object_budget_rule() {
  return {.id = "game-object-budget",
          .level = Level::Error,
          .summary = "A scene or prefab has more GameObjects than its budget, 10,000 by default.",
          .why = "Every object and script takes memory, even while inactive.",
          .remedy = "Instantiate rare parts on demand and pool rows, or set `budgets.game_objects`.",
          .limits = "It applies to files without UI too. Objects that scripts create are not counted.",
          .check = check_game_objects,
          .needs_ui = false};
}

Rule texture_budget_rule() {
  return {
      .id = "texture-budget",
      .level = Level::Error,
      .summary = "A screen holds more texture memory than `budgets.texture_mib`.",
      .why =
          "Every referenced texture is loaded with the screen, also those of inactive objects and referenced prefabs.",
      .remedy = "`drydraw textures` lists them by size.",
      .limits = "There is no default. Textures of unknown size, and those loaded by name, are not counted.",
      .check = check_textures};
}

Rule vertex_budget_rule() {
  return {.id = "vertex-budget",
          .level = Level::Error,
          .summary = "A screen draws more vertices than `budgets.vertices`.",
          .why = "Vertices are generated and uploaded again whenever their canvas or draw call changes.",
          .remedy = "Drop outlines, replace tiled images and virtualise lists.",
          .limits = "There is no default. Texts count as saved.",
          .check = check_vertices};
}

Rule rebuild_budget_rule() {
  return {.id = "rebuild-budget",
          .level = Level::Error,
          .summary = "A screen rebuilds more vertices a frame than `budgets.rebuild_vertices`.",
          .why = "One moving element makes its whole canvas batch again, or its NGUI draw call refill.",
          .remedy = "Give what moves its own Canvas or UIPanel.",
          .limits = "There is no default. What scripts move counts once it is listed under `moving`.",
          .check = check_rebuilds};
}

}  // namespace drydraw
