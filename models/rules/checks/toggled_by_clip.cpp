#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

void check_toggling_clips(Inspection& inspection) {
  constexpr std::size_t kLeastToggled = 30;
  const Mover* worst = nullptr;
  std::size_t most = kLeastToggled - 1;
  for (const Mover& mover : inspection.cost.rebuild.movers) {
    const std::size_t graphics = mover.change == Change::Enable && inspection.screen[mover.element].transform.is_rect
                                     ? inspection.meshes_below(mover.element).size()
                                     : 0;
    if (graphics <= most) continue;
    most = graphics;
    worst = &mover;
  }
  if (worst == nullptr) return;
  inspection.report(
      inspection.at(worst->element),
      {fmt::format(
          "The {} switches {} on and off, which rebuilds {} graphics each time; animate a CanvasGroup's alpha instead.",
          worst->cause, inspection.screen[worst->element].name, most)},
      static_cast<std::int64_t>(most));
}

}  // namespace

Rule toggled_by_clip_rule() {
  return {.id = "toggled-by-clip",
          .level = Level::Advice,
          .summary = "A clip activates an object with 30 or more graphics.",
          .why = "Activation runs every script's OnEnable and regenerates every mesh.",
          .remedy = "Hide it with a CanvasGroup, or by disabling its Canvas.",
          .limits = "`SetActive` in scripts has the same cost and is not seen.",
          .check = check_toggling_clips};
}

}  // namespace drydraw::rules
