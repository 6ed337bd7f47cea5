#pragma once

#include "models/explain/breaks.h"
#include "models/rules/plan.h"
#include "models/ui/paths.h"

namespace drydraw::explain {

/// A mover, or a change that the user asks about, with what it sets off.
struct MoverCost {
  Mover mover;
  Rework rework;
  /// The meshes that really change. The others of the redone calls are bystanders.
  std::vector<MeshId> changed;
};

/// One screen's simulation with the reasons behind its figures. The subject must outlive it.
struct Explanation {
  /// The cost must have its overdraw.
  Explanation(const Subject& subject_in, Cost cost_in, Figures figures_in);

  Subject subject;
  Cost cost;
  Figures figures;
  ElementPaths paths;
  /// By draw call.
  std::vector<BreakCause> causes;
  /// By mesh.
  std::vector<int> call_of;
  /// Those that run on every frame first, then the costliest.
  std::vector<MoverCost> movers;

  /// These are the caller's to fill.
  std::vector<MoverCost> asked;
  std::vector<rules::Finding> suggestions;
  rules::Plan plan;
  std::optional<double> microseconds_per_vertex;

  const Overdraw& overdraw() const { return *cost.overdraw; }
  const Mesh& mesh(MeshId id) const { return cost.drawing.meshes[id]; }
  const std::string& name_of_mesh(MeshId id) const { return subject.screen[mesh(id).element].name; }
  std::string path_of_mesh(MeshId id) const { return paths.path(mesh(id).element); }
  std::vector<MoverCost> costs_of(const std::vector<Mover>& changes) const;
  bool shows_hidden(const Mover& mover) const;
  /// Nothing without the team's own cost per vertex.
  std::optional<double> microseconds(std::int64_t vertices) const;
};

}  // namespace drydraw::explain
