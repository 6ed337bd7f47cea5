#include "models/atlas/atlas_moves.h"

#include <iterator>

#include "models/memory/atlas_pages.h"

namespace drydraw::atlas {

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
    if (file.starts_with("Assets/") && !is_copy(file) && packing.files().sprites(file).size() == count &&
        !packing.constraints.users().objection_by_settings(image) && packing.constraints.is_writable(image))
      images.insert(image);
  }
  return images;
}

/// A sprite looks the same in both.
bool store_alike(const ImportSettings& a, const ImportSettings& b) {
  return a.format == b.format && (a.format != TextureFormat::Automatic || a.compression == b.compression) &&
         a.mipmaps == b.mipmaps && a.readable == b.readable && a.split_alpha == b.split_alpha;
}

ImageSet common(const ImageSet& few, const ImageSet& others) {
  ImageSet both;
  std::ranges::copy_if(few, std::inserter(both, both.end()), [&](Guid image) { return others.contains(image); });
  return both;
}

bool has_all(const ImageSet& images, const ImageSet& few) {
  return std::ranges::all_of(few, [&](Guid image) { return images.contains(image); });
}

/// How many screens would draw from one texture fewer.
int screens_spared(const Packing& packing, const ImageMove& move) {
  const ScreenIndex::Screens& of_source = packing.screens().drawing(move.from);
  const ScreenIndex::Screens& of_target = packing.screens().drawing(move.to);
  const auto is_spared = [&](int screen) {
    const auto& drawn = packing.uses()[screen].drawn;
    return drawn.contains(move.to) && drawn.contains(move.from) && has_all(move.images, drawn.at(move.from));
  };
  return static_cast<int>(
      std::ranges::count_if(of_source.size() < of_target.size() ? of_source : of_target, is_spared));
}

/// All that a screen draws from a texture, if that includes `image`; otherwise null.
const ImageSet* drawn_with(const SpriteUse& use, AssetRef texture, Guid image) {
  const auto drawn = use.drawn.find(texture);
  return drawn != use.drawn.end() && drawn->second.contains(image) ? &drawn->second : nullptr;
}

/// With the least drawn first.
std::vector<Guid> by_use(const Packing& packing, AssetRef atlas) {
  std::map<Guid, int> drawers;
  for (const int screen : packing.screens().drawing(atlas)) {
    for (const Guid image : packing.uses()[screen].drawn.at(atlas)) ++drawers[image];
  }
  std::vector<Guid> images;
  for (const Guid image : movable_images(packing, atlas)) {
    if (packing.may_leave({image}, atlas)) images.push_back(image);
  }
  std::ranges::stable_sort(images, {}, [&](Guid image) { return drawers[image]; });
  return images;
}

}  // namespace

ImageMover::ImageMover(const Packing& packing, const std::vector<AtlasGroup>& loose) : packing_(packing) {
  for (const AtlasGroup& group : loose) {
    for (const auto& [image, members] : group.images) {
      loose_formats_[image] = group.format;
      movable_[image] = {image.guid};
    }
  }
}

const ImageSet& ImageMover::offered(AssetRef from, AssetRef to) {
  static const ImageSet kNone;
  const ImportSettings& wanted = packing_.assets().texture(to).import;
  const auto loose = loose_formats_.find(from);
  const bool suits = loose != loose_formats_.end()
                         ? !packing_.uses_packing_tags() || loose->second == wanted.format
                         : from != to && store_alike(packing_.assets().texture(from).import, wanted);
  if (!suits) return kNone;
  const auto [images, is_new] = movable_.try_emplace(from);
  if (is_new) images->second = movable_images(packing_, from);
  return images->second;
}

bool ImageMover::may_leave(AssetRef from) {
  if (loose_formats_.contains(from)) return true;
  const auto [answer, is_new] = may_shrink_.try_emplace(from);
  if (is_new) answer->second = packing_.may_shrink(from);
  return answer->second;
}

/// For a screen that draws from both: what it draws, what it holds, and what any screen holds.
void ImageMover::add_joining_moves(const SpriteUse& use, AssetRef from, AssetRef to, std::set<ImageMove>& moves) {
  const ImageSet& images = offered(from, to);
  if (!has_all(images, use.drawn.at(from))) return;
  moves.insert({from, to, use.drawn.at(from)});
  moves.insert({from, to, common(use.held_images, images)});
  if (!joined_.insert({from, to}).second) return;
  ImageSet in_use = images;
  std::erase_if(in_use, [&](Guid image) { return packing_.screens().holding_image(image).empty(); });
  moves.insert({from, to, std::move(in_use)});
}

