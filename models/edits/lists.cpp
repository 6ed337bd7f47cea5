#include <fmt/core.h>

#include "models/base/limits.h"
#include "models/edits/apply.h"
#include "models/edits/hierarchy.h"
#include "models/ngui/anchors.h"
#include "models/ui/ngui_components.h"

namespace drydraw {

namespace {

bool clips_its_children(const Element& element) {
  const auto* panel = element.find<NguiPanel>();
  return element.has<Mask>() || element.has<RectMask>() || element.has<ScrollRect>() ||
         (panel != nullptr && panel->clipping != NguiPanel::Clipping::None);
}

/// The rows beyond those that the viewport shows, and `spare` more.
std::vector<ElementId> unneeded_rows(const Screen& screen, const Layout& layout, ElementId list, int spare) {
  ElementId viewport = list;
  while (viewport != kNoElement && !clips_its_children(screen[viewport])) viewport = screen[viewport].parent;
  const Box window = viewport == kNoElement ? layout.view_of(list).area : layout.box_of(viewport);
  std::vector<ElementId> rows;
  for (const ElementId row : screen.children(list)) {
    if (layout[row].active && !overlaps(ngui::subtree_box(screen, layout, row), window) && spare-- <= 0)
      rows.push_back(row);
  }
  return rows;
}

}  // namespace

void apply_fill(const Edit& edit, Experiment& experiment) {
  Screen& screen = experiment.screen;
  const int count = to_int(edit.get<double>("count").value_or(0));
  if (count < 0 || count > limits::kFillRows)
    throw InputError(fmt::format("'count' must be from 0 to {}", limits::kFillRows));
  const Screen& prefab = experiment.files.prefab(edit.text("prefab"));
  for (const ObjectKey key : keys_of(screen, experiment.select(edit, "parent"))) {
    const ElementId parent = find_element(screen, key);
    add_instances(screen, parent, prefab, count);
    if (screen[parent].has<NguiGrid>()) ngui::arrange_ngui_grid(screen, parent);
    if (screen[parent].has<NguiTable>()) ngui::arrange_ngui_table(screen, current_layout(experiment), parent);
  }
}

void apply_virtualise(const Edit& edit, Experiment& experiment) {
  const Screen& screen = experiment.screen;
  const Layout layout = current_layout(experiment);
  std::vector<ElementId> rows;
  for (ElementId list : experiment.select(edit)) {
    if (const auto* scroll = screen[list].find<ScrollRect>()) list = LinkIndex(screen).follow(list, scroll->content);
    if (list == kNoElement) continue;
    const std::vector<ElementId> unneeded =
        unneeded_rows(screen, layout, list, to_int(edit.get<double>("spare").value_or(1)));
    rows.insert(rows.end(), unneeded.begin(), unneeded.end());
  }
  remove_elements(experiment.screen, rows);
}

}  // namespace drydraw
