#include "analyzer/cli/commands.h"
#include "analyzer/config/json_schema.h"
#include "reports/usage/formats.h"

namespace drydraw::cli {

void add_schema(Command& program) {
  const auto of_edits = std::make_shared<bool>();
  program
      .add("schema", "The JSON Schema of drydraw.yaml for your editor, or the list of edits as Markdown",
           "drydraw schema -o drydraw.schema.json")
      .flag("--edits", *of_edits, "The schema of an edits file instead")
      .common({"json", "markdown"})
      .run([of_edits](Invocation& run) {
        if (run.format == "markdown") run.emit(usage::edits_markdown());
        if (run.format == "json") run.emit(*of_edits ? config::edits_file_schema() : config::config_schema());
        return 0;
      });
}

}  // namespace drydraw::cli
