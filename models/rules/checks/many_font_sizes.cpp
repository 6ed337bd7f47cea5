
#include "models/base/words.h"
#include "models/rules/queries.h"
#include "models/ui/ngui_components.h"

namespace drydraw::rules {

namespace {

constexpr std::size_t kSizesKept = 3;

int size_of_text(const Element& element) {
  if (const auto* text = element.find<Text>()) return text->font_size;
  const auto* label = element.find<NguiLabel>();
  return label == nullptr ? 0 : label->font_size;
}

void check_font_sizes(Inspection& inspection) {
  constexpr std::size_t kLeastSizes = 6;
  const auto& fonts = inspection.cost.memory.font_textures;
  std::set<int> sizes;
  for (const Mesh& mesh : inspection.drawing.meshes) {
    if (std::ranges::any_of(fonts, [&](const auto& font) { return font->id == mesh.texture.asset; }))
      sizes.insert(size_of_text(inspection.screen[mesh.element]));
  }
  sizes.erase(0);
  if (sizes.size() < kLeastSizes) return;
  const std::vector<int> sorted(sizes.begin(), sizes.end());
  std::vector<std::string> kept;
  // The middle of each third, so that snapping does not save by making everything smaller.
  for (std::size_t part = 0; part < kSizesKept; ++part)
    kept.push_back(std::to_string(sorted[(2 * part + 1) * sorted.size() / (2 * kSizesKept)]));
  inspection.suggest(
      inspection.at_screen(),
      {{fmt::format("Texts come in {} font sizes, each with its own copy of every letter; keep to a few, such as {}.",
                    sizes.size(), listed(kept)),
        {{"snap-font-sizes", {{"sizes", kept}}}}}});
}

}  // namespace

Rule many_font_sizes_rule() {
  return {
      .id = "many-font-sizes",
      .level = Level::Advice,
      .keeps_look = false,
      .metric = Metric::TextureBytes,
      .summary = "Six or more sizes of dynamic fonts enlarge a glyph texture.",
      .why = "Each size is rasterised apart. When the texture fills up, every text that uses it is rebuilt.",
      .remedy =
          "Agree on about three sizes, and scale for those between. Request the glyphs of a language once, at start.",
      .limits =
          "TextMeshPro and bitmap fonts have one size and are left alone. The texture is estimated from the texts as "
          "saved, in one language.",
      .check = check_font_sizes};
}

}  // namespace drydraw::rules
