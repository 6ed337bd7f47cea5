#include <set>

#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/rules/queries.h"
#include "models/ui/builtins.h"

namespace drydraw {

namespace {

/// Backgrounds and portraits waste more of a page than their one draw call is worth.
constexpr float kLargestPackedArea = 512 * 512;
constexpr float kLongestPackedSide = 1024;

/// A sprite whose file cannot be read is judged by the size it is shown at.
bool is_packable(const Inspection& inspection, const Mesh& mesh, const Sprite& sprite) {
  if (sprite.missing || sprite.packed() || is_builtin(sprite.id.guid) || mesh.material.asset) return false;
  const Layout& layout = inspection.cost.layout;
  const Vec2 size =
      sprite.size.value_or(layout.box_of(mesh.element).size() * layout.view_of(mesh.element).pixels_per_unit);
  if (size.x * size.y > kLargestPackedArea || std::max(size.x, size.y) > kLongestPackedSide) return false;
  const auto* image = inspection.screen[mesh.element].find<Image>();
  return image == nullptr || image->type != Image::Type::Tiled || !inspection.assets.texture(sprite.image).repeats;
}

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
  if (!loose.sprites.empty() && main_atlas != nullptr && main_atlas->unknown.empty() == sized) {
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
  std::map<bool, LooseSet> by_sized;
  std::set<AssetRef> seen;
  std::map<AssetRef, int> atlas_uses;
  ElementId first = kNoElement;
  for (const Mesh& mesh : inspection.drawing.meshes) {
    if (!mesh.sprite || !seen.insert(mesh.sprite).second) continue;
    const Sprite& sprite = inspection.assets.sprite(mesh.sprite);
    if (sprite.packed()) ++atlas_uses[sprite.texture];
    const std::string argument = is_packable(inspection, mesh, sprite) ? sprite_argument(inspection, sprite) : "";
    if (argument.empty()) continue;
    LooseSet& loose = by_sized[inspection.assets.texture(sprite.image).unknown.empty()];
    loose.sprites.insert(argument);
    loose.images.insert(sprite.image);
    if (first == kNoElement) first = mesh.element;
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
