#include "analyzer/workspace/xml_screens.h"

#include <fmt/core.h>

#include "analyzer/xml/formats.h"
#include "analyzer/xml/table_files.h"
#include "models/base/file_names.h"

namespace drydraw {

namespace {

struct OwnedXml {
  explicit OwnedXml(xml::XmlScreen read) : xml(std::move(read)), files(xml.screen, *xml.assets) {}

  xml::XmlScreen xml;
  xml::TableFiles files;
};

/// A capture was laid out once, for the Game view that it was taken in.
void use_captured_resolution(Screen& screen, PixelSize& size, bool asked_for) {
  if (!screen.capture || !screen.capture->resolution) return;
  const PixelSize captured = *screen.capture->resolution;
  if (asked_for && size != captured) {
    screen.unknown.push_back(fmt::format("the figures are for {}x{}, where it was captured, and not for {}x{}",
                                         captured.width, captured.height, size.width, size.height));
  }
  size = captured;
}

}  // namespace

bool is_xml_screen(const Source& source, const std::string& file, bool named) {
  constexpr std::size_t kStart = 4096;
  if (!is_xml_file(file)) return false;
  try {
    return named || xml::is_screen_xml(source.read(file, kStart).value_or("").substr(0, kStart));
  } catch (const InputError&) {
    return true;  // Loading it will say why it cannot be read.
  }
}

LoadedScreen load_xml_screen(const Source& source, const std::string& file, Device device, bool may_turn) {
  const std::optional<std::string> text = read_content(source, file);
  if (!text) throw InputError(Fault::Absent, "is not in the checkout");
  const auto owned = std::make_shared<OwnedXml>(xml::read_xml(file, *text, device.platform));
  PixelSize& size = device.resolution;
  if (may_turn && owned->xml.assets->settings().portrait && size.width > size.height)
    std::swap(size.width, size.height);
  device.editor = owned->xml.assets->settings().target.editor;
  use_captured_resolution(owned->xml.screen, size, !may_turn);
  return {{owned, &owned->xml.screen}, {owned, owned->xml.assets.get()}, {owned, &owned->files}, device};
}

}  // namespace drydraw
