#pragma once

#include "models/raster/bitmap.h"
#include "models/ui/assets.h"
#include "reports/graphs/graph.h"

namespace drydraw::html {

/// A project's image, made small enough for a page.
struct Art {
  std::string address;
  /// Smaller still, for thumbnails.
  raster::Bitmap preview;
};

/// Where pages get their pictures from, and put the ones they make. Safe to share among threads.
class Gallery {
 public:
  virtual ~Gallery() = default;

  /// Null for an image that cannot be read or is not to be shown.
  virtual const Art* art(const Assets& assets, AssetRef image) const = 0;
  /// Returns the address by which a page can show it.
  virtual std::string publish(const raster::Bitmap& bitmap) const = 0;
  /// An `svg` element; empty where there is no Graphviz to draw it.
  virtual std::string draw(const graphs::Graph& graph) const = 0;
};

}  // namespace drydraw::html
