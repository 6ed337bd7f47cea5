#pragma once

#include "analyzer/writeback/yaml_text.h"
#include "models/ui/assets.h"

namespace drydraw::writeback {

/// A change of import settings, for one platform.
struct ImportChange {
  ImportSettings before;
  ImportSettings after;
  Platform platform = Platform::Android;
  EditorVersion editor;

  bool changes_platform_settings() const;
  bool changes_anything() const {
    return changes_platform_settings() || before.mipmaps != after.mipmaps || before.readable != after.readable ||
           before.packs_tightly != after.packs_tightly;
  }
};

/// An image's .meta. Size and format go into the platform's override, so that other platforms keep theirs.
std::string rewrite_image_meta(const std::string& text, const ImportChange& change);
/// A .spriteatlas, a .spriteatlasv2, or the .meta of one that keeps its settings there.
std::string rewrite_atlas_settings(const std::string& text, const ImportChange& change);
/// The path to the settings within an atlas's object.
std::string atlas_data_path(bool v2);

}  // namespace drydraw::writeback
