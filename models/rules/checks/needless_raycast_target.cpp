#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

/// Without it, a click could fall through to a control drawn between the two.
bool shields_control(const Inspection& inspection, ElementId backdrop, ElementId id) {
  for (ElementId other = backdrop + 1; other < id; ++other) {
    if (takes_input(inspection.screen[other])) return true;
  }
  return false;
}

/// A click on it reaches the same handlers through an ancestor that covers it.
bool is_redundant_target(const Inspection& inspection, ElementId id) {
  const Screen& screen = inspection.screen;
  const Layout& layout = inspection.cost.layout;
  if (!catches_rays(screen[id]) || screen[id].has<Mask>() || has_moving_ancestor(inspection, id)) return false;
  for (ElementId inner = id; screen[inner].parent != kNoElement; inner = screen[inner].parent) {
    if (takes_input(screen[inner]) || has_own_script(screen[inner]) || screen[inner].has<Canvas>()) return false;
    const ElementId outer = screen[inner].parent;
    if (catches_rays(screen[outer]) && encloses(layout.box_of(outer), layout.box_of(id)))
      return !shields_control(inspection, outer, id);
  }
  return false;
}

void check_raycast_targets(Inspection& inspection) {
  constexpr std::size_t kLeastTargets = 5;
  const ElementIds ids = inspection.own([&](ElementId id) { return is_redundant_target(inspection, id); });
  if (ids.size() < kLeastTargets) return;
  const Remedy remedy{
      fmt::format("{} are Raycast Targets on top of a parent that takes the same clicks; untick it on them.",
                  inspection.names(ids)),
      inspection.for_each(ids, {"set", {{"raycast_target", false}}})};
  inspection.report_measured(inspection.at_screen(ids.front()), remedy, inspection.no_saving(),
                             static_cast<std::int64_t>(ids.size()));
}

}  // namespace

Rule needless_raycast_target_rule() {
  return {.id = "needless-raycast-target",
          .level = Level::Advice,
          .fix = FixSafety::Unsafe,
          .summary = "Five or more graphics in a file are Raycast Targets to no effect.",
          .why = "Every target is tested on each frame of a touch.",
          .remedy = "Untick Raycast Target.",
          .limits =
              "A graphic counts only when a parent that is a target covers it, so modal blockers, viewports and labels "
              "that widen a button stay. So do objects with a script, and those that shield a control. Handlers that "
              "code adds are not seen.",
          .check = check_raycast_targets};
}

}  // namespace drydraw::rules
