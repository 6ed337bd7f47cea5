#pragma once

#include "tests/support/prefab_writer.h"
#include "tests/support/temp_project.h"

namespace drydraw {

/// Adds Assets/t0.png and onward, for `texture_widget`.
void add_widget_textures(const TempProject& project, int count);
/// A UITexture whose bottom left corner is the rect's position.
PrefabWriter::Id texture_widget(PrefabWriter& prefab, PrefabWriter::Id parent, std::string_view name, Rect rect,
                                int texture, int depth, std::string_view fields = "");
/// A root object with a UIPanel.
PrefabWriter::Id root_panel(PrefabWriter& prefab);
/// A panel of widgets that are 20 to 120 units a side, at random places in `area`, with depths in sequence.
std::string random_panel(unsigned seed, int widgets, int textures, Vec2 area);

}  // namespace drydraw
