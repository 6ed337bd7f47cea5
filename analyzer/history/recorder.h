#pragma once

#include "analyzer/changes/change.h"
#include "analyzer/workspace/workspace.h"
#include "models/history/snapshot.h"

namespace drydraw {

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
  struct Measured {
    bool readable = false;
    /// Nothing for a prefab without UI.
    std::optional<ScreenRecord> screen;
    std::vector<SnapshotTexture> textures;
  };
  using Measurements = std::map<std::string, Measured>;

  std::vector<Snapshot> update(const Workspace& workspace, const std::vector<std::string>& names);
  static Measured measure(const Workspace& workspace, const std::string& name, const Device& device);
  Snapshot assemble(const Measurements& measurements, const Device& device) const;

  const Workspace& configured_;
  std::shared_ptr<const GitSource> files_;
  std::unique_ptr<Workspace> workspace_;
  /// By device.
  std::map<std::string, Measurements> measurements_;
  std::size_t screens_simulated_ = 0;
};

}  // namespace drydraw
