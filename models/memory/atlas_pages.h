#pragma once

#include "models/ui/assets.h"

namespace drydraw::memory {

/// Places the members, whose sizes must be known, and returns the size of each page. Unity's packer is
/// not public, so this is an estimate: the smallest power-of-two page that a skyline packer can fill.
std::vector<PixelSize> pack_pages(std::vector<AtlasMember>& members, int max_size, int padding, bool square);

/// The room that a sprite takes in an atlas: trimmed, and shrunk as its own image's maximum size shrinks it.
AtlasMember to_atlas_member(const Sprite& sprite, const Texture& image);
void build_atlas_pages(Texture& atlas, const BuildTarget& target);
/// The share of the pages that sprites cover.
float atlas_fill(const Texture& atlas);
/// In pixels, of all pages.
std::int64_t page_area(const Texture& texture);

}  // namespace drydraw::memory
