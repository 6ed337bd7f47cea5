#pragma once

#include "models/explain/explanation.h"
#include "reports/html/gallery.h"
// The page of `drydraw serve`, and the JSON answers that fill it.

namespace drydraw::html {

struct LiveChoices {
  /// The first of each is chosen at the start.
  std::vector<std::string> screens;
  std::vector<std::string> devices;
  /// What a list can be filled with.
  std::vector<std::string> prefabs;
  int most_rows = 0;
};

std::string live_document(const LiveChoices& choices, const Gallery& gallery);
/// What must change at once: the figures, the picture and the lists.
std::string experiment_answer(const Figures& before, const explain::Explanation& after, const Edits& edits,
                              const Gallery& gallery, int version);
/// What may follow later: the suggestions, tables and graphs.
std::string details_answer(const explain::Explanation& after, const Gallery& gallery);
std::string version_answer(int version);
std::string error_answer(const std::string& message);

}  // namespace drydraw::html
