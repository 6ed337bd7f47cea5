#pragma once

#include "tests/support/temp_project.h"

namespace drydraw {

/// A small game for tests of version control, which run real programs in a shell.
///
/// Common.spriteatlasv2 packs the folder Art/Common, with c0.png to c3.png; Art/Loose has l0.png to l5.png.
/// Button shows c0. Shop shows c1, c2 and a Button; Menu c1 and a Button; Credits l0. The budget is 2 draw calls.
class GitGame : public TempProject {
 public:
  /// Not in a repository yet.
  GitGame();

  /// Runs in the project, with the built drydraw on the PATH and none of the user's git settings.
  RunResult shell(const std::string& script) const;
  /// The output. Throws unless the script succeeds.
  std::string must(const std::string& script) const;
  /// A repository on `main` with everything committed, and the hook installed.
  void start() const;
  /// Stages everything, and commits through the hook.
  RunResult commit() const { return shell("git add -A && git commit -qm change"); }
  void commit_unchecked() const { must("git add -A && git commit -qm change --no-verify"); }
  /// Stages everything, and gives the JSON of `lint --staged`.
  Json staged() const;

  /// Assets/UI/NAME.prefab: a row of images such as "c0" or "l3", each named after its sprite.
  void prefab(const std::string& name, const std::vector<std::string>& sprites, bool with_button = false) const;
  /// Three draw calls in Button, and four in its users.
  void spoil_button() const { prefab("Button", {"l1", "l2", "l3"}); }
  static std::string sprite(const std::string& name);
};

/// "RULE FILE" for each finding of a level, sorted.
std::vector<std::string> findings_at(const Json& result, std::string_view level);

}  // namespace drydraw
