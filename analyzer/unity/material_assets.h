#pragma once

#include "analyzer/unity/yaml.h"
#include "models/ui/assets.h"

namespace drydraw {

Material read_material(YamlNode fields, Guid own);

}  // namespace drydraw
