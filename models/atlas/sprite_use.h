#pragma once

#include <map>

#include "models/figures/figures.h"
#include "models/ui/device.h"

namespace drydraw::atlas {

/// What one screen does with sprites, and what it costs.
struct SpriteUse {
  Figures figures;
  /// Of the textures whose size is known, if no sprite were packed.
  Bytes loose_bytes;
  /// The images and atlases that it keeps loaded.
  std::set<AssetRef> held;
  /// The files whose sprites or pixels those are loaded for.
  std::set<Guid> held_images;
  /// The sprites of its graphics, shown or hidden.
  std::set<AssetRef> sprites;
  /// The images and atlases that its draw calls bind for sprites, each with the files of those sprites.
  std::map<AssetRef, std::set<Guid>> drawn;

  Bytes bytes() const { return figures.known_texture_bytes(); }
};

SpriteUse sprite_use(const Screen& screen, const Cost& cost, const Assets& assets, const Device& device);
/// Zero when the size is unknown.
Bytes resident_bytes(const Texture& texture, const Device& device);

}  // namespace drydraw::atlas
