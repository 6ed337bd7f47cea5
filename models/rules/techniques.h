#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace drydraw::rules {

/// A well-known way to make Unity UI cheaper, and how drydraw covers it.
struct Technique {
  std::string_view name;
  std::vector<std::string_view> rules;
  std::vector<std::string_view> edits;
  /// What else covers it, or why files cannot show it.
  std::string_view remark;
};

std::span<const Technique> techniques();

}  // namespace drydraw::rules
