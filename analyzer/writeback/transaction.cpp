#include "analyzer/writeback/transaction.h"

#include <fmt/core.h>

#include <set>
#include <sstream>

#include "analyzer/source/disk.h"
#include "analyzer/workspace/workspace.h"
#include "models/base/strings.h"

namespace drydraw::writeback {

namespace {

namespace fs = std::filesystem;

constexpr std::string_view kJournalFile = ".drydraw-journal";
constexpr std::string_view kStagingHeader = "drydraw journal 1: staging";
constexpr std::string_view kRenamingHeader = "drydraw journal 1: renaming";

/// One line of the journal.
struct StagedFile {
  /// Of the content that is to be replaced.
  std::string digest;
  std::string path;
};

std::string digest_of(const std::optional<std::string>& content) {
  return (content ? Guid::from_name(*content) : Guid{}).text();
}

/// A link stays a link.
fs::path real_path(const fs::path& root, const std::string& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(root / platform::to_path(path), error);
  return error ? root / platform::to_path(path) : real;
}

fs::path staged_path(const fs::path& root, const std::string& path) {
  return real_path(root, path).parent_path() / fmt::format(".drydraw-{}.new", Guid::from_name(path).text());
}

std::string journal_text(std::string_view header, const std::vector<StagedFile>& files) {
  std::string text = std::string(header) + '\n';
  for (const StagedFile& file : files) text += file.digest + ' ' + file.path + '\n';
  return text;
}

/// A killed `write_file` leaves its own temporary file too.
void remove_leftovers(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> leftovers;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string name = platform::to_utf8(entry.path().filename());
    if (name.starts_with(".drydraw-") && (name.ends_with(".new") || name.ends_with(".tmp")))
      leftovers.push_back(entry.path());
  }
  for (const fs::path& leftover : leftovers) fs::remove(leftover, error);
}

void clear_away(const fs::path& root, const std::vector<StagedFile>& files) {
  std::error_code error;
  std::set<fs::path> folders{root};
  for (const StagedFile& file : files) folders.insert(staged_path(root, file.path).parent_path());
  for (const fs::path& folder : folders) {
    remove_leftovers(folder);
    // Only a folder that was made for a new file can be empty here.
    if (folder != root && fs::is_empty(folder, error)) fs::remove(folder, error);
  }
  fs::remove(root / kJournalFile, error);
}

void stage(const fs::path& root, const fix::FileUpdate& change) {
  const fs::path staged = staged_path(root, change.path);
  write_file(staged, change.after);
  std::error_code error;
  if (change.before) fs::permissions(staged, fs::status(real_path(root, change.path), error).permissions(), error);
}

void put_in_place(const fs::path& root, const std::string& path) {
  std::error_code error;
  fs::rename(staged_path(root, path), real_path(root, path), error);
  if (error) throw InputError("cannot be replaced: " + error.message());
}

/// Returns false when a file could not be put back.
bool roll_back(const fs::path& root, std::span<const fix::FileUpdate> done) {
  try {
    std::error_code error;
    for (const fix::FileUpdate& change : done) {
      if (change.before) write_file(real_path(root, change.path), *change.before);
      if (!change.before) fs::remove(real_path(root, change.path), error);
    }
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

bool is_read_only(const fs::path& file) {
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  return fs::exists(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none;
}

std::string twin_by_case(const fs::path& root, const std::string& path) {
  std::error_code error;
  fs::path missing = root / platform::to_path(path);
  if (fs::exists(missing, error)) return {};
  while (missing.has_relative_path() && !fs::exists(missing.parent_path(), error)) missing = missing.parent_path();
  for (const fs::directory_entry& entry : fs::directory_iterator(missing.parent_path(), error)) {
    if (equal_ignoring_case(platform::to_utf8(entry.path().filename()), platform::to_utf8(missing.filename())))
      return platform::to_utf8(entry.path().lexically_relative(root));
  }
  return {};
}

std::vector<std::string> changed_since_read(const fs::path& root, const std::vector<fix::FileUpdate>& changes) {
  std::vector<std::string> changed;
  for (const fix::FileUpdate& change : changes) {
    if (read_file(root / platform::to_path(change.path)) != change.before) changed.push_back(change.path);
  }
  return changed;
}

void write_together(const fs::path& root, const std::vector<fix::FileUpdate>& changes,
                    const std::function<void()>& after_step) {
  if (changes.empty()) return;
  std::vector<StagedFile> files;
  for (const fix::FileUpdate& change : changes) files.push_back({digest_of(change.before), change.path});
  std::string current;
  const auto step = [&](std::string_view file, const std::function<void()>& operation) {
    current = file;
    operation();
    if (after_step) after_step();
  };
  std::size_t renamed = 0;
  try {
    step(kJournalFile, [&] { write_file(root / kJournalFile, journal_text(kStagingHeader, files)); });
    for (const fix::FileUpdate& change : changes) step(change.path, [&] { stage(root, change); });
    step(kJournalFile, [&] { write_file(root / kJournalFile, journal_text(kRenamingHeader, files)); });
    for (; renamed < changes.size(); ++renamed)
      step(changes[renamed].path, [&] { put_in_place(root, changes[renamed].path); });
  } catch (const InputError& error) {
    if (!roll_back(root, std::span(changes).first(renamed)))
      throw UsageError(
          fmt::format("{} {}; some files are changed, and the next run will complete the rest", current, error.what()));
    clear_away(root, files);
    throw UsageError(fmt::format("{} {}; no file was changed", current, error.what()));
  }
  clear_away(root, files);
}

Recovery recover_interrupted_write(const fs::path& root) {
  const std::optional<std::string> journal = read_file(root / kJournalFile);
  if (!journal) return Recovery::NotNeeded;
  std::istringstream lines(*journal);
  std::string header;
  std::getline(lines, header);
  if (header != kStagingHeader && header != kRenamingHeader)
    throw UsageError(fmt::format("{} was left by another version of drydraw; check the project's files, and delete it",
                                 kJournalFile));
  std::vector<StagedFile> files;
  for (StagedFile file; lines >> file.digest && lines.ignore() && std::getline(lines, file.path);) {
    const fs::path path = platform::to_path(file.path).lexically_normal();
    if (!path.empty() && !path.has_root_path() && *path.begin() != "..") files.push_back(file);
  }
  for (const StagedFile& file : files) {
    // What a person has changed since then is theirs.
    const bool waiting = header == kRenamingHeader && fs::exists(staged_path(root, file.path)) &&
                         digest_of(read_file(real_path(root, file.path))) == file.digest;
    if (waiting) put_in_place(root, file.path);
  }
  clear_away(root, files);
  return header == kRenamingHeader ? Recovery::Completed : Recovery::Discarded;
}

}  // namespace drydraw::writeback
