#pragma once

#include <cstdint>

#include "analyzer/source/git_repository.h"

namespace drydraw::history {

struct DatedCommit {
  std::string id;
  /// Seconds since 1970.
  std::int64_t time = 0;
};

/// The commits of HEAD's first-parent line, newest first; at most `most` when that is not 0. Throws InputError.
std::vector<DatedCommit> first_parent_line(const GitRepository& repository, int most = 0);
/// The last commit of each of `weeks` weeks that has one, oldest first. The last week holds `now`.
std::vector<DatedCommit> last_of_each_week(const std::vector<DatedCommit>& line, int weeks, std::int64_t now);
/// "2026-03-02T09:30:00Z".
std::string utc_date(std::int64_t time);

}  // namespace drydraw::history
