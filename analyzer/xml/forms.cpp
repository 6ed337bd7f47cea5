#include "analyzer/xml/forms.h"

#include "analyzer/schema/component_fields.h"
#include "models/base/limits.h"
#include "models/textures/policy.h"
#include "models/ui/builtins.h"

namespace drydraw::xml {

namespace {

constexpr auto kPlatforms = schema::names("any", "android", "ios", "standalone", "webgl");
constexpr auto kFamilies = schema::names("unset", "etc", "etc2", "astc", "pvrtc", "dxt", "bptc", "dxt-rgtc");
constexpr auto kPackers = schema::names("off", "tags", "atlas-v1", "atlas-v2", "unknown");
constexpr auto kTextureKinds = schema::names("image", "atlas", "font-atlas", "render-texture", "embedded", "built-in");

constexpr auto kStencilRoles = schema::names("none", "content", "pop", "push");
constexpr auto kCompressions = schema::names("none", "normal", "high", "low", "16-bit");
constexpr auto kNpotScales = schema::names("none", "nearest", "larger", "smaller");
constexpr auto kAlphaSources = schema::names("none", "input", "brightness");
constexpr auto kEtc2Fallbacks = schema::names("build-setting", "32-bit", "16-bit", "half-size");

constexpr bool kRequired = true;
constexpr int kLastCode = 0x10FFFF;

schema::Floats corners(Box& box) { return {{&box.min.x, &box.min.y, &box.max.x, &box.max.y}, 4}; }
BoundedInt code_point(int& code) { return {&code, 0, kLastCode}; }

XmlList asset_list(std::string_view tag, std::vector<AssetRef>& refs, AssetKind kind) {
  return xml_list(tag, refs, [kind](AssetRef& ref) { return Form{{{"asset", AssetSlot{&ref, kind}, kRequired}}, {}}; });
}

template <class Record>
XmlList declaration_list(std::string_view tag, std::vector<Record>& records) {
  return xml_list(tag, records, [](Record& record) { return form_of(record); });
}

template <class Asset>
Form declared_form(Declared<Asset>& record, Form form) {
  form.attributes.insert(
      form.attributes.begin(),
      {{"id", &record.id, kRequired}, {"name", &record.asset.name}, {"missing", &record.asset.missing}});
  form.attributes.insert(form.attributes.end(), {{"file", &record.file}, {"unity", &record.unity}});
  return form;
}

Form glyph_form(GlyphRecord& record, XmlAttribute extra) {
  return {{{"code", code_point(record.code)},
           {"advance", &record.glyph.advance},
           {"ink", corners(record.glyph.ink)},
           extra},
          {}};
}

Form capture_form(Capture& capture) {
  const auto instance = [](InstanceId& item) {
    return Form{{{"asset", AssetSlot{&item.object.asset, AssetKind::Other}, kRequired},
                 {"id", &item.id, kRequired},
                 {"stencil", schema::choice(item.object.stencil, kStencilRoles)},
                 {"depth", &item.object.stencil_depth},
                 {"hidden", &item.object.hidden_mask}},
                {}};
  };
  return {{{"resolution", &capture.resolution}, {"draw-calls", &capture.draw_calls}},
          {xml_list("instance", capture.instances, instance)}};
}

/// The schema's fields say only that they hold an asset; their names say which kind.
AssetKind kind_named(std::string_view attribute) {
  constexpr std::array<std::pair<std::string_view, AssetKind>, 7> kKinds{{{"sprite-asset", AssetKind::Font},
                                                                          {"font", AssetKind::Font},
                                                                          {"sprite", AssetKind::Sprite},
                                                                          {"texture", AssetKind::Texture},
                                                                          {"material", AssetKind::Material},
                                                                          {"atlas", AssetKind::NguiAtlas},
                                                                          {"animation", AssetKind::Animation}}};
  const auto found = std::ranges::find_if(kKinds, [&](const auto& kind) { return attribute.ends_with(kind.first); });
  return found == kKinds.end() ? AssetKind::Other : found->second;
}

void add_fields(Form& form, const schema::Fields& fields) {
  for (const schema::Field& field : fields) {
    if (field.xml.empty()) continue;
    std::visit(
        [&]<class Value>(const Value& slot) {
          if constexpr (std::is_same_v<Value, AssetRef*>) {
            form.attributes.push_back({field.xml, AssetSlot{slot, kind_named(field.xml)}});
          } else {
            form.attributes.push_back({field.xml, slot});
          }
        },
        field.slot);
  }
}

}  // namespace

Form root_form(FileRecord& file) {
  ProjectSettings& settings = file.settings;
  return {{{"version", &file.version, kRequired},
           {"kind", schema::choice(file.kind, Screen::kKindNames)},
           {"unity", &settings.target.editor},
           {"platform", schema::choice(file.platform, kPlatforms)},
           {"compression", schema::choice(settings.target.family, kFamilies)},
           {"packer", schema::choice(settings.packer, kPackers)},
           {"portrait", &settings.portrait}},
          {xml_list("unknown", file.unknown,
                    [](std::string& text) {
                      return Form{{{"message", &text, kRequired}}, {}};
                    }),
           xml_list("capture", file.captures, capture_form),
           xml_list("sorting-layer", settings.sorting_layers, [](int& id) {
             return Form{{{"id", &id, kRequired}}, {}};
           })}};
}

Form assets_form(FileRecord& file) {
  TmpSettings& tmp = file.tmp;
  const auto resource = [](std::pair<std::string, AssetRef>& named) {
    return Form{{{"name", &named.first, kRequired}, {"asset", AssetSlot{&named.second, AssetKind::Other}, kRequired}},
                {}};
  };
  return {{{"tmp-font", AssetSlot{&tmp.default_font, AssetKind::Font}},
           {"tmp-sprites", AssetSlot{&tmp.default_sprites, AssetKind::Font}},
           {"tmp-match-material", &tmp.match_material_preset},
           {"tmp-missing-glyph", code_point(tmp.missing_glyph)}},
          {asset_list("tmp-fallback", tmp.fallback_fonts, AssetKind::Font),
           xml_list("resource", file.resources, resource), declaration_list("sprite", file.sprites),
           declaration_list("texture", file.textures), declaration_list("material", file.materials),
           declaration_list("font", file.fonts), declaration_list("ui-atlas", file.ngui_atlases),
           declaration_list("animation", file.animations), declaration_list("holder", file.holdings)}};
}

Form object_form(ObjectRecord& object) {
  Element& element = object.element;
  Form form{{{"name", &element.name},
             {"id", &object.id},
             {"active", &element.active},
             {"placeholder", &element.placeholder},
             {"rect", &element.transform.is_rect}},
            {}};
  // Whether it is a rect may be known only once its components are read.
  const bool is_rect = std::exchange(element.transform.is_rect, true);
  add_fields(form, schema::fields_of(element.transform));
  element.transform.is_rect = is_rect;
  return form;
}

Form component_form(Component& component, HeldRecord& held) {
  Form form{{{"script", &component.script}}, {xml_list("held", held.others, [](HeldAsset& other) {
              return Form{
                  {{"asset", AssetSlot{&other.asset, AssetKind::Other}, kRequired}, {"property", &other.property}}, {}};
            })}};
  add_fields(form, schema::fields_of(component));
  form.attributes.push_back({"holds-fields", &held.fields});
  return form;
}

Form form_of(SpriteRecord& record) {
  Sprite& sprite = record.asset;
  return declared_form(record, {{{"size", &sprite.size},
                                 {"atlas", AssetSlot{&record.atlas, AssetKind::Texture}},
                                 {"image", AssetSlot{&sprite.image, AssetKind::Texture}},
                                 {"uv", corners(sprite.uv)},
                                 {"border", schema::floats(sprite.border)},
                                 {"trim", schema::floats(sprite.trim)},
                                 {"trim-unknown", &sprite.trim_unknown},
                                 {"pixels-per-unit", &sprite.pixels_per_unit}},
                                {asset_list("rival-atlas", sprite.rival_atlases, AssetKind::Texture)}});
}

Form form_of(TextureRecord& record) {
  Texture& texture = record.asset;
  ImportSettings& import = texture.import;
  const auto surface = [](SurfaceRecord& page) {
    return Form{{{"size", &page.size, kRequired},
                 {"format", &page.surface.format},
                 {"mip-count", BoundedInt{&page.surface.mip_count, 1, 16}},
                 {"copies", BoundedInt{&page.surface.copies, 1, 4096}}},
                {}};
  };
  const auto member = [](AtlasMember& packed) {
    return Form{
        {{"sprite", AssetSlot{&packed.sprite, AssetKind::Other}}, {"size", &packed.size}, {"alpha", &packed.has_alpha}},
        {}};
  };
  return declared_form(record,
                       {{{"kind", schema::choice(texture.kind, kTextureKinds)},
                         {"size", &record.size},
                         {"alpha", &record.has_alpha},
                         {"hdr", &record.hdr},
                         {"repeats", &texture.repeats},
                         {"type", schema::choice(import.type, textures::import_type_names())},
                         {"max-size", BoundedInt{&import.max_size, 1, limits::kImageSide}},
                         {"format", &import.format},
                         {"compression", schema::choice(import.compression, kCompressions)},
                         {"crunched", &import.crunched},
                         {"mipmaps", &import.mipmaps},
                         {"readable", &import.readable},
                         {"aniso-level", &import.aniso_level},
                         {"split-alpha", &import.split_alpha},
                         {"red-channel", &import.red_channel},
                         {"npot-scale", schema::choice(import.npot_scale, kNpotScales)},
                         {"alpha-source", schema::choice(import.alpha_source, kAlphaSources)},
                         {"etc2-fallback", schema::choice(import.etc2_fallback, kEtc2Fallbacks)},
                         {"padding", BoundedInt{&texture.padding, 0, 64}},
                         {"variant-scale", &texture.variant_scale},
                         {"estimated", &texture.estimated},
                         {"fallback", &texture.fallback},
                         {"unknown", &texture.unknown}},
                        {xml_list("surface", record.surfaces, surface), xml_list("member", texture.members, member)}});
}

Form form_of(Declared<Material>& record) {
  Material& material = record.asset;
  return declared_form(record, {{{"texture", AssetSlot{&material.main_texture, AssetKind::Texture}},
                                 {"shader", AssetSlot{&material.shader, AssetKind::Other}},
                                 {"stencil", &material.has_stencil},
                                 {"clip-rect", &material.reads_clip_rect},
                                 {"passes", BoundedInt{&material.passes, 0, 64}},
                                 {"glyph-padding", &material.glyph_padding},
                                 {"extra-glyph-padding", &material.extra_glyph_padding}},
                                {}});
}

Form form_of(FontRecord& record) {
  Font& font = record.asset;
  const auto glyph = [](GlyphRecord& item) {
    return glyph_form(item, {"page", BoundedInt{&item.glyph.page, 0, 4096}});
  };
  const auto outline = [](GlyphRecord& item) { return glyph_form(item, {"bold", &item.bold}); };
  const auto symbol = [](GlyphRecord& item) { return glyph_form(item, {"name", &item.name}); };
  const auto kerning = [](KerningRecord& pair) {
    return Form{{{"left", code_point(pair.left)}, {"right", code_point(pair.right)}, {"amount", &pair.amount}}, {}};
  };
  return declared_form(
      record,
      {{{"point-size", &font.point_size},
        {"scale", &font.scale},
        {"ascent", &font.ascent},
        {"descent", &font.descent},
        {"line-height", &font.line_height},
        {"normal-spacing", &font.normal_spacing},
        {"bold-spacing", &font.bold_spacing},
        {"outlines", &record.is_file},
        {"resizes", &font.resizes},
        {"fixed-characters", &font.fixed_characters},
        {"source", AssetSlot{&font.source_font, AssetKind::Font}},
        {"material", AssetSlot{&font.material, AssetKind::Material}},
        {"replacement", AssetSlot{&font.replacement, AssetKind::Font}},
        {"atlas", AssetSlot{&font.atlas, AssetKind::NguiAtlas}},
        {"unknown", &font.unknown}},
       {asset_list("page", font.pages, AssetKind::Texture), asset_list("fallback", font.fallbacks, AssetKind::Font),
        asset_list("weight", font.weights, AssetKind::Font), xml_list("glyph", record.glyphs, glyph),
        xml_list("outline", record.outlines, outline), xml_list("symbol", record.symbols, symbol),
        xml_list("kerning", record.kerning, kerning)}});
}

Form form_of(NguiAtlasRecord& record) {
  NguiAtlas& atlas = record.asset;
  const auto region = [](std::pair<std::string, NguiSpriteData>& named) {
    NguiSpriteData& data = named.second;
    return Form{{{"name", &named.first, kRequired},
                 {"rect", schema::floats(data.rect), kRequired},
                 {"border", schema::floats(data.border)},
                 {"padding", schema::floats(data.padding)}},
                {}};
  };
  return declared_form(record, {{{"material", AssetSlot{&atlas.material, AssetKind::Material}},
                                 {"replacement", AssetSlot{&atlas.replacement, AssetKind::NguiAtlas}},
                                 {"pixel-size", &atlas.pixel_size}},
                                {xml_list("region", record.regions, region)}});
}

Form form_of(Declared<Animation>& record) {
  Animation& animation = record.asset;
  const auto binding = [](AnimationBinding& driven) {
    return Form{
        {{"path", &driven.path}, {"change", schema::choice(driven.change, kChangeNames)}, {"turns", &driven.turns}},
        {}};
  };
  const auto clip = [](ClipUse& use) {
    return Form{{{"asset", AssetSlot{&use.clip, AssetKind::Animation}, kRequired}, {"plays", &use.plays_by_itself}},
                {}};
  };
  const auto swap = [](std::pair<AssetRef, AssetRef>& clips) {
    return Form{{{"from", AssetSlot{&clips.first, AssetKind::Animation}, kRequired},
                 {"to", AssetSlot{&clips.second, AssetKind::Animation}, kRequired}},
                {}};
  };
  return declared_form(
      record,
      {{{"loops", &animation.loops}, {"overrides", AssetSlot{&animation.overridden_controller, AssetKind::Animation}}},
       {xml_list("binding", animation.bindings, binding), xml_list("clip", animation.clips, clip),
        xml_list("override", animation.overrides, swap)}});
}

Form form_of(HoldingsRecord& record) {
  Holdings& holdings = record.asset;
  return declared_form(record,
                       {{{"unknown", &holdings.unknown}, {"same-as", AssetSlot{&record.same_as, AssetKind::Other}}},
                        {asset_list("loads", holdings.textures, AssetKind::Texture),
                         asset_list("held", holdings.references, AssetKind::Other)}});
}

std::shared_ptr<Component> blank_component(const schema::ComponentTag& tag) {
  std::shared_ptr<Component> component = tag.make();
  // Messages call a script by its name. The engine's own components have none.
  constexpr std::array kNative{ComponentKind::Other,          ComponentKind::Camera,      ComponentKind::Collider,
                               ComponentKind::Animator,       ComponentKind::Canvas,      ComponentKind::CanvasGroup,
                               ComponentKind::CanvasRenderer, ComponentKind::CapturedMesh};
  if (std::ranges::find(kNative, tag.kind) == kNative.end()) component->script = tag.tag;
  if (auto* text = component->as<Text>()) text->font = kDefaultFont;
  if (auto* label = component->as<NguiLabel>()) label->true_type_font = kDefaultFont;
  return component;
}

void for_each_component_asset(const Screen& screen, const std::function<void(AssetRef, AssetKind)>& visit) {
  for (const Element& element : screen.elements) {
    for (const auto& component : element.components) {
      HeldRecord held{true, component->held};
      for_each_asset(component_form(*component->clone(), held), visit);
    }
  }
}

std::vector<HeldAsset> held_by_fields(Component& component) {
  std::vector<HeldAsset> held;
  for (const schema::Field& field : schema::fields_of(component)) {
    AssetRef* const* ref = std::get_if<AssetRef*>(&field.slot);
    if (ref != nullptr && **ref && !field.xml.empty()) held.push_back({std::string(field.unity), **ref});
  }
  return held;
}

bool implies_rect(const Screen& screen, const Element& element) {
  if (element.has<NguiRoot>() || element.has<NguiRect>()) return false;
  return element.parent == kNoElement || element.has<Canvas>() || screen[element.parent].transform.is_rect;
}

}  // namespace drydraw::xml
