#include "analyzer/lint/hook.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "analyzer/platform/system.h"
#include "analyzer/source/disk.h"
#include "models/base/strings.h"

namespace drydraw::lint {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view kNewScript = "#!/bin/sh\n";
constexpr std::string_view kRunKeptHook = R"sh(kept="$(dirname "$0")/pre-commit.before-drydraw"
[ ! -x "$kept" ] || exec "$kept" "$@"
)sh";
constexpr std::string_view kBlockEnd = "# end of drydraw\n";
// Editors and git clients often run hooks with a short PATH, hence the full path first.
constexpr std::string_view kBlockBody = R"sh((
  cd {} 2>/dev/null && [ -d Assets ] || exit 0
  for program in {} drydraw; do
    if command -v "$program" >/dev/null 2>&1; then exec "$program" lint --staged; fi
  done
  echo "drydraw is not installed, so this commit's UI was not checked." >&2
) || exit
)sh";

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
  return word + '\'';
}

std::string block_start(std::string project) {
  std::ranges::replace(project, '\n', ' ');
  return fmt::format("# drydraw checks the staged UI in ./{}\n", project);
}

bool remove_block(std::string& script, const std::string& project) {
  const std::size_t start = script.find(block_start(project));
  const std::size_t end = script.find(kBlockEnd, start);
  if (end != std::string::npos) script.erase(start, end + kBlockEnd.size() - start);
  return end != std::string::npos;
}

/// Hook managers find their work by the script's name, so adding lines is safer than renaming it. A link is
/// somebody else's file, and a hook that cannot run has been switched off.
bool can_take_lines(const fs::path& file, std::string_view script) {
  const std::string_view line = script.substr(0, script.find('\n'));
  const std::array<std::string_view, 5> shells{"sh", "bash", "dash", "ksh", "zsh"};
  const bool is_shell = std::ranges::any_of(shells, [&](std::string_view shell) {
    const std::string words = std::string(line) + ' ';
    return contains(words, fmt::format("/{} ", shell)) || contains(words, fmt::format(" {} ", shell));
  });
  return script.starts_with("#!") && line.size() < script.size() && is_shell && !fs::is_symlink(file) &&
         platform::can_run(file);
}

}  // namespace

void Hook::install(const std::string& program) const {
  std::string script = read_file(file()).value_or("");
  if (!fs::exists(fs::symlink_status(file()))) {
    script = kNewScript;
  } else if (!remove_block(script, project) && !can_take_lines(file(), script)) {
    if (fs::exists(fs::symlink_status(kept_file())))
      throw InputError(
          fmt::format("cannot be kept, because {} is already there", platform::to_utf8(kept_file().filename())));
    fs::rename(file(), kept_file());
    script = fmt::format("{}{}", kNewScript, kRunKeptHook);
  }
  // It goes first, since many hooks end with `exec` or `exit`.
  script.insert(script.find('\n') + 1, block_start(project) +
                                           fmt::format(kBlockBody, shell_word("./" + project), shell_word(program)) +
                                           std::string(kBlockEnd));
  write_file(file(), script);
  fs::permissions(file(), fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                  fs::perm_options::add);
}

bool Hook::uninstall() const {
  std::string script = read_file(file()).value_or("");
  if (!remove_block(script, project)) return false;
  if (script == kNewScript)
    fs::remove(file());
  else if (script == fmt::format("{}{}", kNewScript, kRunKeptHook) && fs::exists(fs::symlink_status(kept_file())))
    fs::rename(kept_file(), file());
  else
    write_file(file(), script);
  return true;
}

}  // namespace drydraw::lint
