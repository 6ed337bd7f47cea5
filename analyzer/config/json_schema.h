#pragma once

#include <string>

// JSON Schemas, with which editors complete and check the files that people type.

namespace drydraw::config {

std::string config_schema();
std::string edits_file_schema();

}  // namespace drydraw::config
