#include "analyzer/xml/formats.h"
#include "tests/fuzz/fuzz_target.h"
#include "tests/fuzz/targets/targets.h"

namespace drydraw {

void fuzz_xml(std::string_view input) {
  static const Device device = fuzz_workspace(std::make_shared<MemorySource>()).device();
  std::string exported;
  Figures figures;
  try {
    const xml::XmlScreen xml = xml::read_xml("fuzz.xml", input, device.platform);
    if (!is_quick(xml.screen)) return;
    figures = checked_figures(xml.screen, *xml.assets, device);
    exported = xml::write_xml(xml.screen, *xml.assets, device);
  } catch (const InputError&) {
    return;
  }
  const xml::XmlScreen again = xml::read_xml("fuzz.xml", exported, device.platform);
  require(again.screen.size() == figures[Metric::GameObjects].guess, "an export keeps every object");
}

/// The exports of the prefab target's inputs.
std::vector<std::string> xml_seeds() {
  std::vector<std::string> seeds;
  for (const std::string& input : starting_inputs(fuzz_targets().front())) {
    std::vector<std::string> screens;
    const Workspace workspace = fuzz_workspace(unbundle(input, screens));
    workspace.for_each_screen({screens.front()}, workspace.device(), [&](std::size_t, const LoadedScreen& loaded) {
      seeds.push_back(xml::write_xml(*loaded.screen, *loaded.assets, loaded.device));
    });
  }
  return seeds;
}

}  // namespace drydraw
