#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "analyzer/xml/asset_table.h"

namespace drydraw {

/// A screen that stands alone.
struct XmlScreen {
  Screen screen;
  std::unique_ptr<AssetTable> assets;
};

/// Whether a file that starts like this is in drydraw's format, as opposed to some other XML.
bool is_screen_xml(std::string_view start);

/// Textures are built for `platform`. Throws InputError, with the line.
XmlScreen read_xml(const std::string& file, std::string_view text, Platform platform);

}  // namespace drydraw
