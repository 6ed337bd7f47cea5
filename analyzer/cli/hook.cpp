#include "analyzer/lint/hook.h"

#include <fmt/core.h>

#include "analyzer/cli/commands.h"
#include "analyzer/platform/system.h"
#include "analyzer/source/disk.h"
#include "analyzer/workspace/naming_file.h"

namespace drydraw::cli {

namespace {

int change_hook(Invocation& invocation, const std::function<std::string(const lint::Hook&)>& action) {
  const changes::GitProject project =
      require_git_project(invocation, "Other systems' triggers can run `drydraw lint --files-from LIST --overlay DIR`");
  const lint::Hook hook{project.repository->own_path("hooks"), project.repository->prefix_of(project.root)};
  naming_file(platform::to_utf8(hook.file()), [&] { invocation.emit(printable(action(hook)) + '\n'); });
  return 0;
}

}  // namespace

void add_hook(Command& program) {
  Command hook = program.add("hook", "Add or remove the git pre-commit hook", "drydraw hook install");
  hook.add("install", "Run `lint --staged` before each commit, and keep any hook that is there", "drydraw hook install")
      .project()
      .run([](Invocation& invocation) {
        return change_hook(invocation, [](const lint::Hook& place) {
          place.install(platform::to_utf8(platform::own_executable()));
          return fmt::format("{} now runs `drydraw lint --staged`. `git commit --no-verify` skips it.",
                             platform::to_utf8(place.file()));
        });
      });
  hook.add("uninstall", "Take drydraw out of the hook again", "drydraw hook uninstall")
      .project()
      .run([](Invocation& invocation) {
        return change_hook(invocation, [](const lint::Hook& place) {
          return fmt::format("drydraw is {} in {}.", place.uninstall() ? "no longer" : "not",
                             platform::to_utf8(place.file()));
        });
      });
}

}  // namespace drydraw::cli
