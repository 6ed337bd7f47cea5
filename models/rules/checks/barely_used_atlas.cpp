
#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/memory/atlas_pages.h"
#include "models/rules/queries.h"
#include "models/ui/ngui_components.h"

namespace drydraw::rules {

namespace {

constexpr double kLargestUsedShare = 0.1;

struct AtlasUse {
  std::set<std::string> sprites;
  double area = 0;
};

bool is_barely_used(const Texture& atlas, double used_area) {
  return used_area <= static_cast<double>(memory::page_area(atlas)) * kLargestUsedShare;
}

/// Of every sprite that the screen holds, drawn or not.
std::map<AssetRef, AtlasUse> sprite_atlas_uses(const Inspection& inspection) {
  std::map<AssetRef, AtlasUse> uses;
  for (const HoldStep& step : inspection.cost.memory.steps) {
    if (step.asset == nullptr || step.asset->textures.size() != 1) continue;
    const Texture& atlas = inspection.assets.texture(step.asset->textures.front());
    const auto member = std::ranges::find(atlas.members, step.asset->id, &AtlasMember::sprite);
    if (member == atlas.members.end() || !member->size) continue;
    uses[atlas.id].sprites.insert(sprite_argument(inspection, inspection.assets.sprite(member->sprite)));
    uses[atlas.id].area += static_cast<double>(member->size->area());
  }
  return uses;
}

Remedy copy_sprites(const HeldTexture& held, const AtlasUse& use, const std::string& into, std::string_view words) {
  std::vector<std::string> names;
  for (const std::string& sprite : use.sprites) names.emplace_back(file_name(sprite));
  return {
      fmt::format("All {} of {} is loaded for {}; copy {} into {}, unless that atlas is loaded anyway.",
                  to_text(held.footprint->resident), short_name(*held.texture), listed(names, 2),
                  names.size() == 1 ? "it" : "them", words),
      {{"atlas", {{"name", into}, {"sprites", std::vector(use.sprites.begin(), use.sprites.end())}, {"copy", true}}}}};
}

void check_sprite_atlases(Inspection& inspection) {
  constexpr std::size_t kMostCopies = 3;
  const std::map<AssetRef, AtlasUse> uses = sprite_atlas_uses(inspection);
  if (uses.size() < 2) return;
  const auto main = std::ranges::max_element(uses, {}, [](const auto& entry) { return entry.second.sprites.size(); });
  const Texture& home = inspection.assets.texture(main->first);
  for (const HeldTexture& held : inspection.cost.memory.textures) {
    const auto use = uses.find(held.texture->id);
    if (use == uses.end() || use == main || !held.footprint || !home.unknown.empty()) continue;
    if (use->second.sprites.size() > std::min(kMostCopies, main->second.sprites.size() - 1) ||
        !is_barely_used(*held.texture, use->second.area))
      continue;
    const Remedy remedy =
        copy_sprites(held, use->second, texture_edit(inspection, home, {}).text("file"), short_name(home));
    inspection.suggest(inspection.at(inspection.cost.memory.steps[held.step].element), {remedy});
  }
}

/// No edit repacks an NGUI atlas, so the sentence gives the bytes.
void check_ngui_atlases(Inspection& inspection) {
  constexpr std::size_t kMostSprites = 2;
  std::map<AssetRef, std::set<std::string>> uses;
  std::map<AssetRef, ElementId> first_user;
  for (ElementId id = 0; id < inspection.screen.size(); ++id) {
    const auto* sprite = inspection.screen[id].find<NguiSprite>();
    if (sprite == nullptr || !sprite->atlas) continue;
    uses[sprite->atlas].insert(sprite->sprite);
    first_user.try_emplace(sprite->atlas, id);
  }
  if (uses.size() < 2) return;
  for (const auto& [ref, names] : uses) {
    const NguiAtlas& atlas = inspection.assets.ngui_atlas(ref);
    const HeldTexture* held = ngui_atlas_texture(inspection, atlas);
    if (held == nullptr || names.size() > kMostSprites || held->footprint->resident < kMebibyte ||
        draws_glyphs_from(inspection, *held->texture))
      continue;
    double area = 0;
    for (const std::string& name : names)
      area += atlas.sprites.contains(name) ? Box::at({}, atlas.sprites.at(name).rect.size).area() : 0;
    if (!is_barely_used(*held->texture, area)) continue;
    const Remedy remedy{fmt::format(
        "All {} of {} is loaded for {}; add a copy to this screen's own atlas, unless that one is loaded anyway.",
        to_text(held->footprint->resident), file_name(atlas.name), listed({names.begin(), names.end()}))};
    inspection.report(inspection.at(first_user[ref]), remedy, held->footprint->resident.count).level = Level::Advice;
  }
}

void check_barely_used_atlases(Inspection& inspection) {
  check_sprite_atlases(inspection);
  check_ngui_atlases(inspection);
}

}  // namespace

Rule barely_used_atlas_rule() {
  return {.id = "barely-used-atlas",
          .metric = Metric::TextureBytes,
          .summary = "A few sprites pull in a whole atlas that the screen does not otherwise use.",
          .why = "An atlas loads whole, and stays as long as any of its sprites is held.",
          .remedy = "Copy those sprites into the screen's own atlas. The saving counts the copies.",
          .limits =
              "The screen's main atlas is never reported, nor one of which it uses more than three sprites or a tenth "
              "of the area. Nothing is gained when another open screen holds the atlas anyway. For NGUI the finding is "
              "advice, without an edit.",
          .check = check_barely_used_atlases};
}

}  // namespace drydraw::rules
