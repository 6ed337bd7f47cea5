#pragma once

#include "models/ui/screen.h"

namespace drydraw {

/// Names elements as users do: `Shop/List/Row[1]` is the second sibling called Row. Not for sharing among threads.
class ElementPaths {
 public:
  explicit ElementPaths(const Screen& screen) : screen_(screen) {}

  std::string path(ElementId id) const;
  /// In a pattern, `*` stands for any part of a name and `**` for any number of levels.
  std::vector<ElementId> match(std::string_view pattern) const;
  /// Like `match`, but throws InputError, with the nearest paths, when nothing does.
  std::vector<ElementId> require(std::string_view pattern) const;
  /// The paths that a pattern which matches nothing was most likely meant to be.
  std::vector<std::string> nearest(std::string_view pattern) const;

 private:
  /// Escaped, with the index where one is needed.
  void append_name(std::string& text, ElementId id) const;
  void append_path(std::string& text, ElementId id) const;
  int earlier_namesakes(ElementId id) const;

  const Screen& screen_;
  /// Counted for one parent at a time, on first use: an edit names a few elements of a screen that may be huge.
  mutable std::vector<int> earlier_namesakes_;
};

}  // namespace drydraw
