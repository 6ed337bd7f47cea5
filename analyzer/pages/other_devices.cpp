#include "analyzer/pages/other_devices.h"

#include "analyzer/config/devices.h"

namespace drydraw::pages {

std::vector<Device> other_devices(const Workspace& workspace) {
  std::vector<Device> others;
  for (const std::vector<Device>* list : {&workspace.config().devices, &config::builtin_devices()}) {
    for (const Device& device : *list) {
      if (device.name != workspace.device().name && std::ranges::count(others, device.name, &Device::name) == 0)
        others.push_back(workspace.find_device(device.name));
    }
  }
  return others;
}

}  // namespace drydraw::pages
