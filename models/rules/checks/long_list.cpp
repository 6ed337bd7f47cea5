#include "models/base/words.h"
#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

void check_long_lists(Inspection& inspection) {
  constexpr std::ptrdiff_t kLeastRows = 20;
  const Screen& screen = inspection.screen;
  for (const ElementId view :
       inspection.active([&](ElementId id) { return scroll_content(inspection, id) != kNoElement; })) {
    const ElementId content = scroll_content(inspection, view);
    std::map<ElementId, std::ptrdiff_t> rows_by_size;
    for (const ElementId row : screen.children(content))
      rows_by_size[screen[row].end - row] += inspection.cost.layout[row].active ? 1 : 0;
    std::ptrdiff_t rows = 0;
    for (const auto& [size, count] : rows_by_size) rows = std::max(rows, count);
    if (rows < kLeastRows) continue;
    const Edits edits{edit_at("virtualise", inspection.path(content))};
    // Clipping may cull the far rows already, and then the gain is in objects alone.
    Experiment experiment(inspection.subject);
    try {
      experiment.apply(edits);
    } catch (const InputError&) {
      continue;
    }
    const ElementId spared = screen.size() - experiment.screen.size();
    if (spared * 2 < screen[content].end - content) continue;
    inspection.report(inspection.at(view),
                      {fmt::format("{} keeps all {} rows alive; reuse the few in view, for {} fewer GameObjects.",
                                   screen[view].name, rows, with_commas(spared)),
                       edits},
                      spared);
  }
}

}  // namespace

Rule long_list_rule() {
  return {.id = "long-list",
          .keeps_look = false,
          .metric = Metric::Vertices,
          .summary = "A scroll view holds 20 or more like rows, most of them out of view.",
          .why = "Every row is laid out and moved on each frame of a scroll, and under a Mask it is drawn too.",
          .remedy =
              "Keep enough rows for the viewport and a few spare, and refill those that leave it. Fetch long data page "
              "by page.",
          .limits =
              "Rows that differ, as in a settings page, are left alone. Rows added by a script count once the screen "
              "is declared with `fill`; give a pooled list the count of its pool.",
          .check = check_long_lists};
}

}  // namespace drydraw::rules
