#pragma once

#include "models/edits/experiment.h"
#include "models/ui/cost.h"

// Changes to the shape of a screen's tree. Each invalidates element ids; keys stay.

namespace drydraw {

constexpr int kLastChild = -1;

/// With their descendants.
void remove_elements(Screen& screen, const std::vector<ElementId>& ids);
/// A copy of an element and its descendants, with parents counted from its own start.
std::vector<Element> copy_subtree(const Screen& screen, ElementId id);
/// `elements` is one or more trees in the form that copy_subtree gives.
void insert_elements(Screen& screen, ElementId parent, int sibling_index, std::vector<Element> elements);
/// Adds instances of a prefab as the last children of `parent`.
void add_instances(Screen& screen, ElementId parent, const Screen& prefab, int count);

std::vector<ObjectKey> keys_of(const Screen& screen, const std::vector<ElementId>& ids);
ElementId find_element(const Screen& screen, ObjectKey key);
int sibling_index(const Screen& screen, ElementId id);

Layout current_layout(const Experiment& experiment);
/// A transform that keeps `id` where `layout` has it, as a child of `parent`, whatever drove it before.
Transform pinned_under(const Screen& screen, const Layout& layout, ElementId id, ElementId parent);

}  // namespace drydraw
