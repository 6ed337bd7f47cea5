#include "analyzer/fix/round_referee.h"

#include <fmt/core.h>

#include "models/optimize/ngui_depths.h"
#include "models/ui/paths.h"

namespace drydraw {

namespace {

/// The draw calls that fixes say they add, as a new canvas does.
int announced_rise(const ScreenState& screen, const Batch& batch) {
  int rise = 0;
  for (const Proposal* proposal : batch)
    rise += screen.is_affected_by(proposal->rewrites) ? std::max(0, -proposal->finding.saving.draw_calls) : 0;
  return rise;
}

std::string lost_order(const std::string& name, const LoadedScreen& before, const Screen& after, bool ties_may_settle) {
  if (before.screen->size() != after.size()) return name + " would have other objects";
  const auto lost = find_lost_order(before.subject(), after, ties_may_settle);
  if (!lost) return {};
  const ElementPaths paths(*before.screen);
  return fmt::format("in {}, {} and {} would change order", name, paths.path(lost->first), paths.path(lost->second));
}

}  // namespace

std::string RoundReferee::broken_promise(const Finding& finding, const Figures& now, int rise) const {
  const Figures& start = start_.at(finding.file).figures;
  const Saving& saving = finding.saving;
  if (announced_.contains(finding.file)) rise += announced_.at(finding.file);
  const bool kept =
      (saving.draw_calls <= 0 || now.draw_calls.guess <= start.draw_calls.guess - saving.draw_calls + rise) &&
      (saving.known_texture_bytes <= Bytes{} ||
       now.known_texture_bytes <= start.known_texture_bytes - saving.known_texture_bytes) &&
      (saving.rebuild_vertices <= 0 || now.rebuild_vertices <= start.rebuild_vertices - saving.rebuild_vertices);
  return kept ? "" : fmt::format("{} does not show the promised saving when it is read again", finding.file);
}

std::string RoundReferee::complaint(const ScreenState& screen, const ScreenStates& after, const Batch& batch,
                                    const Workspace& before, const Workspace& trial) const {
  if (std::string damage = find_damage(screen, after); !damage.empty()) return damage;
  const std::string& name = screen.figures.file;
  const Figures& now = after.at(name).figures;
  const int rise = announced_rise(screen, batch);
  if (now.draw_calls.guess > screen.figures.draw_calls.guess + rise) return rise_text(screen.figures, now);
  for (const Proposal* proposal : batch) {
    if (proposal->finding.file != name) continue;
    if (std::string broken = broken_promise(proposal->finding, now, rise); !broken.empty()) return broken;
  }
  if (!batch.front()->renumbers() || !now.ngui) return {};
  const bool settles = std::ranges::any_of(batch, [&](const Proposal* proposal) {
    return proposal->settles_ties && screen.is_affected_by(proposal->rewrites);
  });
  return lost_order(name, before.load(name), *trial.load(name).screen, settles);
}

void RoundReferee::note_made(const ScreenState& screen, const Batch& batch) {
  announced_[screen.figures.file] += announced_rise(screen, batch);
}

}  // namespace drydraw
