#pragma once

#include <filesystem>

#include "reports/common/json.h"

namespace drydraw {

struct RunResult {
  int exit_code = 0;
  std::string out;
  std::string err;

  Json json() const;
};

/// A project in a temporary folder, in which commands run in process.
class TempProject {
 public:
  /// An empty Unity 2022.3 project.
  TempProject();
  /// A copy of a folder of `fixtures`.
  explicit TempProject(std::string_view fixture);
  TempProject(const TempProject&) = delete;
  TempProject& operator=(const TempProject&) = delete;
  ~TempProject();

  const std::filesystem::path& root() const { return root_; }
  void write(const std::string& path, std::string_view content) const;
  /// Also writes a .meta, with `importer` after the GUID, which is `guid_of(path)`.
  void add_asset(const std::string& path, std::string_view content, std::string_view importer = "") const;
  /// A PNG imported as a sprite. `settings` are further lines of its TextureImporter, which win over the defaults.
  void add_sprite(const std::string& path, int width = 64, int height = 64, std::string_view settings = "") const;
  std::string read(const std::string& path) const;
  void remove(const std::string& path) const;

  RunResult run(const std::vector<std::string>& arguments) const;
  /// Adds `--format json`. Throws unless the exit code is 0 or 1.
  Json json(std::vector<std::string> arguments) const;
  /// The `analyze --elements` entry of one file.
  Json screen(const std::string& file) const;

 private:
  std::filesystem::path root_;
};

std::filesystem::path source_path(std::string_view relative);
std::string guid_of(std::string_view path);
/// `{fileID: ID, guid: ..., type: 3}`.
std::string ref_to(std::string_view path, std::int64_t id);
inline std::string sprite_ref(std::string_view path) { return ref_to(path, 21300000); }
/// White, with one translucent pixel when `alpha`.
std::string make_png(int width, int height, bool alpha = true);

}  // namespace drydraw
