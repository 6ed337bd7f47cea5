#include "models/ngui/anchors.h"

#include "models/ngui/widget_mesh.h"

namespace drydraw::ngui {

namespace {

constexpr float kSmallestWidget = 2;
/// Longer chains of anchors use their targets' rects from the pass before.
constexpr int kDeepestChain = 200;

class AnchorSolver {
 public:
  AnchorSolver(const Stage& stage, Layout& layout) : stage_(stage), screen_(stage.screen), layout_(layout) {
    for (ElementId id = 0; id < screen_.size(); ++id) {
      positions_.push_back(screen_[id].transform.position);
      const ElementId parent = screen_[id].parent;
      Placement& placement = layout.placements[id];
      if (placement.view == 0 && parent != kNoElement) placement.view = layout[parent].view;
      if (placement.view == 0 && screen_[id].has<NguiRoot>()) {
        placement.view = static_cast<int>(layout.views.size());
        layout.views.push_back(root_view(screen_, id, stage.device));
      }
      const auto* script = screen_[id].find_enabled<Unmodelled>();
      if (placement.active && script != nullptr && script->effect == Unmodelled::Effect::ChildLayout &&
          !screen_[id].transform.is_rect)
        note(id, "is laid out by " + script->script);
      placement.rect = saved_rect(id);
      update_matrix(id);
    }
  }

  /// The second pass is for anchors to descendants, which move with what is anchored to them.
  void solve() {
    for (int pass = 0; pass < 2; ++pass) {
      visited_.assign(screen_.elements.size(), false);
      for (ElementId id = 0; id < screen_.size(); ++id) resolve(id, 0);
    }
  }

 private:
  Box saved_rect(ElementId id) const {
    if (const auto* widget = screen_[id].find<NguiWidget>()) {
      const Vec2 size = layout_[id].active ? natural_size(stage_, id, *widget) : widget->size;
      return Box::pivoted(size, to_pivot(widget->pivot));
    }
    const auto* panel = screen_[id].find<NguiPanel>();
    return panel == nullptr ? layout_[id].rect : clip_area(*panel);
  }

  void note(ElementId id, std::string_view what) const {
    stage_.notes.add({Note::Kind::NotModelled,
                      screen_[id].name + ' ' + std::string(what) + ", and is taken to stay as it is saved",
                      id,
                      {}});
  }

  Matrix parent_matrix(ElementId id) const {
    return screen_[id].parent == kNoElement ? Matrix{} : layout_[screen_[id].parent].to_view;
  }

  void update_matrix(ElementId id) {
    const Transform& transform = screen_[id].transform;
    if (layout_.view_of(id).root == id) {
      layout_.placements[id].to_view = {};
    } else if (!transform.is_rect) {
      layout_.placements[id].to_view =
          parent_matrix(id) * Matrix::from_parts(positions_[id], transform.rotation, transform.scale);
    }
  }

  void resolve(ElementId id, int depth) {
    if (id == kNoElement || visited_[id] || depth > kDeepestChain) return;
    visited_[id] = true;
    resolve(screen_[id].parent, depth + 1);
    if (layout_[id].active) {
      if (const auto* rect = screen_[id].find_enabled<NguiRect>(); rect != nullptr && rect->is_anchored())
        anchor_rect(id, *rect, depth);
      if (const auto* side = screen_[id].find_enabled<NguiSideAnchor>()) anchor_to_side(id, *side, depth);
    }
    update_matrix(id);
  }

