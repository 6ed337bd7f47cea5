#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "analyzer/workspace/workspace.h"
#include "models/explain/explanation.h"
#include "models/weekly/overview.h"
#include "reports/html/gallery.h"
#include "reports/weekly/first_page.h"

namespace drydraw {

/// Writes one report in any of its forms. Each function may be called once.
class WeeklyReport {
 public:
  /// `overview` has its snapshots, and gets the rest here.
  WeeklyReport(const Workspace& workspace, Overview overview, bool with_art);

  /// A static site, with the digest beside it.
  void write_site(const std::filesystem::path& folder);
  /// One document, with the pages of the screens that have most draw calls.
  std::string single_file(std::size_t most_pages);
  std::string digest() const;

 private:
  /// Returns the address of the screen's page, if it makes one. Called from any thread.
  using PageWriter = std::function<std::string(const Explanation&)>;

  /// Gathers what only the first page shows.
  void explain_screens(const Gallery& gallery, const PageWriter& write_page);
  void add_suggestions(Explanation& explanation) const;

  const Workspace& workspace_;
  Overview overview_;
  bool with_art_;
  std::map<std::string, std::vector<Finding>> findings_;
  std::map<std::string, ScreenLinks> links_;
};

}  // namespace drydraw
