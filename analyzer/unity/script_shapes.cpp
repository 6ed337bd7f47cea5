#include "analyzer/unity/script_shapes.h"

#include "analyzer/unity/known_scripts.h"
#include "models/base/strings.h"
#include "models/ui/cost.h"
#include "models/ui/ngui_components.h"

namespace drydraw::unity {

namespace {

struct ScriptShape {
  std::string_view like;
  std::array<std::string_view, 3> fields;
};

/// The first match wins, so subclasses come before their bases.
constexpr std::array kScriptShapes =
    std::to_array<ScriptShape>({{"Image", {"m_Sprite", "m_FillMethod", "m_Color"}},
                                {"RawImage", {"m_UVRect", "m_Texture", "m_Color"}},
                                {"Text", {"m_FontData", "m_Text"}},
                                {"TextMeshPro", {"m_fontAsset", "m_text", "m_renderer"}},
                                {"TextMeshProUGUI", {"m_fontAsset", "m_text", "m_sharedMaterial"}},
                                {"SoftMask", {"m_ShowMaskGraphic", "m_Softness"}},
                                {"SoftMask", {"m_ShowMaskGraphic", "m_DownSamplingRate"}},
                                {"SoftMask", {"_defaultShader", "_channelWeights"}},
                                {"Mask", {"m_ShowMaskGraphic"}},
                                {"RectMask2D", {"m_Softness", "m_Padding"}},
                                {"GridLayoutGroup", {"m_CellSize", "m_ChildAlignment"}},
                                {"Shadow", {"m_EffectDistance", "m_EffectColor"}},
                                {"CanvasScaler", {"m_UiScaleMode", "m_ReferenceResolution"}},
                                {"LayoutElement", {"m_IgnoreLayout", "m_PreferredWidth"}},
                                {"ContentSizeFitter", {"m_HorizontalFit", "m_VerticalFit"}},
                                {"AspectRatioFitter", {"m_AspectMode", "m_AspectRatio"}},
                                {"Slider", {"m_FillRect", "m_Navigation"}},
                                {"Scrollbar", {"m_HandleRect", "m_Navigation"}},
                                {"InputField", {"m_TextComponent", "m_Navigation"}},
                                {"Toggle", {"m_IsOn", "m_Navigation"}},
                                {"Dropdown", {"m_Template", "m_Navigation"}},
                                {"Selectable", {"m_Navigation", "m_Interactable"}},
                                {"ScrollRect", {"m_MovementType", "m_Content"}},
                                {"UISprite", {"mSpriteName", "mAtlas", "mDepth"}},
                                {"UILabel", {"mText", "mFont", "mDepth"}},
                                {"UI2DSprite", {"mSprite", "mPivot", "mDepth"}},
                                {"UITexture", {"mTexture", "mPivot", "mDepth"}},
                                {"UIWidget", {"mPivot", "mColor", "mDepth"}},
                                {"UIPanel", {"mClipRange", "mClipping"}},
                                {"UIRoot", {"scalingStyle", "manualHeight"}},
                                {"UIScrollView", {"dragEffect", "restrictWithinPanel", "movement"}},
                                {"UIGrid", {"maxPerLine", "cellWidth", "arrangement"}},
                                {"UITable", {"columns", "keepWithinPanel"}},
                                {"UIAnchor", {"pixelOffset", "relativeOffset", "side"}},
                                {"UISpriteAnimation", {"mFPS", "mPrefix"}},
                                {"UIButton", {"tweenTarget", "hover", "pressed"}},
                                {"UIDragObject", {"target", "dragEffect"}},
                                {"UIDragResize", {"target", "minWidth", "pivot"}},
                                {"UIDragDropItem", {"restriction", "cloneOnDrag"}},
                                {"UISlider", {"mFG", "mValue"}}});

bool has_all(const KeyIndex& behaviour, const ScriptShape& shape) {
  return std::ranges::all_of(shape.fields, [&](std::string_view field) { return field.empty() || behaviour[field]; });
}

bool is_named(std::string_view name, std::initializer_list<std::string_view> parts) {
  const std::string lower = lower_case(name);
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(lower, part); });
}

std::shared_ptr<Component> like(std::string_view name) { return find_known_script(name)->make(); }

std::shared_ptr<Component> unmodelled_script(Unmodelled::Effect effect) {
  auto script = std::make_shared<Unmodelled>();
  script->effect = effect;
  return script;
}

