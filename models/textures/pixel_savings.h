#pragma once

#include "models/textures/pixel_facts.h"
#include "models/ui/device.h"

namespace drydraw::textures {

struct ExaminedImage {
  const Texture* texture = nullptr;
  /// The atlas that packs it, if any.
  const Texture* atlas = nullptr;
  /// The image is one sprite, so its shape is free to change.
  bool single_sprite = false;
  PixelFacts facts;
};

/// A change to one image's art.
struct PixelSaving {
  std::string file;
  /// duplicate, solid, margins, unused-alpha, nine-slice or mirror.
  std::string kind;
  std::string message;
  /// Resident bytes.
  Bytes bytes;
  /// It frees room in an atlas, which shrinks only when enough is freed.
  bool estimated = false;
};

/// The largest first; changes that save nothing are left out.
std::vector<PixelSaving> find_pixel_savings(const std::vector<ExaminedImage>& images, const Assets& assets,
                                            const Device& device);
/// The changes to one image are alternatives, so only its best counts.
Bytes total_saving(const std::vector<PixelSaving>& savings);

}  // namespace drydraw::textures
