#include <fmt/core.h>

#include "analyzer/cli/commands.h"
#include "analyzer/lint/lint.h"
#include "analyzer/source/disk.h"
#include "analyzer/workspace/naming_file.h"

namespace drydraw::cli {

namespace {

int write_baseline(Invocation& invocation) {
  invocation.lock_project();
  const Workspace& workspace = invocation.workspace();
  const lint::Baseline baseline =
      lint::updated_baseline(workspace, survey::Scope::of_paths(workspace, invocation.paths()));
  print_problems(invocation, workspace.problems());
  if (!invocation.output.empty()) {
    invocation.emit(baseline.text());
    return 0;
  }
  naming_file(lint::kBaselineFile, [&] { write_file(invocation.root() / lint::kBaselineFile, baseline.text()); });
  invocation.emit(
      invocation.format == "json"
          ? fmt::format("{{\"schema\": 1, \"file\": \"{}\", \"accepted\": {}}}\n", lint::kBaselineFile, baseline.size())
          : fmt::format("{} accepts {}. Commit it.\n", lint::kBaselineFile,
                        counted(static_cast<std::int64_t>(baseline.size()), "finding")));
  return 0;
}

}  // namespace

void add_baseline(Command& program) {
  program
      .add("baseline", "Accept today's findings, so that plain `lint` reports only what is new or worse",
           "drydraw baseline")
      .paths()
      .common({"text", "json"})
      .run(write_baseline);
}

}  // namespace drydraw::cli
