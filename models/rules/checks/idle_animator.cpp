#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

void check_idle_animators(Inspection& inspection) {
  constexpr std::size_t kLeastAnimators = 5;
  const Screen& screen = inspection.screen;
  const ElementIds ids = inspection.active([&](ElementId id) {
    const auto* animator = screen[id].find_enabled<Animator>();
    if (animator == nullptr || !animator->animation || !screen[id].transform.is_rect ||
        inspection.meshes_below(id).empty())
      return false;
    // A legacy Animation has a lone clip, and stops when that ends.
    if (inspection.assets.animation(animator->animation).clips.empty()) return false;
    return std::ranges::none_of(inspection.cost.rebuild.movers, [&](const Mover& mover) {
      return mover.when == Mover::When::EveryFrame && screen.contains(id, mover.element);
    });
  });
  if (ids.size() < kLeastAnimators) return;
  inspection.report(
      inspection.at_screen(ids.front()),
      {fmt::format(
          "The Animators on {} run on every frame with nothing to play; use tweens, or disable them between plays.",
          inspection.names(ids))},
      std::ssize(ids));
}

}  // namespace

Rule idle_animator_rule() {
  return {.id = "idle-animator",
          .level = Level::Advice,
          .summary = "Five or more Animators on a screen wait with no looping clip.",
          .why = "An Animator is evaluated on every frame, even when its values stay the same and so rebuild nothing.",
          .remedy =
              "Use a tween for rare events, or disable the Animator between plays. Leave its Culling Mode on Always "
              "Animate.",
          .limits = "Animators that play a loop are priced by `moving-with-static` instead.",
          .check = check_idle_animators};
}

}  // namespace drydraw::rules
