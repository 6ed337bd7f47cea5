#include "analyzer/fix/round.h"

#include <fmt/format.h>

#include <iterator>

#include "models/ui/paths.h"

namespace drydraw::fix {

Round::Round(const Gate& gate, const std::vector<Proposal>& proposals) : gate_(gate) {
  for (const Proposal& proposal : proposals) {
    if (const Figures* figures = gate.survey().find(proposal.finding.file)) start_.try_emplace(figures->file, *figures);
  }
}

const AffectedScreens& Round::reach_of(const Proposal& proposal) {
  const auto [reach, is_new] = reaches_.try_emplace(&proposal);
  std::vector<std::string> files;
  std::ranges::transform(proposal.rewrites, std::back_inserter(files), &writeback::Rewrite::path);
  if (is_new) reach->second = gate_.workspace().dependencies().users_of(files);
  return reach->second;
}

bool Round::reaches(const Proposal& proposal, const std::string& screen) {
  return proposal.finding.file == screen || reach_of(proposal).contains(screen);
}

/// Fixes may say that they add draw calls, as a new canvas does.
void Round::add_announced_rises(const Batch& batch, Rises& rises) {
  for (const Proposal* proposal : batch) {
    const std::int64_t rise = -proposal->finding.saving[Metric::DrawCalls];
    if (rise <= 0) continue;
    for (const auto& [screen, origin] : reach_of(*proposal)) rises[screen] += rise;
  }
}

Gate::Check Round::check_of(const Batch& batch) {
  Rises rises;
  add_announced_rises(batch, rises);
  std::map<std::string, Batch> own;
  for (const Proposal* proposal : batch) own[proposal->finding.file].push_back(proposal);
  return [this, rises, own](const ScreenChange& change) mutable -> std::optional<std::string> {
    const std::string& screen = change.after.file;
    if (auto broken = broken_promise(change.before, change.after, Promise::at_most(Metric::DrawCalls, rises[screen])))
      return broken;
    for (const Proposal* proposal : own[screen]) {
      Promise promise;
      for (const MetricRow& metric : metrics()) {
        if (const std::int64_t gain = proposal->finding.saving[metric.id];
            gain >= std::max<std::int64_t>(metric.least_gain, 1))
          promise.most[metric.id] = (metric.id == Metric::DrawCalls ? rises[screen] + announced_[screen] : 0) - gain;
      }
      // Other fixes of the round may buy draw calls with work, and have said so.
      promise.most[Metric::RebuildWork].reset();
      if (broken_promise(start_.at(screen), change.after, promise))
        return screen + " does not show the promised saving when it is read again";
    }
    return std::nullopt;
  };
}

void Round::note_made(const Batch& batch) { add_announced_rises(batch, announced_); }

}  // namespace drydraw::fix
