#include "reports/textures/texture_report.h"

namespace drydraw::textures {

std::vector<DeviceRows> rows_across_devices(const std::vector<Inventory>& inventories) {
  std::vector<DeviceRows> rows;
  std::map<AssetRef, std::size_t> places;
  for (std::size_t device = 0; device < inventories.size(); ++device) {
    for (const TextureRow& row : inventories[device].rows) {
      const auto [place, added] = places.try_emplace(row.id, rows.size());
      if (added) rows.emplace_back(inventories.size());
      rows[place->second][device] = &row;
    }
  }
  return rows;
}

const TextureRow& first_row(const DeviceRows& rows) {
  return **std::ranges::find_if(rows, [](const TextureRow* row) { return row != nullptr; });
}

std::vector<std::vector<TextureTotal>> groups_across_devices(const TextureReport& report) {
  std::vector<std::vector<TextureTotal>> rows;
  std::map<std::string, std::size_t> places;
  for (std::size_t device = 0; device < report.groups.size(); ++device) {
    for (const TextureTotal& group : report.groups[device]) {
      const auto [place, added] = places.try_emplace(group.name, rows.size());
      if (added) rows.emplace_back(report.groups.size()).front().name = group.name;
      rows[place->second][device] = group;
    }
  }
  return rows;
}

}  // namespace drydraw::textures
