#include <fmt/format.h>

#include "models/base/words.h"
#include "models/raster/projection.h"
#include "reports/html/screen_parts.h"

namespace drydraw::html {

namespace {

constexpr ElementId kMostListedObjects = 10'000;
constexpr int kOpenLevels = 2;

/// The offsets in the parent's space for one pixel to the right, then for one pixel down.
std::string drag_axes(const raster::Projection& projection, const Element& element, ElementId id) {
  raster::Affine parent = projection.of(element.parent == kNoElement ? id : element.parent);
  parent.origin = {};
  const Vec2 right = parent.undo({1, 0});
  const Vec2 down = parent.undo({0, 1});
  return fmt::format("{} {} {} {}", svg_number(right.x), svg_number(right.y), svg_number(down.x), svg_number(down.y));
}

/// The prefab that an object's first child is an instance of, if it is one.
std::string row_prefab(const Subject& subject, ElementId id) {
  const Screen& screen = subject.screen;
  if (screen[id].end == id + 1 || screen[id + 1].instance == screen[id].instance ||
      screen[id + 1].instance == kNoInstance)
    return {};
  return subject.assets.file_of(screen.instances[screen[id + 1].instance].source);
}

std::string component_words(const Element& element) {
  std::vector<std::string> names;
  for (const auto& component : element.components) {
    if (!component->script.empty()) names.push_back(component->script);
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

std::string hierarchy_html(const explain::Explanation& explanation, bool editable) {
  const Screen& screen = explanation.subject.screen;
  const raster::Projection projection(explanation.cost);
  const MarkupTree markup;
  // The list that takes each level's children.
  std::vector<std::pair<ElementId, Tag>> open{{kNoElement, markup.root().add("ul", {{"class", "tree"}})}};
  for (ElementId id = 0; id < std::min(screen.size(), kMostListedObjects); ++id) {
    const Element& element = screen[id];
    while (open.back().first != element.parent) open.pop_back();
    Tag row = open.back().second.add("li");
    if (element.end > id + 1) {
      const Tag branch =
          row.add("details", {{"open", std::ssize(open) <= kOpenLevels && element.active ? "open" : ""}});
      row = branch.add("summary");
      open.emplace_back(id, branch.add("ul"));
    }
    if (editable)
      row.add(
          "input",
          {{"type", "checkbox"}, {"checked", element.active ? "checked" : ""}, {"aria-label", "Show " + element.name}});
    const Tag button = row.add("button", {{"data-element", id},
                                          {"title", explanation.paths.path(id)},
                                          {"data-components", component_words(element)},
                                          {"class", explanation.cost.layout[id].active ? "" : "dim"}})
                           .text(element.name);
    if (editable)
      button.set({{"data-drag", drag_axes(projection, element, id)},
                  {"data-row-prefab", row_prefab(explanation.subject, id)}});
  }
  if (screen.size() > kMostListedObjects)
    markup.root().add("p", {{"class", "dim"}}).text(counted(screen.size() - kMostListedObjects, "more object"));
  return markup.text();
}

}  // namespace drydraw::html
