#pragma once

#include "analyzer/unity/yaml.h"
#include "models/ui/component.h"

namespace drydraw::unity {

/// A subclass writes the fields of its base classes, so they say what it is. Its name breaks the ties.
std::shared_ptr<Component> identify_by_fields(YamlNode behaviour, std::string_view name);
bool has_graphic_fields(YamlNode behaviour);

}  // namespace drydraw::unity
