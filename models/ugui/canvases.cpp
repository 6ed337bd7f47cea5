#include "models/ugui/canvases.h"

#include <fmt/core.h>

#include <map>
#include <tuple>

#include "models/layout/layout.h"
#include "models/ugui/cameras.h"

namespace drydraw::ugui {

namespace {

constexpr int kDeepestStencil = 8;
constexpr float kPlaneTolerance = 0.0010001F;
/// Below this, an alpha is 0 as a byte.
constexpr float kLeastAlpha = 0.5F / 255;

/// What an element inherits.
struct Inherited {
  int canvas = kNoCanvas;
  /// Under a disabled canvas, where only one that sorts itself is drawn.
  bool switched_off = false;
  float alpha = 1;
  int stencil_depth = 0;
  ElementId mask = kNoElement;
  std::optional<Box> clip;
  Vec2 softness;
  bool scripted = false;
};

/// Whether Unity's floats hold every step from the rect to the screen, so that touching edges stay apart.
bool is_exact(const View& view, const Matrix& to_view, const Box& own, const Box& placed) {
  const auto on_grid = [](Vec2 point) {
    return std::floor(point.x * 8) == point.x * 8 && std::floor(point.y * 8) == point.y * 8;
  };
  int exponent = 0;
  return view.overlay && std::frexp(view.pixels_per_unit, &exponent) == 0.5F && own.size() == placed.size() &&
         on_grid(placed.min) && on_grid(placed.max) && to_view.area_scale() == 1;
}

/// The material with which a Mask undoes what it drew with `push`.
MaterialKey popping(MaterialKey push) {
  if (push.stencil == StencilRole::Push) push.stencil = StencilRole::Pop;
  push.hidden_mask = false;
  return push;
}

void apply_tint(Mesh& mesh, Color tint) {
  mesh.color = mesh.color * tint;
  // Glyphs take their alpha from the mesh.
  for (PlacedGlyph& glyph : mesh.glyphs) glyph.color = glyph.color * Color{tint.r, tint.g, tint.b, 1};
}

class CanvasWalker {
 public:
  CanvasWalker(const Stage& stage, const Layout& layout, text::TextEngines& texts)
      : stage_(stage), screen_(stage.screen), layout_(layout), texts_(texts), looks_(looks_at_rest(stage, layout)) {}

  Canvases walk() {
    result_.meshes.reserve(screen_.elements.size());

    Inherited hosted;
    for (const ElementId top : screen_.children(kNoElement)) {
      const bool needs_host = layout::needs_host_canvas(screen_, top);
      if (needs_host && hosted.canvas == kNoCanvas) hosted.canvas = open_canvas(kNoElement, true);
      visit(top, needs_host ? hosted : Inherited{});
    }
    cull_by_cameras(stage_, layout_, result_);
    number_stencils();
    std::ranges::stable_sort(result_.sorted_roots, {},
                             [&](int canvas) { return sort_key(result_.lists[canvas].element); });
    return std::move(result_);
  }

