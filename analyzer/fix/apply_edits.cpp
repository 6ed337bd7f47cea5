#include "analyzer/fix/apply_edits.h"

#include <fmt/core.h>

#include "analyzer/writeback/edit_rewrites.h"
#include "models/base/words.h"
#include "models/simulation/simulate.h"

namespace drydraw {

namespace {

/// Says what is wrong with one screen's new figures; empty when nothing is.
using FigureCheck = std::function<std::string(const Figures& before, const Figures& after)>;

/// A guess that rises while both bounds stay is only another order of ties.
std::string unannounced_rise(const Figures& before, const Figures& after, bool announced) {
  const Range old = before.draw_calls;
  const Range now = after.draw_calls;
  return announced || now.guess <= old.guess || (now.min <= old.min && now.max <= old.max) ? ""
                                                                                           : rise_text(before, after);
}

/// Turns edits into new files, in steps that each may build on the files of those before.
class StagedEdits {
 public:
  explicit StagedEdits(const Draft& start) : start_(start) {}

  /// `screen` is empty for edits that change assets only.
  void add(const std::string& screen, const Edits& edits) {
    const Draft& draft = read_again_ ? *read_again_ : start_;
    const LoadedScreen loaded = screen.empty() ? assets_alone(draft.workspace()) : draft.workspace().load(screen);
    const Rewrites rewrites = edit_rewrites(draft.workspace(), loaded.subject(), edits);
    draft.rewrite(changes_, rewrites);
    rewrites_.insert(rewrites_.end(), rewrites.begin(), rewrites.end());
  }

  /// Lets later steps see what the earlier ones made.
  void read_again() { read_again_ = std::make_unique<Draft>(start_.with(changes_)); }

  /// The totals are over `subject`, or else all that the edits reach.
  FixOutcome checked(const std::string& subject, const WriteGuard& guard, MeantLosses meant,
                     const FigureCheck& check) const {
    if (changes_.empty()) return {};
    for (const auto& [path, change] : changes_) {
      if (const std::string reason = guard(path); !reason.empty()) throw InputError(reason);
    }
    const Draft trial = start_.with(changes_);
    const ScreenStates before = survey_screens(start_.workspace(), start_.workspace().screen_names());
    const std::vector<std::string> names = affected_screens(before, rewrites_);
    const ScreenStates after = survey_screens(trial.workspace(), names);
    for (const std::string& name : names) {
      std::string fault = find_damage(before.at(name), after, meant);
      if (fault.empty()) fault = check(before.at(name).figures, after.at(name).figures);
      if (!fault.empty()) throw InputError(fault);
    }
    FixOutcome outcome{.changes = trial.file_changes()};
    compare_surveys(before, after, subject.empty() ? names : std::vector{subject}, outcome);
    return outcome;
  }

 private:
  const Draft& start_;
  std::unique_ptr<Draft> read_again_;
  Draft::Changes changes_;
  Rewrites rewrites_;
};

/// New instances have no ids to override or refer to until they are written.
void add_in_stages(StagedEdits& staged, const std::string& screen, const Edits& edits) {
  Edits stage;
  for (const Edit& edit : edits) {
    if (!stage.empty() && stage.back().kind == "fill") {
      staged.add(screen, std::exchange(stage, {}));
      staged.read_again();
    }
    stage.push_back(edit);
  }
  staged.add(screen, stage);
}

std::string unkept_promise(const Figures& promised, const Figures& after) {
  const bool kept = unannounced_rise(promised, after, false).empty() && after.game_objects == promised.game_objects &&
                    after.vertices == promised.vertices && after.known_texture_bytes <= promised.known_texture_bytes;
  return kept
             ? ""
             : fmt::format("read again, {} would have {} and {} of textures, not {} and {}, or other meshes",
                           after.file, counted(after.draw_calls.guess, "draw call"), to_text(after.known_texture_bytes),
                           promised.draw_calls.guess, to_text(promised.known_texture_bytes));
}

std::string breach_of_plan(const AtlasPlan& plan, const Figures& before, const Figures& after) {
  if (after.known_texture_bytes > before.known_texture_bytes + plan.allowance)
    return fmt::format("{} would grow from {} to {}", before.file, to_text(before.known_texture_bytes),
                       to_text(after.known_texture_bytes));
  const auto planned = std::ranges::find(plan.screens, before.file, &ScreenTradeOff::screen);
  return unannounced_rise(before, after,
                          planned != plan.screens.end() && planned->draw_calls_after >= after.draw_calls.guess);
}

template <class Plan>
FixOutcome or_refuse(const Plan& plan) {
  try {
    return plan();
  } catch (const InputError& error) {
    throw UsageError(fmt::format("nothing was written: {}", error.what()));
  }
}

}  // namespace

FixOutcome plan_experiment(const Draft& draft, const std::string& screen, const Edits& edits, const WriteGuard& guard) {
  return or_refuse([&] {
    const LoadedScreen loaded = draft.workspace().load(screen);
    Experiment experiment(loaded.subject());
    experiment.apply(edits);
    const Figures start = summarize(*loaded.screen, simulate(*loaded.screen, *loaded.assets, loaded.device));
    const Figures promised =
        summarize(experiment.screen, simulate(experiment.screen, experiment.assets, loaded.device));
    StagedEdits staged(draft);
    add_in_stages(staged, screen, edits);
    const MeantLosses meant{std::ranges::count(edits, "remove", &Edit::kind) > 0,
                            promised.unknown.size() > start.unknown.size()};
    return staged.checked(screen, guard, meant, [&](const Figures& before, const Figures& after) {
      return before.file == screen
                 ? unkept_promise(promised, after)
                 : unannounced_rise(before, after, promised.draw_calls.guess > start.draw_calls.guess);
    });
  });
}

FixOutcome plan_atlas_files(const Draft& draft, const AtlasPlan& plan, const WriteGuard& guard) {
  return or_refuse([&] {
    StagedEdits staged(draft);
    staged.add("", plan.edits());
    if (!plan.copies.empty()) staged.read_again();
    for (const PlannedCopy& copy : plan.copies) staged.add(copy.screen, {copy.edit});
    FixOutcome outcome = staged.checked("", guard, {}, [&](const Figures& before, const Figures& after) {
      return breach_of_plan(plan, before, after);
    });
    const bool saves = std::ranges::any_of(outcome.screens, [](const ScreenTradeOff& row) {
      return row.draw_calls_after < row.draw_calls_before || row.bytes_after < row.bytes_before;
    });
    if (!saves && !outcome.changes.empty()) throw InputError("read again, the atlases would save nothing");
    return outcome;
  });
}

}  // namespace drydraw
