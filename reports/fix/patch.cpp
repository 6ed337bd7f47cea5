#include <fmt/core.h>

#include "reports/fix/formats.h"

namespace drydraw::fix {

namespace {

using PatchLines = std::vector<std::string_view>;

/// Each with its line end, so that a change of CRLF or of the last newline is a change.
PatchLines lines_with_ends(std::string_view text) {
  PatchLines lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

/// Lines that differ, as half-open ranges.
struct Difference {
  std::size_t old_begin;
  std::size_t old_end;
  std::size_t new_begin;
  std::size_t new_end;
};

/// A fix changes a few lines here and there, so the nearest place where both sides agree again is looked for.
/// Any answer makes a correct patch; a near one makes a short one.
Difference difference_at(const PatchLines& before, const PatchLines& after, std::size_t old_at, std::size_t new_at) {
  constexpr std::size_t kFarthest = 2000;
  constexpr std::size_t kAgreeing = 3;
  for (std::size_t distance = 1; distance <= kFarthest; ++distance) {
    for (std::size_t removed = 0; removed <= distance; ++removed) {
      const std::size_t old_end = old_at + removed;
      const std::size_t new_end = new_at + distance - removed;
      if (old_end > before.size() || new_end > after.size()) continue;
      const auto old_from = before.begin() + static_cast<std::ptrdiff_t>(old_end);
      const auto new_from = after.begin() + static_cast<std::ptrdiff_t>(new_end);
      if (std::equal(old_from, old_from + std::min(kAgreeing, before.size() - old_end), new_from,
                     new_from + std::min(kAgreeing, after.size() - new_end)))
        return {old_at, old_end, new_at, new_end};
    }
  }
  return {old_at, before.size(), new_at, after.size()};
}

std::vector<Difference> differences(const PatchLines& before, const PatchLines& after) {
  std::vector<Difference> found;
  for (std::size_t old_at = 0, new_at = 0; old_at < before.size() || new_at < after.size();) {
    if (old_at < before.size() && new_at < after.size() && before[old_at] == after[new_at]) {
      ++old_at;
      ++new_at;
      continue;
    }
    found.push_back(difference_at(before, after, old_at, new_at));
    old_at = found.back().old_end;
    new_at = found.back().new_end;
  }
  return found;
}

std::string marked_lines(char mark, const PatchLines& lines, std::size_t begin, std::size_t end) {
  std::string text;
  for (; begin < end; ++begin)
    text += fmt::format("{}{}{}", mark, lines[begin],
                        lines[begin].ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
  return text;
}

std::string hunks(const PatchLines& before, const PatchLines& after) {
  constexpr std::size_t kContext = 3;
  const std::vector<Difference> found = differences(before, after);
  std::string text;
  for (auto next = found.begin(); next != found.end();) {
    const std::size_t lead = std::min(kContext, next->old_begin);
    Difference whole{next->old_begin - lead, next->old_begin - lead, next->new_begin - lead, 0};
    std::string body;
    for (; next != found.end() && next->old_begin - whole.old_end <= 2 * kContext; ++next) {
      body += marked_lines(' ', before, whole.old_end, next->old_begin) +
              marked_lines('-', before, next->old_begin, next->old_end) +
              marked_lines('+', after, next->new_begin, next->new_end);
      whole.old_end = next->old_end;
      whole.new_end = next->new_end;
    }
    const std::size_t trail = std::min(kContext, before.size() - whole.old_end);
    const auto range = [&](std::size_t begin, std::size_t end) {
      return fmt::format("{},{}", end + trail == begin ? begin : begin + 1, end + trail - begin);
    };
    text +=
        fmt::format("@@ -{} +{} @@\n{}{}", range(whole.old_begin, whole.old_end), range(whole.new_begin, whole.new_end),
                    body, marked_lines(' ', before, whole.old_end, whole.old_end + trail));
  }
  return text;
}

/// As git quotes a name with unusual bytes.
std::string patch_name(const std::string& name) {
  std::string escaped;
  for (const char letter : name) {
    const auto code = static_cast<unsigned char>(letter);
    escaped += code < ' ' || code >= 0x7F || letter == '"' || letter == '\\' ? fmt::format("\\{:03o}", code)
                                                                             : std::string(1, letter);
  }
  return escaped == name ? name : '"' + escaped + '"';
}

/// An image is named and not spelled out, so that the patch stays text.
std::string copy_header(const std::string& from, const std::string& to) {
  return fmt::format("diff --git {} {}\nsimilarity index 100%\ncopy from {}\ncopy to {}\n", patch_name("a/" + from),
                     patch_name("b/" + to), patch_name(from), patch_name(to));
}

}  // namespace

std::string patch_text(const std::vector<FileUpdate>& changes) {
  std::string text;
  for (const FileUpdate& change : changes) {
    if (!change.copy_of.empty()) {
      text += copy_header(change.copy_of, change.path);
      continue;
    }
    const std::string old_name = patch_name("a/" + change.path);
    const std::string new_name = patch_name("b/" + change.path);
    // A tab ends a name that has spaces in it.
    const std::string_view end = new_name.find(' ') == std::string::npos ? "" : "\t";
    text += fmt::format("diff --git {} {}\n", old_name, new_name);
    text += change.before ? fmt::format("--- {}{}\n", old_name, end) : "new file mode 100644\n--- /dev/null\n";
    text += fmt::format("+++ {}{}\n", new_name, end);
    text += hunks(change.before ? lines_with_ends(*change.before) : PatchLines{}, lines_with_ends(change.after));
  }
  return text;
}

}  // namespace drydraw::fix
