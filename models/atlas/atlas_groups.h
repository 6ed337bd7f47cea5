#pragma once

#include "models/atlas/sprite_use.h"

namespace drydraw::atlas {

/// Loose images that are to share one page.
struct AtlasGroup {
  /// The atlas that they join; null for a new one.
  AssetRef existing;
  /// Each with the members it would add.
  std::map<AssetRef, std::vector<AtlasMember>> images;
  /// Of the page that they would be on.
  Bytes bytes;
  /// Screens, by index: those that would load it, and those that would draw from it.
  std::set<int> holders;
  std::set<int> drawers;
  /// Groups of different formats or bundles never merge.
  TextureFormat format = TextureFormat::Automatic;
  std::optional<std::string> bundle;
};

/// Merges the groups that most screens draw together, while each stays on one page and no screen's
/// bytes rise by more than its `headroom`.
std::vector<AtlasGroup> merge_groups(std::vector<AtlasGroup> groups, std::vector<Bytes> headroom, const Texture& blank,
                                     const Assets& assets, const Device& device);

}  // namespace drydraw::atlas
