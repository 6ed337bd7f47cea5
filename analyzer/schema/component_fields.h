#pragma once

#include "analyzer/schema/fields.h"
#include "models/ui/common_components.h"
#include "models/ui/ngui_components.h"

// What the files that describe components share.

namespace drydraw::schema {

template <class... Words>
constexpr std::array<std::string_view, sizeof...(Words)> names(Words... words) {
  return {words...};
}

inline void append(Fields& fields, std::initializer_list<Field> more) { fields.insert(fields.end(), more); }

constexpr auto kAlignmentNames =
    names("top-left", "top", "top-right", "left", "center", "right", "bottom-left", "bottom", "bottom-right");
constexpr auto kFillMethodNames = names("horizontal", "vertical", "radial-90", "radial-180", "radial-360");
constexpr auto kFontStyleNames = names("normal", "bold", "italic", "bold-italic");

void add_ugui_fields(Component& component, Fields& fields);
void add_ngui_fields(Component& component, Fields& fields);

}  // namespace drydraw::schema
