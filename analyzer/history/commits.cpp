#include "analyzer/history/commits.h"

#include <fmt/chrono.h>

#include <sstream>

#include "models/history/snapshot.h"

namespace drydraw::history {

std::vector<DatedCommit> first_parent_line(const GitRepository& repository, int most) {
  std::istringstream lines(repository.run({"rev-list", "--first-parent", "--timestamp",
                                           fmt::format("--max-count={}", most == 0 ? -1 : most), "HEAD", "--"}));
  std::vector<DatedCommit> commits;
  for (DatedCommit commit; lines >> commit.time >> commit.id;) commits.push_back(commit);
  return commits;
}

std::vector<DatedCommit> last_of_each_week(const std::vector<DatedCommit>& line, int weeks, std::int64_t now) {
  std::map<std::int64_t, DatedCommit> last;
  for (const DatedCommit& commit : line) {
    // A commit from a clock that runs ahead belongs to this week.
    if (const std::int64_t week = week_of(std::min(commit.time, now)); week > week_of(now) - weeks)
      last.try_emplace(week, commit);
  }
  std::vector<DatedCommit> commits;
  for (const auto& [week, commit] : last) commits.push_back(commit);
  return commits;
}

std::string utc_date(std::int64_t time) {
  return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(static_cast<std::time_t>(time)));
}

}  // namespace drydraw::history
