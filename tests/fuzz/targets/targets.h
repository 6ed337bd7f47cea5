#pragma once

#include "analyzer/source/memory_source.h"
#include "analyzer/workspace/workspace.h"
#include "models/figures/figures.h"

namespace drydraw {

/// Unity's dialect, prefab expansion, the simulation and the rules. The input is a prefab, which is added to the demo
/// game. A line `=== PATH` starts another file, such as a nested prefab, a font asset or a .meta.
void fuzz_prefab(std::string_view input);
std::vector<std::string> prefab_seeds();
/// The XML reader, the simulation and the XML writer.
void fuzz_xml(std::string_view input);
std::vector<std::string> xml_seeds();
/// Rich text and BB-code, and the three text engines. The first line chooses their settings.
void fuzz_text(std::string_view input);
std::vector<std::string> text_seeds();
/// The reader of edits files, and the edits themselves.
void fuzz_edits(std::string_view input);
std::vector<std::string> edits_seeds();

/// fixtures/demo.
const MemorySource& demo_files();
/// On one thread, with no cache.
Workspace fuzz_workspace(std::shared_ptr<const Source> source);
/// The demo with the files of an input to `fuzz_prefab`. Adds the prefabs and scenes among them to `screens`.
std::shared_ptr<MemorySource> unbundle(std::string_view input, std::vector<std::string>& screens);

/// Throws std::logic_error unless `holds`.
void require(bool holds, std::string_view what);
/// Whether simulating it under the sanitizers leaves time for other inputs.
bool is_quick(const Screen& screen);
/// Simulates, and checks what must hold of any figures.
Figures checked_figures(const Screen& screen, const Assets& assets, const Device& device);

}  // namespace drydraw
