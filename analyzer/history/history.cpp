#include "analyzer/history/history.h"

#include <nlohmann/json.hpp>

#include "analyzer/source/disk.h"
#include "analyzer/workspace/json_lines.h"
#include "models/figures/totals.h"
#include "reports/history/history.h"

namespace drydraw::history {

namespace {

constexpr int kHistoryVersion = 1;

Json stored_amount(const MetricRow& metric, const Amount& amount) {
  if (!amount.measured()) return {};
  if (metric.has_range) return {amount.min, amount.guess, amount.max};
  return metric.unit == Unit::MillionthsOfScreen ? Json(static_cast<double>(metric.rounded(amount.guess)) / 100)
                                                 : Json(amount.guess);
}

/// A line from before a metric was measured does not know it.
Amount read_amount(const MetricRow& metric, const Json& screen) {
  const Json value = screen.value(std::string(metric.key), Json());
  if (value.is_null()) return {};
  if (metric.has_range) return Amount::of(Range{value.at(0), value.at(1), value.at(2)});
  if (metric.unit == Unit::MillionthsOfScreen)
    return Amount::of(metric.limit(std::clamp(value.get<double>(), 0.0, 1e9)));
  return Amount::of(value.get<std::int64_t>(),
                    metric.unit != Unit::Bytes || screen.at("textures_complete").get<bool>());
}

Json stored_screen(const Figures& screen, bool is_part, const Snapshot& snapshot) {
  // A texture is named by its place in the snapshot's list, which keeps lines short.
  Json textures = Json::array();
  for (const TextureShare& share : screen.textures) {
    if (const SnapshotTexture* texture = snapshot.find_texture(share.id))
      textures.push_back(texture - snapshot.textures.data());
  }
  Json parts = Json::array();
  for (const Guid part : screen.parts) parts.push_back(part.text());
  Json stored{{"key", screen.key()},
              {"file", screen.file},
              {"kind", Screen::kKindNames[static_cast<std::size_t>(screen.kind)]},
              {"has_ui", screen.has_ui},
              {"is_part", is_part}};
  for (const MetricRow& metric : metrics()) stored[std::string(metric.key)] = stored_amount(metric, screen[metric.id]);
  stored["textures_complete"] = screen[Metric::TextureBytes].complete();
  stored["unknowns"] = screen.unknowns;
  if (screen.unread_prefabs > 0) stored["unread_prefabs"] = screen.unread_prefabs;
  stored["textures"] = std::move(textures);
  stored["parts"] = std::move(parts);
  return stored;
}

Json stored_snapshot(const Snapshot& snapshot) {
  Json line{{"version", kHistoryVersion}};
  line.update(json_of(snapshot));
  if (!snapshot.unreadable.empty()) line["unreadable"] = snapshot.unreadable;
  if (!snapshot.digests.empty()) line["digests"] = snapshot.digests;
  const std::set<Guid> parts = parts_of(snapshot.screens);
  Json& screens = line["screens"] = Json::array();
  for (const Figures& screen : snapshot.screens)
    screens.push_back(stored_screen(screen, parts.contains(screen.guid), snapshot));
  Json& textures = line["textures"] = Json::array();
  for (const SnapshotTexture& texture : snapshot.textures) {
    textures.push_back({{"guid", texture.id.guid.text()},
                        {"id", texture.id.id},
                        {"file", texture.file},
                        {"format", texture.format},
                        {"width", texture.size.width},
                        {"height", texture.size.height},
                        {"bytes", json_of(texture.resident)}});
  }
  return line;
}

Figures read_screen_record(const Json& value, const std::vector<SnapshotTexture>& textures) {
  const auto kind = static_cast<std::size_t>(
      std::ranges::find(Screen::kKindNames, value.at("kind").get<std::string>()) - Screen::kKindNames.begin());
  if (kind == Screen::kKindNames.size()) throw InputError("unknown kind of screen");
  Figures screen{.file = value.at("file"),
                 .guid = Guid::parse(value.at("key").get<std::string>()).value_or(Guid{}),
                 .kind = static_cast<Screen::Kind>(kind),
                 .has_ui = value.at("has_ui"),
                 .unknowns = value.at("unknowns"),
                 .unread_prefabs = value.value("unread_prefabs", 0)};
  for (const MetricRow& metric : metrics()) screen.amounts[metric.id] = read_amount(metric, value);
  for (const std::size_t place : value.at("textures")) {
    if (place >= textures.size()) throw InputError("a screen names a texture that is not listed");
    screen.textures.push_back({textures[place].id, textures[place].resident});
  }
  std::ranges::sort(screen.textures, {}, &TextureShare::id);
  for (const Json& part : value.at("parts")) screen.parts.push_back(read_stored_guid(part));
  return screen;
}

Snapshot read_snapshot(const Json& line) {
  require_version(line, kHistoryVersion);
  Snapshot snapshot{.commit = line.at("commit"),
                    .date = line.at("date"),
                    .device = line.at("device"),
                    .tool_version = line.at("tool_version"),
                    .configuration = line.at("configuration"),
                    .unreadable_screens = line.at("coverage").at("unreadable_screens"),
                    .unreadable = line.value("unreadable", std::set<std::string>{}),
                    .digests = line.value("digests", std::map<std::string, std::string>{})};
  for (const Json& value : line.at("textures")) {
    SnapshotTexture texture{{read_stored_guid(value.at("guid")), value.at("id").get<FileId>()},
                            value.at("file"),
                            value.at("format"),
                            {value.at("width"), value.at("height")}};
    if (!value.at("bytes").is_null()) texture.resident = Bytes{value.at("bytes").get<std::int64_t>()};
    snapshot.textures.push_back(std::move(texture));
  }
  for (const Json& value : line.at("screens")) snapshot.screens.push_back(read_screen_record(value, snapshot.textures));
  std::ranges::sort(snapshot.textures, {}, &SnapshotTexture::id);
  return snapshot;
}

}  // namespace

bool History::has(const Snapshot& snapshot) const {
  return std::ranges::any_of(snapshots, [&](const Snapshot& other) {
    return other.device == snapshot.device && other.commit == snapshot.commit &&
           (!other.commit.empty() || other.day() == snapshot.day());
  });
}

History read_history(const std::filesystem::path& file) {
  History history;
  history.problems =
      read_json_lines(platform::to_utf8(file.filename()), read_file(file).value_or(""), [&](const Json& line) {
        // A merge of two branches can bring the same snapshot twice.
        if (Snapshot snapshot = read_snapshot(line); !history.has(snapshot))
          history.snapshots.push_back(std::move(snapshot));
      });
  std::ranges::stable_sort(history.snapshots, {}, &Snapshot::date);
  return history;
}

void append_history(const std::filesystem::path& file, const std::vector<Snapshot>& snapshots) {
  if (snapshots.empty()) return;
  std::string text = read_file(file).value_or("");
  if (!text.empty() && text.back() != '\n') text += '\n';
  for (const Snapshot& snapshot : snapshots) text += json_line(stored_snapshot(snapshot));
  write_file(file, text);
}

}  // namespace drydraw::history
