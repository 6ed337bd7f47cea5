#pragma once

#include "analyzer/source/git_source.h"
#include "analyzer/survey/survey.h"
#include "models/history/snapshot.h"

namespace drydraw::history {

/// Gathers the snapshot of one device from what a survey visits.
class SnapshotBuilder {
 public:
  /// Called from any thread. The survey must measure overdraw.
  void add(const survey::State& state);
  void add_unreadable(const Workspace& workspace, const survey::Survey& survey);
  void forget(const std::string& name) { files_.erase(name); }
  /// With no commit or date yet.
  Snapshot snapshot(const Workspace& configured, const Device& device) const;

 private:
  struct Entry {
    /// Only the name and the GUID of a file that cannot be read.
    Figures figures;
    bool readable = true;
    std::vector<SnapshotTexture> textures;
  };

  std::mutex mutex_;
  std::map<std::string, Entry> files_;
};

/// For a snapshot of the files on disk, which no commit stands for.
void add_digests(Snapshot& snapshot, const Source& source);

/// Takes snapshots of one state of a project after another. Between two commits it simulates only the screens
/// that the changed files reach. All states are read with one configuration, so that their figures compare.
class Recorder {
 public:
  /// `configured` gives the configuration and the options, and must outlive this.
  explicit Recorder(const Workspace& configured) : configured_(configured) {}

  /// One for each device, with no commit or date yet.
  std::vector<Snapshot> take_working_tree();
  std::vector<Snapshot> take(std::shared_ptr<const GitSource> files);

  /// Over all snapshots so far.
  std::size_t screens_simulated() const { return screens_simulated_; }
  /// Of the latest state.
  std::vector<Problem> problems() const { return (workspace_ ? *workspace_ : configured_).problems(); }

 private:
  std::vector<Snapshot> update(const Workspace& workspace, const std::vector<std::string>& names);

  const Workspace& configured_;
  std::shared_ptr<const GitSource> files_;
  std::unique_ptr<Workspace> workspace_;
  /// By device.
  std::map<std::string, SnapshotBuilder> builders_;
  std::size_t screens_simulated_ = 0;
};

}  // namespace drydraw::history
