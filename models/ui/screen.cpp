#include "models/ui/screen.h"

#include <fmt/core.h>

#include "models/base/limits.h"
#include "models/ui/common_components.h"
#include "models/ui/ngui_components.h"

namespace drydraw {

namespace {

std::size_t text_bytes_of(const Element& element) {
  std::size_t bytes = 0;
  for (const auto& component : element.components) {
    if (const auto* text = component->as<Text>()) bytes += text->text.size();
    if (const auto* text = component->as<TmpText>()) bytes += text->text.size();
    if (const auto* label = component->as<NguiLabel>()) bytes += label->text.size();
  }
  return bytes;
}

/// Instances share their texts, and paths repeat their parents' names, so neither is bounded by the file's size.
void check_names_and_texts(const Screen& screen) {
  std::size_t path_bytes = 0;
  std::size_t text_bytes = 0;
  for (ElementId id = 0; id < screen.size(); ++id) {
    const Element& element = screen[id];
    if (element.name.size() > limits::kNameBytes) {
      throw InputError(Fault::PastLimit, fmt::format("has a name of more than {} bytes, the limit", limits::kNameBytes),
                       element.instance < 0 ? element.location.line : 0);
    }
    path_bytes += (element.name.size() + 1) * static_cast<std::size_t>(element.end - id);
    text_bytes += text_bytes_of(element);
  }
  if (path_bytes > limits::kScreenPathBytes) {
    throw InputError(Fault::PastLimit, fmt::format("has object paths of more than {} MiB in all, the limit",
                                                   limits::kScreenPathBytes / limits::kMiB));
  }
  if (text_bytes > limits::kScreenTextBytes)
    throw InputError(Fault::PastLimit,
                     fmt::format("has texts of more than {} bytes in all, the limit", limits::kScreenTextBytes));
}

}  // namespace

std::vector<ElementId> Screen::children(ElementId parent) const {
  std::vector<ElementId> result;
  const ElementId end = parent == kNoElement ? size() : elements[parent].end;
  constexpr int kUsualChildren = 8;
  result.reserve(std::min(end - parent - 1, kUsualChildren));
  for (ElementId child = parent + 1; child < end; child = elements[child].end) result.push_back(child);
  return result;
}

int Screen::game_objects() const {
  return static_cast<int>(std::ranges::count(elements, false, &Element::placeholder));
}

bool Screen::holds_ui() const {
  // A lone RectTransform in a scene is usually 3D text, but a prefab rooted in one is a piece of UI.
  if (kind != Kind::Scene && !elements.empty() && elements.front().transform.is_rect) return true;
  return std::ranges::any_of(elements, [](const Element& element) {
    return element.has<Graphic>() || element.has<Canvas>() || element.has<NguiRect>() || element.has<Unmodelled>();
  });
}

void close_subtrees(Screen& screen) {
  if (screen.elements.size() > limits::kGameObjects) {
    throw InputError(Fault::PastLimit, fmt::format("has more than {} GameObjects, the limit", limits::kGameObjects));
  }
  std::vector<ElementId> open;
  for (ElementId id = 0; id < screen.size(); ++id) {
    for (; !open.empty() && open.back() != screen[id].parent; open.pop_back()) screen[open.back()].end = id;
    open.push_back(id);
    if (open.size() > limits::kHierarchyDepth) {
      throw InputError(Fault::PastLimit,
                       fmt::format("nests objects more than {} deep, the limit", limits::kHierarchyDepth),
                       screen[id].location.line);
    }
  }
  for (const ElementId id : open) screen[id].end = screen.size();
  check_names_and_texts(screen);
}

int add_instance_chain(Screen& screen, const PrefabInstance& instance, const Screen& prefab) {
  const int own = static_cast<int>(screen.instances.size());
  screen.instances.push_back(instance);
  for (const PrefabInstance& inner : prefab.instances)
    screen.instances.push_back({inner.location, inner.source, own + 1 + inner.outer});
  return own;
}

Element instantiated(Element element, int instance, ObjectKey salt) {
  element.key = element.key ^ salt;
  element.instance += instance + 1;
  return element;
}

ElementId LinkIndex::follow(ElementId owner, const Link& link) const {
  return link ? find(screen_[owner].key ^ *link) : kNoElement;
}

ElementId LinkIndex::find(ObjectKey key) const {
  if (by_key_.empty()) {
    for (ElementId id = 0; id < screen_.size(); ++id) by_key_.emplace_back(screen_[id].key, id);
    std::ranges::sort(by_key_);
  }
  const auto found = std::ranges::lower_bound(by_key_, std::pair(key, kNoElement));
  return found != by_key_.end() && found->first == key ? found->second : kNoElement;
}

}  // namespace drydraw
