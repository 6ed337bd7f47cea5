#include "analyzer/pages/site_folder.h"

#include <array>

#include "analyzer/source/disk.h"
#include "analyzer/workspace/naming_file.h"
#include "analyzer/writeback/transaction.h"
#include "models/base/strings.h"

namespace drydraw::pages {

namespace {

constexpr std::size_t kDigestLength = 16;

/// PREFIX, a digest, then perhaps a dash and a number, and SUFFIX.
bool is_generated(std::string_view name, std::string_view prefix, std::string_view suffix) {
  if (name.size() < prefix.size() + kDigestLength + suffix.size() || !name.starts_with(prefix) ||
      !name.ends_with(suffix))
    return false;
  const std::string_view middle = name.substr(prefix.size(), name.size() - prefix.size() - suffix.size());
  if (middle.substr(0, kDigestLength).find_first_not_of("0123456789abcdef") != std::string_view::npos) return false;
  return middle.size() == kDigestLength ||
         (middle[kDigestLength] == '-' &&
          middle.find_first_not_of("0123456789", kDigestLength + 1) == std::string_view::npos);
}

}  // namespace

void require_replaceable(const std::filesystem::path& file) {
  constexpr std::size_t kHead = 4096;
  constexpr std::array kOpenings{"## UI cost of ", "// The frame debugger: ", "// Sorts and filters the report's ",
                                 ":root {\n  color-scheme: light dark;"};
  std::error_code error;
  if (!std::filesystem::is_regular_file(file, error)) return;
  naming_file(platform::to_utf8(file), [&] {
    std::string head = read_file(file, kHead).value_or("");
    std::erase(head, '\r');
    const bool is_ours = head.empty() || contains(head, " · drydraw</title>") ||
                         std::ranges::any_of(kOpenings, [&](const char* opening) { return head.starts_with(opening); });
    if (!is_ours) throw InputError("was not written by a report; name another place with -o, or move the file away");
    if (writeback::is_read_only(file))
      throw InputError("is read-only; name another place with -o, or make it writable");
  });
}

SiteFolder::SiteFolder(std::filesystem::path root) : root_(std::move(root)) {
  for (const char* name : {"index.html", "digest.md", "drydraw.css", "debugger.js", "screens.js"})
    require_replaceable(root_ / name);
}

std::string SiteFolder::page_name(std::string_view screen) {
  return "screen-" + Guid::from_name(screen).text().substr(0, kDigestLength) + ".html";
}

void SiteFolder::write(const std::string& name, std::string_view content) {
  const std::filesystem::path path = root_ / platform::to_path(name);
  naming_file(platform::to_utf8(path), [&] { write_file(path, content); });
  const std::lock_guard lock(mutex_);
  written_.insert(path);
}

std::string SiteFolder::write_image(const std::string& name, std::string_view png) {
  write("art/" + name, png);
  return "art/" + name;
}

void SiteFolder::remove_stale() const {
  const auto sweep = [&](const std::filesystem::path& folder, std::string_view prefix, std::string_view suffix) {
    std::error_code absent;
    const std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(folder, absent), {});
    for (const std::filesystem::path& file : files) {
      if (!written_.contains(file) && is_generated(platform::to_utf8(file.filename()), prefix, suffix))
        std::filesystem::remove(file);
    }
  };
  sweep(root_, "screen-", ".html");
  sweep(root_ / "art", "drydraw-", ".png");
}

}  // namespace drydraw::pages
