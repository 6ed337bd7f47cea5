#include "models/rules/queries.h"

namespace drydraw {

namespace {

void check_empty_scroll_views(Inspection& inspection) {
  const ElementIds views = inspection.active([&](ElementId id) {
    const ElementId content = scroll_content(inspection, id);
    if (content == kNoElement || shows_ui(inspection.screen[content]) != inspection.screen[content].has<Image>())
      return false;
    return std::ranges::none_of(inspection.screen.children(content),
                                [&](ElementId row) { return inspection.cost.layout[row].active; });
  });
  if (views.empty()) return;
  const ElementId content = scroll_content(inspection, views.front());
  Site site = inspection.at(views.front());
  site.path = inspection.path(content);
  inspection.report(site,
                    {fmt::format("{} {} no rows as saved, so this screen's figures are incomplete; declare it in "
                                 "drydraw.yaml with a `fill` edit.",
                                 inspection.names(views), views.size() == 1 ? "has" : "have")},
                    std::ssize(views));
}

}  // namespace

Rule empty_scroll_view_rule() {
  return {.id = "empty-scroll-view",
          .level = Level::Advice,
          .summary = "A scroll view has no rows, so its screen's figures are incomplete.",
          .why = "A script fills it at run time, and the rows are often most of the cost.",
          .remedy = "Declare the screen under `screens`, with `fill: {parent: PATH, prefab: ROW, count: N}`.",
          .limits = "A view that scrolls one text is complete, and is left alone.",
          .check = check_empty_scroll_views};
}

}  // namespace drydraw
