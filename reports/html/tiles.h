#pragma once

#include "models/figures/figures.h"

namespace drydraw::html {

/// One large figure at the top of a page.
struct Tile {
  std::string_view label;
  std::int64_t value = 0;
  std::string text;
  std::string note;
  /// Against an earlier figure; empty when there is none to show.
  std::string difference;
  bool is_worse = false;
};

/// One for each metric that was measured. A difference that may be only one of knowledge is left out.
std::vector<Tile> tiles_of(const Figures& figures, const Figures* before);
std::string tiles_html(const std::vector<Tile>& tiles);

}  // namespace drydraw::html
