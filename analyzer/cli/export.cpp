#include "analyzer/cli/commands.h"
#include "analyzer/xml/formats.h"

namespace drydraw::cli {

void add_export(Command& program) {
  program
      .add("export", "Write a screen as XML that can be analysed without its project",
           "drydraw export Assets/UI/Shop.prefab -o Shop.xml")
      .file()
      .common({"xml"})
      .run([](Invocation& run) {
        const LoadedScreen loaded = run.load_argument();
        run.emit(xml::write_xml(*loaded.screen, *loaded.assets, loaded.device));
        return 0;
      });
  program.add("xsd", "Write the XML Schema of that format", "drydraw xsd -o drydraw.xsd")
      .output()
      .run([](Invocation& run) {
        run.emit(xml::xml_schema());
        return 0;
      });
}

}  // namespace drydraw::cli
