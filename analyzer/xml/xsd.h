#pragma once

#include <string>

namespace drydraw {

/// The format as an XML Schema, with every default: the text of docs/drydraw.xsd.
std::string xml_schema();

}  // namespace drydraw
