#pragma once

#include <string_view>

#include "models/base/geometry.h"

namespace drydraw {

/// Light enough to carry dark text. Neighbouring numbers differ clearly.
inline std::string_view series_color(int index) {
  constexpr std::array<std::string_view, 12> kColors{"#7fb2f0", "#f6b26b", "#8fd19e", "#f08c99", "#b9a3ec", "#f3dc6b",
                                                     "#72d3d0", "#eba3d8", "#b9d36c", "#d0a586", "#a3b4cc", "#ff9f7a"};
  return kColors[static_cast<std::size_t>(index) % kColors.size()];
}

/// From cold, for 0, to hot.
constexpr std::array<Color, 9> kHeatColors{{{0.06F, 0.07F, 0.12F},
                                            {0.13F, 0.22F, 0.5F},
                                            {0.12F, 0.47F, 0.65F},
                                            {0.2F, 0.68F, 0.52F},
                                            {0.67F, 0.82F, 0.3F},
                                            {0.98F, 0.8F, 0.22F},
                                            {0.96F, 0.52F, 0.18F},
                                            {0.88F, 0.22F, 0.2F},
                                            {1, 0.85F, 0.9F}}};

inline Color heat_color(int level) { return kHeatColors[std::clamp<int>(level, 0, kHeatColors.size() - 1)]; }

}  // namespace drydraw
