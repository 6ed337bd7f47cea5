#include "analyzer/config/devices.h"

#include <charconv>

namespace drydraw::config {

namespace {

Device starting_point(const TypedValue& profile) {
  if (!profile["like"])
    return {.platform = static_cast<Platform>(profile.required("platform").choice("platform", platform_names()))};
  std::vector<std::string_view> names;
  std::ranges::transform(builtin_devices(), std::back_inserter(names),
                         [](const Device& device) { return std::string_view(device.name); });
  return builtin_devices()[profile["like"].choice("device", names)];
}

Device read_device(const std::string& name, const TypedValue& profile) {
  profile.allow({"like", "description", "platform", "formats", "max_texture_size", "resolution", "dpi"});
  Device device = starting_point(profile);
  device.name = name;
  device.description = profile["description"] ? profile["description"].text() : "";
  if (const TypedValue platform = profile["platform"])
    device.platform = static_cast<Platform>(platform.choice("platform", platform_names()));
  if (profile["formats"] || !profile["like"]) {
    device.codecs.clear();
    for (const TypedValue& codec : profile.required("formats").items())
      device.codecs.push_back(static_cast<Codec>(1 + codec.choice("format family", codec_names())));
  }
  if (const TypedValue size = profile["max_texture_size"]) device.max_texture_size = size.integer(32, 32768);
  if (const TypedValue dpi = profile["dpi"]) device.dpi = static_cast<float>(dpi.integer(0, 2000));
  if (const TypedValue resolution = profile["resolution"]) {
    const std::optional<PixelSize> size = parse_resolution(resolution.text());
    if (!size) resolution.fail("'resolution' must look like 1920x1080");
    device.resolution = *size;
  }
  return device;
}

}  // namespace

const std::vector<std::string_view>& platform_names() {
  static const std::vector<std::string_view> kNames{"android", "ios", "standalone", "webgl"};
  return kNames;
}

const std::vector<std::string_view>& codec_names() {
  static const std::vector<std::string_view> kNames{"ETC1", "ETC2", "ASTC", "ASTC_HDR", "PVRTC", "DXT", "BPTC", "ATC"};
  return kNames;
}

std::optional<PixelSize> parse_resolution(std::string_view text) {
  constexpr int kLargestSide = 16384;
  const char* end = text.data() + text.size();
  PixelSize size;
  const char* cross = std::from_chars(text.data(), end, size.width).ptr;
  const bool whole =
      cross != end && (*cross == 'x' || *cross == 'X') && std::from_chars(cross + 1, end, size.height).ptr == end;
  return whole && std::min(size.width, size.height) > 0 && std::max(size.width, size.height) <= kLargestSide
             ? std::optional(size)
             : std::nullopt;
}

std::vector<Device> read_devices(const TypedValue& devices) {
  std::vector<Device> result;
  for (const auto& [name, profile] : devices.entries()) result.push_back(read_device(name, profile));
  return result;
}

const std::vector<Device>& builtin_devices() {
  static const std::vector<Device> kDevices =
      read_devices(TypedValue::parse(std::string(embedded_config("devices.yaml"))));
  return kDevices;
}

}  // namespace drydraw::config
