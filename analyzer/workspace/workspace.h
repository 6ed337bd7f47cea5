#pragma once

#include <filesystem>

#include "analyzer/config/config.h"
#include "analyzer/source/concurrency.h"
#include "analyzer/source/source.h"
#include "models/edits/experiment.h"

namespace drydraw::unity {
class Project;
}

namespace drydraw {

class Dependencies;

/// Wrong usage or configuration: the run ends with this message and exit code 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  /// "FILE:LINE: cause".
  UsageError(const std::string& file, const InputError& error);
};

struct WorkspaceOptions {
  std::optional<Platform> platform;
  /// Empty for the configuration's device, or else the platform's current one.
  std::vector<std::string> devices;
  /// Empty for each device's own.
  std::vector<PixelSize> resolutions;
  /// 0 means one for each core.
  int jobs = 0;
  /// Where facts about single files are kept; empty for no cache.
  std::filesystem::path cache_folder;
  /// The configuration is from another commit, so a declared screen that does not fit the files is only unreadable.
  bool borrows_config = false;
};

/// A screen with the assets it refers to: the project's, an overlay on them, or an XML file's own.
struct LoadedScreen {
  std::shared_ptr<const Screen> screen;
  std::shared_ptr<const Assets> assets;
  std::shared_ptr<const EditFiles> files;
  Device device;

  Subject subject() const { return {*screen, *assets, *files, device}; }
  /// A copy. Throws InputError for an edit that cannot be applied.
  LoadedScreen edited(const Edits& edits) const;
};

inline Guid declared_guid(const std::string& name) { return Guid::from_name("screen " + name); }

/// One state of a project's files with its configuration: what every command works on. Safe to share among threads.
class Workspace {
 public:
  /// Throws UsageError for a wrong configuration or device. Reads no asset until it is needed.
  Workspace(std::shared_ptr<const Source> source, WorkspaceOptions options);
  /// Saves the cache.
  ~Workspace();

  const Source& source() const { return *source_; }
  const WorkspaceOptions& options() const { return options_; }
  const config::Config& config() const { return config_; }
  const unity::Project& project() const { return *project_; }
  /// Scans the whole project on first use.
  const Dependencies& dependencies() const;
  /// The chosen devices, each with the resolution to simulate. The first is the default everywhere.
  const std::vector<Device>& devices() const { return devices_; }
  const Device& device() const { return devices_.front(); }
  /// A built-in or configured device. Throws UsageError, with a suggestion.
  Device find_device(std::string_view name) const;

  /// The prefabs, scenes, XML files and declared screens at or below `paths`, sorted; all when there are
  /// no paths. Some will turn out to hold no UI. Throws UsageError for a path that is not there.
  std::vector<std::string> screen_names(const std::vector<std::string>& paths = {}) const;
  /// The assets at or below one path; those of Assets and Packages for an empty one. Throws UsageError.
  std::vector<std::string> files_at(const std::string& path) const;
  bool is_declared(std::string_view name) const;
  bool is_excluded(std::string_view file) const;

  /// Throws InputError for a file that cannot be read, and UsageError for a wrongly declared screen.
  LoadedScreen load(const std::string& name, const Device& device) const;
  LoadedScreen load(const std::string& name) const { return load(name, device()); }

  /// The project's assets with an empty screen, for edits that change assets only.
  LoadedScreen assets_alone(const Device& device) const;

  /// Loads each name and calls `visit` with its index, on several threads. What cannot be read goes to
  /// `problems` instead. Files without UI are visited too.
  void for_each_screen(const std::vector<std::string>& names, const Device& device,
                       const std::function<void(std::size_t, const LoadedScreen&)>& visit) const;
  /// What `action` finds wrong with the file goes to `problems`.
  void noting_problems(const std::string& file, const std::function<void()>& action) const;
  /// Everything met so far, sorted by file.
  std::vector<Problem> problems() const;

  /// Called from any thread with the number of files done and their total.
  std::function<void(std::size_t, std::size_t)> on_progress;

 private:
  void visit_files_at(const std::string& path, const std::function<void(const std::string&)>& visit) const;
  LoadedScreen load_declared(const config::DeclaredScreen& declared, const Device& device) const;
  Device prepared(Device device) const;

  std::shared_ptr<const Source> source_;
  WorkspaceOptions options_;
  config::Config config_;
  std::unique_ptr<unity::Project> project_;
  std::vector<Device> devices_;
  Once<std::unique_ptr<Dependencies>> dependencies_;
};

}  // namespace drydraw
