#pragma once

#include "analyzer/fix/gate.h"
#include "analyzer/fix/proposals.h"
#include "analyzer/workspace/dependencies.h"

namespace drydraw::fix {

/// Fixes that are tried together.
using Batch = std::vector<const Proposal*>;

/// The fixes that were found on one state of the files, and what they promise.
class Round {
 public:
  Round(const Gate& gate, const std::vector<Proposal>& proposals);

  bool reaches(const Proposal& proposal, const std::string& screen);
  /// It is good until the gate accepts something.
  Gate::Check check_of(const Batch& batch);
  /// The draw calls that a batch adds on purpose are not held against later ones.
  void note_made(const Batch& batch);

 private:
  using Rises = std::map<std::string, std::int64_t>;

  const AffectedScreens& reach_of(const Proposal& proposal);
  void add_announced_rises(const Batch& batch, Rises& rises);

  const Gate& gate_;
  /// Of the screens that have fixes, whose savings count from here.
  std::map<std::string, Figures> start_;
  Rises announced_;
  std::map<const Proposal*, AffectedScreens> reaches_;
};

}  // namespace drydraw::fix
