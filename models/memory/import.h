#pragma once

#include "models/ui/assets.h"

namespace drydraw::memory {

struct ImportResult {
  Surface surface;
  /// Why the wanted format could not be used; empty when it was.
  std::string fallback;
};

/// Whether the built texture has an alpha channel to keep.
bool uses_alpha(const SourceImage& image, const ImportSettings& settings);
/// What "automatic" means for these settings, before the size has its say.
TextureFormat wanted_format(const SourceImage& image, const ImportSettings& settings, const BuildTarget& target);
/// The texture that Unity builds from an image.
ImportResult import_image(const SourceImage& image, const ImportSettings& settings, const BuildTarget& target);
/// Builds `surfaces` from the texture's source image or atlas members, and its import settings.
void build_texture(Texture& texture, const BuildTarget& target);
/// The most that a texture of unknown size can hold in the build, from its maximum size.
Bytes upper_bound(const Texture& texture);

}  // namespace drydraw::memory
