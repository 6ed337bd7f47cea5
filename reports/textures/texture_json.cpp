#include <nlohmann/json.hpp>

#include "models/memory/formats.h"
#include "reports/common/json.h"
#include "reports/textures/texture_report.h"

namespace drydraw::textures {

namespace {

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json surface_json(const Surface& surface) {
  return {{"width", surface.size.width},
          {"height", surface.size.height},
          {"format_id", static_cast<int>(surface.format)},
          {"format", memory::format_name(surface.format)},
          {"mip_count", surface.mip_count}};
}

Json built_json(const TextureRow& row) {
  Json object = surface_json(row.surfaces.empty() ? Surface{} : row.surfaces.front());
  if (row.surfaces.empty()) {
    for (Json& value : object) value = nullptr;
  }
  const auto bytes = [&](Bytes Footprint::*part) {
    return row.footprint ? Json(((*row.footprint).*part).count) : Json();
  };
  object["stored_bytes"] = bytes(&Footprint::stored);
  object["resident_bytes"] = bytes(&Footprint::resident);
  object["peak_bytes"] = bytes(&Footprint::peak);
  if (row.stored_at_most) object["stored_bytes_max"] = row.stored_at_most->count;
  object["estimated"] = row.estimated;
  object["decompressed"] = row.footprint && row.footprint->decompressed;
  object["too_large"] = row.too_large;
  object["fallback"] = text_or_null(row.fallback);
  object["unknown"] = text_or_null(row.unknown);
  object["atlas"] = text_or_null(row.atlas);
  if (row.kind == Texture::Kind::Atlas) {
    object["sprites"] = row.sprites;
    object["fill"] = row.footprint ? Json(std::round(row.fill * 1000.0) / 1000) : Json();
    object["pages"] = Json::array();
    for (const Surface& page : row.surfaces) object["pages"].push_back(surface_json(page));
  }
  if (row.rule.empty()) return object;
  object["rule"] = row.rule;
  Json& violations = object["violations"] = Json::array();
  for (const Breach& breach : row.breaches)
    violations.push_back({{"setting", breach.setting}, {"actual", breach.actual}, {"wanted", breach.wanted}});
  return object;
}

Json total_json(const TextureTotal& total) {
  return {{"count", total.count},
          {"stored_bytes", total.stored.count},
          {"resident_bytes", total.resident.count},
          {"peak_bytes", total.peak().count},
          {"unknown_count", total.unknown},
          {"estimated_count", total.estimated},
          {"violation_count", total.violations}};
}

/// Adds the first device's figures, and with several devices each one's under `by_device`.
template <class Describe>
Json with_devices(Json object, const TextureReport& report, Describe describe) {
  if (const Json first = describe(0); first.is_object()) object.update(first);
  for (std::size_t device = 0; report.inventories.size() > 1 && device < report.inventories.size(); ++device) {
    object["by_device"][report.inventories[device].device.name] = describe(device);
  }
  return object;
}

Json texture_json(const DeviceRows& rows, const TextureReport& report) {
  constexpr std::array kKinds{"image", "atlas", "font-atlas", "render-texture", "embedded", "built-in"};
  const TextureRow& row = first_row(rows);
  Json object{{"file", row.file.empty() ? row.name : row.file},
              {"name", row.name},
              {"kind", kKinds[static_cast<std::size_t>(row.kind)]}};
  if (row.drawn) object.update({{"drawn", *row.drawn}, {"chain", row.chain}});
  return with_devices(std::move(object), report,
                      [&](std::size_t device) { return rows[device] != nullptr ? built_json(*rows[device]) : Json(); });
}

Json copy_json(const BundleCopy& copy) {
  return {{"file", copy.file.empty() ? copy.name : copy.file},
          {"name", copy.name},
          {"bundles", copy.bundles},
          {"stored_bytes", json_of(copy.stored)},
          {"wasted_stored_bytes", json_of(copy.wasted(copy.stored))},
          {"wasted_resident_bytes", json_of(copy.wasted(copy.resident))}};
}

template <class Item, class Describe>
Json top_json(const std::vector<Item>& items, const TextureReport& report, Describe describe) {
  Json list = Json::array();
  for (std::size_t index = 0; index < report.shown(items.size()); ++index) list.push_back(describe(items[index]));
  return list;
}

}  // namespace

std::string textures_json(const TextureReport& report) {
  Json result{{"schema", kJsonSchema}, {"device", report.inventories.front().device.name}};
  result["textures"] = top_json(rows_across_devices(report.inventories), report,
                                [&](const DeviceRows& rows) { return texture_json(rows, report); });
  result["total"] = with_devices(Json::object(), report,
                                 [&](std::size_t device) { return total_json(report.inventories[device].total()); });
  if (!report.by.empty()) {
    result["groups"] = top_json(groups_across_devices(report), report, [&](const std::vector<TextureTotal>& group) {
      return with_devices({{"name", group.front().name}}, report,
                          [&](std::size_t device) { return total_json(group[device]); });
    });
  }
  if (report.bundle_copies) result["bundle_copies"] = top_json(*report.bundle_copies, report, copy_json);
  if (report.pixel_savings) {
    result["pixel_savings"] = top_json(*report.pixel_savings, report, [](const PixelSaving& saving) {
      return Json{{"file", saving.file},
                  {"kind", saving.kind},
                  {"message", saving.message},
                  {"resident_bytes", saving.bytes.count},
                  {"estimated", saving.estimated}};
    });
  }
  result["problems"] = json_of(report.problems);
  return json_text(result);
}

}  // namespace drydraw::textures
