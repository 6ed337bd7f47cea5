#pragma once

#include "analyzer/config/typed_yaml.h"
#include "models/ui/device.h"

namespace drydraw::config {

/// The text of a YAML file of this folder, from inside the executable.
std::string_view embedded_config(std::string_view name);

/// The first of each platform is that platform's default.
const std::vector<Device>& builtin_devices();
/// A map from names to profiles. `like` starts one from a built-in device.
std::vector<Device> read_devices(const TypedValue& devices);

const std::vector<std::string_view>& platform_names();
const std::vector<std::string_view>& codec_names();
/// "1920x1080".
std::optional<PixelSize> parse_resolution(std::string_view text);

}  // namespace drydraw::config
