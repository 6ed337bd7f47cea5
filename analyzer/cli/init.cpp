
#include "analyzer/cli/commands.h"
#include "analyzer/config/devices.h"
#include "analyzer/source/disk.h"
#include "analyzer/unity/project.h"
#include "analyzer/workspace/naming_file.h"

namespace drydraw::cli {

namespace {

int run_init(Invocation& run) {
  const std::filesystem::path file = run.root() / config::kConfigFile;
  if (std::filesystem::exists(file)) throw UsageError(platform::to_utf8(file) + " is already there");
  naming_file(platform::to_utf8(file), [&] { write_file(file, config::embedded_config("starter.yaml")); });
  run.console.err << "Wrote " << printable(platform::to_utf8(file)) << '\n';
  return 0;
}

}  // namespace

void add_init(Command& program) {
  program.add("init", "Write a short, commented drydraw.yaml", "drydraw init").project().run(run_init);
}

}  // namespace drydraw::cli
