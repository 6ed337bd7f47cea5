#pragma once

#include "analyzer/unity/project.h"

namespace drydraw::unity {

/// What ProjectSettings says about a build. A file that cannot be read is logged, and leaves its defaults.
ProjectSettings read_project_settings(const Source& source, Platform platform, ProblemLog& problems);

/// The manifest names a package from outside Unity whose files are not in the project, as in a fresh checkout.
bool lacks_third_party_packages(const Project& project);

}  // namespace drydraw::unity
