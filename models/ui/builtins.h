#pragma once

#include "models/ui/assets.h"

// The assets that ship inside Unity and have no file.

namespace drydraw {

constexpr Guid kBuiltinResourcesGuid{0, 0xE000000000000000ULL};
constexpr AssetRef kDefaultFont{kBuiltinResourcesGuid, FileId{10102}};

inline bool is_builtin(Guid guid) {
  return guid.high == 0 && (guid.low << 4U) == 0 && guid.low >= 0xD000000000000000ULL;
}

Sprite builtin_sprite(AssetRef ref);
Texture builtin_texture(AssetRef ref);
/// As Material::passes, for a built-in material or shader; 1 for any other.
int builtin_passes(AssetRef material, AssetRef shader);
/// Unity's default font, by the metrics of Liberation Sans.
const Font& default_font();

}  // namespace drydraw