  /// The target's rectangle in the space of `id`'s parent. Nothing when it is seen through another camera.
  std::optional<Box> target_area(ElementId id, ElementId target, int depth) {
    const std::optional<Matrix> to_parent = parent_matrix(id).inverse();
    const bool elsewhere = target != kNoElement && layout_[target].view != layout_[id].view;
    if (elsewhere && layout_[id].active) note(id, "is anchored to an object under another root");
    if (!to_parent || elsewhere) return std::nullopt;
    const Box& screen_area = layout_.view_of(id).area;
    if (target == kNoElement) return to_parent->apply(screen_area);
    resolve(target, depth + 1);
    const Element& element = screen_[target];
    const auto* panel = element.has<NguiWidget>() ? nullptr : element.find<NguiPanel>();
    const bool unclipped =
        panel != nullptr && panel->clipping == NguiPanel::Clipping::None && !element.has<NguiScrollView>();
    if (unclipped && panel->anchor_offset)
      return to_parent->apply(screen_area.moved(layout_[target].to_view.apply(Vec2{}).xy()));
    if (unclipped || element.has<Camera>()) return to_parent->apply(screen_area);
    return (*to_parent * layout_[target].to_view).apply(element.has<NguiRect>() ? layout_[target].rect : Box{});
  }

  void anchor_rect(ElementId id, const NguiRect& rect, int depth) {
    const Vec2 position = positions_[id].xy();
    Box box = layout_[id].rect.moved(position);
    for (int side = 0; side < 4; ++side) {
      const NguiAnchor& anchor = rect.anchors[side];
      const ElementId target = stage_.links.follow(id, anchor.target);
      const std::optional<Box> area = target == kNoElement ? std::nullopt : target_area(id, target, depth);
      const Axis axis = kAxes[side % 2];
      if (area)
        (side < 2 ? box.min : box.max)[axis] =
            std::lerp(area->min[axis], area->max[axis], anchor.relative) + static_cast<float>(anchor.absolute);
    }
    if (const auto* widget = rect.as<NguiWidget>()) {
      fit_widget(id, *widget, box);
    } else if (rect.as<NguiPanel>()->clipping != NguiPanel::Clipping::None) {
      layout_.placements[id].rect = box.moved(position * -1);
    }
  }

  void fit_widget(ElementId id, const NguiWidget& widget, const Box& box) {
    const Vec2 pivot = to_pivot(widget.pivot);
    move_to(id, box.point(pivot));
    Vec2 size{std::floor(box.size().x + 0.5F), std::floor(box.size().y + 0.5F)};
    if (widget.aspect_ratio > 0 && widget.keep_aspect == NguiWidget::Aspect::FromHeight)
      size.x = std::round(size.y * widget.aspect_ratio);
    if (widget.aspect_ratio > 0 && widget.keep_aspect == NguiWidget::Aspect::FromWidth)
      size.y = std::round(size.x / widget.aspect_ratio);
    layout_.placements[id].rect =
        Box::pivoted({std::max(size.x, kSmallestWidget), std::max(size.y, kSmallestWidget)}, pivot);
  }

  void anchor_to_side(ElementId id, const NguiSideAnchor& anchor, int depth) {
    constexpr std::array<Vec2, 9> kSides{
        {{0, 0}, {0, 0.5F}, {0, 1}, {0.5F, 1}, {1, 1}, {1, 0.5F}, {1, 0}, {0.5F, 0}, {0.5F, 0.5F}}};
    const ElementId container = stage_.links.follow(id, anchor.container);
    if (container != kNoElement && !screen_[container].has<NguiRect>()) return;
    if (const std::optional<Box> area = target_area(id, container, depth)) {
      const float unit = container == kNoElement ? 1 / layout_.view_of(id).pixels_per_unit : 1;
      move_to(id, area->point(kSides[static_cast<std::size_t>(anchor.side)] + anchor.relative_offset) +
                      anchor.pixel_offset * unit);
    }
  }

  void move_to(ElementId id, Vec2 position) {
    positions_[id] = {std::nearbyint(position.x), std::nearbyint(position.y), positions_[id].z};
  }

  const Stage& stage_;
  const Screen& screen_;
  Layout& layout_;
  std::vector<Vec3> positions_;
  std::vector<bool> visited_;
};

}  // namespace

void lay_out_ngui(const Stage& stage, Layout& layout) { AnchorSolver(stage, layout).solve(); }

}  // namespace drydraw::ngui
