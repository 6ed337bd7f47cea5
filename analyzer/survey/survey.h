#pragma once

#include "analyzer/workspace/workspace.h"
#include "models/figures/blame.h"
#include "models/rules/check.h"

// The one way to measure screens. Every command says what to look at and what it wants, and gets figures and findings.
//
// Each state of a screen is simulated once, and the rules see that very simulation. A finding that other screens may
// contest is then put to every user of its asset, inside the scope or not, so a part of the project never gets advice
// that the whole would refuse. A caller that needs the simulation itself gets it through `visit`; for a screen with
// such a finding, that call waits until the users have answered.

namespace drydraw::survey {

/// What to look at.
struct Scope {
  using Files = std::set<std::string, std::less<>>;

  std::vector<std::string> names;
  /// The assets and folders that the rules about files look at, besides the names; all when not set.
  std::optional<Files> files = Files{};

  /// The screens and files at or below `paths`; the whole project when there are none.
  static Scope of_paths(const Workspace& workspace, const std::vector<std::string>& paths = {});
  /// Some files, and the screens that they reach.
  static Scope reached_by(const Workspace& workspace, const std::vector<std::string>& files);
};

/// One state of a screen, with its simulation. The cost is empty for a file without UI.
struct State {
  LoadedScreen loaded;
  Cost cost;
  Figures figures;
  /// Ranked, and without the suppressed ones.
  std::vector<rules::Finding> findings;

  SimulatedScreen simulated() const { return {*loaded.screen, *loaded.assets, cost}; }
};

struct Wants {
  rules::RuleRun rules;
  /// It is also measured for the rules, where it has a budget.
  bool overdraw = false;
  /// False takes the screens alone, which is quicker. Findings about assets may then be wrong.
  bool asks_users = true;
  /// The states that a screen has besides the one it opens in.
  std::function<std::vector<LoadedScreen>(const LoadedScreen&)> states;
  /// Sees each state of each readable file, and may take its cost. Called from any thread.
  std::function<void(State&)> visit;
};

struct Surveyed {
  /// Of the opening state, and of the others.
  Figures figures;
  std::vector<Figures> states;
  /// Of all states, the suppressed ones included.
  std::vector<rules::Finding> findings;
};

struct Survey {
  /// By name, every file that could be read, with UI or without.
  std::map<std::string, Surveyed, std::less<>> files;
  std::set<std::string> unreadable;
  /// Of the rules about files.
  std::vector<rules::Finding> audited;

  /// Null when the file was not read.
  const Figures* find(std::string_view name) const;
  /// The figures of the files that hold UI, which are moved out.
  std::vector<Figures> take_screens();
  /// One for each screen that a cause reaches, ranked.
  std::vector<rules::Finding> findings() const;
  std::vector<rules::Finding> findings_with_suppressed() const;
  /// The files of `newer` replace these.
  void absorb(Survey newer);
};

Survey take_survey(const Workspace& workspace, const Scope& scope, const Device& device, const Wants& wants = {});
/// The same for one state that the caller has loaded or edited. Throws InputError.
State survey_state(const Workspace& workspace, const LoadedScreen& loaded, const Wants& wants = {});

}  // namespace drydraw::survey
