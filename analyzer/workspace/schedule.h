#pragma once

#include "analyzer/unity/project.h"

namespace drydraw {

/// Calls `work` with the index of each name, on all threads, and keeps those busy: the largest files start first, and a
/// thread that would wait for another's asset reads a later prefab instead.
void schedule_screens(const unity::Project& project, const std::vector<std::string>& names,
                      const std::function<bool(const std::string&)>& is_file,
                      const std::function<void(std::size_t)>& work);

}  // namespace drydraw
