#include "models/ui/builtins.h"

namespace drydraw {

namespace {

struct BuiltinSprite {
  int id;
  std::string_view name;
  bool sliced;
};

constexpr std::array<BuiltinSprite, 7> kBuiltinSprites{{{10901, "Checkmark", false},
                                                        {10905, "UISprite", true},
                                                        {10907, "Background", true},
                                                        {10911, "InputFieldBackground", true},
                                                        {10913, "Knob", false},
                                                        {10915, "DropdownArrow", false},
                                                        {10917, "UIMask", true}}};

/// A built-in sprite's texture has the id just below the sprite's.
const BuiltinSprite* find_builtin(FileId id) {
  const auto found = std::ranges::find(kBuiltinSprites, static_cast<std::int64_t>(id) | 1, &BuiltinSprite::id);
  return found == kBuiltinSprites.end() ? nullptr : &*found;
}

struct DefaultGlyph {
  char16_t code;
  /// Advance, left, bottom, right and top, for regular and then bold, in 2048ths of an em.
  std::array<std::int16_t, 10> metrics;
};

constexpr float kUnitsPerEm = 2048;
// NOLINTNEXTLINE(modernize-avoid-c-arrays): the table decides the length.
constexpr DefaultGlyph kDefaultGlyphs[] = {
#include "models/ui/default_font_metrics.inc"
};

class DefaultTypeface : public Typeface {
 public:
  std::optional<Glyph> glyph(char32_t code, bool bold) const override {
    const auto* found =
        std::ranges::lower_bound(kDefaultGlyphs, code, {}, [](const DefaultGlyph& row) { return char32_t{row.code}; });
    if (found == std::end(kDefaultGlyphs) || found->code != code) return std::nullopt;
    const auto ems = [&](int index) {
      return static_cast<float>(found->metrics[index + (bold ? 5 : 0)]) / kUnitsPerEm;
    };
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
