#include <ostream>

#include "analyzer/cli/commands.h"
#include "analyzer/config/devices.h"
#include "analyzer/source/disk.h"

namespace drydraw {

namespace {

int run_init(Invocation& run) {
  const std::filesystem::path file = run.root() / kConfigFile;
  if (std::filesystem::exists(file)) throw UsageError(to_utf8(file) + " is already there");
  try {
    write_file(file, embedded_config("starter.yaml"));
  } catch (const InputError& error) {
    throw UsageError(to_utf8(file), error);
  }
  run.console.err << "Wrote " << printable(to_utf8(file)) << '\n';
  return 0;
}

}  // namespace

void add_init(Command& program) {
  program.add("init", "Write a short, commented drydraw.yaml", "drydraw init").project().run(run_init);
}

}  // namespace drydraw
