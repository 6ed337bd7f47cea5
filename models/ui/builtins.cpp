#include "models/ui/builtins.h"

namespace drydraw {

namespace {

struct BuiltinSprite {
  int id;
  std::string_view name;
  bool sliced;
  Insets trim;
};

constexpr std::array<BuiltinSprite, 7> kBuiltinSprites{{{10901, "Checkmark", false, {7.08F, 8.08F, 6.05F, 9.08F}},
                                                        {10905, "UISprite", true},
                                                        {10907, "Background", true},
                                                        {10911, "InputFieldBackground", true},
                                                        {10913, "Knob", false},
                                                        {10915, "DropdownArrow", false, {8.08F, 11.08F, 8.08F, 13.08F}},
                                                        {10917, "UIMask", true}}};

/// A built-in sprite's texture has the id just below the sprite's.
const BuiltinSprite* find_builtin(FileId id) {
  const auto found = std::ranges::find(kBuiltinSprites, static_cast<std::int64_t>(id) | 1, &BuiltinSprite::id);
  return found == kBuiltinSprites.end() ? nullptr : &*found;
}

struct DefaultGlyph {
  char16_t code;
  /// Advance, left, bottom, right and top, in 2048ths of an em.
  std::array<std::int16_t, 5> metrics;
};

constexpr float kUnitsPerEm = 2048;
// NOLINTNEXTLINE(modernize-avoid-c-arrays): the table decides the length.
constexpr DefaultGlyph kDefaultGlyphs[] = {
#include "models/ui/default_font_metrics.inc"
};

class DefaultTypeface : public Typeface {
 public:
  std::optional<Glyph> glyph(char32_t code) const override {
    const auto* found =
        std::ranges::lower_bound(kDefaultGlyphs, code, {}, [](const DefaultGlyph& row) { return char32_t{row.code}; });
    if (found == std::end(kDefaultGlyphs) || found->code != code) return std::nullopt;
    const auto ems = [&](int index) { return static_cast<float>(found->metrics[index]) / kUnitsPerEm; };
    return Glyph{ems(0), {{ems(1), ems(2)}, {ems(3), ems(4)}}};
  }
};

}  // namespace

Sprite builtin_sprite(AssetRef ref) {
  const BuiltinSprite* known = find_builtin(ref.id);
  Sprite sprite;
  sprite.id = ref;
  sprite.image = sprite.texture = {ref.guid, FileId{static_cast<std::int64_t>(ref.id) & ~1}};
  sprite.name = builtin_texture(sprite.image).name;
  if (known == nullptr) return sprite;
  sprite.size = known->sliced ? Vec2{32, 32} : Vec2{40, 40};
  if (known->sliced) sprite.border = {10, 10, 10, 10};
  sprite.trim = known->trim;
  sprite.pixels_per_unit = 200;
  return sprite;
}

Texture builtin_texture(AssetRef ref) {
  Texture texture;
  texture.id = ref;
  texture.kind = Texture::Kind::BuiltIn;
  if (const BuiltinSprite* known = find_builtin(ref.id)) {
    texture.name = std::string(known->name) + " (built in)";
    texture.surfaces = {known->sliced ? Surface{{32, 32}, TextureFormat::Rgba32, 6}
                                      : Surface{{64, 64}, TextureFormat::Rgba32, 7}};
  } else {
    texture.name = "built-in texture " + std::to_string(static_cast<std::int64_t>(ref.id));
    texture.unknown = "has no published size";
  }
  return texture;
}

int builtin_passes(AssetRef material, AssetRef shader) {
  constexpr FileId kDefaultMaterial{10303};
  constexpr FileId kStandard{46};
  constexpr int kStandardPasses = 4;
  if ((is_builtin(material.guid) && material.id == kDefaultMaterial) ||
      (is_builtin(shader.guid) && shader.id == kStandard))
    return kStandardPasses;
  // The lit shaders of older versions come before it.
  return is_builtin(shader.guid) && shader.id < kStandard ? 0 : 1;
}

const Font& default_font() {
  static const Font kFont = [] {
    Font font;
    font.id = font.source_font = kDefaultFont;
    font.name = "Unity's default font";
    font.ascent = 1854 / kUnitsPerEm;
    font.descent = 434 / kUnitsPerEm;
    font.line_height = 2355 / kUnitsPerEm;
    font.typeface = std::make_shared<DefaultTypeface>();
    return font;
  }();
  return kFont;
}

}  // namespace drydraw
