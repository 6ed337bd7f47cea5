#pragma once

#include "tests/support/prefab_writer.h"
#include "tests/support/temp_project.h"

namespace drydraw {

int calls_of(const TempProject& project, const std::string& file);
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// A prefab that is one instance of `source`, with the id 77, as editors before 2022.2 save it. `overrides` are
/// entries of m_Modifications.
std::string variant_of(std::string_view source, const std::string& overrides = " []");
std::string override_entry(std::string_view source, PrefabWriter::Id target, std::string_view property, int value);

void use_editor(const TempProject& project, std::string_view version, int packer_mode = 0);

}  // namespace drydraw
