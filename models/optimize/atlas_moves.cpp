#include "models/optimize/atlas_moves.h"

#include "models/memory/atlas_pages.h"

namespace drydraw {

namespace {

/// Those whose every sprite is in this atlas and no other. A copy stays where it was made for.
ImageSet movable_images(const Packing& packing, AssetRef atlas) {
  const Assets& assets = packing.assets();
  std::map<Guid, std::size_t> sprite_counts;
  for (const AtlasMember& member : assets.texture(atlas).members) {
    const Sprite& sprite = assets.sprite(member.sprite);
    if (member.size && sprite.texture == atlas && sprite.rival_atlases.empty()) ++sprite_counts[member.sprite.guid];
  }
  ImageSet images;
  for (const auto& [image, count] : sprite_counts) {
    const std::string file = assets.file_of(image);
    if (file.starts_with("Assets/") && !file.starts_with(kCopiesFolder) &&
        packing.files().sprites(file).size() == count && packing.constraints.objection_to_packing(image).empty())
      images.insert(image);
  }
  return images;
}

/// A sprite looks the same in both.
bool store_alike(const ImportSettings& a, const ImportSettings& b) {
  return a.format == b.format && (a.format != TextureFormat::Automatic || a.compression == b.compression) &&
         a.mipmaps == b.mipmaps && a.readable == b.readable && a.split_alpha == b.split_alpha;
}

ImageSet common(const ImageSet& a, const ImageSet& b) {
  ImageSet both;
  std::ranges::set_intersection(a, b, std::inserter(both, both.end()));
  return both;
}

/// The textures that images could come from.
class ImageSources {
 public:
  ImageSources(const Packing& packing, const std::vector<AtlasGroup>& loose) : packing_(packing) {
    for (const AtlasGroup& group : loose) {
      for (const auto& [image, members] : group.images) loose_formats_[image] = group.format;
    }
  }

  bool is_loose(AssetRef texture) const { return loose_formats_.contains(texture); }

  /// The images of `from` that `to` could have instead.
  ImageSet offered(AssetRef from, AssetRef to) {
    const ImportSettings& wanted = packing_.assets().texture(to).import;
    if (is_loose(from))
      return !packing_.constraints.uses_packing_tags() || loose_formats_[from] == wanted.format ? ImageSet{from.guid}
                                                                                                : ImageSet{};
    if (from == to || !store_alike(packing_.assets().texture(from).import, wanted)) return {};
    if (!packed_.contains(from)) packed_[from] = movable_images(packing_, from);
    return packed_[from];
  }

