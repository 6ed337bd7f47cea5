#include "models/edits/apply.h"
#include "models/edits/hierarchy.h"

namespace drydraw {

namespace {

ElementId select_one(const Edit& edit, const Experiment& experiment, std::string_view argument) {
  const std::vector<ElementId> found = experiment.select(edit, argument);
  if (found.size() > 1) throw InputError("'" + edit.text(argument) + "' matches several objects, and must match one");
  return found.front();
}

std::vector<Element> take_out(Screen& screen, ElementId id) {
  std::vector<Element> subtree = copy_subtree(screen, id);
  remove_elements(screen, {id});
  return subtree;
}

}  // namespace

void apply_show(const Edit& edit, Experiment& experiment) {
  for (const ElementId id : experiment.select(edit)) experiment.screen[id].active = true;
}

void apply_hide(const Edit& edit, Experiment& experiment) {
  for (const ElementId id : experiment.select(edit)) experiment.screen[id].active = false;
}

void apply_remove(const Edit& edit, Experiment& experiment) {
  remove_elements(experiment.screen, experiment.select(edit));
}

void apply_reorder(const Edit& edit, Experiment& experiment) {
  Screen& screen = experiment.screen;
  if (edit.arguments.size() != 2) throw InputError("give one of 'index', 'before' and 'after'");
  const bool after = edit.arguments.contains("after");
  const std::optional<double> index = edit.get<double>("index");
  const ObjectKey neighbour =
      index ? ObjectKey{} : screen[select_one(edit, experiment, after ? "after" : "before")].key;
  std::vector<ObjectKey> keys = keys_of(screen, experiment.select(edit));
  // Each goes to the same place, so the last goes first to keep their order.
  if (after || index.value_or(-1) >= 0) std::ranges::reverse(keys);
  for (const ObjectKey key : keys) {
    const ElementId id = find_element(screen, key);
    const ElementId parent = screen[id].parent;
    if (!index && key == neighbour) continue;
    if (!index && screen[find_element(screen, neighbour)].parent != parent)
      throw InputError("'" + screen[id].name + "' is not a sibling of that object; use reparent");
    std::vector<Element> subtree = take_out(screen, id);
    insert_elements(screen, parent,
                    index ? to_int(*index) : sibling_index(screen, find_element(screen, neighbour)) + (after ? 1 : 0),
                    std::move(subtree));
  }
}

void apply_reparent(const Edit& edit, Experiment& experiment) {
  Screen& screen = experiment.screen;
  const ElementId parent = select_one(edit, experiment, "parent");
  const ObjectKey parent_key = screen[parent].key;
  const Layout layout = current_layout(experiment);
  const std::vector<ElementId> ids = experiment.select(edit);
  for (const ElementId id : ids) {
    if (screen.contains(id, parent)) throw InputError("'" + screen[id].name + "' cannot go inside itself");
    screen[id].transform = pinned_under(screen, layout, id, parent);
  }
  int index = to_int(edit.get<double>("index").value_or(kLastChild));
  for (const ObjectKey key : keys_of(screen, ids)) {
    std::vector<Element> subtree = take_out(screen, find_element(screen, key));
    insert_elements(screen, find_element(screen, parent_key), index < 0 ? kLastChild : index++, std::move(subtree));
  }
}

}  // namespace drydraw
