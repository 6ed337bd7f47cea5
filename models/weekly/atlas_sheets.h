#pragma once

#include "models/edits/experiment.h"
#include "models/ui/cost.h"

namespace drydraw::weekly {

/// An atlas as a report shows it. It points into nothing.
struct AtlasSheet {
  struct Sheet {
    PixelSize size;
    /// In pixels.
    std::vector<Rect> sprites;
  };

  std::string name;
  TextureFormat format = TextureFormat::Rgba32;
  Bytes resident;
  /// Unity's atlases are packed at build time, so their pages are estimates. NGUI's are exact.
  bool estimated = false;
  /// The share of the pages that sprites cover.
  float fill = 0;
  std::vector<Sheet> pages;
  /// The screens that hold it.
  std::set<std::string> users;
};

/// The atlases of known size that some screens hold, each once. The order of the screens does not show.
class AtlasCatalog {
 public:
  void add(const Subject& subject, const Cost& cost);
  std::vector<AtlasSheet> largest_first() const;

 private:
  std::map<AssetRef, AtlasSheet> sheets_;
};

}  // namespace drydraw::weekly
