#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/models/rules/rule_project.h"

// For each rule, the screens named Guilty must be reported. The others look alike and must not be.

namespace drydraw::rules::check_tests {

using Id = PrefabWriter::Id;
using P = PrefabWriter;
using testing::HasSubstr;

constexpr std::string_view kOwnScript = "0123456789abcdef0123456789abcdef";
constexpr std::string_view kLoopingMove = "m_PositionCurves:\n- path: \nm_AnimationClipSettings:\n  m_LoopTime: 1";
constexpr Rect kWholeScreen{{0, 0}, {1920, 1080}};

/// The places of a grid, none of which touch.
inline Rect cell(int index) {
  const int row = index / 15;
  return {{static_cast<float>(index % 15) * 120, static_cast<float>(row) * 60}, {100, 50}};
}

inline void add_images(P& p, Id parent, int count) {
  for (int index = 0; index < count; ++index) p.image(parent, "Image", cell(index));
}

inline Id long_text(P& p, Id parent, int letters, int size = 10) {
  std::string text;
  for (int word = 0; word < letters / 10; ++word) text += "abcdefghij ";
  return p.text(parent, "Story", kWholeScreen, text, size);
}

inline void animate(P& p, Id id, const std::string& controller) {
  p.native(id, 95, "Animator", "m_Controller: " + controller);
}

class Checks : public testing::Test, public RuleProject {
 protected:
  /// A screen that shows these sprites side by side.
  void gallery(const std::string& name, const std::vector<std::string>& sprites, std::string_view fields = "") const {
    ugui(name, [&](P& p, Id root) {
      for (int index = 0; index < std::ssize(sprites); ++index)
        p.image(root, "Picture", cell(index), sprites[index], fields);
    });
  }

  void poster(const std::string& name, const std::string& sprite, float side, std::string_view fields = "") const {
    ugui(name, [&](P& p, Id root) { p.image(root, "Poster", {{0, 0}, {side, side}}, sprite, fields); });
  }
};

}  // namespace drydraw::rules::check_tests
