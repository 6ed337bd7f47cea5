// Fixes are made in rounds, on a draft in memory. A round takes what the rules find now, inner prefabs before the
// screens that nest them, and tries it all at once, because reading the project again is slow. Where the gate objects,
// the batch is split until the fix at fault stands alone. Rules that search for long wait until the others have nothing
// left. A fix that was refused is tried again once others have been made, so that a second run finds nothing.

#include <iterator>

#include "analyzer/fix/round.h"
#include "analyzer/fix/writers.h"
#include "models/base/file_names.h"

namespace drydraw::fix {

namespace {

/// Prefabs are fixed from the innermost outward, a level a round.
constexpr int kMostRounds = 100;

bool goes_last(const rules::Finding& finding) { return rules::find_rule(finding.rule)->turn == rules::FixTurn::Last; }

/// Names a fix across rounds.
std::string identity_of(const rules::Finding& finding) {
  const std::string& file = goes_last(finding) ? finding.file : finding.cause_file;
  return finding.rule + '\n' + file + '\n' + (file == finding.file ? finding.path : "");
}

/// Two rules may want different things of one texture, or of one list of children, so such a file takes one fix a
/// round. Nothing for a fix that combines with any other.
std::optional<std::string> contested_file(const rules::Finding& finding) {
  if (changes_texture(finding)) return finding.edits.front().text("file");
  return any_has_trait(finding.edits, EditTrait::ShiftsPaths) ? std::optional(finding.file) : std::nullopt;
}

class Fixer {
 public:
  Fixer(Draft draft, const FixOptions& options, const writeback::WriteGuard& guard)
      : gate_(std::move(draft),
              [&](const rules::Rule& rule, rules::Level) {
                return options.selects(rule) && rule.turn != rules::FixTurn::Last;
              }),
        options_(options),
        guard_(guard),
        scope_(survey::Scope::of_paths(workspace(), options.paths)),
        searches_due_(scope_.names.begin(), scope_.names.end()) {}

  FixOutcome run() {
    gate_.measure({scope_.names});
    outcome_.problems = workspace().problems();
    std::erase_if(outcome_.problems,
                  [&](const Problem& problem) { return !gate_.survey().unreadable.contains(problem.file); });
    settle(file_proposals());
    settle_all();
    for (auto& [identity, record] : left_) outcome_.left.push_back(std::move(record));
    gate_.sum_up(scope_.names, outcome_);
    return std::move(outcome_);
  }

 private:
  const Workspace& workspace() const { return gate_.workspace(); }
  const Figures& figures_of(const std::string& name) const { return *gate_.survey().find(name); }
  bool is_wanted(const rules::Finding& finding) const {
    return is_fixable(workspace(), finding) && options_.selects(*rules::find_rule(finding.rule));
  }

  void settle_all() {
    std::size_t made_before = 0;
    for (int round = 0; round < kMostRounds; ++round) {
      if (settle(screen_proposals()) || settle(search_proposals())) continue;
      if (made_before == outcome_.made.size()) return;
      made_before = outcome_.made.size();
      for (const std::string& identity : objected_) {
        const auto record = left_.extract(identity);
        if (record && rules::find_rule(record.mapped().rule)->turn == rules::FixTurn::Last)
          searches_due_.insert(record.mapped().file);
      }
      objected_.clear();
    }
  }

  /// A fix in a nested prefab serves all its users, and often leaves nothing to fix in them.
  bool waits_for_part(const std::string& name, const std::set<Guid>& pending) const {
    const Figures& screen = figures_of(name);
    return std::ranges::any_of(screen.parts, [&](Guid part) { return pending.contains(part) && part != screen.guid; });
  }

  /// A screen that is named stands for the textures that it holds too.
  std::vector<Proposal> file_proposals() {
    if (std::ranges::none_of(rules::rules(),
                             [&](const rules::Rule& rule) { return rule.audits() && options_.selects(rule); }))
      return {};
    survey::Scope scope{{}, scope_.files};
    const Assets& assets = *workspace().assets_alone(workspace().device()).assets;
    for (const std::string& path : options_.paths) {
      if (const Figures* screen = gate_.survey().find(path)) {
        for (const TextureShare& share : screen->textures) scope.files->insert(assets.file_of(share.id.guid));
      }
    }
    std::vector<Proposal> proposals;
    for (rules::Finding& finding : gate_.measure(scope)) {
      if (is_wanted(finding)) proposals.push_back(propose(workspace(), std::move(finding), options_));
    }
    return proposals;
  }

  std::vector<Proposal> screen_proposals() {
    std::vector<const rules::Finding*> findings;
    std::set<Guid> pending;
    for (const auto& [name, file] : gate_.survey().files) {
      if (!std::ranges::binary_search(scope_.names, name)) continue;
      for (const rules::Finding& finding : file.findings) {
        if (!is_wanted(finding) || goes_last(finding) || left_.contains(identity_of(finding))) continue;
        findings.push_back(&finding);
        if (!changes_texture(finding)) pending.insert(file.figures.guid);
      }
    }
    std::vector<Proposal> proposals;
    std::set<std::string> claimed;
    for (const rules::Finding* finding : findings) {
      if (!changes_texture(*finding) && waits_for_part(finding->file, pending)) continue;
      if (const auto file = contested_file(*finding); file && !claimed.insert(*file).second) continue;
      proposals.push_back(propose(workspace(), *finding, options_));
    }
    return proposals;
  }

