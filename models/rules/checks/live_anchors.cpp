
#include "models/rules/queries.h"
#include "models/ui/ngui_components.h"

namespace drydraw::rules {

namespace {

/// The anchor can change after the first frame.
bool follows_change(const Inspection& inspection, ElementId id, int depth = 0) {
  constexpr int kLongestChain = 8;
  const Element& element = inspection.screen[id];
  if (depth > kLongestChain || has_moving_ancestor(inspection, id)) return true;
  if (depth > 0 && (element.has<NguiLabel>() || sameness::has_own_script(element) || !element.has<NguiRect>()))
    return true;
  const auto* rect = element.find<NguiRect>();
  return std::ranges::any_of(rect->anchors, [&](const NguiAnchor& side) {
    const ElementId target = inspection.links.follow(id, side.target);
    return side.target && (target == kNoElement || follows_change(inspection, target, depth + 1));
  });
}

void check_live_anchors(Inspection& inspection) {
  constexpr std::size_t kLeastAnchors = 3;
  const std::vector<ElementId>& live = inspection.cost.rebuild.live_anchors;
  if (live.size() < kLeastAnchors) return;
  const ElementIds ids = inspection.own([&](ElementId id) {
    const auto* rect = inspection.screen[id].find<NguiRect>();
    return rect != nullptr && rect->is_anchored() && std::ranges::binary_search(live, id) &&
           !follows_change(inspection, id);
  });
  if (ids.size() < kLeastAnchors) return;
  inspection.report(
      inspection.at_screen(ids.front()),
      {fmt::format("{} recompute their anchors on every frame, though their targets stay put; set Execute to OnEnable.",
                   inspection.names(ids)),
       inspection.for_each(ids, {"set", {{"update_anchors", std::string("on-enable")}}})},
      std::ssize(ids));
}

}  // namespace

Rule live_anchors_rule() {
  return {.id = "live-anchors",
          .level = Level::Advice,
          .fix = FixSafety::Unsafe,
          .summary = "Three or more NGUI anchors in a file update on every frame for targets that stay put.",
          .why = "Each one first updates its targets, and they theirs.",
          .remedy = "Set Execute to OnEnable, and call `UpdateAnchors` after a change of screen size.",
          .limits = "Anchors that lead to a label, a script, a bare transform or anything animated are left alone.",
          .check = check_live_anchors};
}

}  // namespace drydraw::rules
