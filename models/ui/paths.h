#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "models/ui/screen.h"

namespace drydraw {

/// Names elements as users do: `Shop/List/Row[1]` is the second sibling called Row.
class ElementPaths {
 public:
  explicit ElementPaths(const Screen& screen);

  std::string path(ElementId id) const;
  /// In a pattern, `*` stands for any part of a name and `**` for any number of levels.
  std::vector<ElementId> match(std::string_view pattern) const;
  /// Like `match`, but throws InputError, with the nearest paths, when nothing does.
  std::vector<ElementId> require(std::string_view pattern) const;
  /// The paths that a pattern which matches nothing was most likely meant to be.
  std::vector<std::string> nearest(std::string_view pattern) const;

 private:
  const Screen& screen_;
  /// Escaped, with the index where one is needed.
  std::vector<std::string> segments_;
};

}  // namespace drydraw
