#include "analyzer/schema/fields.h"

#include "analyzer/schema/component_fields.h"
#include "analyzer/source/concurrency.h"
#include "models/ui/capture.h"

namespace drydraw::schema {

namespace {

template <class T>
constexpr ComponentTag tag(std::string_view name) {
  return {T::kKind, name, []() -> std::shared_ptr<Component> { return std::make_shared<T>(); }};
}

constexpr std::array kTags{tag<OtherComponent>("script"),
                           tag<Camera>("camera"),
                           tag<Collider>("collider"),
                           tag<EventHandler>("event-handler"),
                           tag<CapturedMesh>("mesh"),
                           tag<Unmodelled>("unmodelled"),
                           tag<Animator>("animator"),
                           tag<Motion>("motion"),
                           tag<Canvas>("canvas"),
                           tag<CanvasScaler>("canvas-scaler"),
                           tag<CanvasGroup>("canvas-group"),
                           tag<CanvasRenderer>("canvas-renderer"),
                           tag<Raycaster>("raycaster"),
                           tag<Graphic>("graphic"),
                           tag<Image>("image"),
                           tag<RawImage>("raw-image"),
                           tag<Text>("text"),
                           tag<TmpText>("tmp-text"),
                           tag<Mask>("mask"),
                           tag<RectMask>("rect-mask"),
                           tag<MeshEffect>("effect"),
                           tag<LinearGroup>("layout-group"),
                           tag<GridGroup>("grid-group"),
                           tag<LayoutElement>("layout-element"),
                           tag<ContentSizeFitter>("size-fitter"),
                           tag<AspectRatioFitter>("aspect-fitter"),
                           tag<Selectable>("selectable"),
                           tag<Slider>("slider"),
                           tag<Scrollbar>("scrollbar"),
                           tag<InputField>("input-field"),
                           tag<Toggle>("toggle"),
                           tag<Dropdown>("dropdown"),
                           tag<EventSystem>("event-system"),
                           tag<ScrollRect>("scroll-rect"),
                           tag<NguiRoot>("ui-root"),
                           tag<NguiPanel>("ui-panel"),
                           tag<NguiWidget>("ui-widget"),
                           tag<NguiSprite>("ui-sprite"),
                           tag<NguiTexture>("ui-texture"),
                           tag<NguiSprite2D>("ui-2d-sprite"),
                           tag<NguiLabel>("ui-label"),
                           tag<NguiScrollView>("ui-scroll-view"),
                           tag<NguiGrid>("ui-grid"),
                           tag<NguiTable>("ui-table"),
                           tag<NguiSideAnchor>("ui-anchor")};

constexpr auto kEffects = names("own-material", "subtree-materials", "child-layout", "old-ngui");

constexpr auto kMotionStyles = names("once", "loop", "ping-pong", "persistent-loop", "on-input");

void add_common_fields(Component& component, Fields& fields) {
  if (auto* c = component.as<Camera>())
    append(fields, {{"orthographic", "orthographic", &c->orthographic},
                    {"orthographic size", "size", &c->orthographic_size},
                    {"field of view", "field-of-view", &c->field_of_view},
                    {"m_NormalizedViewPortRect.width", "viewport-width", &c->viewport.x},
                    {"m_NormalizedViewPortRect.height", "viewport-height", &c->viewport.y}});
  if (auto* c = component.as<Collider>())
    append(fields, {{"m_Center", "center", floats(c->centre)},
                    {"m_Offset", "", floats(c->centre)},
                    {"m_Size", "size", floats(c->size)}});
  if (auto* c = component.as<CapturedMesh>()) {
    Box& box = c->bounds;
    append(fields, {{"", "vertices", &c->vertices},
                    {"", "bounds", Floats{{&box.min.x, &box.min.y, &box.max.x, &box.max.y}, 4}},
                    {"", "texture", &c->texture},
                    {"", "shader", &c->shader}});
  }
  if (auto* c = component.as<Unmodelled>()) append(fields, {{"", "effect", choice(c->effect, kEffects)}});
  if (auto* c = component.as<Animator>()) {
    append(fields, {{"m_Controller", "animation", &c->animation},
                    {"m_Animation", "", &c->animation},
                    {"m_PlayAutomatically", "autoplay", &c->plays_automatically}});
  }
  if (auto* c = component.as<Motion>()) {
    append(fields, {{"", "change", choice(c->change, kChangeNames)},
                    {"style", "style", choice(c->style, kMotionStyles)},
                    {"loops", "loops", &c->loops},
                    {"mLoop", "",
                     Choice{&c->style,
                            [](const void* style) {
                              return static_cast<int>(*static_cast<const Motion::Style*>(style) != Motion::Style::Once);
                            },
                            choice(c->style, {}).set, std::span(kMotionStyles).first(2)}},
                    {"autoPlay", "autoplay", &c->plays_automatically},
                    {"target", "", &c->target},
                    {"tweenTarget", "", &c->target},
                    {"mFG", "", &c->target},
                    {"targetGO", "target", &c->target},
                    {"thumb", "thumb", &c->thumb},
                    {"", "turns", &c->turns}});
  }
}

}  // namespace

Fields fields_of(Transform& transform) {
  Fields fields{{"m_LocalPosition", "position", floats(transform.position)},
                {"m_LocalRotation", "rotation", floats(transform.rotation)},
                {"m_LocalScale", "scale", floats(transform.scale)}};
  if (!transform.is_rect) return fields;
  append(fields, {{"m_AnchorMin", "anchor-min", floats(transform.anchor_min)},
                  {"m_AnchorMax", "anchor-max", floats(transform.anchor_max)},
                  {"m_AnchoredPosition", "anchored-position", floats(transform.anchored_position)},
                  {"m_SizeDelta", "size", floats(transform.size_delta)},
                  {"m_Pivot", "pivot", floats(transform.pivot)}});
  return fields;
}

Fields fields_of(Component& component) {
  constexpr std::size_t kUsualFields = 12;
  Fields fields;
  fields.reserve(kUsualFields);
  fields.push_back({"m_Enabled", "enabled", &component.enabled});
  add_common_fields(component, fields);
  add_ugui_fields(component, fields);
  add_ngui_fields(component, fields);
  return fields;
}

std::span<const ComponentTag> component_tags() { return kTags; }

std::shared_ptr<Component> make_component(ComponentKind kind) {
  return std::ranges::find(kTags, kind, &ComponentTag::kind)->make();
}

}  // namespace drydraw::schema
