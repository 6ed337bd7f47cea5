#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "models/ui/cost.h"
#include "models/ui/screen.h"

// The figures of a whole project at one commit.

namespace drydraw {

struct ScreenRecord {
  /// What stays the same when it is renamed: the GUID as text, or a declared screen's name.
  std::string key;
  std::string file;
  Screen::Kind kind = Screen::Kind::Prefab;
  /// False for a scene that is recorded only for its GameObjects.
  bool has_ui = true;
  /// Other screens have instances of it, so totals leave it out.
  bool is_part = false;
  Range draw_calls;
  std::int64_t vertices = 0;
  int game_objects = 0;
  /// Resident bytes of the textures whose size is known; `textures_complete` when that is all of them.
  Bytes known_texture_bytes;
  bool textures_complete = true;
  std::int64_t rebuild_vertices = 0;
  std::optional<float> overdraw;
  /// How many things could not be read or modelled.
  int unknowns = 0;
  /// The ids of its SnapshotTextures, sorted.
  std::vector<AssetRef> textures;
  /// The prefabs that it has instances of, sorted.
  std::vector<Guid> parts;

  bool operator==(const ScreenRecord&) const = default;
};

struct SnapshotTexture {
  AssetRef id;
  /// Its name, when it has no file.
  std::string file;
  /// Empty, zero and nothing when the size is unknown.
  std::string format;
  PixelSize size;
  std::optional<Bytes> resident;

  bool operator==(const SnapshotTexture&) const = default;
};

/// Parts of other screens are left out, and a texture counts once.
struct SnapshotTotals {
  Range draw_calls;
  /// Of the textures whose size is known; `textures_complete` when that is all of them.
  Bytes known_texture_bytes;
  bool textures_complete = true;
  std::int64_t game_objects = 0;
  std::int64_t vertices = 0;
  std::int64_t rebuild_vertices = 0;
};

/// How much of the project the figures stand for.
struct SnapshotCoverage {
  int screens = 0;
  int incomplete_screens = 0;
  int textures = 0;
  int unknown_textures = 0;
  int unreadable_screens = 0;
};

struct Snapshot {
  /// Empty outside version control.
  std::string commit;
  /// In UTC, such as 2026-03-02T09:30:00Z.
  std::string date;
  std::string device;
  std::string tool_version;
  /// A digest of the settings that change figures.
  std::string configuration;
  int unreadable_screens = 0;
  /// Sorted by file, and by id.
  std::vector<ScreenRecord> screens;
  std::vector<SnapshotTexture> textures;

  /// "2026-03-02".
  std::string day() const { return date.substr(0, date.find('T')); }
  SnapshotTotals totals() const;
  SnapshotCoverage coverage() const;
  /// Null when there is none.
  const SnapshotTexture* find_texture(AssetRef id) const;

  bool operator==(const Snapshot&) const = default;
};

/// A snapshot's screens by key. It points into the snapshot.
class ScreensByKey {
 public:
  explicit ScreensByKey(const Snapshot& snapshot);

  /// Null when there is none.
  const ScreenRecord* find(std::string_view key) const;

 private:
  std::unordered_map<std::string_view, const ScreenRecord*> screens_;
};

/// Weeks since some Monday, in UTC, for a time in seconds since 1970.
std::int64_t week_of(std::int64_t time);

/// Why the step from one snapshot to the next is not only the team's work: a change of coverage,
/// configuration, device or tool version. One phrase each; empty when the two compare fairly.
std::vector<std::string> marks_between(const Snapshot& earlier, const Snapshot& later);
/// The marks of one snapshot of a history, against the one before it for the same device.
std::vector<std::string> marks_of(const std::vector<Snapshot>& history, std::size_t index);

}  // namespace drydraw
