#include "analyzer/pages/site_folder.h"

#include "analyzer/source/disk.h"
#include "analyzer/workspace/naming_file.h"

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
