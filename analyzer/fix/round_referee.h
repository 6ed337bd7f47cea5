#pragma once

#include "analyzer/fix/proposals.h"

namespace drydraw {

/// Fixes that are tried together.
using Batch = std::vector<const Proposal*>;

/// Judges the fixes of one round by what the screens show when they are read again.
class RoundReferee {
 public:
  /// `start` has the figures from when the round's fixes were found, which their savings count from.
  explicit RoundReferee(ScreenStates start) : start_(std::move(start)) {}

  /// Why a screen objects to `batch`, which turns the files of `before` into those of `trial`; empty when it does not.
  std::string complaint(const ScreenState& screen, const ScreenStates& after, const Batch& batch,
                        const Workspace& before, const Workspace& trial) const;
  /// The draw calls that a batch adds on purpose are not held against later ones.
  void note_made(const ScreenState& screen, const Batch& batch);

 private:
  std::string broken_promise(const Finding& finding, const Figures& now, int rise) const;

  ScreenStates start_;
  std::map<std::string, int> announced_;
};

}  // namespace drydraw
