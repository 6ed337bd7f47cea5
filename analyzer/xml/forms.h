#pragma once

#include "analyzer/xml/form.h"
#include "analyzer/xml/records.h"

// The vocabulary of the format. Components and transforms take theirs from analyzer/schema.

namespace drydraw::xml {

constexpr std::string_view kObjectTag = "object";
constexpr std::string_view kAssetsTag = "assets";

/// The root element, without its objects and its `<assets>`.
Form root_form(FileRecord& file);
Form assets_form(FileRecord& file);
/// Without its components and children.
Form object_form(ObjectRecord& object);
Form component_form(Component& component, HeldRecord& held);

Form form_of(SpriteRecord& record);
Form form_of(TextureRecord& record);
Form form_of(Declared<Material>& record);
Form form_of(FontRecord& record);
Form form_of(NguiAtlasRecord& record);
Form form_of(Declared<Animation>& record);
Form form_of(HoldingsRecord& record);

/// A component as an element with no attributes makes it: Unity's defaults, and a font to draw with.
std::shared_ptr<Component> blank_component(const schema::ComponentTag& tag);
/// Visits what the components of a screen refer to.
void for_each_component_asset(const Screen& screen, const std::function<void(AssetRef, AssetKind)>& visit);
/// The assets that a component's fields name.
std::vector<HeldAsset> held_by_fields(Component& component);
/// Whether an object that does not say has a RectTransform: not under NGUI, and otherwise as its parent.
bool implies_rect(const Screen& screen, const Element& element);

}  // namespace drydraw::xml
