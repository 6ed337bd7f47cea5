#include "models/ngui/anchors.h"
#include "models/order/tie_groups.h"
#include "models/ui/ngui_components.h"

namespace drydraw::ngui {

namespace {

std::vector<ElementId> arranged_children(const Screen& screen, ElementId parent, bool hide_inactive) {
  std::vector<ElementId> children = screen.children(parent);
  std::erase_if(children, [&](ElementId child) { return hide_inactive && !screen[child].active; });
  return children;
}

void set_position(Element& element, Vec2 position) {
  element.transform.position = {position.x, position.y, element.transform.position.z};
}

}  // namespace

void arrange_ngui_grid(Screen& screen, ElementId grid) {
  const NguiGrid& settings = *screen[grid].find<NguiGrid>();
  const std::vector<ElementId> children = arranged_children(screen, grid, settings.hide_inactive);
  if (settings.arrangement == NguiGrid::Arrangement::CellSnap || children.empty()) return;
  const int count = static_cast<int>(children.size());
  const int per_line = settings.max_per_line > 0 ? std::min(settings.max_per_line, count) : count;
  const auto offset = [&](int along, int line) {
    const Vec2 cells{static_cast<float>(along), static_cast<float>(line)};
    return (settings.arrangement == NguiGrid::Arrangement::Horizontal ? cells : Vec2{cells.y, cells.x}) *
           settings.cell_size * Vec2{1, -1};
  };
  const Vec2 pivot = to_pivot(settings.pivot);
  const Vec2 shift = offset(per_line - 1, (count - 1) / per_line) * Vec2{pivot.x, 1 - pivot.y};
  for (int index = 0; index < count; ++index)
    set_position(screen[children[index]], offset(index % per_line, index / per_line) - shift);
}

void arrange_ngui_table(Screen& screen, const Layout& layout, ElementId table) {
  const NguiTable& settings = *screen[table].find<NguiTable>();
  const std::vector<ElementId> children = arranged_children(screen, table, settings.hide_inactive);
  const Matrix to_table = layout[table].to_view.inverse().value_or(Matrix{});
  const std::size_t columns =
      settings.columns > 0 ? std::min<std::size_t>(settings.columns, children.size()) : children.size();
  std::vector<Box> boxes;
  std::vector<float> widths(columns);
  std::vector<float> heights(children.size());
  for (std::size_t index = 0; index < children.size(); ++index) {
    const Box& box = boxes.emplace_back(to_table.apply(subtree_box(screen, layout, children[index])));
    widths[index % columns] = std::max(widths[index % columns], box.size().x + 2 * settings.padding.x);
    heights[index / columns] = std::max(heights[index / columns], box.size().y + 2 * settings.padding.y);
  }
  Vec2 corner;
  for (std::size_t index = 0; index < children.size(); ++index) {
    const Vec2 start = corner + settings.padding;
    const Vec2 by{start.x - boxes[index].min.x,
                  settings.upward ? start.y - boxes[index].min.y : -start.y - boxes[index].max.y};
    set_position(screen[children[index]], screen[children[index]].transform.position.xy() + by);
    corner = (index + 1) % columns == 0 ? Vec2{0, corner.y + heights[index / columns]}
                                        : Vec2{corner.x + widths[index % columns], corner.y};
  }
}

Box subtree_box(const Screen& screen, const Layout& layout, ElementId top) {
  Box box = Box::none();
  for (ElementId id = top; id < screen[top].end; ++id) {
    if (layout[id].active && (screen[id].transform.is_rect || screen[id].has<NguiWidget>()))
      box = box.united(layout.box_of(id));
  }
  return box == Box::none() ? layout[top].to_view.apply(Box{}) : box;
}

}  // namespace drydraw::ngui
