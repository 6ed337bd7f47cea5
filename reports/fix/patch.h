#pragma once

#include <vector>

#include "models/fix/file_update.h"

namespace drydraw {

/// A unified diff that `git apply` accepts. `prefix` is the project's folder within its repository, with its slash.
std::string patch_text(const std::vector<FileUpdate>& changes, const std::string& prefix);

}  // namespace drydraw
