#include "models/ugui/canvases.h"

#include <fmt/core.h>

#include <map>
#include <tuple>

#include "models/layout/layout.h"

namespace drydraw::ugui {

namespace {

constexpr int kDeepestStencil = 8;
constexpr float kPlaneTolerance = 0.001F;
constexpr float kInvisibleAlpha = 0.001F;

/// What an element inherits.
struct Inherited {
  int canvas = kNoCanvas;
  /// From the view's space to the canvas's.
  Matrix to_canvas;
  float alpha = 1;
  int stencil_depth = 0;
  ElementId mask = kNoElement;
  std::optional<Box> clip;
  Vec2 softness;
  bool scripted = false;
};

/// What a control puts on its target's renderer from the moment it is enabled, with no tween to play.
Color resting_tint(const Selectable& control) {
  const Color tint = control.interactable ? control.normal_color : control.disabled_color;
  const auto scaled = [&](float channel) { return std::clamp(channel * control.color_multiplier, 0.0F, 1.0F); };
  return {scaled(tint.r), scaled(tint.g), scaled(tint.b), scaled(tint.a)};
}

void apply_tint(Mesh& mesh, Color tint) {
  mesh.color = mesh.color * tint;
  // Glyphs take their alpha from the mesh.
  for (PlacedGlyph& glyph : mesh.glyphs) glyph.color = glyph.color * Color{tint.r, tint.g, tint.b, 1};
}

class CanvasWalker {
 public:
  CanvasWalker(const Stage& stage, const Layout& layout, text::TextEngines& texts)
      : stage_(stage), screen_(stage.screen), layout_(layout), texts_(texts) {}

  Canvases walk() {
    result_.meshes.reserve(screen_.elements.size());
    result_.capture = screen_.capture.get();
    Inherited hosted;
    for (const ElementId top : screen_.children(kNoElement)) {
      const bool needs_host = layout::needs_host_canvas(screen_, top);
      if (needs_host && hosted.canvas == kNoCanvas) hosted.canvas = open_canvas(kNoElement, true);
      visit(top, needs_host ? hosted : Inherited{});
    }
    std::ranges::stable_sort(result_.sorted_roots, {},
                             [&](int canvas) { return sort_key(result_.lists[canvas].element); });
    return std::move(result_);
  }

 private:
  std::tuple<bool, std::ptrdiff_t, int> sort_key(ElementId id) const {
    if (id == kNoElement) return {true, 0, 0};
    const Canvas& canvas = *screen_[id].find<Canvas>();
    const ElementId root = layout_.view_of(id).root;
    const Canvas* top = root == kNoElement ? nullptr : screen_[root].find<Canvas>();
    const bool overlay = top == nullptr || top->render_mode == Canvas::RenderMode::Overlay ||
                         (top->render_mode == Canvas::RenderMode::Camera && !top->camera);
    const std::vector<int>& layers = stage_.assets.settings().sorting_layers;
    return {overlay, overlay ? 0 : std::ranges::find(layers, canvas.sorting_layer) - layers.begin(),
            canvas.sorting_order};
  }

  int open_canvas(ElementId id, bool sorts_itself) {
    const int index = static_cast<int>(result_.lists.size());
    result_.lists.push_back({id, {}});
    if (sorts_itself) result_.sorted_roots.push_back(index);
    return index;
  }

  /// Returns false when the canvas hides its subtree.
  bool enter_canvas(ElementId id, const Canvas& canvas, Inherited& state) {
    const std::optional<Matrix> to_canvas = layout_[id].to_view.inverse();
    if (!canvas.enabled || !to_canvas) return false;
    const bool sorts_itself = state.canvas == kNoCanvas || canvas.override_sorting;
    const int index = open_canvas(id, sorts_itself);
    if (sorts_itself) {
      state = {.alpha = state.alpha};
    } else {
      result_.lists[state.canvas].instructions.push_back({.nested = index});
    }
    state.canvas = index;
    state.to_canvas = *to_canvas;
    return true;
  }

  void note_scripts(ElementId id, Inherited& own, Inherited& children) const {
    if (!screen_[id].has<Unmodelled>()) return;
    for (const auto& component : screen_[id].components) {
      const auto* script = component->as<Unmodelled>();
      if (script == nullptr || !script->enabled || script->effect == Unmodelled::Effect::OldNgui) continue;
      const bool lays_out = script->effect == Unmodelled::Effect::ChildLayout;
      own.scripted = own.scripted || !lays_out;
      children.scripted = children.scripted || script->effect != Unmodelled::Effect::OwnMaterial;
      stage_.notes.add({Note::Kind::NotModelled,
                        fmt::format("{} {} in a way that only its script knows", script->script,
                                    lays_out ? "lays out its children" : "changes materials"),
                        id,
                        {}});
    }
  }

  /// What a control drives is on itself or, as a rule, below it.
  void note_control(ElementId id, const Selectable& control) {
    if (const auto* slider = control.as<Slider>())
      fills_[stage_.links.follow(id, slider->fill)] = layout::normalized_value(*slider);
    if (const Color tint = resting_tint(control);
        control.transition == Selectable::Transition::ColorTint && tint != Color{})
      tints_[stage_.links.follow(id, control.target_graphic)] = tint;
  }

  void clip_children(ElementId id, const RectMask& mask, Inherited& children) const {
    // Unity takes two opposite corners, so a rotated mask gives a distorted rect.
    const Placement& placement = layout_[id];
    const Box own =
        Box{placement.to_view.apply(placement.rect.min).xy(), placement.to_view.apply(placement.rect.max).xy()}.inset(
            mask.padding);
    children.clip = children.clip ? children.clip->intersected(own) : own;
    children.softness = mask.softness;
  }

