#pragma once

#include <map>

#include "models/figures/figures.h"

// The figures of a whole project at one commit.

namespace drydraw::history {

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
  /// Their keys. The first release stored only the count.
  std::set<std::string> unreadable;
  /// With the scenes that have no UI. Sorted by file, and without details.
  std::vector<Figures> screens;
  /// Sorted by id.
  std::vector<SnapshotTexture> textures;
  /// By key, a hash of each screen's file, when version control cannot say which files changed.
  std::map<std::string, std::string> digests;

  /// "2026-03-02".
  std::string day() const { return date.substr(0, date.find('T')); }
  Figures totals() const;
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
  const Figures* find(const std::string& key) const;

 private:
  std::unordered_map<std::string, const Figures*> screens_;
};

/// Weeks since some Monday, in UTC, for a time in seconds since 1970.
std::int64_t week_of(std::int64_t time);

/// Why the step from one snapshot to the next is not only the team's work: a change of coverage,
/// configuration, device or tool version. One phrase each; empty when the two compare fairly.
std::vector<std::string> marks_between(const Snapshot& earlier, const Snapshot& later);
/// The marks of one snapshot of a history, against the one before it for the same device.
std::vector<std::string> marks_of(const std::vector<Snapshot>& history, std::size_t index);

}  // namespace drydraw::history
