
#include "models/atlas/packable.h"
#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/rules/queries.h"
#include "models/ui/builtins.h"

namespace drydraw::rules {

namespace {

struct LooseSet {
  std::set<std::string> sprites;
  std::set<AssetRef> images;
};

Remedy pack_into(const Inspection& inspection, const std::string& atlas, const std::string& words,
                 const std::set<std::string>& sprites) {
  std::vector<std::string> names;
  for (const std::string& sprite : sprites) names.emplace_back(file_name(sprite));
  const bool packer_off = inspection.assets.settings().packer == SpritePacker::Off;
  return {
      fmt::format("{} {} in no atlas; pack {} into {}{}.", listed(names, 2), sprites.size() == 1 ? "is" : "are",
                  sprites.size() == 1 ? "it" : "them", words, packer_off ? ", with the Sprite Packer turned on" : ""),
      {{"atlas", {{"name", atlas}, {"sprites", std::vector(sprites.begin(), sprites.end())}}}}};
}

/// Sprites of unknown size are never mixed with the others, whose bytes would then seem saved.
void add_packings(const Inspection& inspection, const LooseSet& loose, bool sized, const Texture* main_atlas,
                  std::vector<Remedy>& remedies) {
  if (sized && main_atlas != nullptr && main_atlas->surfaces.size() == 1 && inspection.users.may_grow(main_atlas->id)) {
    remedies.push_back(pack_into(inspection, texture_edit(inspection, *main_atlas, {}).text("file"),
                                 std::string(short_name(*main_atlas)), loose.sprites));
  }
  // A lone control is no reason for an atlas. The screens that use it will ask for one.
  const bool is_part = inspection.cost.layout.view_of(inspection.drawing.meshes.front().element).root == kNoElement;
  if (loose.images.size() < (is_part ? 3U : 2U)) return;
  std::string name(file_stem(inspection.screen.file));
  while (inspection.subject.files.atlas(name)) name += "Sprites";
  remedies.push_back(pack_into(inspection, name, "one new atlas", loose.sprites));
}

void check_loose_sprites(Inspection& inspection) {
  std::vector<const Mesh*> loose_meshes;
  std::set<AssetRef> seen;
  std::map<AssetRef, int> atlas_uses;
  for (const Mesh& mesh : inspection.drawing.meshes) {
    if (!mesh.sprite || !seen.insert(mesh.sprite).second) continue;
    const Sprite& sprite = inspection.assets.sprite(mesh.sprite);
    if (sprite.packed()) ++atlas_uses[sprite.texture];
    if (!sprite.missing && !sprite.packed() && !is_builtin(sprite.id.guid)) loose_meshes.push_back(&mesh);
  }
  if (loose_meshes.size() + atlas_uses.size() < 2 || loose_meshes.empty()) return;
  atlas::AssetUses own = atlas::uses_in(inspection.screen, inspection.assets);
  std::map<bool, LooseSet> by_sized;
  ElementId first = kNoElement;
  for (const Mesh* mesh : loose_meshes) {
    const Sprite& sprite = inspection.assets.sprite(mesh->sprite);
    const std::string argument = sprite_argument(inspection, sprite);
    if (argument.empty() ||
        atlas::reason_to_stay_loose(sprite, inspection.subject, inspection.users, own[sprite.image.guid]))
      continue;
    LooseSet& loose = by_sized[inspection.assets.texture(sprite.image).unknown.empty()];
    loose.sprites.insert(argument);
    loose.images.insert(sprite.image);
    if (first == kNoElement) first = mesh->element;
  }
  const auto most_used = std::ranges::max_element(atlas_uses, {}, &std::pair<const AssetRef, int>::second);
  const Texture* main_atlas = most_used == atlas_uses.end() ? nullptr : &inspection.assets.texture(most_used->first);
  std::vector<Remedy> remedies;
  for (const auto& [sized, loose] : by_sized) add_packings(inspection, loose, sized, main_atlas, remedies);
  if (!remedies.empty()) inspection.suggest(inspection.at_screen(first), remedies);
}

}  // namespace

Rule loose_sprites_rule() {
  return {.id = "loose-sprites",
          .scope = RuleScope::Asset,
          .fix = FixSafety::Unsafe,
          .turn = FixTurn::ByName,
          .metric = Metric::DrawCalls,
          .summary = "Small sprites in no atlas each take their own draw call.",
          .why = "Only images that share a texture can share a draw call.",
          .remedy =
              "Pack them into the atlas that the screen draws most, or into a new one. Both are simulated, and the "
              "better is shown.",
          .limits =
              "It leaves loose what `drydraw atlas plan` does, such as large, tiled or point-filtered art and big sets "
              "of icons. `fix` writes it only when this rule is named, since the atlas plan does the job for all "
              "screens at once.",
          .check = check_loose_sprites};
}

}  // namespace drydraw::rules
