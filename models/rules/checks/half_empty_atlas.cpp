
#include "models/memory/atlas_pages.h"
#include "models/rules/queries.h"
#include "models/ui/ngui_components.h"

namespace drydraw::rules {

namespace {

constexpr float kLeastFill = 0.5F;
constexpr Bytes kLeastWaste{256 * 1024};

void check_sprite_atlas_fill(Inspection& inspection, const HeldTexture& held) {
  const Texture& atlas = *held.texture;
  const float fill = memory::atlas_fill(atlas);
  int side = 0;
  for (const Surface& page : atlas.surfaces) side = std::max({side, page.size.width, page.size.height});
  const auto fits = [&](const AtlasMember& member) {
    return member.size && std::max(member.size->width, member.size->height) <= side / 2;
  };
  if (fill >= kLeastFill || held.footprint->resident < kLeastWaste || !std::ranges::all_of(atlas.members, fits)) return;
  inspection.suggest(inspection.at(held),
                     {{fmt::format("{} is about {:.0f}% empty; set its Max Texture Size to {}, for smaller pages.",
                                   short_name(atlas), 100 - fill * 100, side / 2),
                       {texture_edit(inspection, atlas, {{"max_size", side / 2.0}})}}});
}

void check_ngui_atlas_fill(Inspection& inspection, const NguiAtlas& atlas) {
  const HeldTexture* held = ngui_atlas_texture(inspection, atlas);
  if (held == nullptr || !held->texture->source) return;
  float covered = 0;
  // The empty name stands for the first sprite.
  for (const auto& [name, sprite] : atlas.sprites) covered += name.empty() ? 0 : Box::at({}, sprite.rect.size).area();
  const float fill = covered / static_cast<float>(held->texture->source->size.area());
  const Bytes waste{to_int(static_cast<double>(held->footprint->resident.count) * (1 - fill))};
  if (fill >= kLeastFill || waste < kLeastWaste) return;
  const Remedy remedy{
      fmt::format("{} is {:.0f}% empty, which wastes {}; repack it smaller, or merge it with another atlas.",
                  short_name(*held->texture), 100 - fill * 100, to_text(waste))};
  inspection.report(inspection.at(*held), remedy, waste.count).level = Level::Advice;
}

void check_half_empty_atlases(Inspection& inspection) {
  for (const HeldTexture& held : inspection.cost.memory.textures) {
    if (held.footprint && held.texture->kind == Texture::Kind::Atlas) check_sprite_atlas_fill(inspection, held);
  }
  std::set<AssetRef> seen;
  for (const Element& element : inspection.screen.elements) {
    const auto* sprite = element.find<NguiSprite>();
    if (sprite != nullptr && sprite->atlas && seen.insert(sprite->atlas).second)
      check_ngui_atlas_fill(inspection, inspection.assets.ngui_atlas(sprite->atlas));
  }
}

}  // namespace

Rule half_empty_atlas_rule() {
  return {.id = "half-empty-atlas",
          .scope = RuleScope::Asset,
          .metric = Metric::TextureBytes,
          .summary = "More than half of an atlas is empty.",
          .why = "Transparent pixels take as much memory as any others.",
          .remedy = "Use smaller pages, or regroup the sprites into a few shared atlases and one for each feature.",
          .limits =
              "The fill of a SpriteAtlas is an estimate, since Unity's packer is not public; it is reported only when "
              "smaller pages save more than their extra draw calls cost. An NGUI atlas is measured exactly, and the "
              "finding is advice, without an edit.",
          .check = check_half_empty_atlases};
}

}  // namespace drydraw::rules