  std::vector<Proposal> search_proposals() {
    const auto searches = [&](const rules::Rule& rule, rules::Level) {
      return rule.turn == rules::FixTurn::Last && options_.selects(rule);
    };
    const survey::Wants wants{.rules = {.wanted = searches, .depths = {optimize::Effort::Thorough, options_.unsafe}}};
    std::erase_if(searches_due_, [&](const std::string& name) {
      return gate_.survey().find(name) == nullptr || !figures_of(name).details.ngui || workspace().is_declared(name) ||
             is_xml_file(name);
    });
    std::vector<Proposal> proposals;
    while (proposals.empty() && !searches_due_.empty()) {
      std::set<Guid> pending;
      for (const std::string& name : searches_due_) pending.insert(figures_of(name).guid);
      survey::Scope scope;
      std::ranges::copy_if(searches_due_, std::back_inserter(scope.names),
                           [&](const std::string& name) { return !waits_for_part(name, pending); });
      if (scope.names.empty())
        scope.names.assign(searches_due_.begin(), searches_due_.end());  // Prefabs that nest each other.
      for (const std::string& name : scope.names) searches_due_.erase(name);
      for (auto& [name, file] : survey::take_survey(workspace(), scope, workspace().device(), wants).files) {
        for (rules::Finding& finding : file.findings) {
          if (is_wanted(finding)) proposals.push_back(propose(workspace(), std::move(finding), options_));
        }
      }
    }
    return proposals;
  }

  /// Returns whether there was anything to settle.
  bool settle(const std::vector<Proposal>& proposals) {
    Batch batch;
    for (const Proposal& proposal : proposals) {
      std::string refusal = proposal.record.refusal;
      for (const writeback::Rewrite& rewrite : proposal.rewrites)
        refusal = refusal.empty() ? guard_(rewrite.path) : refusal;
      if (refusal.empty())
        batch.push_back(&proposal);
      else
        leave(proposal, refusal);
    }
    Round round(gate_, proposals);
    attempt(batch, round);
    return !proposals.empty();
  }

  void leave(const Proposal& proposal, const std::string& why) {
    FixRecord& record = left_[identity_of(proposal.finding)];
    record = proposal.record;
    record.refusal = why;
  }

  /// Leaves out of `batch` what cannot be written.
  Draft::Changes rewritten(Batch& batch) {
    Draft::Changes changes = gate_.draft().changes();
    std::erase_if(batch, [&](const Proposal* proposal) {
      try {
        if (gate_.draft().rewrite(changes, proposal->rewrites)) return false;
        // Another fix of this round may have done the same; otherwise the file already says so.
        if (++idle_[identity_of(proposal->finding)] > 1) leave(*proposal, "its files already hold these values");
      } catch (const InputError& error) {
        leave(*proposal, error.what());
      }
      return true;
    });
    return changes;
  }

  void attempt(Batch batch, Round& round) {
    Draft::Changes changes = rewritten(batch);
    if (batch.empty()) return;
    const bool risky =
        std::ranges::any_of(batch, [](const Proposal* proposal) { return !proposal->finding.risk.empty(); });
    Gate::Trial trial = gate_.tried(std::move(changes), round.check_of(batch),
                                    risky ? Gate::Leeway::SettledTies : Gate::Leeway::Nothing);
    if (trial.broken_promises.empty() && trial.new_errors.empty()) return accept(batch, std::move(trial), round);
    std::map<std::string, std::string> objections = std::move(trial.broken_promises);
    objections.merge(trial.new_errors);
    trial = {};
    if (batch.size() == 1) {
      objected_.insert(identity_of(batch.front()->finding));
      return leave(*batch.front(), objections.begin()->second);
    }
    auto middle = std::stable_partition(batch.begin(), batch.end(), [&](const Proposal* proposal) {
      return std::ranges::none_of(objections,
                                  [&](const auto& objection) { return round.reaches(*proposal, objection.first); });
    });
    const auto is_split = [&] { return middle != batch.begin() && middle != batch.end(); };
    // Of the fixes that reach the objecting screens, those that cost something are the likeliest culprits.
    const auto costs_nothing = [](const Proposal* proposal) {
      return proposal->finding.saving[Metric::DrawCalls] >= 0;
    };
    if (!is_split()) middle = std::stable_partition(batch.begin(), batch.end(), costs_nothing);
    if (!is_split()) middle = batch.begin() + std::ssize(batch) / 2;
    attempt({batch.begin(), middle}, round);
    attempt({middle, batch.end()}, round);
  }

  void accept(const Batch& batch, Gate::Trial trial, Round& round) {
    for (const auto& entry : trial.after.files) {
      const std::string& name = entry.first;
      // A search would only repeat itself on a screen that nothing but its own results changed.
      const auto is_foreign = [&](const Proposal* proposal) {
        return !goes_last(proposal->finding) || (proposal->finding.file != name && round.reaches(*proposal, name));
      };
      if (std::ranges::binary_search(scope_.names, name) && std::ranges::any_of(batch, is_foreign))
        searches_due_.insert(name);
    }
    for (const Proposal* proposal : batch) {
      outcome_.made.push_back(proposal->record);
      left_.erase(identity_of(proposal->finding));
    }
    round.note_made(batch);
    gate_.accept(std::move(trial));
  }

  Gate gate_;
  const FixOptions& options_;
  const writeback::WriteGuard& guard_;
  survey::Scope scope_;
  std::set<std::string> searches_due_;
  std::map<std::string, FixRecord> left_;
  /// Those of `left_` that the gate objected to.
  std::set<std::string> objected_;
  /// How often a fix changed no text.
  std::map<std::string, int> idle_;
  FixOutcome outcome_;
};

}  // namespace

FixOutcome plan_fixes(Draft draft, const FixOptions& options, const writeback::WriteGuard& guard) {
  return Fixer(std::move(draft), options, guard).run();
}

}  // namespace drydraw::fix
