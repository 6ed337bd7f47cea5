#pragma once

#include <ostream>

#include "models/ui/cost.h"

// How GoogleTest shows values in a failure.

namespace drydraw {

inline std::ostream& operator<<(std::ostream& out, const Range& range) {
  return out << range.guess << " in " << range.min << ".." << range.max;
}
inline std::ostream& operator<<(std::ostream& out, const Vec2& v) { return out << '(' << v.x << ", " << v.y << ')'; }
inline std::ostream& operator<<(std::ostream& out, const Box& box) { return out << box.min << " to " << box.max; }

inline Range exactly(int count) { return {count, count, count}; }

}  // namespace drydraw
