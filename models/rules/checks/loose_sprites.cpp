#include <set>

#include "models/rules/queries.h"
#include "models/ui/builtins.h"

namespace drydraw {

namespace {

/// Backgrounds and portraits waste more of a page than their one draw call is worth.
constexpr float kLargestPackedArea = 512 * 512;
constexpr float kLongestPackedSide = 1024;

bool is_packable(const Inspection& inspection, const Mesh& mesh, const Sprite& sprite) {
  if (sprite.missing || sprite.packed() || !sprite.size || is_builtin(sprite.id.guid)) return false;
  if (sprite.size->x * sprite.size->y > kLargestPackedArea ||
      std::max(sprite.size->x, sprite.size->y) > kLongestPackedSide)
    return false;
  const auto* image = inspection.screen[mesh.element].find<Image>();
  const bool wraps =
      image != nullptr && image->type == Image::Type::Tiled && inspection.assets.texture(sprite.image).repeats;
  return !wraps && !mesh.material.asset;
}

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

void check_loose_sprites(Inspection& inspection) {
  std::set<std::string> loose;
  std::set<AssetRef> seen;
  std::set<AssetRef> images;
  std::map<AssetRef, int> atlas_uses;
  ElementId first = kNoElement;
  for (const Mesh& mesh : inspection.drawing.meshes) {
    if (!mesh.sprite || !seen.insert(mesh.sprite).second) continue;
    const Sprite& sprite = inspection.assets.sprite(mesh.sprite);
    if (sprite.packed()) ++atlas_uses[sprite.texture];
    const std::string argument = is_packable(inspection, mesh, sprite) ? sprite_argument(inspection, sprite) : "";
    if (argument.empty()) continue;
    loose.insert(argument);
    images.insert(sprite.image);
    if (first == kNoElement) first = mesh.element;
  }
  std::vector<Remedy> remedies;
  if (!loose.empty() && !atlas_uses.empty()) {
    const Texture& atlas = inspection.assets.texture(
        std::ranges::max_element(atlas_uses, {}, &std::pair<const AssetRef, int>::second)->first);
    if (atlas.unknown.empty())
      remedies.push_back(pack_into(inspection, texture_edit(inspection, atlas, {}).text("file"),
                                   std::string(short_name(atlas)), loose));
  }
  if (images.size() > 1) {
    std::string name(file_stem(inspection.screen.file));
    while (inspection.subject.files.atlas(name)) name += "Sprites";
    remedies.push_back(pack_into(inspection, name, "one new atlas", loose));
  }
  if (!remedies.empty()) inspection.suggest(inspection.at_screen(first), remedies);
}

}  // namespace

Rule loose_sprites_rule() {
  return {.id = "loose-sprites",
          .fix = FixSafety::Unsafe,
          .gain = Gain::DrawCalls,
          .summary = "Small sprites in no atlas each take their own draw call.",
          .why = "Only images that share a texture can share a draw call.",
          .remedy =
              "Pack them into the atlas that the screen draws most, or into a new one. Both are simulated, and the "
              "better is shown.",
          .limits =
              "Sprites above 512 by 512 pixels in area, repeating tiles and images with their own material stay loose. "
              "So should a large set of item icons that a script swaps in, of which files show only the placeholder.",
          .check = check_loose_sprites};
}

}  // namespace drydraw
