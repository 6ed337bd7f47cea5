#pragma once

#include <string>
#include <vector>

#include "models/edits/experiment.h"
#include "models/ui/cost.h"

namespace drydraw {

/// An atlas as a report shows it. It points into nothing.
struct AtlasSheet {
  struct Sheet {
    PixelSize size;
    /// In pixels.
    std::vector<Rect> sprites;
  };

  AssetRef texture;
  std::string name;
  TextureFormat format = TextureFormat::Rgba32;
  Bytes resident;
  /// Unity's atlases are packed at build time, so their pages are estimates. NGUI's are exact.
  bool estimated = false;
  /// The share of the pages that sprites cover.
  float fill = 0;
  std::vector<Sheet> pages;
  /// The screens that hold it.
  std::vector<std::string> users;
};

/// The atlases of known size that one screen holds, with that screen as their user.
std::vector<AtlasSheet> atlas_sheets(const Subject& subject, const Cost& cost);
/// Adds the atlases that `all` lacks, and the users of those it has. Keeps the largest first.
void merge_atlas_sheets(std::vector<AtlasSheet>& all, std::vector<AtlasSheet> more);

}  // namespace drydraw
