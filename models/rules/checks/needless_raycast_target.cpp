#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

void check_raycast_targets(Inspection& inspection) {
  constexpr std::size_t kLeastTargets = 5;
  ElementIds ids = inspection.own([&](ElementId id) { return sameness::catches_rays(inspection.screen[id]); });
  if (ids.size() < kLeastTargets) return;
  const ElementIds needless = sameness::needless_targets(inspection.scene());
  std::erase_if(ids, [&](ElementId id) { return !std::ranges::binary_search(needless, id); });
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
              "A graphic counts only when a parent that is a target covers it, with its Raycast Padding, so modal "
              "blockers, viewports and labels "
              "that widen a button stay. So do objects with a script, and those that shield a control. Handlers that "
              "code adds are not seen.",
          .check = check_raycast_targets};
}

}  // namespace drydraw::rules
