#pragma once

#include "models/lint/result.h"

namespace drydraw::lint {

/// At the project root.
constexpr std::string_view kBaselineFile = "drydraw-baseline.jsonl";

/// The debt that a team has accepted, with its amounts, for each device.
class Baseline {
 public:
  Baseline() = default;
  /// Damaged lines, such as a merge's markers, go to `problems`. Throws InputError for another version.
  Baseline(std::string_view text, std::vector<Problem>& problems);

  /// One sorted line an entry.
  std::string text() const;
  std::size_t size() const { return entries_.size(); }

  void forget(const std::string& device);
  void accept(const std::string& device, const std::vector<rules::Finding>& findings);
  /// Removes the findings that are no worse than accepted, and returns how many entries that used. A device
  /// with no entries of its own takes those of the others.
  int drop_accepted(const std::string& device, std::vector<rules::Finding>& findings) const;
  /// How many of the device's entries match none of the findings.
  int count_stale(const std::string& device, const std::vector<rules::Finding>& findings) const;

 private:
  struct Entry {
    std::int64_t amount = 0;
    /// Only for people who read the file.
    std::string file;
  };

  void put(const rules::FindingKey& key, const std::string& device, const Entry& entry);

  std::map<std::pair<rules::FindingKey, std::string>, Entry> entries_;
};

}  // namespace drydraw::lint
