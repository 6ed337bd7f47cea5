#pragma once

#include "analyzer/workspace/workspace.h"

namespace drydraw {

/// A file that was `named` counts by its extension alone, so that its faults are reported. Projects hold
/// other XML too, so one met in a folder must also start like a screen.
bool is_xml_screen(const Source& source, const std::string& file, bool named);

/// With its own assets. A portrait file turns the device when `may_turn`. Throws InputError.
LoadedScreen load_xml_screen(const Source& source, const std::string& file, Device device, bool may_turn);

}  // namespace drydraw
