#pragma once

#include "models/atlas/atlas_groups.h"
#include "models/atlas/packing.h"

// Changes to sprites that are packed already. These only propose; Packing::tried decides.

namespace drydraw::atlas {

/// Images that would do better in another atlas.
struct ImageMove {
  /// An atlas, or the one loose image.
  AssetRef from;
  AssetRef to;
  ImageSet images;

  auto operator<=>(const ImageMove&) const = default;
};

/// Remembers which images each texture can give up, so it is good only until some are moved. Copies do not count.
class ImageMover {
 public:
  /// `loose` are the images that may be packed.
  ImageMover(const Packing& packing, const std::vector<AtlasGroup>& loose);

  /// The moves that spare some screen a texture and give none another, the most promising first.
  std::vector<ImageMove> find_moves();
  /// For one screen, the few images that keep it drawing from a texture other than its main atlas.
  std::vector<ImageMove> find_copies(int screen);

 private:
  /// The images of `from` that `to` could have instead.
  const ImageSet& offered(AssetRef from, AssetRef to);
  bool may_leave(AssetRef from);
  /// The images that some screen draws from `texture` together with `image`.
  const ImageSet& companions(AssetRef texture, Guid image);
  /// Whether some screen would draw from one texture more.
  bool adds_a_texture(const ImageMove& move);
  void add_joining_moves(const SpriteUse& use, AssetRef from, AssetRef to, std::set<ImageMove>& moves);

  const Packing& packing_;
  std::map<AssetRef, TextureFormat> loose_formats_;
  std::map<AssetRef, ImageSet> movable_;
  std::map<AssetRef, bool> may_shrink_;
  std::map<std::pair<AssetRef, Guid>, ImageSet> companions_;
  /// The pairs of textures that have a move of all the images in use.
  std::set<std::pair<AssetRef, AssetRef>> joined_;
};

/// The least drawn images of a page that is under half full, if they and the rest take fewer bytes on two pages.
ImageSet find_split(const Packing& packing, AssetRef atlas);

}  // namespace drydraw::atlas
