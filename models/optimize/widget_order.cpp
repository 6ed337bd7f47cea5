#include "models/optimize/widget_order.h"

#include "models/ngui/widget_mesh.h"

namespace drydraw::optimize {

namespace {

struct Rank {
  /// Nothing where the panel is in another file.
  std::optional<ObjectKey> panel;
  int panel_depth = 0;
  int depth = 0;

  bool operator==(const Rank&) const = default;
};

Rank rank_of(const Screen& screen, ElementId id) {
  const ElementId panel = screen.nearest<NguiPanel>(id);
  const int depth = screen[id].find<NguiWidget>()->depth;
  return panel == kNoElement ? Rank{{}, 0, depth}
                             : Rank{screen[panel].key, screen[panel].find<NguiPanel>()->depth, depth};
}

std::strong_ordering compare(const Rank& a, const Rank& b) {
  return a.panel == b.panel ? a.depth <=> b.depth : a.panel_depth <=> b.panel_depth;
}

class OrderCheck {
 public:
  OrderCheck(const Screen& before, const Screen& after, const Assets& assets, const Device& device)
      : after_(after), links_(before), stage_{before, assets, device, links_, notes_} {
    const LinkIndex in_after(after);
    for (ElementId id = 0; id < before.size(); ++id) {
      const ElementId now = before[id].has<NguiWidget>() ? in_after.find(before[id].key) : kNoElement;
      if (now != kNoElement && after[now].has<NguiWidget>())
        widgets_[id] = {now, rank_of(before, id), rank_of(after, now)};
    }
  }

  std::optional<std::pair<ElementId, ElementId>> find_lost(bool ties_may_settle) {
    if (std::ranges::all_of(widgets_, [](const auto& entry) { return entry.second.was == entry.second.now; }))
      return std::nullopt;
    std::vector<const Widget*> all;
    for (const auto& [panel, extents] : widget_extents(stage_.screen, stage_.assets, stage_.device)) {
      const auto new_depth = [&](ElementId id) { return widgets_[id].now.depth; };
      if (const ElementId id = passes_symbols(stage_.screen, extents, new_depth); id != kNoElement)
        return std::pair(id, id);
      for (const WidgetExtent& extent : extents) {
        all.push_back(&widgets_[extent.element]);
        widgets_[extent.element].extent = extent;
      }
    }
    for (const Widget* a : all) {
      if (a->was == a->now) continue;
      if (!a->was.panel && a->now.panel) return std::pair(a->extent.element, a->extent.element);
      for (const Widget* b : all) {
        if (!keeps_order(*a, *b, ties_may_settle)) return std::pair(a->extent.element, b->extent.element);
      }
    }
    return std::nullopt;
  }

 private:
  struct Widget {
    ElementId in_after = kNoElement;
    Rank was;
    Rank now;
    WidgetExtent extent;
  };

  bool keeps_order(const Widget& a, const Widget& b, bool ties_may_settle) {
    const auto was = compare(a.was, b.was);
    const auto now = compare(a.now, b.now);
    const bool same_panel = a.was.panel == b.was.panel;
    const bool together = a.now.panel == b.now.panel;
    if ((was == now && (std::is_neq(was) || same_panel == together)) || !order_matters(a.extent, b.extent)) return true;
    // Two panels can move apart, and the widgets of one cannot.
    if (together && !same_panel) return !order_matters(extent_after(a), extent_after(b));
    return std::is_eq(was) && together && (ties_may_settle || (std::is_lt(now) ? was_first(a, b) : was_first(b, a)));
  }

  bool was_first(const Widget& a, const Widget& b) const {
    const NguiWidget& widget = *stage_.screen[a.extent.element].find<NguiWidget>();
    const AssetRef material = ngui::build_widget(stage_, a.extent.element, widget, kUnitSquare).mesh.material.asset;
    return is_drawn_first(stage_.screen, a.extent, material, b.extent);
  }

  const WidgetExtent& extent_after(const Widget& widget) {
    if (extents_after_.empty()) {
      for (const auto& [panel, extents] : widget_extents(after_, stage_.assets, stage_.device)) {
        for (const WidgetExtent& extent : extents) extents_after_[extent.element] = extent;
      }
    }
    return extents_after_[widget.in_after];
  }

  const Screen& after_;
  LinkIndex links_;
  Notes notes_;
  Stage stage_;
  std::map<ElementId, Widget> widgets_;
  std::map<ElementId, WidgetExtent> extents_after_;
};

}  // namespace

bool is_drawn_first(const Screen& screen, const WidgetExtent& a, AssetRef material_of_a, const WidgetExtent& b) {
  const NguiWidget& second = *screen[b.element].find<NguiWidget>();
  const bool has_none =
      !second.material && (second.is(ComponentKind::NguiTexture) || second.is(ComponentKind::NguiSprite2D));
  return material_of_a && has_none && !clicks_meet(a, b);
}

ElementId passes_symbols(const Screen& screen, const std::vector<WidgetExtent>& widgets,
                         const std::function<int(ElementId)>& new_depth) {
  for (const WidgetExtent& label : widgets) {
    if (!label.symbol_depth) continue;
    for (const WidgetExtent& other : widgets) {
      const int depth = screen[other.element].find<NguiWidget>()->depth;
      if ((depth <=> *label.symbol_depth) != (new_depth(other.element) <=> *label.symbol_depth) &&
          order_matters(label, other))
        return other.element;
    }
  }
  return kNoElement;
}

std::optional<std::pair<ElementId, ElementId>> find_lost_order(const Screen& before, const Screen& after,
                                                               const Assets& assets, const Device& device,
                                                               bool ties_may_settle) {
  return OrderCheck(before, after, assets, device).find_lost(ties_may_settle);
}

}  // namespace drydraw::optimize
