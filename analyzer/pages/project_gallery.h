#pragma once

#include "analyzer/source/concurrency.h"
#include "analyzer/source/source.h"
#include "reports/html/gallery.h"

namespace drydraw::pages {

/// Takes a PNG file's name and content, and returns its address. Called from any thread.
using ImageSink = std::function<std::string(const std::string& name, std::string png)>;

/// The sink for a page that stands alone.
std::string to_data_address(const std::string& name, const std::string& png);

/// A project's images, each decoded and shrunk once, on first use.
class ProjectGallery : public html::Gallery {
 public:
  /// Without `with_art`, no image of the project is read.
  ProjectGallery(const Source& source, bool with_art, ImageSink sink)
      : source_(source), with_art_(with_art), sink_(std::move(sink)) {}

  const html::Art* art(const Assets& assets, AssetRef image) const override;
  std::string publish(const raster::Bitmap& bitmap) const override;
  std::string draw(const graphs::Graph& graph) const override;

 private:
  std::optional<raster::Bitmap> pixels_of(const Texture& texture, const std::string& file) const;

  const Source& source_;
  bool with_art_;
  ImageSink sink_;
  OnceMap<AssetRef, std::optional<html::Art>> art_;
  /// By the digest of the pixels, so that equal pictures are one file.
  OnceMap<std::string, std::string> addresses_;
};

}  // namespace drydraw::pages