  void visit(ElementId id, Inherited state) {
    const Element& element = screen_[id];
    if (!layout_[id].active) return;
    if (const auto* canvas = element.find<Canvas>(); canvas != nullptr && !enter_canvas(id, *canvas, state)) return;
    if (const auto* group = element.find_enabled<CanvasGroup>())
      state.alpha = group->alpha * (group->ignore_parent_groups ? 1 : state.alpha);
    if (const auto* control = element.find_enabled<Selectable>()) note_control(id, *control);

    Inherited children = state;
    const Graphic* graphic = state.canvas == kNoCanvas ? nullptr : element.find_enabled<Graphic>();
    const Mask* mask =
        graphic != nullptr && state.stencil_depth < kDeepestStencil ? element.find_enabled<Mask>() : nullptr;
    if (state.canvas != kNoCanvas) note_scripts(id, state, children);
    if (const auto* rect_mask = element.find_enabled<RectMask>()) clip_children(id, *rect_mask, children);
    if (mask != nullptr) {
      ++children.stencil_depth;
      children.mask = id;
    }
    const std::optional<Instruction> push = graphic == nullptr ? std::nullopt : draw(id, *graphic, mask, state);
    for (ElementId child = id + 1; child < element.end; child = screen_[child].end) visit(child, children);
    if (mask != nullptr && push) pop(*push, state.canvas);
  }

  bool culls_at(ElementId id, float alpha) const {
    const auto* renderer = alpha < kInvisibleAlpha ? screen_[id].find<CanvasRenderer>() : nullptr;
    return renderer != nullptr && renderer->cull_transparent_mesh;
  }

  bool is_culled(ElementId id, const Graphic& graphic, const Inherited& state) const {
    if (state.alpha < kInvisibleAlpha || culls_at(id, graphic.color.a) || layout_[id].to_view.area_scale() == 0)
      return true;
    return !graphic.is(ComponentKind::TmpText) && is_clipped_away(graphic, state, layout_.box_of(id));
  }

  static bool is_clipped_away(const Graphic& graphic, const Inherited& state, const Box& box) {
    return graphic.maskable && state.clip && (!state.clip->has_area() || state.clip->penetration(box) <= 0);
  }

  void apply_stencil(const Graphic& graphic, const Mask* mask, const Inherited& state, MaterialKey& material) const {
    if (material.asset && !stage_.assets.material(material.asset).has_stencil) return;
    if (mask == nullptr && (!graphic.maskable || state.stencil_depth == 0)) return;
    material.stencil = mask == nullptr ? StencilRole::Content : StencilRole::Push;
    material.stencil_depth = mask == nullptr ? state.stencil_depth : state.stencil_depth + 1;
    material.hidden_mask = mask != nullptr && !mask->show_graphic;
  }

  /// Returns the graphic's first instruction.
  std::optional<Instruction> draw(ElementId id, const Graphic& graphic, const Mask* mask, const Inherited& state) {
    if (is_culled(id, graphic, state)) return std::nullopt;
    const auto fill = fills_.find(id);
    std::vector<GraphicMesh> built = build_graphic(stage_, layout_, texts_, id, graphic,
                                                   fill == fills_.end() ? std::nullopt : std::optional(fill->second));
    Box whole = Box::none();
    for (const GraphicMesh& part : built) whole = whole.united(part.mesh.box);
    // TextMeshPro is culled by its text, not by its rect.
    if (built.empty() ||
        (graphic.is(ComponentKind::TmpText) && is_clipped_away(graphic, state, layout_[id].to_view.apply(whole))))
      return std::nullopt;

    const Matrix to_canvas = state.to_canvas * layout_[id].to_view;
    CanvasList& list = result_.lists[state.canvas];
    const std::size_t first = list.instructions.size();
    const Color tint = tints_.contains(id) ? tints_.at(id) : Color{};
    for (auto& [mesh, doubt] : built) {
      mesh.owner = list.element;
      mesh.off_plane = to_canvas.depth_of(mesh.box) > kPlaneTolerance;
      mesh.box = to_canvas.apply(mesh.box);
      mesh.color.a *= state.alpha;
      apply_tint(mesh, tint);
      mesh.clip = graphic.maskable ? state.clip : std::nullopt;
      mesh.mask = graphic.maskable ? state.mask : kNoElement;
      apply_stencil(graphic, list.instructions.size() == first ? mask : nullptr, state, mesh.material);
      const bool scripted = state.scripted && doubt != MeshDoubt::ScriptProbablyEmpty;
      list.instructions.push_back({add(std::move(mesh)), kNoCanvas, scripted ? MeshDoubt::Script : doubt,
                                   state.softness, culls_at(id, tint.a)});
    }
    return list.instructions[first];
  }

  void pop(Instruction instruction, int canvas) {
    Mesh mesh = result_.meshes[instruction.mesh];
    if (mesh.material.stencil == StencilRole::Push) mesh.material.stencil = StencilRole::Pop;
    mesh.material.hidden_mask = false;
    instruction.mesh = add(std::move(mesh));
    result_.lists[canvas].instructions.push_back(instruction);
  }

  MeshId add(Mesh mesh) {
    result_.meshes.push_back(std::move(mesh));
    return static_cast<MeshId>(result_.meshes.size()) - 1;
  }

  const Stage& stage_;
  const Screen& screen_;
  const Layout& layout_;
  text::TextEngines& texts_;
  std::map<ElementId, float> fills_;
  std::map<ElementId, Color> tints_;
  Canvases result_;
};

}  // namespace

Canvases collect_canvases(const Stage& stage, const Layout& layout, text::TextEngines& texts) {
  return CanvasWalker(stage, layout, texts).walk();
}

}  // namespace drydraw::ugui
