#include "analyzer/fix/fixer.h"

#include "analyzer/fix/round_referee.h"
#include "analyzer/source/concurrency.h"
#include "analyzer/workspace/lint_settings.h"
#include "models/optimize/ngui_depths.h"

namespace drydraw {

namespace {

/// Prefabs are fixed from the innermost outward, a level a round.
constexpr int kMostRounds = 100;

Rewrites rewrites_of(const Batch& batch) {
  Rewrites all;
  for (const Proposal* proposal : batch) all.insert(all.end(), proposal->rewrites.begin(), proposal->rewrites.end());
  return all;
}

/// Names a fix across rounds.
std::string identity_of(const Finding& finding) {
  return finding.rule + '\n' + finding.cause_file + '\n' + (finding.cause_file == finding.file ? finding.path : "");
}

/// Two rules may want different things of one texture, or of one list of children, so such a file takes one fix a
/// round. Empty for a fix that combines with any other.
std::string contested_file(const Finding& finding) {
  const Edit& edit = finding.edits.front();
  if (changes_texture(finding)) return edit.text("file");
  return edit.kind == "reorder" || edit.kind == "spacer" ? finding.file : "";
}

class Fixer {
 public:
  Fixer(Draft draft, const FixOptions& options, const WriteGuard& guard)
      : draft_(std::make_unique<Draft>(std::move(draft))),
        options_(options),
        guard_(guard),
        selected_(workspace().screen_names(options.paths)) {}

  FixOutcome run() {
    survey_ = survey(workspace(), workspace().screen_names(), reviews_);
    const ScreenStates original = survey_;
    outcome_.problems = workspace().problems();
    std::erase_if(outcome_.problems, [&](const Problem& problem) {
      return survey_.contains(problem.file) || !std::ranges::binary_search(selected_, problem.file);
    });
    depths_due_.insert(selected_.begin(), selected_.end());

    settle(propose_import_policy(workspace(), options_));
    settle_all();
    for (auto& [identity, record] : left_) outcome_.left.push_back(std::move(record));
    outcome_.changes = draft_->file_changes();
    compare_surveys(original, survey_, selected_, outcome_);
    return std::move(outcome_);
  }

 private:
  using Reviews = std::map<std::string, Review>;

  const Workspace& workspace() const { return draft_->workspace(); }

  /// A fix that was refused may hold up once others are made, and a second run must find nothing.
  void settle_all() {
    std::size_t made = 0;
    for (int round = 0; round < kMostRounds; ++round) {
      if (settle(rule_proposals()) || settle(depth_proposals())) continue;
      if (std::exchange(made, outcome_.made.size()) == outcome_.made.size()) return;
      for (const std::string& identity : std::exchange(objected_, {})) {
        const auto record = left_.extract(identity);
        if (record && record.mapped().rule == kDepthRule) depths_due_.insert(record.mapped().file);
      }
    }
  }

  ScreenStates survey(const Workspace& of, const std::vector<std::string>& names, Reviews& reviews) const {
    std::vector<Review> found(names.size());
    ScreenStates states =
        survey_screens(of, names, [&](std::size_t index, const LoadedScreen& loaded, const Cost& cost) {
          found[index] = review_for_fixes(of, names[index], loaded, cost, options_);
        });
    for (std::size_t index = 0; index < names.size(); ++index) reviews[names[index]] = std::move(found[index]);
    return states;
  }

  /// A fix in a nested prefab serves all its users, and often leaves nothing to fix in them.
  bool waits_for_part(const std::string& name, const std::set<Guid>& pending) const {
    return std::ranges::any_of(survey_.at(name).figures.parts, [&](Guid part) {
      return pending.contains(part) && part != survey_.at(name).figures.guid;
    });
  }

  std::vector<Proposal> rule_proposals() {
    Review all;
    for (const auto& [name, review] : reviews_) {
      if (std::ranges::binary_search(selected_, name))
        all.findings.insert(all.findings.end(), review.findings.begin(), review.findings.end());
      all.objections.insert(all.objections.end(), review.objections.begin(), review.objections.end());
    }
    drop_objected(all.findings, all.objections);
    drop_suppressed(all.findings, workspace().config());
    std::erase_if(all.findings, [&](const Finding& finding) { return left_.contains(identity_of(finding)); });
    std::set<Guid> pending;
    for (const Finding& finding : all.findings) {
      if (!changes_texture(finding)) pending.insert(survey_.at(finding.file).figures.guid);
    }
    std::vector<Proposal> proposals;
    std::set<std::string> claimed;
    for (Finding& finding : all.findings) {
      if (!changes_texture(finding) && waits_for_part(finding.file, pending)) continue;
      if (const std::string file = contested_file(finding); !file.empty() && !claimed.insert(file).second) continue;
      const LoadedScreen loaded = workspace().load(finding.file);
      proposals.push_back(propose(workspace(), loaded.subject(), std::move(finding)));
    }
    return proposals;
  }

