#include "models/ngui/panels.h"

#include <map>

namespace drydraw::ngui {

namespace {

constexpr float kHiddenAlpha = 0.001F;

/// Disabled ancestors count too.
float own_alpha(const Element& element) {
  if (const auto* widget = element.find<NguiWidget>()) return std::clamp(widget->color.a, 0.0F, 1.0F);
  const auto* panel = element.find<NguiPanel>();
  return panel != nullptr && panel->alpha_property.empty() ? std::clamp(panel->alpha, 0.0F, 1.0F) : 1;
}

class PanelWalker {
 public:
  PanelWalker(const Stage& stage, const Layout& layout) : stage_(stage), screen_(stage.screen), layout_(layout) {}

  std::vector<PanelList> walk() {
    std::vector<float> alpha(screen_.elements.size());
    for (ElementId id = 0; id < screen_.size(); ++id) {
      const Element& element = screen_[id];
      const bool top = element.parent == kNoElement;
      alpha[id] = own_alpha(element) * (top ? 1 : alpha[element.parent]);
      const ElementId above = top ? kNoElement : panel_of_[element.parent];
      panel_of_.push_back(element.has<NguiPanel>() ? id : above);
      if (!layout_[id].active || alpha[id] <= kHiddenAlpha) continue;
      for (const auto& component : element.components) {
        const auto* widget = component->as<NguiWidget>();
        if (widget != nullptr && widget->enabled && widget->draws()) add(id, *widget, alpha[id]);
      }
    }
    std::vector<PanelList> panels;
    for (auto& [id, widgets] : by_panel_) panels.push_back({id, std::move(widgets)});
    std::ranges::stable_sort(
        panels, {}, [&](const PanelList& list) { return list.element == kNoElement ? 0 : panel(list.element).depth; });
    return panels;
  }

 private:
  const NguiPanel& panel(ElementId id) const { return *screen_[id].find<NguiPanel>(); }
  ElementId panel_above(ElementId id) const {
    return screen_[id].parent == kNoElement ? kNoElement : panel_of_[screen_[id].parent];
  }

  /// Only strict separation culls, and it is the widget's rect that counts.
  bool is_outside(ElementId id, const NguiWidget& widget, ElementId panel_id) const {
    const bool has_area = panel_id != kNoElement && panel(panel_id).clipping != NguiPanel::Clipping::None;
    if (!widget.hide_if_off_screen && !(has_area && panel(panel_id).clips())) return false;
    const std::optional<Matrix> to_panel = panel_id == kNoElement ? Matrix{} : layout_[panel_id].to_view.inverse();
    if (!to_panel) return false;
    const Box area = has_area ? layout_[panel_id].rect : Box::around({}, stage_.device.resolution.vec());
    return (*to_panel * layout_[id].to_view).apply(layout_[id].rect).penetration(area) < -kContactTolerance;
  }

  bool is_culled(ElementId id, const NguiWidget& widget) const {
    ElementId owner = panel_of_[id];
    if (owner == kNoElement) return is_outside(id, widget, owner);
    if (!panel(owner).enabled) return true;
    if (panel(owner).always_on_screen) return false;
    for (; owner != kNoElement; owner = panel_above(owner)) {
      if (is_outside(id, widget, owner)) return true;
    }
    return false;
  }

  void add(ElementId id, const NguiWidget& widget, float alpha) {
    if (is_culled(id, widget)) return;
    WidgetMesh built = build_widget(stage_, id, widget, layout_[id].rect);
    Mesh& mesh = built.mesh;
    if (mesh.vertices == 0) return;
    mesh.owner = panel_of_[id];
    mesh.box = layout_[id].to_view.apply(mesh.box);
    mesh.color.a = alpha;
    for (ElementId owner = mesh.owner; owner != kNoElement; owner = panel_above(owner)) {
      if (panel(owner).clips())
        mesh.clip = mesh.clip.value_or(layout_.box_of(owner)).intersected(layout_.box_of(owner));
    }
    by_panel_[mesh.owner].push_back(std::move(built));
  }

  const Stage& stage_;
  const Screen& screen_;
  const Layout& layout_;
  std::vector<ElementId> panel_of_;
  std::map<ElementId, std::vector<WidgetMesh>> by_panel_;
};

}  // namespace

std::vector<PanelList> collect_panels(const Stage& stage, const Layout& layout) {
  return PanelWalker(stage, layout).walk();
}

}  // namespace drydraw::ngui
