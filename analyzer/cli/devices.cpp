#include "analyzer/config/devices.h"

#include "analyzer/cli/commands.h"
#include "analyzer/workspace/project_root.h"
#include "reports/usage/device_list.h"

namespace drydraw {

namespace {

int run_devices(Invocation& run) {
  std::vector<Device> devices;
  if (find_project_root(run.console.folder)) devices = run.workspace().config().devices;
  for (const Device& builtin : builtin_devices()) {
    if (std::ranges::find(devices, builtin.name, &Device::name) == devices.end()) devices.push_back(builtin);
  }
  std::vector<ListedDevice> listed;
  for (const Device& device : devices) {
    ListedDevice& item = listed.emplace_back(
        ListedDevice{device, std::string(platform_names()[static_cast<std::size_t>(device.platform)]), {}});
    for (const Codec codec : device.codecs)
      item.formats.emplace_back(codec_names()[static_cast<std::size_t>(codec) - 1]);
  }
  run.emit(device_list(listed, run.format, run.terminal()));
  return 0;
}

}  // namespace

void add_devices(Command& program) {
  program.add("devices", "List the devices that --device accepts", "drydraw devices")
      .common({"text", "json", "csv", "markdown"})
      .run(run_devices);
}

}  // namespace drydraw
