#pragma once

#include "models/optimize/atlas_groups.h"
#include "models/optimize/packing.h"

// Changes to sprites that are packed already. These only propose; Packing::tried decides.

namespace drydraw {

/// Images that would do better in another atlas.
struct ImageMove {
  /// An atlas, or the one loose image.
  AssetRef from;
  AssetRef to;
  ImageSet images;

  auto operator<=>(const ImageMove&) const = default;
};

/// The moves that spare some screen a texture and give none another, the most promising first. `loose` are the images
/// that may be packed.
std::vector<ImageMove> find_moves(const Packing& packing, const std::vector<AtlasGroup>& loose);
/// For one screen, the few images that keep it drawing from a texture other than its main atlas.
std::vector<ImageMove> find_copies(const Packing& packing, int screen, const std::vector<AtlasGroup>& loose);
/// The least drawn images of a page that is under half full, if they and the rest take fewer bytes on two pages.
ImageSet find_split(const Packing& packing, AssetRef atlas);

}  // namespace drydraw
