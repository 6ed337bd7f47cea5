#include "analyzer/source/source.h"

#include "models/ui/error.h"

namespace drydraw {

std::optional<std::string> read_content(const Source& source, const std::string& path) {
  constexpr std::string_view kOidLabel = "oid sha256:";
  constexpr std::size_t kOidDigits = 64;
  std::optional<std::string> content = source.read(path);
  if (!content || !content->starts_with("version https://git-lfs")) return content;
  const std::size_t label = content->find(kOidLabel);
  const std::string oid = label == std::string::npos ? "" : content->substr(label + kOidLabel.size(), kOidDigits);
  const bool well_formed = oid.size() == kOidDigits && oid.find_first_not_of("0123456789abcdef") == std::string::npos;
  content = well_formed ? source.read_lfs_object(oid) : std::nullopt;
  if (!content) throw InputError("is a Git LFS pointer");
  return content;
}

}  // namespace drydraw