const ImageSet& ImageMover::companions(AssetRef texture, Guid image) {
  const auto [all, is_new] = companions_.try_emplace({texture, image});
  if (!is_new) return all->second;
  for (const int screen : packing_.screens().holding_image(image)) {
    if (const ImageSet* drawn = drawn_with(packing_.uses()[screen], texture, image))
      all->second.insert(drawn->begin(), drawn->end());
  }
  return all->second;
}

bool ImageMover::adds_a_texture(const ImageMove& move) {
  return std::ranges::any_of(move.images, [&](Guid image) {
    if (has_all(move.images, companions(move.from, image))) return false;
    return std::ranges::any_of(packing_.screens().holding_image(image), [&](int screen) {
      const SpriteUse& use = packing_.uses()[screen];
      const ImageSet* drawn = drawn_with(use, move.from, image);
      return drawn != nullptr && !has_all(move.images, *drawn) && !use.drawn.contains(move.to);
    });
  });
}

std::vector<ImageMove> ImageMover::find_moves() {
  std::set<ImageMove> joining;
  for (const SpriteUse& use : packing_.uses()) {
    for (const auto& [to, drawn_there] : use.drawn) {
      if (!packing_.may_grow(to)) continue;
      for (const auto& [from, drawn] : use.drawn) {
        if (from != to && may_leave(from)) add_joining_moves(use, from, to, joining);
      }
    }
  }
  // Among equals, the move that takes the most with it can also free the atlas that it leaves.
  std::multimap<std::pair<int, std::size_t>, ImageMove, std::greater<>> ranked;
  for (const ImageMove& move : joining) {
    if (adds_a_texture(move) || !packing_.may_leave(move.images, move.from)) continue;
    if (const int spared = screens_spared(packing_, move); spared > 0)
      ranked.emplace(std::pair(spared, move.images.size()), move);
  }
  std::vector<ImageMove> moves;
  for (auto& [rank, move] : ranked) moves.push_back(std::move(move));
  return moves;
}

std::vector<ImageMove> ImageMover::find_copies(int screen) {
  constexpr std::size_t kMostCopies = 4;
  const SpriteUse& use = packing_.uses()[screen];
  const auto home = std::ranges::max_element(
      use.drawn, {}, [&](const auto& entry) { return packing_.may_grow(entry.first) ? entry.second.size() : 0; });
  if (home == use.drawn.end() || !packing_.may_grow(home->first)) return {};
  std::vector<ImageMove> copies;
  for (const auto& [from, drawn] : use.drawn) {
    const ImageSet held = common(use.held_images, offered(from, home->first));
    const ImageSet& images = held.size() <= kMostCopies ? held : drawn;
    if (has_all(held, drawn) && images.size() <= kMostCopies && drawn.size() <= home->second.size())
      copies.push_back({from, home->first, images});
  }
  return copies;
}

ImageSet find_split(const Packing& packing, AssetRef atlas) {
  constexpr Bytes kLeastSaving{64 * 1024};
  Texture kept = packing.assets().texture(atlas);
  Texture rest = packing.blank_atlas();
  if (packing.uses_packing_tags()) rest.import.format = kept.import.format;
  const Bytes whole = resident_bytes(kept, packing.device());
  if (kept.surfaces.size() != 1 || memory::atlas_fill(kept) >= 0.5F || !store_alike(kept.import, rest.import) ||
      !packing.may_shrink(atlas))
    return {};
  const auto repacked_bytes = [&](Texture& page) {
    memory::build_atlas_pages(page, packing.assets().settings().target);
    return resident_bytes(page, packing.device());
  };
  ImageSet images;
  for (const Guid image : by_use(packing, atlas)) {
    const auto is_of_image = [&](const AtlasMember& member) { return member.sprite.guid == image; };
    std::ranges::copy_if(kept.members, std::back_inserter(rest.members), is_of_image);
    std::erase_if(kept.members, is_of_image);
    images.insert(image);
    if (kept.members.empty() || !packing.may_leave(images, atlas)) break;
    const Bytes smaller = repacked_bytes(kept);
    if (smaller < whole && smaller + repacked_bytes(rest) + kLeastSaving <= whole) return images;
  }
  return {};
}

}  // namespace drydraw::atlas
