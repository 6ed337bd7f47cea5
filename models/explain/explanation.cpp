#include "models/explain/explanation.h"

#include "models/explain/showing.h"
#include "models/rebuild/rework.h"

namespace drydraw::explain {

Explanation::Explanation(const Subject& subject_in, Cost cost_in, Figures figures_in)
    : subject(subject_in),
      cost(std::move(cost_in)),
      figures(std::move(figures_in)),
      paths(subject.screen),
      causes(find_break_causes(cost.drawing)),
      call_of(calls_of_meshes(cost.drawing)),

      movers(costs_of(cost.rebuild.movers)) {
  std::ranges::stable_sort(movers, {}, [](const MoverCost& entry) {
    return std::pair(entry.mover.when != Mover::When::EveryFrame, -entry.rework.vertices);
  });
}

bool Explanation::shows_hidden(const Mover& mover) const {
  return mover.change == Change::Enable && !cost.layout[mover.element].active;
}

std::vector<MoverCost> Explanation::costs_of(const std::vector<Mover>& changes) const {
  const rebuild::ReworkModel model(subject.screen, cost.drawing);
  std::vector<MoverCost> costs;
  costs.reserve(changes.size());
  for (const Mover& mover : changes) {
    costs.push_back({mover,
                     shows_hidden(mover) ? rework_of_showing(subject, cost.drawing, mover.element) : model.of(mover),
                     model.changed_meshes(mover)});
  }
  return costs;
}

std::optional<double> Explanation::microseconds(std::int64_t vertices) const {
  return microseconds_per_vertex ? std::optional(*microseconds_per_vertex * static_cast<double>(vertices))
                                 : std::nullopt;
}

}  // namespace drydraw::explain
