#include "analyzer/source/source.h"

namespace drydraw {

std::vector<std::string> Source::list(const std::string& folder) const {
  std::vector<std::string> paths;
  visit_files(folder, {}, [&](std::string_view path, std::string_view /*stamp*/) { paths.emplace_back(path); });
  return paths;
}

void Source::read_each(std::span<const std::string> paths, std::size_t most, const ContentVisitor& visit) const {
  for (std::size_t index = 0; index < paths.size(); ++index) {
    try {
      if (const std::optional<std::string> content = read(paths[index], most)) visit(index, *content);
    } catch (const InputError&) {
      continue;  // Whoever needs the file reads it again, and reports why not.
    }
  }
}

bool Source::has(const std::string& path) const {
  bool found = !stamp(path).empty();
  if (!found) read_each({&path, 1}, 1, [&](std::size_t /*index*/, std::string_view /*content*/) { found = true; });
  return found;
}

bool has_hidden_part(std::string_view path) {
  for (std::size_t dot = path.find('.'); dot != std::string_view::npos; dot = path.find('.', dot + 1)) {
    if (dot == 0 || path[dot - 1] == '/') return true;
  }
  return path.ends_with('~') || path.find("~/") != std::string_view::npos;
}

bool is_lfs_pointer(std::string_view content) { return content.starts_with("version https://git-lfs"); }

std::optional<std::string> read_lfs_content(const Source& source, std::string_view pointer) {
  constexpr std::string_view kOidLabel = "oid sha256:";
  constexpr std::size_t kOidDigits = 64;
  const std::size_t label = pointer.find(kOidLabel);
  const std::string_view oid =
      label == std::string_view::npos ? "" : pointer.substr(label + kOidLabel.size(), kOidDigits);
  const bool well_formed =
      oid.size() == kOidDigits && oid.find_first_not_of("0123456789abcdef") == std::string_view::npos;
  return well_formed ? source.read_lfs_object(oid) : std::nullopt;
}

bool replace_lfs_pointer(const Source& source, std::string& content) {
  if (!is_lfs_pointer(content)) return true;
  std::optional<std::string> object = read_lfs_content(source, content);
  if (object) content = std::move(*object);
  return object.has_value();
}

InputError lfs_pointer_error() { return InputError(Fault::LfsPointer, "is a Git LFS pointer"); }

std::optional<std::string> read_content(const Source& source, const std::string& path) {
  std::optional<std::string> content = source.read(path);
  if (content && !replace_lfs_pointer(source, *content)) throw lfs_pointer_error();
  return content;
}

}  // namespace drydraw
