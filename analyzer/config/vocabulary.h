#pragma once

#include "analyzer/config/typed_yaml.h"
#include "models/ui/texture.h"

// The words that several sections take, and that the schema must offer as the readers do.

namespace drydraw::config {

std::vector<std::string_view> budget_keys();
/// In the order of Level.
std::vector<std::string_view> level_names();
/// What a custom script can be said to behave like.
std::vector<std::string_view> script_kinds();

/// Both throw InputError.
TextureFormat read_format(const TypedValue& value);
std::vector<std::string> read_texts(const TypedValue& list);

}  // namespace drydraw::config
