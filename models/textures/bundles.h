#pragma once

#include <map>

#include "models/ui/device.h"

namespace drydraw::textures {

/// An asset that is put in a bundle by name.
struct BundleEntry {
  std::string bundle;
  bool addressable = false;
  /// The objects of its file.
  std::vector<AssetRef> objects;
};

using BundleEntries = std::map<Guid, BundleEntry>;

/// A texture or font file that is in no bundle by name, and so is built into each one that needs it.
struct BundleCopy {
  AssetRef id;
  std::string name;
  std::string file;
  /// Sorted.
  std::vector<std::string> bundles;
  /// Of one copy, in the build and once loaded. Nothing when unknown.
  std::optional<Bytes> stored;
  std::optional<Bytes> resident;

  /// By all copies but one.
  std::optional<Bytes> wasted(std::optional<Bytes> each) const {
    return each ? std::optional(*each * (std::ssize(bundles) - 1)) : std::nullopt;
  }
};

/// Stored bytes, of the copies whose size is known.
Bytes total_waste(const std::vector<BundleCopy>& copies);

/// The size of a font file, which a build holds whole; nothing for other files and unreadable ones.
using FontFileSize = std::function<std::optional<Bytes>(Guid)>;

/// The most wasteful first.
std::vector<BundleCopy> find_bundle_copies(const BundleEntries& entries, const Assets& assets, const Device& device,
                                           const FontFileSize& font_size);

}  // namespace drydraw::textures
