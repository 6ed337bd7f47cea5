#include "models/memory/font_textures.h"

#include <map>
#include <tuple>

#include "models/text/glyphs.h"
#include "models/text/unicode.h"
#include "models/ui/ngui_components.h"

namespace drydraw::memory {

namespace {

/// Unity starts at this size and doubles the shorter side. Its rows leave about a fifth unused.
constexpr int kFirstSide = 256;
constexpr int kLargestSide = 4096;
constexpr float kUsableShare = 0.8F;

struct FontUse {
  ElementId element = kNoElement;
  /// The characters of each pixel size and style.
  std::map<std::pair<int, FontStyle>, std::u32string> characters;
};

void record(const Element& element, const View& view, FontUse& use) {
  if (const auto* text = element.find<Text>()) {
    const int size = text->best_fit ? text->max_size : text->font_size;
    use.characters[{to_int(static_cast<float>(size) * view.pixels_per_unit), text->style}] +=
        text::to_code_points(text->text);
  } else if (const auto* label = element.find<NguiLabel>()) {
    use.characters[{label->font_size, label->style}] += text::to_code_points(label->text);
  }
}

float glyph_area(const Assets& assets, const Font& font, FontUse& use) {
  float area = 0;
  for (auto& [face, codes] : use.characters) {
    std::ranges::sort(codes);
    codes.erase(std::unique(codes.begin(), codes.end()), codes.end());
    for (const char32_t code : codes) {
      const Vec2 size = text::any_glyph(assets, font, code).ink.size() * static_cast<float>(face.first);
      area += (size.x + 2) * (size.y + 2);
    }
  }
  return area;
}

}  // namespace

std::vector<FontTexture> estimate_font_textures(const Stage& stage, const Layout& layout, const Drawing& drawing) {
  std::map<AssetRef, FontUse> uses;
  for (const Mesh& mesh : drawing.meshes) {
    const Element& element = stage.screen[mesh.element];
    if (mesh.texture.kind != TextureKey::Kind::Font || element.has<TmpText>()) continue;
    FontUse& use = uses.try_emplace(mesh.texture.asset, FontUse{mesh.element, {}}).first->second;
    record(element, layout.view_of(mesh.element), use);
  }
  std::vector<FontTexture> result;
  for (auto& [ref, use] : uses) {
    const Font& font = stage.assets.font(ref);
    if (!font.source_font && !font.missing) continue;
    const float area = glyph_area(stage.assets, font, use);
    PixelSize size{kFirstSide, kFirstSide};
    while (static_cast<float>(size.area()) * kUsableShare < area && size.height < kLargestSide)
      (size.width > size.height ? size.height : size.width) *= 2;
    auto texture = std::make_shared<Texture>();
    texture->id = ref;
    texture->name = font.name + " glyphs";
    texture->kind = Texture::Kind::FontAtlas;
    texture->surfaces = {{size, TextureFormat::Alpha8}};
    texture->estimated = true;
    result.push_back({std::move(texture), use.element, static_cast<int>(use.characters.size())});
  }
  return result;
}

}  // namespace drydraw::memory
