#include "models/edits/apply.h"
#include "models/edits/hierarchy.h"
#include "models/ui/ngui_components.h"

namespace drydraw {

namespace {

/// A graphic that only shaped the mask must not show, and must go on taking the touches that it took: a list is dragged
/// by its viewport. Unity neither draws nor ignores a graphic that is culled for its alpha of 0.
void hide_mask_graphic(Element& element, EditorVersion editor) {
  Graphic& graphic = *element.edit<Graphic>();
  if (!graphic.raycast_target) {
    graphic.enabled = false;
    return;
  }
  graphic.color.a = 0;
  if (editor < kFirstWithCulling) return;
  (element.has<CanvasRenderer>() ? *element.edit<CanvasRenderer>() : element.add<CanvasRenderer>())
      .cull_transparent_mesh = true;
}

/// A nested canvas takes touches only through a raycaster of its own. A layout group may get rows that need one.
bool needs_raycaster(const Screen& screen, ElementId id) {
  const ElementId outer = screen.nearest<Canvas>(id);
  return (outer == kNoElement || screen[outer].has<Raycaster>()) &&
         std::any_of(screen.elements.begin() + id, screen.elements.begin() + screen[id].end, [](const Element& inner) {
           return (inner.has<Graphic>() && inner.find<Graphic>()->raycast_target) || inner.has<LayoutGroup>() ||
                  inner.placeholder;
         });
}

bool drop_mask(Element& element, const Assets& assets) {
  const auto* mask = element.find<Mask>();
  if (mask == nullptr) return false;
  if (mask->enabled && !mask->show_graphic && element.has<Graphic>())
    hide_mask_graphic(element, assets.settings().target.editor);
  element.components.erase_if([](const auto& component) { return component->is(ComponentKind::Mask); });
  return true;
}

Element make_spacer(const Experiment& experiment, const Layout& layout, ElementId over, const Image* like) {
  const Screen& screen = experiment.screen;
  if (!screen[over].transform.is_rect)
    throw InputError("'" + screen[over].name + "' has no RectTransform; NGUI has no layers to align");
  Element spacer{.name = "Spacer", .transform = pinned_under(screen, layout, over, screen[over].parent)};
  spacer.key = ObjectKey{scramble(static_cast<std::uint64_t>(screen[over].key) + screen.elements.size())};
  spacer.add<CanvasRenderer>();
  auto& image = spacer.add<Image>();
  image.script = "Image";
  image.color.a = 0;
  image.raycast_target = false;
  if (like != nullptr) {
    retarget(image, image.sprite, "m_Sprite", like->sprite);
    retarget(image, image.material, "m_Material", like->material);
  }
  if (screen[over].parent != kNoElement && screen[screen[over].parent].has<LayoutGroup>())
    spacer.add<LayoutElement>().ignore_layout = true;
  return spacer;
}

}  // namespace

void apply_isolate(const Edit& edit, Experiment& experiment) {
  Screen& screen = experiment.screen;
  for (const ElementId id : experiment.select(edit)) {
    const bool ngui = std::any_of(screen.elements.begin() + id, screen.elements.begin() + screen[id].end,
                                  [](const Element& inner) { return inner.has<NguiWidget>(); });
    const ElementId outer = screen.nearest<NguiPanel>(id);
    if (ngui && outer != id)
      screen[id].add<NguiPanel>().depth =
          to_int(1.0 + (outer == kNoElement ? 0 : screen[outer].find<NguiPanel>()->depth));
    if (ngui || screen[id].has<Canvas>()) continue;
    const bool listens = needs_raycaster(screen, id);
    screen[id].add<Canvas>();
    if (listens) screen[id].add<Raycaster>();
  }
}

void apply_merge(const Edit& edit, Experiment& experiment) {
  const Screen& screen = experiment.screen;
  change_selected(edit, experiment, "a Canvas or a UIPanel inside another", [&](Element& element) {
    const bool nested_canvas = element.has<Canvas>() && screen.nearest<Canvas>(element.parent) != kNoElement;
    return element.components.erase_if([&](const auto& component) {
      // Unity lets neither a raycaster nor a scaler stay without its canvas.
      const bool of_canvas = component->is(ComponentKind::Canvas) || component->is(ComponentKind::Raycaster) ||
                             component->is(ComponentKind::CanvasScaler);
      return (of_canvas && nested_canvas) ||
             (component->is(ComponentKind::NguiPanel) && screen.nearest<NguiPanel>(element.parent) != kNoElement);
    }) > 0;
  });
}

void apply_rect_mask(const Edit& edit, Experiment& experiment) {
  change_selected(edit, experiment, "a Mask", [&](Element& element) {
    const bool masked = element.find_enabled<Mask>() != nullptr;
    if (!drop_mask(element, experiment.assets)) return false;
    if (!element.has<RectMask>()) element.add<RectMask>().enabled = masked;
    return true;
  });
}

void apply_remove_mask(const Edit& edit, Experiment& experiment) {
  change_selected(edit, experiment, "a Mask, a RectMask2D or a clipping panel", [&](Element& element) {
    const bool clips = element.has<NguiPanel>() && element.find<NguiPanel>()->clips();
    if (clips) element.edit<NguiPanel>()->clipping = NguiPanel::Clipping::ConstrainOnly;
    const bool had_rect =
        element.components.erase_if([](const auto& component) { return component->is(ComponentKind::RectMask); }) > 0;
    return drop_mask(element, experiment.assets) || had_rect || clips;
  });
}

void apply_spacer(const Edit& edit, Experiment& experiment) {
  Screen& screen = experiment.screen;
  const Image* like =
      edit.arguments.contains("like") ? screen[experiment.select(edit, "like").front()].find<Image>() : nullptr;
  if (like == nullptr && edit.arguments.contains("like")) throw InputError("'" + edit.text("like") + "' has no Image");
  const Layout layout = current_layout(experiment);
  const std::vector<ElementId> ids = experiment.select(edit);
  // From the end, so that the ids still to come stay valid.
  for (auto id = ids.rbegin(); id != ids.rend(); ++id) {
    insert_elements(screen, screen[*id].parent, sibling_index(screen, *id),
                    {make_spacer(experiment, layout, *id, like)});
  }
}

}  // namespace drydraw
