#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "reports/common/json.h"
#include "reports/common/table.h"
#include "reports/usage/formats.h"

namespace drydraw::usage {

std::string device_list(const std::vector<ListedDevice>& devices, std::string_view format, const Terminal& terminal) {
  Json list = Json::array();
  Table table({{"Device"}, {"Platform"}, {"Formats"}, {"Largest", true}, {"Resolution", true}, {"Description"}});
  for (const auto& [device, platform, formats] : devices) {
    const PixelSize size = device.resolution;
    list.push_back({{"name", device.name},
                    {"description", device.description},
                    {"platform", platform},
                    {"formats", formats},
                    {"max_texture_size", device.max_texture_size},
                    {"resolution", {size.width, size.height}}});
    table.add({device.name,
               platform,
               fmt::format("{}", fmt::join(formats, " ")),
               std::to_string(device.max_texture_size),
               fmt::format("{}x{}", size.width, size.height),
               {device.description, Ink::Dim}});
  }
  if (format == "json") return json_text({{"schema", kJsonSchema}, {"devices", list}});
  if (format == "csv") return table.csv();
  return format == "markdown" ? table.markdown() : table.text(terminal);
}

}  // namespace drydraw::usage