 private:
  std::tuple<bool, std::ptrdiff_t, int> sort_key(ElementId id) const {
    if (id == kNoElement) return {true, 0, 0};
    const Canvas& canvas = *screen_[id].find<Canvas>();
    const bool overlay = layout_.view_of(id).overlay;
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

  void enter_canvas(ElementId id, const Canvas& canvas, Inherited& state) {
    const bool sorts_itself = (state.canvas == kNoCanvas && !state.switched_off) || canvas.override_sorting;
    if (!canvas.enabled || (state.switched_off && !sorts_itself)) {
      state = {.switched_off = true, .alpha = state.alpha};
      return;
    }
    if (sorts_itself) state = {.alpha = state.alpha};
    state.canvas = open_canvas(id, sorts_itself);
  }

  /// TextMeshPro builds its graphics before uGUI builds the rest.
  void number_stencils() {
    for (const std::vector<MaterialKey>& keys : stencils_) {
      for (const MaterialKey& key : keys)
        result_.stencil_ages.try_emplace(key, static_cast<int>(result_.stencil_ages.size()));
    }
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

  void clip_children(ElementId id, const RectMask& mask, Inherited& children) const {
    // Unity takes two opposite corners, so a rotated mask gives a distorted rect.
    const Placement& placement = layout_[id];
    const Box own =
        Box{placement.to_view.apply(placement.rect.min).xy(), placement.to_view.apply(placement.rect.max).xy()}.inset(
            mask.padding);
    children.clip = children.clip ? children.clip->intersected(own) : own;
    children.softness = mask.softness;
  }

  /// Returns whether there is a CanvasRenderer here or below, drawn or not: that is what makes a canvas cut its parent.
  bool visit(ElementId id, Inherited state) {
    const Element& element = screen_[id];
    if (!layout_[id].active) return false;
    const int outer = state.canvas;
    const auto* canvas = element.find<Canvas>();
    if (canvas != nullptr) enter_canvas(id, *canvas, state);
    if (const auto* group = element.find_enabled<CanvasGroup>())
      state.alpha = group->alpha * (group->ignore_parent_groups ? 1 : state.alpha);
    const bool renders = visit_content(id, state) && !state.switched_off;
    if (renders && canvas != nullptr && outer != kNoCanvas && !canvas->override_sorting)
      result_.lists[outer].instructions.push_back({.nested = state.canvas});
    return renders;
  }

  bool visit_content(ElementId id, Inherited state) {
    const Element& element = screen_[id];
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
    const std::size_t before = result_.meshes.size() + result_.undrawn.size();
    const std::optional<Instruction> push = graphic == nullptr ? std::nullopt : draw(id, *graphic, mask, state);
    bool renders = element.has<Graphic>() || element.has<CanvasRenderer>();
    if (renders && state.canvas != kNoCanvas && before == result_.meshes.size() + result_.undrawn.size())
      result_.undrawn.push_back({id, result_.lists[state.canvas].element});
    for (ElementId child = id + 1; child < element.end; child = screen_[child].end)
      renders = visit(child, children) || renders;
    if (mask != nullptr && push) pop(*push, state.canvas);
    return renders;
  }

  bool is_clear(ElementId id, const Graphic& graphic, float alpha) const {
    const auto* renderer = graphic.color.a < kLeastAlpha ? screen_[id].find<CanvasRenderer>() : nullptr;
    return alpha <= 0 || (renderer != nullptr && renderer->cull_transparent_mesh);
  }

  /// How far a box reaches into the clip rect; negative when it is outside.
  static float reach_into_clip(const Graphic& graphic, const Inherited& state, const Box& box) {
    if (!graphic.maskable || !state.clip) return std::numeric_limits<float>::max();
    return state.clip->has_area() ? state.clip->penetration(box) : -1;
  }

  void apply_stencil(const Graphic& graphic, const Mask* mask, const Inherited& state, MaterialKey& material) {
    if (mask == nullptr && (!graphic.maskable || state.stencil_depth == 0)) return;
    if (material.asset && !stage_.assets.material(material.asset).has_stencil) return;
    material.stencil = mask == nullptr ? StencilRole::Content : StencilRole::Push;
    material.stencil_depth = mask == nullptr ? state.stencil_depth : state.stencil_depth + 1;
    material.hidden_mask = mask != nullptr && !mask->show_graphic;
    std::vector<MaterialKey>& made = stencils_[graphic.is(ComponentKind::TmpText) ? 0 : 1];
    if (made.empty() || made.back() != material) made.push_back(material);
    if (mask != nullptr) made.push_back(popping(material));
  }

  /// Nothing when a RectMask2D culls it. What is hidden leaves no notes, since it changes no count.
  std::vector<GraphicMesh> build(ElementId id, const Graphic& graphic, const Inherited& state, const Look& look,
                                 bool hidden) {
    // TextMeshPro is culled by its text, and not by its rect.
    const bool by_text = graphic.is(ComponentKind::TmpText);
    if (!by_text && reach_into_clip(graphic, state, layout_.box_of(id)) <= -kContactTolerance) return {};
    const std::size_t notes = stage_.notes.all().size();
    std::vector<GraphicMesh> built = build_graphic(stage_, layout_, texts_, id, graphic, look);
    if (hidden) stage_.notes.keep_first(notes);
    Box whole = Box::none();
    for (const GraphicMesh& part : built) whole = whole.united(part.mesh.box);
    if (by_text && reach_into_clip(graphic, state, layout_[id].to_view.apply(whole)) <= 0) return {};
    // Its spare vertices lie at the pivot.
    for (GraphicMesh& part : built) part.mesh.box = by_text ? part.mesh.box.united({}) : part.mesh.box;
    return built;
  }

  /// Returns the graphic's first instruction.
  std::optional<Instruction> draw(ElementId id, const Graphic& graphic, const Mask* mask, const Inherited& state) {
    const auto found = looks_.find(id);
    const Look look = found == looks_.end() ? Look{} : found->second;
    const Matrix& to_view = layout_[id].to_view;
    const bool hidden = is_clear(id, graphic, state.alpha * look.tint.a) || !to_view.apply(kUnitSquare).has_area();
    result_.clip_tests += graphic.maskable && state.clip ? 1 : 0;
    const bool grazes = !graphic.is(ComponentKind::TmpText) &&
                        std::abs(reach_into_clip(graphic, state, layout_.box_of(id))) < kContactTolerance;
    if (grazes && (hidden || (is_exact(layout_.view_of(id), to_view, layout_[id].rect, layout_.box_of(id)) &&
                              reach_into_clip(graphic, state, layout_.box_of(id)) == 0)))
      return std::nullopt;
    CanvasList& list = result_.lists[state.canvas];
    std::optional<Instruction> first;
    for (auto& [mesh, doubt] : build(id, graphic, state, look, hidden)) {
      apply_stencil(graphic, std::exchange(mask, nullptr), state, mesh.material);
      if (hidden) {
        result_.undrawn.push_back({id, list.element, mesh.vertices});
        continue;
      }
      const Box own = std::exchange(mesh.box, to_view.apply(mesh.box));
      mesh.owner = list.element;
      mesh.off_plane = to_view.depth_of(own) > kPlaneTolerance;
      mesh.color.a *= state.alpha;
      apply_tint(mesh, look.tint);
      mesh.clip = graphic.maskable ? state.clip : std::nullopt;
      mesh.mask = graphic.maskable ? state.mask : kNoElement;
      const bool exact = is_exact(layout_.view_of(id), to_view, own, mesh.box);
      const bool scripted = state.scripted && doubt != MeshDoubt::ScriptProbablyEmpty;
      list.instructions.push_back({add(std::move(mesh)), kNoCanvas, scripted ? MeshDoubt::Script : doubt,
                                   graphic.maskable ? state.softness : Vec2{}, exact, grazes});
      if (!first) first = list.instructions.back();
    }
    return first;
  }

  void pop(Instruction instruction, int canvas) {
    Mesh mesh = result_.meshes[instruction.mesh];
    mesh.material = popping(mesh.material);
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
  std::map<ElementId, Look> looks_;
  /// As they are asked for: TextMeshPro's, and the others.
  std::array<std::vector<MaterialKey>, 2> stencils_;
  Canvases result_;
};

}  // namespace

Canvases collect_canvases(const Stage& stage, const Layout& layout, text::TextEngines& texts) {
  return CanvasWalker(stage, layout, texts).walk();
}

}  // namespace drydraw::ugui
