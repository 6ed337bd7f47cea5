#include <fmt/format.h>

#include "analyzer/fix/gate.h"
#include "analyzer/fix/project_atlases.h"
#include "analyzer/fix/writers.h"
#include "analyzer/survey/experiments.h"

namespace drydraw::fix {

namespace {

/// Turns edits into new files, in steps that each may build on the files of those before.
class StagedEdits {
 public:
  explicit StagedEdits(const Draft& start) : changes(start.changes()), start_(start) {}

  /// `screen` is empty for edits that change assets only.
  void add(const std::string& screen, const Edits& edits) {
    const Draft& draft = read_again_ ? *read_again_ : start_;
    const Workspace& workspace = draft.workspace();
    const LoadedScreen loaded = screen.empty() ? workspace.assets_alone(workspace.device()) : workspace.load(screen);
    draft.rewrite(changes, writeback::edit_rewrites(workspace, loaded.subject(), edits));
  }

  /// Lets later steps see what the earlier ones made.
  void read_again() { read_again_ = std::make_unique<Draft>(start_.with(changes)); }

  Draft::Changes changes;

 private:
  const Draft& start_;
  std::unique_ptr<Draft> read_again_;
};

/// New instances have no ids to override or refer to until they are written.
Draft::Changes changes_of(const Draft& draft, const std::string& screen, const Edits& edits) {
  StagedEdits staged(draft);
  Edits stage;
  for (const Edit& edit : edits) {
    if (!stage.empty() && has_trait(stage.back(), EditTrait::AddsInstances)) {
      staged.add(screen, std::exchange(stage, {}));
      staged.read_again();
    }
    stage.push_back(edit);
  }
  staged.add(screen, stage);
  return std::move(staged.changes);
}

/// The totals are over `subject`, or else all that the changes reach. Throws InputError.
FixOutcome pass(Gate& gate, Draft::Changes changes, const std::string& subject, const writeback::WriteGuard& guard,
                const Gate::Check& check, Gate::Leeway leeway) {
  if (changes.empty()) return {};
  for (const auto& [path, change] : changes) {
    if (const std::string reason = guard(path); !reason.empty()) throw InputError(reason);
  }
  Gate::Trial trial = gate.tried(std::move(changes), check, leeway);
  if (!trial.broken_promises.empty()) throw InputError(trial.broken_promises.begin()->second);
  FixOutcome outcome;
  for (const auto& [name, error] : trial.new_errors) outcome.warnings.push_back(error);
  std::vector<std::string> names{subject};
  for (const auto& [name, file] : trial.after.files) {
    if (subject.empty()) names.push_back(name);
  }
  gate.accept(std::move(trial));
  gate.sum_up(names, outcome);
  return outcome;
}

std::optional<std::string> unkept_simulation(const Figures& simulated, const Figures& after) {
  Promise same;
  for (const MetricRow& metric : metrics()) same.most[metric.id] = 0;
  // New objects get other ids, and so may share a call with other things that move.
  same.most[Metric::RebuildVertices].reset();
  same.most[Metric::RebuildWork].reset();
  std::optional<std::string> broken = broken_promise(simulated, after, same);
  if (!broken && simulated[Metric::Vertices] != after[Metric::Vertices])
    broken = after.file + " would have other meshes";
  return broken ? "read again, " + *broken : broken;
}

Draft::Changes changes_of(const Draft& start, const atlas::AtlasPlan& plan) {
  StagedEdits staged(start);
  staged.add("", plan.edits());
  if (!plan.copies.empty()) staged.read_again();
  for (const atlas::PlannedCopy& copy : plan.copies) staged.add(copy.screen, {copy.edit});
  return std::move(staged.changes);
}

/// What woken atlases do to a screen is the team's own plan, and is shown and not judged.
Gate::Check check_of(const atlas::AtlasPlan& plan) {
  std::map<std::string, std::int64_t> rises;
  for (const ScreenChange& row : plan.screens)
    rises[row.after.file] = std::max<std::int64_t>(row.after.draw_calls() - row.before.draw_calls(), 0);
  return [&plan, rises](const ScreenChange& change) mutable {
    Promise promise = Promise::at_most(Metric::TextureBytes, plan.allowance.count);
    promise.most[Metric::DrawCalls] = rises[change.after.file];
    return broken_promise(change.before, change.after, plan.woken.empty() ? promise : Promise{.adds_unknowns = true});
  };
}

bool saves(const ScreenChange& row) {
  const Saving saving = saving_between(row.before, row.after);
  return saving[Metric::DrawCalls] > 0 || saving[Metric::TextureBytes] > 0;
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

FixOutcome plan_experiment(Draft draft, const std::string& screen, const Edits& edits, bool unsafe,
                           const writeback::WriteGuard& guard) {
  Gate gate(std::move(draft));
  return or_refuse([&] {
    const survey::TriedEdits tried = survey::try_edits(gate.workspace(), gate.workspace().load(screen), edits);
    if (const auto noticed = unsafe ? std::nullopt : survey::unmeant_change(gate.workspace(), tried, edits))
      throw InputError(*noticed + "; --unsafe writes it all the same");
    const Figures& start = tried.before.figures;
    const Figures& simulated = tried.after.figures;
    Promise elsewhere{.removes_objects = any_has_trait(edits, EditTrait::RemovesObjects),
                      .adds_unknowns = simulated.unknowns > start.unknowns};
    if (simulated.draw_calls() <= start.draw_calls()) elsewhere.most[Metric::DrawCalls] = 0;
    return pass(
        gate, changes_of(gate.draft(), screen, edits), screen, guard,
        [&](const ScreenChange& change) {
          return change.after.file == screen ? unkept_simulation(simulated, change.after)
                                             : broken_promise(change.before, change.after, elsewhere);
        },
        !unsafe && all_have_trait(edits, EditTrait::KeepsLook) ? Gate::Leeway::Nothing : Gate::Leeway::Anything);
  });
}

FixOutcome plan_atlas_files(Draft draft, const atlas::AtlasPlanOptions& options, const writeback::WriteGuard& guard,
                            atlas::AtlasPlan& plan) {
  Gate gate(std::move(draft));
  const bool wakes = is_packer_off(gate.workspace());
  if (wakes && !options.unsafe) {
    plan = {options.allowance,
            "The project's Sprite Packer mode uses no atlases. Add --unsafe to plan with it turned on."};
    return {};
  }
  return or_refuse([&] {
    std::vector<std::string> woken;
    const std::optional<Draft> awake = wakes ? std::optional(with_packer_on(gate.draft(), woken)) : std::nullopt;
    const Draft& start = awake ? *awake : gate.draft();
    plan = plan_project_atlases(start.workspace(), options, guard);
    if (plan.atlases.empty() && plan.copies.empty() && woken.empty()) return FixOutcome{};
    plan.woken = std::move(woken);
    FixOutcome outcome = pass(gate, changes_of(start, plan), "", guard, check_of(plan), Gate::Leeway::Nothing);
    if (!outcome.warnings.empty()) throw InputError(outcome.warnings.front());
    if (std::ranges::none_of(outcome.screens, saves)) {
      if (plan.woken.empty()) throw InputError("read again, the atlases would save nothing");
      plan = {.allowance = options.allowance, .loose = std::move(plan.loose)};
      return FixOutcome{};
    }
    plan.screens = outcome.screens;
    std::ranges::stable_sort(plan.screens, {},
                             [](const ScreenChange& row) { return row.after.draw_calls() - row.before.draw_calls(); });
    return outcome;
  });
}

}  // namespace drydraw::fix
