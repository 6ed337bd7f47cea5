#include "analyzer/history/history.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "analyzer/source/disk.h"
#include "analyzer/workspace/json_lines.h"
#include "reports/history/history.h"

namespace drydraw {

namespace {

constexpr int kHistoryVersion = 1;

Json stored_screen(const ScreenRecord& screen, const Snapshot& snapshot) {
  // A texture is named by its place in the snapshot's list, which keeps lines short.
  Json textures = Json::array();
  for (const AssetRef id : screen.textures) {
    if (const SnapshotTexture* texture = snapshot.find_texture(id))
      textures.push_back(texture - snapshot.textures.data());
  }
  Json parts = Json::array();
  for (const Guid part : screen.parts) parts.push_back(part.text());
  return {{"key", screen.key},
          {"file", screen.file},
          {"kind", Screen::kKindNames[static_cast<std::size_t>(screen.kind)]},
          {"has_ui", screen.has_ui},
          {"is_part", screen.is_part},
          {"draw_calls", {screen.draw_calls.min, screen.draw_calls.guess, screen.draw_calls.max}},
          {"vertices", screen.vertices},
          {"game_objects", screen.game_objects},
          {"texture_bytes", screen.known_texture_bytes.count},
          {"textures_complete", screen.textures_complete},
          {"rebuild_vertices", screen.rebuild_vertices},
          {"overdraw", screen.overdraw ? Json(std::round(double{*screen.overdraw} * 100) / 100) : Json()},
          {"unknowns", screen.unknowns},
          {"textures", textures},
          {"parts", parts}};
}

Json stored_snapshot(const Snapshot& snapshot) {
  Json line{{"version", kHistoryVersion}};
  line.update(json_of(snapshot));
  Json& screens = line["screens"] = Json::array();
  for (const ScreenRecord& screen : snapshot.screens) screens.push_back(stored_screen(screen, snapshot));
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

ScreenRecord read_screen_record(const Json& value, const std::vector<SnapshotTexture>& textures) {
  const auto kind = static_cast<std::size_t>(
      std::ranges::find(Screen::kKindNames, value.at("kind").get<std::string>()) - Screen::kKindNames.begin());
  if (kind == Screen::kKindNames.size()) throw InputError("unknown kind of screen");
  const Json& calls = value.at("draw_calls");
  ScreenRecord screen{.key = value.at("key"),
                      .file = value.at("file"),
                      .kind = static_cast<Screen::Kind>(kind),
                      .has_ui = value.at("has_ui"),
                      .is_part = value.at("is_part"),
                      .draw_calls = {calls.at(0), calls.at(1), calls.at(2)},
                      .vertices = value.at("vertices"),
                      .game_objects = value.at("game_objects"),
                      .known_texture_bytes = {value.at("texture_bytes").get<std::int64_t>()},
                      .textures_complete = value.at("textures_complete"),
                      .rebuild_vertices = value.at("rebuild_vertices"),
                      .unknowns = value.at("unknowns")};
  if (!value.at("overdraw").is_null()) screen.overdraw = value.at("overdraw").get<float>();
  for (const std::size_t place : value.at("textures")) {
    if (place >= textures.size()) throw InputError("a screen names a texture that is not listed");
    screen.textures.push_back(textures[place].id);
  }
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
                    .unreadable_screens = line.at("coverage").at("unreadable_screens")};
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
  history.problems = read_json_lines(to_utf8(file.filename()), read_file(file).value_or(""), [&](const Json& line) {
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

}  // namespace drydraw
