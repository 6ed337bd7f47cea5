#pragma once

#include "models/order/tie_bounds.h"
#include "models/ugui/canvases.h"

namespace drydraw::ugui {

/// Stands for one material object. A mesh that a script draws apart has one of its own.
struct MaterialName {
  MaterialKey key;
  MeshId private_to = kNoMesh;

  auto operator<=>(const MaterialName&) const = default;
};

/// A texture, and the sprite that is taken to have a page of it to itself.
struct TextureName {
  TextureKey key;
  AssetRef sprite;

  auto operator<=>(const TextureName&) const = default;
};

/// Numbers materials, and after them textures, as a player that loads nothing but this screen sorts them.
struct Ids {
  std::map<MaterialName, int> materials{{MaterialName{}, 0}};
  std::map<TextureName, int> textures;

  /// Fills in the numbers. Returns what holds whatever was loaded or opened earlier.
  order::KnownOrder assign(const Stage& stage, const Canvases& canvases);
};

}  // namespace drydraw::ugui
