#pragma once

#include "analyzer/xml/asset_table.h"
#include "models/ui/device.h"

namespace drydraw::xml {

/// A screen that stands alone.
struct XmlScreen {
  Screen screen;
  std::unique_ptr<AssetTable> assets;
};

/// Whether a file that starts like this is in drydraw's format, as opposed to some other XML.
bool is_screen_xml(std::string_view start);

/// Textures are built for `platform`. Throws InputError, with the line.
XmlScreen read_xml(const std::string& file, std::string_view text, Platform platform);

/// A screen with all that it needs, as a file that `read_xml` turns into the same figures.
std::string write_xml(const Screen& screen, const Assets& assets, const Device& device);

/// The format as an XML Schema, with every default: the text of docs/drydraw.xsd.
std::string xml_schema();

}  // namespace drydraw::xml
