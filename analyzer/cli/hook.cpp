#include "analyzer/lint/hook.h"

#include <fmt/core.h>

#include "analyzer/cli/commands.h"
#include "analyzer/cli/git_project.h"
#include "analyzer/platform/system.h"
#include "analyzer/source/disk.h"
#include "analyzer/workspace/naming_file.h"

namespace drydraw {

namespace {

int change_hook(Invocation& invocation, const std::function<std::string(const Hook&)>& action) {
  const GitProject project =
      require_git_project(invocation, "Other systems' triggers can run `drydraw lint --files-from LIST --overlay DIR`");
  const Hook hook{project.repository->own_path("hooks"), project.repository->prefix_of(project.root)};
  naming_file(to_utf8(hook.file()), [&] { invocation.emit(printable(action(hook)) + '\n'); });
  return 0;
}

}  // namespace

void add_hook(Command& program) {
  Command hook = program.add("hook", "Add or remove the git pre-commit hook", "drydraw hook install");
  hook.add("install", "Run `lint --staged` before each commit, and keep any hook that is there", "drydraw hook install")
      .project()
      .run([](Invocation& invocation) {
        return change_hook(invocation, [](const Hook& place) {
          place.install(to_utf8(own_executable()));
          return fmt::format("{} now runs `drydraw lint --staged`. `git commit --no-verify` skips it.",
                             to_utf8(place.file()));
        });
      });
  hook.add("uninstall", "Take drydraw out of the hook again", "drydraw hook uninstall")
      .project()
      .run([](Invocation& invocation) {
        return change_hook(invocation, [](const Hook& place) {
          return fmt::format("drydraw is {} in {}.", place.uninstall() ? "no longer" : "not", to_utf8(place.file()));
        });
      });
}

}  // namespace drydraw
