#pragma once

#include "analyzer/changes/change.h"
#include "analyzer/history/commits.h"
#include "analyzer/history/history.h"
#include "analyzer/survey/survey.h"
#include "models/explain/explanation.h"
#include "reports/html/gallery.h"
#include "reports/weekly/formats.h"

namespace drydraw::pages {

/// Writes one report in any of its forms, from one survey. Call one function, once.
class WeeklyReport {
 public:
  /// The figures are those of the files on disk, dated as `commit`. The project's repository is null outside git.
  WeeklyReport(const Workspace& workspace, changes::GitProject project, history::DatedCommit commit,
               history::History history, bool with_art);

  /// A static site, with the digest beside it.
  void write_site(const std::filesystem::path& folder);
  /// One document, with the pages of the screens that have most draw calls.
  std::string single_file(std::size_t most_pages);
  std::string digest();

 private:
  /// Returns the address of the screen's page, if it makes one. Called from any thread.
  using PageWriter = std::function<std::string(const explain::Explanation&)>;

  /// `visit` sees each screen.
  survey::Survey gather(const std::function<void(survey::State&)>& visit);
  /// Also gathers what only the first page shows.
  survey::Survey gather_with_pictures(const html::Gallery& gallery, const PageWriter& write_page);
  void add_history();
  void add_causes();

  const Workspace& workspace_;
  changes::GitProject project_;
  history::DatedCommit commit_;
  history::History history_;
  bool with_art_;
  weekly::Overview overview_;
  std::map<std::string, weekly::ScreenLinks> links_;
};

}  // namespace drydraw::pages
