#pragma once

#include <string>
#include <vector>

#include "models/ui/device.h"
#include "reports/common/terminal.h"

namespace drydraw {

/// A device, with its platform and format families in the configuration's words.
struct ListedDevice {
  Device device;
  std::string platform;
  std::vector<std::string> formats;
};

/// `format` is text, json, csv or markdown.
std::string device_list(const std::vector<ListedDevice>& devices, std::string_view format, const Terminal& terminal);

}  // namespace drydraw
