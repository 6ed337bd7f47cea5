#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace drydraw {

/// Plays each screen of two copies of a project, in several states, and looks and taps at many points. It shares none
/// of its reasoning with models/sameness. Returns the first difference of each screen, and each changed file that
/// yaml-cpp could read and no longer can.
std::vector<std::string> differences_in_play(const std::filesystem::path& before, const std::filesystem::path& after);

}  // namespace drydraw
