#include "analyzer/cli/commands.h"

namespace drydraw::cli {

void add_usage(Command& program) {
  program.add("man", "Write the manual page, in roff", "drydraw man -o drydraw.1")
      .output()
      .run([program](Invocation& run) {
        run.emit(usage::man_page(program.describe(), DRYDRAW_VERSION));
        return 0;
      });
  program
      .add("completions", "Write the script that completes commands in a shell",
           "drydraw completions bash -o drydraw.bash")
      .choice("SHELL", "The shell", usage::shell_names())
      .output()
      .run([program](Invocation& run) {
        run.emit(usage::completion_script(program.describe(), run.arguments.front()));
        return 0;
      });
}

}  // namespace drydraw::cli
