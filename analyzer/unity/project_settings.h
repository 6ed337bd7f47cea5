#pragma once

#include "analyzer/source/problem_log.h"
#include "analyzer/source/source.h"
#include "models/ui/assets.h"

namespace drydraw {

/// What ProjectSettings says about a build. A file that cannot be read is logged, and leaves its defaults.
ProjectSettings read_project_settings(const Source& source, Platform platform, ProblemLog& problems);

}  // namespace drydraw
