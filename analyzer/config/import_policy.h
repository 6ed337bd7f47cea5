#pragma once

#include "analyzer/config/typed_yaml.h"
#include "models/textures/policy.h"

namespace drydraw::config {

/// The `import_policy` section.
textures::ImportPolicy read_import_policy(const TypedValue& list);

}  // namespace drydraw::config