  std::vector<Proposal> depth_proposals() {
    std::erase_if(depths_due_,
                  [&](const std::string& name) { return !survey_.contains(name) || !survey_.at(name).figures.ngui; });
    std::vector<Proposal> proposals;
    while (proposals.empty() && !depths_due_.empty()) {
      std::set<Guid> pending;
      for (const std::string& name : depths_due_) pending.insert(survey_.at(name).figures.guid);
      std::vector<std::string> names;
      std::ranges::copy_if(depths_due_, std::back_inserter(names),
                           [&](const std::string& name) { return !waits_for_part(name, pending); });
      if (names.empty()) names.assign(depths_due_.begin(), depths_due_.end());  // Prefabs that nest each other.
      std::vector<std::vector<Proposal>> found(names.size());
      parallel_for(names.size(), workspace().options().jobs,
                   [&](std::size_t index) { found[index] = propose_depths(workspace(), names[index], options_); });
      for (const std::string& name : names) depths_due_.erase(name);
      for (std::vector<Proposal>& some : found) std::ranges::move(some, std::back_inserter(proposals));
    }
    return proposals;
  }

  /// Returns whether there was anything to settle.
  bool settle(const std::vector<Proposal>& proposals) {
    Batch batch;
    for (const Proposal& proposal : proposals) {
      std::string refusal = proposal.record.refusal;
      for (const Rewrite& rewrite : proposal.rewrites) refusal = refusal.empty() ? guard_(rewrite.path) : refusal;
      refusal.empty() ? batch.push_back(&proposal) : leave(proposal, refusal);
    }
    RoundReferee referee(survey_);
    attempt(batch, referee);
    return !proposals.empty();
  }

  void leave(const Proposal& proposal, const std::string& why) {
    (left_[identity_of(proposal.finding)] = proposal.record).refusal = why;
  }

  /// Leaves out of `batch` what cannot be written.
  Draft::Changes rewritten(Batch& batch) {
    Draft::Changes changes = draft_->changes();
    std::erase_if(batch, [&](const Proposal* proposal) {
      try {
        if (draft_->rewrite(changes, proposal->rewrites)) return false;
        // Another fix of this round may have done the same; otherwise the file already says so.
        if (++idle_[identity_of(proposal->finding)] > 1) leave(*proposal, "its files already hold these values");
      } catch (const InputError& error) {
        leave(*proposal, error.what());
      }
      return true;
    });
    return changes;
  }

  /// Reading a project again is slow, so fixes are tried together, and apart only where a screen objects.
  void attempt(Batch batch, RoundReferee& referee) {
    Draft::Changes changes = rewritten(batch);
    if (batch.empty()) return;
    auto trial = std::make_unique<Draft>(draft_->with(std::move(changes)));
    const std::vector<std::string> names = affected_screens(survey_, rewrites_of(batch));
    Reviews reviews;
    ScreenStates after = survey(trial->workspace(), names, reviews);
    std::map<std::string, std::string> complaints;
    for (const std::string& name : names) {
      if (std::string complaint = referee.complaint(survey_.at(name), after, batch, workspace(), trial->workspace());
          !complaint.empty())
        complaints[name] = std::move(complaint);
    }
    if (complaints.empty()) {
      for (const std::string& name : names) referee.note_made(survey_.at(name), batch);
      return accept(batch, std::move(trial), after, reviews);
    }
    trial.reset();
    if (batch.size() == 1) {
      objected_.insert(identity_of(batch.front()->finding));
      return leave(*batch.front(), complaints.begin()->second);
    }
    auto middle = std::stable_partition(batch.begin(), batch.end(), [&](const Proposal* proposal) {
      return std::ranges::none_of(complaints, [&](const auto& complaint) {
        return survey_.at(complaint.first).is_affected_by(proposal->rewrites);
      });
    });
    if (middle == batch.begin() || middle == batch.end()) middle = batch.begin() + std::ssize(batch) / 2;
    attempt({batch.begin(), middle}, referee);
    attempt({middle, batch.end()}, referee);
  }

  void accept(const Batch& batch, std::unique_ptr<Draft> trial, ScreenStates& after, Reviews& reviews) {
    for (auto& [name, state] : after) {
      // The optimiser would only repeat itself on a screen that nothing but its own plans changed.
      const bool foreign = std::ranges::any_of(batch, [&, &screen = name, &now = state](const Proposal* proposal) {
        return now.is_affected_by(proposal->rewrites) && (!proposal->renumbers() || proposal->finding.file != screen);
      });
      if (foreign && std::ranges::binary_search(selected_, name)) depths_due_.insert(name);
      survey_[name] = std::move(state);
      reviews_[name] = std::move(reviews[name]);
    }
    for (const Proposal* proposal : batch) {
      outcome_.made.push_back(proposal->record);
      left_.erase(identity_of(proposal->finding));
    }
    draft_ = std::move(trial);
  }

  std::unique_ptr<Draft> draft_;
  const FixOptions& options_;
  const WriteGuard& guard_;
  /// Sorted.
  std::vector<std::string> selected_;
  /// Of every screen of the project, since a fix can reach any of them.
  ScreenStates survey_;
  Reviews reviews_;
  std::set<std::string> depths_due_;
  std::map<std::string, FixRecord> left_;
  /// Those of `left_` that a screen objected to.
  std::set<std::string> objected_;
  /// How often a fix changed no text.
  std::map<std::string, int> idle_;
  FixOutcome outcome_;
};

}  // namespace

FixOutcome plan_fixes(Draft draft, const FixOptions& options, const WriteGuard& guard) {
  return Fixer(std::move(draft), options, guard).run();
}

}  // namespace drydraw
