#pragma once

#include <filesystem>
#include <optional>

namespace drydraw {

/// The Unity project that holds `start`, or else the only one below it. Throws UsageError when there are
/// several below it.
std::optional<std::filesystem::path> find_project_root(const std::filesystem::path& start);

}  // namespace drydraw
