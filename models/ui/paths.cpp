#include "models/ui/paths.h"

#include "models/ui/spelling.h"

namespace drydraw {

namespace {

std::string escaped(std::string_view name) {
  std::string result;
  for (const char letter : name) {
    if (letter == '/' || letter == '[' || letter == '*' || letter == '\\') result += '\\';
    result += letter;
  }
  return result;
}

}  // namespace

ElementPaths::ElementPaths(const Screen& screen) : screen_(screen), segments_(screen.elements.size()) {
  for (ElementId parent = kNoElement; parent < screen.size(); ++parent) {
    std::unordered_map<std::string_view, int> seen;
    for (const ElementId child : screen.children(parent)) {
      const int earlier = seen[screen[child].name]++;
      segments_[child] = escaped(screen[child].name);
      if (earlier > 0) segments_[child] += '[' + std::to_string(earlier) + ']';
    }
  }
}

std::string ElementPaths::path(ElementId id) const {
  if (id == kNoElement) return {};
  const ElementId parent = screen_[id].parent;
  return parent == kNoElement ? segments_[id] : path(parent) + '/' + segments_[id];
}

std::vector<ElementId> ElementPaths::match(std::string_view pattern) const {
  const std::vector<std::string_view> parts = split_path(pattern);
  std::vector<ElementId> current{kNoElement};
  for (std::string_view part : parts) {
    if (part.ends_with("[0]") && !part.ends_with("\\[0]")) part.remove_suffix(3);
    std::vector<ElementId> next;
    for (const ElementId parent : current) {
      if (part != "**") {
        std::ranges::copy_if(screen_.children(parent), std::back_inserter(next),
                             [&](ElementId child) { return matches_name(part, segments_[child]); });
      } else if (next.empty() || parent > next.back()) {
        const ElementId end = parent == kNoElement ? screen_.size() : screen_[parent].end;
        for (ElementId id = parent; id < end; ++id) next.push_back(id);
      }
    }
    std::ranges::sort(next);
    current = std::move(next);
  }
  std::erase(current, kNoElement);
  return current;
}

std::vector<ElementId> ElementPaths::require(std::string_view pattern) const {
  std::vector<ElementId> found = match(pattern);
  if (found.empty())
    throw InputError("no object matches '" + std::string(pattern) + "'; the nearest are " + listed(nearest(pattern)));
  return found;
}

std::vector<std::string> ElementPaths::nearest(std::string_view pattern) const {
  constexpr std::size_t kOffered = 3;
  const std::vector<std::string_view> parts = split_path(pattern);
  const std::string_view name = parts.empty() ? pattern : parts.back();
  std::vector<std::pair<int, ElementId>> ranked;
  for (ElementId id = 0; id < screen_.size(); ++id) {
    ranked.emplace_back(2 * edit_distance(name, segments_[id]) + edit_distance(pattern, path(id)), id);
  }
  std::ranges::sort(ranked);
  ranked.resize(std::min(ranked.size(), kOffered));
  std::vector<std::string> result;
  result.reserve(ranked.size());
  for (const auto& [distance, id] : ranked) result.push_back(path(id));
  return result;
}

}  // namespace drydraw
