#include "models/ui/paths.h"

#include "models/base/flat_map.h"
#include "models/base/patterns.h"
#include "models/base/words.h"

namespace drydraw {

int ElementPaths::earlier_namesakes(ElementId id) const {
  constexpr int kNotCounted = -1;
  earlier_namesakes_.resize(screen_.elements.size(), kNotCounted);
  if (earlier_namesakes_[id] != kNotCounted) return earlier_namesakes_[id];
  FlatMap<std::string_view, int> seen;
  for (const ElementId sibling : screen_.children(screen_[id].parent))
    earlier_namesakes_[sibling] = seen[screen_[sibling].name]++;
  return earlier_namesakes_[id];
}

void ElementPaths::append_name(std::string& text, ElementId id) const {
  for (const char letter : screen_[id].name) {
    if (letter == '/' || letter == '[' || letter == '*' || letter == '\\') text += '\\';
    text += letter;
  }
  if (const int earlier = earlier_namesakes(id); earlier > 0) text += '[' + std::to_string(earlier) + ']';
}

void ElementPaths::append_path(std::string& text, ElementId id) const {
  if (screen_[id].parent != kNoElement) {
    append_path(text, screen_[id].parent);
    text += '/';
  }
  append_name(text, id);
}

std::string ElementPaths::path(ElementId id) const {
  std::string text;
  if (id != kNoElement) append_path(text, id);
  return text;
}

std::vector<ElementId> ElementPaths::match(std::string_view pattern) const {
  const std::vector<std::string_view> parts = split_path(pattern);
  std::vector<ElementId> current{kNoElement};
  std::string name;
  for (std::string_view part : parts) {
    if (part.ends_with("[0]") && !part.ends_with("\\[0]")) part.remove_suffix(3);
    std::vector<ElementId> next;
    for (const ElementId parent : current) {
      if (part != "**") {
        std::ranges::copy_if(screen_.children(parent), std::back_inserter(next), [&](ElementId child) {
          name.clear();
          append_name(name, child);
          return matches_name(part, name);
        });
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
    std::string own;
    append_name(own, id);
    ranked.emplace_back(2 * edit_distance(name, own) + edit_distance(pattern, path(id)), id);
  }
  std::ranges::sort(ranked);
  ranked.resize(std::min(ranked.size(), kOffered));
  std::vector<std::string> result;
  result.reserve(ranked.size());
  for (const auto& [distance, id] : ranked) result.push_back(path(id));
  return result;
}

}  // namespace drydraw
