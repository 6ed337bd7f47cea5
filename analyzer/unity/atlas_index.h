#pragma once

#include "analyzer/unity/project.h"

namespace drydraw::unity {

/// Which atlas packs which sprite, as far as the project's packer mode lets atlases and tags count.
class AtlasIndex {
 public:
  AtlasIndex(const Project& project, Platform platform);

  /// The one that Unity would bind first, then any others that ship the sprite too.
  std::vector<AssetRef> atlases_of(AssetRef sprite) const;
  std::vector<AssetRef> atlases() const;
  /// Images, and single sprites of sheets, sorted. Empty when `atlas` is not in use.
  const std::vector<AssetRef>& members_of(Guid atlas) const;
  bool is_in_build(Guid atlas) const;
  /// Nothing when `guid` is not an atlas in use.
  std::optional<Texture> build(Guid guid) const;
  /// Null when there is none.
  AssetRef find(std::string_view name_or_file) const;

 private:
  struct Atlas {
    std::string name;
    AtlasDefinition definition;
    /// Images, and single sprites of sheets. An image's id is None.
    std::vector<AssetRef> members;
  };

  void add_atlas_files(std::string_view extension);
  void add_members(Guid guid, Atlas& atlas);
  void add_packing_tags();

  const Project& project_;
  Platform platform_;
  std::map<Guid, Atlas> atlases_;
  std::multimap<AssetRef, Guid> packed_in_;
};

}  // namespace drydraw::unity
