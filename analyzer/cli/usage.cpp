#include "analyzer/cli/commands.h"
#include "reports/usage/command_help.h"

namespace drydraw {

void add_usage(Command& program) {
  program.add("man", "Write the manual page, in roff", "drydraw man -o drydraw.1")
      .output()
      .run([program](Invocation& run) {
        run.emit(man_page(program.describe(), DRYDRAW_VERSION));
        return 0;
      });
  program
      .add("completions", "Write the script that completes commands in a shell",
           "drydraw completions bash -o drydraw.bash")
      .choice("SHELL", "The shell", shell_names())
      .output()
      .run([program](Invocation& run) {
        run.emit(completion_script(program.describe(), run.arguments.front()));
        return 0;
      });
}

}  // namespace drydraw