std::shared_ptr<Component> custom_graphic(std::string_view name) {
  auto graphic = std::make_shared<Graphic>();
  if (is_named(name, {"nondrawing", "nodraw", "raycast", "empty", "invisible", "touchable", "hitarea", "hitbox"}))
    graphic->drawing = Graphic::Drawing::ProbablyNothing;
  return graphic;
}

std::shared_ptr<Component> custom_group(YamlNode behaviour, std::string_view name) {
  const bool vertical = is_named(name, {"vertical"});
  if (behaviour["m_ChildForceExpandWidth"] && vertical != is_named(name, {"horizontal"}))
    return like(vertical ? "VerticalLayoutGroup" : "HorizontalLayoutGroup");
  return unmodelled_script(Unmodelled::Effect::ChildLayout);
}

std::shared_ptr<Component> custom_tween(YamlNode behaviour, std::string_view name) {
  if (const KnownScript* known = find_known_script(name); known != nullptr && name.starts_with("Tween"))
    return known->make();
  if (behaviour["from"]["r"]) return like("TweenColor");
  return like(behaviour["from"].is_scalar() ? "TweenAlpha" : "TweenPosition");
}

/// DOTweenAnimation's AnimationType: 3, 4, 10 and 13 rotate; 6 is Color, 7 Fade, 8 Text, 15 to 20 are for cameras, 21
/// is UIWidthHeight and 22 FillAmount.
std::shared_ptr<Component> dotween_animation(YamlNode behaviour) {
  const int type = behaviour["animationType"].whole();
  if (type == 0 || (type >= 15 && type <= 20) || !behaviour["isActive"].flag(true))
    return std::make_shared<OtherComponent>();
  if (type == 3 || type == 4 || type == 10 || type == 13) return like("TweenRotation");
  if (type == 6 || type == 22) return like("TweenColor");
  if (type == 7) return like("TweenAlpha");
  if (type == 8) return like("TweenLetters");
  return like(type == 21 ? "TweenWidth" : "TweenPosition");
}

/// Plug-ins that give each element a material of its own.
bool changes_material(YamlNode behaviour, std::string_view name) {
  constexpr std::array<std::string_view, 10> kNames{"UIEffect",
                                                    "UIShiny",
                                                    "UIDissolve",
                                                    "UIHsvModifier",
                                                    "UITransitionEffect",
                                                    "SoftMaskable",
                                                    "Unmask",
                                                    "ImageWithRoundedCorners",
                                                    "ImageWithIndependentRoundedCorners",
                                                    "TrueShadow"};
  return std::ranges::find(kNames, name) != kNames.end() || behaviour["m_EffectFactor"] || behaviour["m_ToneFilter"] ||
         (behaviour["m_MaskInteraction"] && behaviour["m_UseStencil"]);
}

std::shared_ptr<Component> refine(std::shared_ptr<Component> component, std::string_view name) {
  if (auto* effect = component->as<MeshEffect>()) effect->outline = is_named(name, {"outline"});
  if (component->kind() == ComponentKind::NguiWidget)
    component->as<NguiWidget>()->custom = name != "UIWidget" && !name.starts_with("script ");
  return component;
}

}  // namespace

bool has_graphic_fields(YamlNode behaviour) {
  return behaviour["m_Material"] && behaviour["m_Color"] &&
         (behaviour["m_RaycastTarget"] || behaviour["m_OnCullStateChanged"]);
}

std::shared_ptr<Component> identify_by_fields(YamlNode behaviour, std::string_view name) {
  if (name == "SoftMask" || name == "SoftMaskScript") return like("SoftMask");
  const KeyIndex keys(behaviour);
  // A copy of NGUI may have other GUIDs. These scripts have a button's fields, with vectors for its colours.
  if (keys["tweenTarget"] && keys["pressed"]["x"])
    return like(is_named(name, {"rotat"}) ? "UIButtonRotation" : "UIButtonScale");
  if (name.starts_with("UIDrag") && find_known_script(name) != nullptr) return like(name);
  for (const ScriptShape& shape : kScriptShapes) {
    if (has_all(keys, shape)) return refine(like(shape.like), name);
  }
  if (has_graphic_fields(behaviour)) return custom_graphic(name);
  if (behaviour["m_ChildAlignment"] && behaviour["m_Padding"]) return custom_group(behaviour, name);
  if (behaviour["tweenGroup"] && behaviour["animationCurve"]) return custom_tween(behaviour, name);
  if (behaviour["animationType"] && behaviour["loops"]) return dotween_animation(behaviour);
  if (changes_material(behaviour, name)) return unmodelled_script(Unmodelled::Effect::OwnMaterial);
  return std::make_shared<OtherComponent>();
}

}  // namespace drydraw::unity
