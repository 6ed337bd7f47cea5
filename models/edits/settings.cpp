#include <charconv>

#include "models/edits/apply.h"
#include "models/edits/edit_kinds.h"
#include "models/ui/ngui_components.h"
#include "models/ui/paths.h"

namespace drydraw {

namespace {

/// The position of a Choice argument among its choices, which are in the order of their enum.
template <class Enum>
std::optional<Enum> chosen(const Edit& edit, std::string_view argument) {
  const std::vector<std::string_view>& choices =
      std::ranges::find(find_edit_kind(edit.kind)->parameters, argument, &EditParameter::name)->choices;
  const auto found = std::ranges::find(choices, edit.text(argument));
  return found == choices.end() ? std::nullopt : std::optional(static_cast<Enum>(found - choices.begin()));
}

/// Sets a member of the element's T, when there is both a value and a T.
template <class T, class Value>
bool set_member(Element& element, Value T::*member, std::optional<Value> value) {
  T* component = value ? element.edit<T>() : nullptr;
  if (component != nullptr) component->*member = *value;
  return component != nullptr;
}

bool set_effects(Element& element, bool on) {
  for (std::size_t part = 0; part < element.components.size(); ++part) {
    if (element.components[part]->is(ComponentKind::MeshEffect)) element.components.edit(part).enabled = on;
  }
  return (!on && set_member(element, &NguiLabel::effect, std::optional(NguiLabel::Effect::None))) ||
         element.has<MeshEffect>();
}

bool set_switches(const Edit& edit, Element& element) {
  if (edit.arguments.contains("cull_transparent") && element.has<Graphic>() && !element.has<CanvasRenderer>())
    element.add<CanvasRenderer>();
  const std::optional<bool> effects = edit.get<bool>("effects");
  const std::array applied{
      set_member(element, &Graphic::raycast_target, edit.get<bool>("raycast_target")),
      set_member(element, &CanvasRenderer::cull_transparent_mesh, edit.get<bool>("cull_transparent")),
      set_member(element, &Text::best_fit, edit.get<bool>("best_fit")),
      set_member(element, &TmpText::auto_size, edit.get<bool>("best_fit")),
      set_member(element, &Image::fill_center, edit.get<bool>("fill_center")),
      set_member(element, &NguiImage::fill_center, edit.get<bool>("fill_center")),
      set_member(element, &Image::type, chosen<Image::Type>(edit, "image_type")),
      set_member(element, &NguiImage::type, chosen<NguiImage::Type>(edit, "image_type")),
      set_member(element, &NguiRect::anchor_update, chosen<NguiRect::AnchorUpdate>(edit, "update_anchors")),
      effects && set_effects(element, *effects)};
  return std::ranges::any_of(applied, std::identity{});
}

bool set_depth(Element& element, int depth) {
  NguiRect* rect = element.edit<NguiWidget>();
  if (rect == nullptr) rect = element.edit<NguiPanel>();
  if (rect != nullptr) rect->depth = depth;
  return rect != nullptr;
}

AssetRef one_sprite(const Experiment& experiment, const std::string& file) {
  const std::vector<AssetRef> sprites = experiment.files.sprites(file);
  if (sprites.size() > 1)
    throw InputError("'" + file + "' holds several sprites; name one, as in " +
                     experiment.assets.sprite(sprites.front()).name);
  return sprites.front();
}

}  // namespace

void retarget(Component& component, AssetRef& field, std::string_view property, AssetRef asset) {
  const auto old =
      std::ranges::find_if(component.held, [&](const HeldAsset& held) { return held.property == property; });
  const auto same = old != component.held.end() ? old : std::ranges::find(component.held, field, &HeldAsset::asset);
  if (same != component.held.end()) component.held.erase(same);
  if (asset) component.held.push_back({std::string(property), asset});
  field = asset;
}

void mark_moving(Element& element, Change change) {
  auto& motion = element.add<Motion>();
  motion.change = change;
  motion.style = Motion::Style::Loop;
  motion.script = "marked as moving";
}

void apply_set(const Edit& edit, Experiment& experiment) {
  if (edit.arguments.size() < 2) throw InputError("give a setting to change, such as 'raycast_target'");
  change_selected(edit, experiment, "that setting", [&](Element& element) { return set_switches(edit, element); });
}

void apply_set_sprite(const Edit& edit, Experiment& experiment) {
  const std::string name = edit.text("sprite");
  change_selected(edit, experiment, "a sprite or a texture", [&](Element& element) {
    if (auto* image = element.edit<Image>())
      retarget(*image, image->sprite, "m_Sprite", one_sprite(experiment, name));
    else if (auto* raw = element.edit<RawImage>())
      retarget(*raw, raw->texture, "m_Texture", experiment.files.texture(name));
    else if (auto* sprite = element.edit<NguiSprite2D>())
      retarget(*sprite, sprite->sprite, "mSprite", one_sprite(experiment, name));
    else if (auto* texture = element.edit<NguiTexture>())
      retarget(*texture, texture->texture, "mTexture", experiment.files.texture(name));
    else
      return set_member(element, &NguiSprite::sprite, std::optional(name));
    return true;
  });
}

void apply_set_depth(const Edit& edit, Experiment& experiment) {
  change_selected(edit, experiment, "an NGUI widget or panel",
                  [&](Element& element) { return set_depth(element, to_int(edit.get<double>("depth").value_or(0))); });
}

void apply_set_depths(const Edit& edit, Experiment& experiment) {
  const ElementPaths paths(experiment.screen);
  std::unordered_map<std::string, ElementId> by_path;
  for (ElementId id = 0; id < experiment.screen.size(); ++id) by_path.emplace(paths.path(id), id);
  for (const std::string& entry : edit.get<std::vector<std::string>>("depths").value_or(std::vector<std::string>{})) {
    int depth = 0;
    const auto [end, error] = std::from_chars(entry.data(), entry.data() + entry.size(), depth);
    if (error != std::errc{} || *end != ' ') throw InputError("'" + entry + "' is not a depth followed by a path");
    const auto exact = by_path.find(end + 1);
    for (const ElementId id : exact != by_path.end() ? std::vector{exact->second} : paths.require(end + 1)) {
      if (!set_depth(experiment.screen[id], depth))
        throw InputError("'" + paths.path(id) + "' has no NGUI widget or panel");
    }
  }
}

void apply_moving(const Edit& edit, Experiment& experiment) {
  for (const ElementId id : experiment.select(edit))
    mark_moving(experiment.screen[id], chosen<Change>(edit, "change").value_or(Change::Move));
}

}  // namespace drydraw
