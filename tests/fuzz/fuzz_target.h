#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace drydraw {

/// A reader of untrusted input, with what is done with its result.
struct FuzzTarget {
  std::string_view name;
  /// Refusing the input is fine. Any exception that comes out is a fault, as is a sanitizer's report.
  void (*run)(std::string_view input);
  /// Valid inputs, made from the fixtures and the schema.
  std::vector<std::string> (*make_seeds)();
};

std::span<const FuzzTarget> fuzz_targets();
/// The made seeds, those in tests/fuzz/seeds, and the inputs in tests/fuzz/finds that once showed a fault.
std::vector<std::string> starting_inputs(const FuzzTarget& target);

}  // namespace drydraw
