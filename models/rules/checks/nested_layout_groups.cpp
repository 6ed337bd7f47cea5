#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

void check_nested_layout_groups(Inspection& inspection) {
  constexpr int kLeastDepth = 4;
  constexpr int kLeastObjects = 20;
  const Screen& screen = inspection.screen;
  const auto depth_of = [&](ElementId id) {
    int depth = 0;
    for (; id != kNoElement && screen[id].find_enabled<LayoutGroup>() != nullptr; id = screen[id].parent) ++depth;
    return depth;
  };
  const ElementIds deep = inspection.own([&](ElementId id) { return depth_of(id) >= kLeastDepth; });
  if (deep.empty()) return;
  const ElementId deepest = *std::ranges::max_element(deep, {}, depth_of);
  const int depth = depth_of(deepest);
  ElementId root = deepest;
  for (int step = 1; step < depth; ++step) root = screen[root].parent;
  if (screen[root].end - root < kLeastObjects) return;
  inspection.report(inspection.at_screen(deepest),
                    {fmt::format("Layout groups nest {} deep, so a change in {} lays out all {} objects of {}; anchor "
                                 "the parts of fixed size instead.",
                                 depth, screen[deepest].name, screen[root].end - root, screen[root].name)},
                    depth);
}

}  // namespace

Rule nested_layout_groups_rule() {
  return {
      .id = "nested-layout-groups",
      .level = Level::Advice,
      .summary = "Layout groups are nested four or more deep, over 20 or more objects.",
      .why = "A change to any text or size lays out everything under the outermost group again.",
      .remedy = "Use anchors where sizes never change, or disable a group once it has placed its children.",
      .limits =
          "Only an unbroken chain of groups counts. Groups may be needed for translated text and other aspect ratios.",
      .check = check_nested_layout_groups};
}

}  // namespace drydraw::rules
