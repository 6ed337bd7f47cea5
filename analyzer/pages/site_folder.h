#pragma once

#include <filesystem>
#include <mutex>
#include <set>
#include <string>
#include <string_view>

namespace drydraw::pages {

/// Throws UsageError if the file is there, and is read-only or not one that a report wrote.
void require_replaceable(const std::filesystem::path& file);

/// The folder that a report is written into. Safe to share among threads.
class SiteFolder {
 public:
  /// Throws UsageError when one of the files that every report has is somebody else's.
  explicit SiteFolder(std::filesystem::path root);

  /// The same on every run, so that links to a screen last.
  static std::string page_name(std::string_view screen);

  /// Throws UsageError.
  void write(const std::string& name, std::string_view content);
  /// Returns the image's address.
  std::string write_image(const std::string& name, std::string_view png);
  /// Removes the pages and images of an earlier report, which may show art that this one must not. Files with
  /// other kinds of name are left alone.
  void remove_stale() const;

 private:
  std::filesystem::path root_;
  std::mutex mutex_;
  std::set<std::filesystem::path> written_;
};

}  // namespace drydraw::pages
