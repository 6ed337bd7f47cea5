#pragma once

#include "models/textures/bundles.h"
#include "models/textures/inventory.h"
#include "models/textures/pixel_savings.h"
#include "reports/common/terminal.h"

namespace drydraw::textures {

struct TextureReport {
  /// One for each device. The first decides the order.
  std::vector<Inventory> inventories;
  /// With `--by`: its word, and the groups on each device.
  std::string by;
  std::vector<std::vector<TextureTotal>> groups;
  /// The rows past this many are summed in one; 0 shows all.
  std::size_t top = 0;
  std::optional<std::vector<BundleCopy>> bundle_copies;
  int bundle_count = 0;
  std::optional<std::vector<PixelSaving>> pixel_savings;
  Bytes pixel_total;
  int images_examined = 0;
  std::vector<Problem> problems;

  std::size_t shown(std::size_t count) const { return top == 0 ? count : std::min(top, count); }
};

/// One texture on each device; null where a device's platform does not build it.
using DeviceRows = std::vector<const TextureRow*>;
std::vector<DeviceRows> rows_across_devices(const std::vector<Inventory>& inventories);
/// The row of the first device that has one.
const TextureRow& first_row(const DeviceRows& rows);
/// The same for groups.
std::vector<std::vector<TextureTotal>> groups_across_devices(const TextureReport& report);

std::string textures_json(const TextureReport& report);
/// `format` is text, markdown or csv.
std::string textures_table(const TextureReport& report, std::string_view format, const Terminal& terminal);

}  // namespace drydraw::textures