 private:
  const Packing& packing_;
  std::map<AssetRef, TextureFormat> loose_formats_;
  std::map<AssetRef, ImageSet> packed_;
};

/// How many screens would draw from one texture fewer; 0 if any would draw from one more.
int screens_spared(const Packing& packing, const ImageMove& move) {
  int spared = 0;
  for (const SpriteUse& use : packing.uses()) {
    const auto drawn = use.drawn.find(move.from);
    const std::size_t moved = drawn == use.drawn.end() ? 0 : common(drawn->second, move.images).size();
    if (moved == 0) continue;
    const bool leaves = moved == drawn->second.size();
    if (!leaves && !use.drawn.contains(move.to)) return 0;
    spared += leaves && use.drawn.contains(move.to) ? 1 : 0;
  }
  return spared;
}

/// For a screen that draws from both: what it draws, what it holds, and what any screen holds.
std::set<ImageMove> moves_that_join(const Packing& packing, ImageSources& sources) {
  ImageSet in_use;
  for (const SpriteUse& use : packing.uses()) in_use.insert(use.held_images.begin(), use.held_images.end());
  std::map<AssetRef, bool> may_leave;
  std::set<ImageMove> moves;
  for (const SpriteUse& use : packing.uses()) {
    for (const auto& [to, unused] : use.drawn) {
      if (!packing.may_grow(to)) continue;
      for (const auto& [from, drawn] : use.drawn) {
        if (from == to) continue;
        if (!may_leave.contains(from)) may_leave[from] = sources.is_loose(from) || packing.may_shrink(from);
        const ImageSet offered = may_leave[from] ? sources.offered(from, to) : ImageSet{};
        if (!std::ranges::includes(offered, drawn)) continue;
        for (const ImageSet& images : {drawn, common(offered, use.held_images), common(offered, in_use)})
          moves.insert({from, to, images});
      }
    }
  }
  return moves;
}

/// With the least drawn first.
std::vector<Guid> by_use(const Packing& packing, AssetRef atlas) {
  std::map<Guid, int> drawers;
  for (const SpriteUse& use : packing.uses()) {
    if (!use.drawn.contains(atlas)) continue;
    for (const Guid image : use.drawn.at(atlas)) ++drawers[image];
  }
  const ImageSet movable = movable_images(packing, atlas);
  std::vector<Guid> images(movable.begin(), movable.end());
  std::ranges::stable_sort(images, {}, [&](Guid image) { return drawers[image]; });
  return images;
}

}  // namespace

std::vector<ImageMove> find_moves(const Packing& packing, const std::vector<AtlasGroup>& loose) {
  ImageSources sources(packing, loose);
  // Among equals, the move that takes the most with it can also free the atlas that it leaves.
  std::multimap<std::pair<int, std::size_t>, ImageMove, std::greater<>> ranked;
  for (const ImageMove& move : moves_that_join(packing, sources)) {
    if (const int spared = screens_spared(packing, move); spared > 0)
      ranked.emplace(std::pair(spared, move.images.size()), move);
  }
  std::vector<ImageMove> moves;
  for (auto& [rank, move] : ranked) moves.push_back(std::move(move));
  return moves;
}

std::vector<ImageMove> find_copies(const Packing& packing, int screen, const std::vector<AtlasGroup>& loose) {
  constexpr std::size_t kMostCopies = 4;
  const SpriteUse& use = packing.uses()[screen];
  const auto home = std::ranges::max_element(
      use.drawn, {}, [&](const auto& entry) { return packing.may_grow(entry.first) ? entry.second.size() : 0; });
  if (home == use.drawn.end() || !packing.may_grow(home->first)) return {};
  ImageSources sources(packing, loose);
  std::vector<ImageMove> copies;
  for (const auto& [from, drawn] : use.drawn) {
    const ImageSet held = common(sources.offered(from, home->first), use.held_images);
    const ImageSet& images = held.size() <= kMostCopies ? held : drawn;
    if (std::ranges::includes(held, drawn) && images.size() <= kMostCopies && drawn.size() <= home->second.size())
      copies.push_back({from, home->first, images});
  }
  return copies;
}

ImageSet find_split(const Packing& packing, AssetRef atlas) {
  constexpr Bytes kLeastSaving{64 * 1024};
  Texture kept = packing.assets().texture(atlas);
  Texture rest = packing.blank_atlas();
  if (packing.constraints.uses_packing_tags()) rest.import.format = kept.import.format;
  const Bytes whole = resident_bytes(kept, packing.device());
  if (kept.surfaces.size() != 1 || atlas_fill(kept) >= 0.5F || !store_alike(kept.import, rest.import) ||
      !packing.may_shrink(atlas))
    return {};
  const auto repacked_bytes = [&](Texture& page) {
    build_atlas_pages(page, packing.assets().settings().target);
    return resident_bytes(page, packing.device());
  };
  ImageSet images;
  for (const Guid image : by_use(packing, atlas)) {
    const auto is_of_image = [&](const AtlasMember& member) { return member.sprite.guid == image; };
    std::ranges::copy_if(kept.members, std::back_inserter(rest.members), is_of_image);
    std::erase_if(kept.members, is_of_image);
    images.insert(image);
    if (kept.members.empty()) break;
    const Bytes smaller = repacked_bytes(kept);
    if (smaller < whole && smaller + repacked_bytes(rest) + kLeastSaving <= whole) return images;
  }
  return {};
}

}  // namespace drydraw
