#pragma once

#include "analyzer/unity/project.h"

namespace drydraw {

/// The manifest names a package from outside Unity whose files are not in the project, as in a fresh checkout.
bool lacks_third_party_packages(const Project& project);

}  // namespace drydraw
