#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

bool has_rows(const Inspection& inspection, ElementId content) {
  const Element& element = inspection.screen[content];
  const bool is_picture = shows_ui(element) && !(element.has<Image>() && !element.find<Image>()->sprite);
  return (is_picture && !element.has<LayoutGroup>()) ||
         std::ranges::any_of(inspection.screen.children(content),
                             [&](ElementId row) { return inspection.cost.layout[row].active; });
}

void check_empty_scroll_views(Inspection& inspection) {
  const Screen& screen = inspection.screen;
  ElementIds empty;
  for (const ElementId view :
       inspection.active([&](ElementId id) { return scroll_content(inspection, id) != kNoElement; })) {
    if (!has_rows(inspection, scroll_content(inspection, view))) {
      empty.push_back(view);
      continue;
    }
    // This screen is the complete state of the prefabs that the view comes from.
    for (int index = screen[view].instance; index != kNoInstance; index = screen.instances[index].outer)
      inspection.object_to(screen.instances[index].source);
  }
  if (empty.empty()) return;
  inspection.report(inspection.at_screen(scroll_content(inspection, empty.front())),
                    {fmt::format("{} {} no rows as saved, so this screen's figures are incomplete; declare it in "
                                 "drydraw.yaml with a `fill` edit.",
                                 inspection.names(empty), empty.size() == 1 ? "has" : "have")},
                    std::ssize(empty));
}

}  // namespace

Rule empty_scroll_view_rule() {
  return {.id = "empty-scroll-view",
          .level = Level::Advice,
          .scope = RuleScope::Asset,
          .contested = true,
          .summary = "A scroll view has no rows, so its screen's figures are incomplete.",
          .why = "A script fills it at run time, and the rows are often most of the cost.",
          .remedy = "Declare the screen under `screens`, with `fill: {parent: PATH, prefab: ROW, count: N}`.",
          .limits = "A view that scrolls one text is complete, and is left alone.",
          .check = check_empty_scroll_views};
}

}  // namespace drydraw::rules
