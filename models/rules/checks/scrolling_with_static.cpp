#include "models/base/words.h"
#include "models/rebuild/rework.h"
#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

void check_scrolling_with_static(Inspection& inspection) {
  constexpr std::int64_t kLeastStill = 2000;
  const ElementIds views = inspection.active([&](ElementId id) {
    return inspection.screen[id].has<ScrollRect>() && scroll_content(inspection, id) != kNoElement;
  });
  if (views.empty()) return;
  const rebuild::ReworkModel model(inspection.screen, inspection.drawing);
  ElementId worst = kNoElement;
  std::int64_t most = kLeastStill - 1;
  for (const ElementId id : views) {
    const Rework rework = model.of({scroll_content(inspection, id), Change::Move});
    if (rework.vertices - rework.changed_vertices <= most) continue;
    most = rework.vertices - rework.changed_vertices;
    worst = id;
  }
  if (worst == kNoElement) return;
  inspection.report(
      inspection.at_screen(worst),
      {fmt::format(
          "Scrolling {} batches {} still vertices again on each frame; add a Canvas and a Graphic Raycaster to it.",
          inspection.screen[worst].name, with_commas(most))},
      most);
}

}  // namespace

Rule scrolling_with_static_rule() {
  return {.id = "scrolling-with-static",
          .level = Level::Advice,
          .summary = "A ScrollRect shares its canvas with 2,000 or more vertices that do not scroll.",
          .why = "The whole canvas is batched again on each frame of a scroll.",
          .remedy =
              "Give the scroll view its own Canvas. For very long lists, keep the rows still and move a camera that "
              "draws only them.",
          .limits =
              "The cost arises only while scrolling, so it is no part of the per-frame figures. Only the worst view of "
              "a screen is named.",
          .check = check_scrolling_with_static};
}

}  // namespace drydraw::rules
