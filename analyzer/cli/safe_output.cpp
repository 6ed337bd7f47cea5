#include <fmt/format.h>

#include <random>

#include "analyzer/cli/commands.h"
#include "analyzer/history/history.h"
#include "analyzer/platform/utf8_path.h"
#include "analyzer/source/disk.h"
#include "analyzer/workspace/dependencies.h"
#include "analyzer/writeback/transaction.h"
#include "models/base/file_names.h"
#include "models/base/strings.h"

namespace drydraw::cli {

namespace fs = std::filesystem;

namespace {

bool is_unity_asset(const fs::path& file) {
  std::error_code error;
  const std::string name = platform::to_utf8(file.filename());
  const std::string folder = platform::to_utf8(file.parent_path().filename());
  const bool is_setting = (folder == "ProjectSettings" || folder == "Packages") && fs::exists(file, error);
  return is_unity_text(name) || has_extension(name, {".meta"}) || is_setting ||
         fs::exists(fs::path(file) += ".meta", error);
}

/// Empty when a file can be made there.
std::string trouble_in(fs::path folder) {
  std::error_code error;
  while (folder.has_relative_path() && !fs::exists(folder, error)) folder = folder.parent_path();
  if (!fs::is_directory(folder, error)) return "cannot be written: " + platform::to_utf8(folder) + " is not a folder";
  const fs::path probe = folder / fmt::format(".drydraw-{:08x}.tmp", std::random_device{}());
  try {
    write_file(probe, "");
  } catch (const InputError& refusal) {
    return refusal.what();
  }
  fs::remove(probe, error);
  return {};
}

std::string trouble_with(const Invocation& run, const fs::path& output) {
  std::error_code error;
  if (run.writes_folder()) return trouble_in(output);
  if (fs::is_directory(output, error)) return "is a folder; name a file";
  if (fs::exists(output, error) && !fs::is_regular_file(output, error)) return {};  // A pipe or a device.
  const fs::path file = fs::exists(output, error) ? fs::canonical(output, error) : output;
  const auto is_output = [&](const std::string& value) { return fs::equivalent(run.resolve(value), file, error); };
  const std::string name = platform::to_utf8(file.filename());
  const bool is_own =
      equal_ignoring_case(name, config::kConfigFile) || equal_ignoring_case(name, history::kHistoryFile);
  if (std::ranges::any_of(run.values, is_output) || (is_own && fs::exists(file, error)))
    return "is one of drydraw's inputs; name another file";
  if (is_unity_asset(file) || is_unity_asset(output))
    return "is a Unity asset; name a file outside the project's assets";
  if (writeback::is_read_only(file)) return "is read-only; name another file, or make it writable";
  return trouble_in(file.parent_path());
}

}  // namespace

void require_safe_output(const Invocation& run) {
  if (run.output.empty() || run.output == "-") return;
  if (const std::string trouble = trouble_with(run, run.resolve(run.output)); !trouble.empty())
    throw UsageError(run.output + ": " + trouble);
}

}  // namespace drydraw::cli
