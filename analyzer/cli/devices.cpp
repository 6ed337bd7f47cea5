#include "analyzer/config/devices.h"

#include "analyzer/cli/commands.h"
#include "analyzer/workspace/project_root.h"
#include "reports/usage/formats.h"

namespace drydraw::cli {

namespace {

int run_devices(Invocation& run) {
  std::vector<Device> devices;
  if (find_project_root(run.console.folder)) devices = run.workspace().config().devices;
  for (const Device& builtin : config::builtin_devices()) {
    if (std::ranges::find(devices, builtin.name, &Device::name) == devices.end()) devices.push_back(builtin);
  }
  std::vector<usage::ListedDevice> listed;
  for (const Device& device : devices) {
    usage::ListedDevice& item = listed.emplace_back(usage::ListedDevice{
        device, std::string(config::platform_names()[static_cast<std::size_t>(device.platform)]), {}});
    for (const Codec codec : device.codecs)
      item.formats.emplace_back(config::codec_names()[static_cast<std::size_t>(codec) - 1]);
  }
  run.emit(usage::device_list(listed, run.format, run.terminal()));
  return 0;
}

}  // namespace

void add_devices(Command& program) {
  program.add("devices", "List the devices that --device accepts", "drydraw devices")
      .common({"text", "json", "csv", "markdown"})
      .run(run_devices);
}

}  // namespace drydraw::cli
