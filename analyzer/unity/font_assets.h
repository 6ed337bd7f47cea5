#pragma once

#include <optional>

#include "analyzer/unity/yaml.h"
#include "models/ui/assets.h"

namespace drydraw {

/// A TextMeshPro font or sprite asset, an NGUI font or a custom Unity font; nothing for any other object.
std::optional<Font> read_font_asset(YamlNode fields, Guid own);
TmpSettings read_tmp_settings(YamlNode fields);

}  // namespace drydraw
