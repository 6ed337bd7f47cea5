#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "models/fix/file_update.h"

namespace drydraw::writeback {

bool is_read_only(const std::filesystem::path& file);
/// What is in the way of a new file on Windows and macOS: an entry whose name differs from a part of `path` only by
/// case. Empty when there is none.
std::string twin_by_case(const std::filesystem::path& root, const std::string& path);

/// The files that no longer hold what the changes were made from.
std::vector<std::string> changed_since_read(const std::filesystem::path& root,
                                            const std::vector<fix::FileUpdate>& changes);

/// Writes all of the changes or none. Every new content is first put beside its file, under a name that Unity
/// ignores, and only then renamed into place. A journal lets `recover_interrupted_write` take over from a killed
/// process. Throws UsageError. `after_step` is called after each operation on the disk.
void write_together(const std::filesystem::path& root, const std::vector<fix::FileUpdate>& changes,
                    const std::function<void()>& after_step = {});

enum class Recovery { NotNeeded, Discarded, Completed };

/// Completes a write that was killed while renaming, or clears away one that was killed earlier.
Recovery recover_interrupted_write(const std::filesystem::path& root);

}  // namespace drydraw::writeback
