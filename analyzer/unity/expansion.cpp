#include "analyzer/unity/expansion.h"

#include <fmt/core.h>

#include "analyzer/unity/overrides.h"
#include "models/base/limits.h"

namespace drydraw::unity {

namespace {

/// An element before its place among its siblings is known.
struct Node {
  std::vector<int> children;
  bool placed = false;
  bool removed = false;
  std::vector<int> removed_parts;
  int root_order = 0;
};

struct Copy {
  const Prefab* prefab;
  /// Where the prefab's elements start in the pool.
  int first;
};

class Expander {
 public:
  explicit Expander(PrefabFile& file) : file_(file), result_(std::make_unique<Prefab>()) {
    result_->screen.guid = file.guid;
  }

  std::unique_ptr<Prefab> run(const std::vector<InstanceSource>& sources) {
    reserve(sources);
    add_own_objects();
    for (std::size_t index = 0; index < sources.size(); ++index) copy_instance(file_.instances[index], sources[index]);
    for (const PrefabFile::StrippedObject& stripped : file_.stripped_objects) add_stripped_object(stripped);
    for (const PrefabFile::ComponentObject& written : file_.components) own_component(written);
    for (const PrefabFile::Instance& instance : file_.instances) modify(instance);
    for (PrefabFile::ComponentObject& written : file_.components) attach(written);
    flatten(join_children());
    result_->screen.unknown.assign(unknown_.begin(), unknown_.end());
    return std::move(result_);
  }

 private:
  ObjectKey key_of(FileId id) const {
    return ObjectKey{scramble(static_cast<std::uint64_t>(id) ^ scramble(file_.guid.high ^ file_.guid.low))};
  }

  int node_of(FileId id) const {
    const auto found = node_of_.find(id);
    return found == node_of_.end() ? -1 : found->second;
  }

  Link link_from(int owner, FileId target) const {
    return node_of(target) < 0 ? Link{} : pool_[owner].key ^ pool_[node_of(target)].key;
  }

  int add(Element element) {
    pool_.push_back(std::move(element));
    nodes_.emplace_back();
    return static_cast<int>(pool_.size()) - 1;
  }

  /// Refuses a file that expands too far before anything is copied.
  void reserve(const std::vector<InstanceSource>& sources) {
    std::size_t elements = file_.game_objects.size();
    std::size_t instances = 0;
    for (std::size_t index = 0; index < sources.size(); ++index) {
      const Prefab* prefab = sources[index].prefab;
      elements += prefab == nullptr ? 1 : prefab->screen.elements.size();
      instances += prefab == nullptr ? 1 : 1 + prefab->screen.instances.size();
      const int line = file_.instances[index].location.line;
      if (elements > limits::kGameObjects)
        throw TooManyObjects(fmt::format("expands to more than {} GameObjects, the limit", limits::kGameObjects), line);
      if (instances > limits::kPrefabInstances) {
        throw TooManyObjects(
            fmt::format("expands to more than {} prefab instances, the limit", limits::kPrefabInstances), line);
      }
    }
    pool_.reserve(elements);
    nodes_.reserve(pool_.capacity());
    node_of_.reserve(file_.game_objects.size() + file_.transforms.size() + file_.components.size() +
                     file_.stripped_objects.size() + sources.size());
  }

  void add_own_objects() {
    unknown_.insert(file_.unknown.begin(), file_.unknown.end());
    for (PrefabFile::GameObject& object : file_.game_objects) {
      node_of_[object.location.id] = add({.name = std::move(object.name),
                                          .active = object.active,
                                          .key = key_of(object.location.id),
                                          .location = object.location});
      pool_.back().components.reserve(object.components.size());
    }
    for (const PrefabFile::TransformObject& written : file_.transforms) {
      const int node = node_of(written.game_object);
      if (node < 0) continue;
      node_of_[written.location.id] = node;
      pool_[node].transform = written.transform;
      pool_[node].transform_id = written.location.id;
      nodes_[node].root_order = written.root_order;
    }
  }

  void copy_instance(const PrefabFile::Instance& instance, const InstanceSource& source) {
    const int first = static_cast<int>(pool_.size());
    const ObjectKey salt = key_of(instance.location.id);
    // Asked first, since a damaged instance can be its own parent.
    const bool under_rect = is_rect(instance.parent);
    node_of_[instance.location.id] = first;
    if (source.prefab == nullptr || source.prefab->screen.elements.empty()) {
      result_->screen.instances.push_back({instance.location, instance.source});
      if (!source.unknown.empty()) unknown_.insert(source.unknown);
      add({.name = source.name,
           .placeholder = true,
           .transform = {.is_rect = under_rect},
           .key = salt,
           .location = instance.location});
      return;
    }
    const Screen& prefab = source.prefab->screen;
    const int own = add_instance_chain(result_->screen, {instance.location, instance.source}, prefab);
    for (const Element& element : prefab.elements) {
      const int node = add(instantiated(element, own, salt));
      if (node != first) adopt(first + std::max(element.parent, 0), node);
    }
    unknown_.insert(prefab.unknown.begin(), prefab.unknown.end());
    copies_[instance.location.id] = {source.prefab, first};
  }

  bool is_rect(FileId id) const { return node_of(id) >= 0 && pool_[node_of(id)].transform.is_rect; }

  void add_stripped_object(const PrefabFile::StrippedObject& stripped) {
    const auto copy = copies_.find(stripped.instance);
    if (copy == copies_.end()) {
      if (node_of(stripped.instance) >= 0) node_of_[stripped.id] = node_of(stripped.instance);
      return;
    }
    if (const ObjectIndex::Entry* entry = copy->second.prefab->index().find(stripped.source))
      node_of_[stripped.id] = copy->second.first + entry->element;
    const FileId by_formula = nested_id(stripped.source, stripped.instance);
    if (by_formula != stripped.id) result_->aliases.emplace_back(stripped.id, by_formula);
  }

  void own_component(const PrefabFile::ComponentObject& written) {
    if (const int node = node_of(written.game_object); node >= 0)
      node_of_.try_emplace(written.component->location.id, node);
  }

  /// Overrides of objects that no longer exist are normal, and are skipped.
  void modify(const PrefabFile::Instance& instance) {
    const auto found = copies_.find(instance.location.id);
    if (found == copies_.end()) return;
    const ObjectIndex& index = found->second.prefab->index();
    const int first = found->second.first;
    for (auto run = instance.overrides.begin(); run != instance.overrides.end();) {
      const auto end = std::find_if(run, instance.overrides.end(),
                                    [&](const Override& other) { return other.target != run->target; });
      if (const ObjectIndex::Entry* entry = index.find(run->target)) {
        const int node = first + entry->element;
        apply_overrides({run, end}, pool_[node], entry->part, file_,
                        [&](FileId target) { return link_from(node, target); });
        const auto order =
            std::find_if(run, end, [](const Override& change) { return change.property == "m_RootOrder"; });
        if (order != end) nodes_[node].root_order = to_int(to_number(order->value));
      }
      run = end;
    }
    for (const FileId removed : instance.removed) {
      const ObjectIndex::Entry* entry = index.find(removed);
      if (entry != nullptr && entry->part == ObjectIndex::kGameObject) nodes_[first + entry->element].removed = true;
      if (entry != nullptr && entry->part >= 0) nodes_[first + entry->element].removed_parts.push_back(entry->part);
    }
  }

  void attach(PrefabFile::ComponentObject& written) {
    const int node = node_of(written.game_object);
    if (node < 0) return;
    if (written.has_links)
      resolve_links(schema::fields_of(*written.component), [&](FileId target) { return link_from(node, target); });
    pool_[node].components.push_back(std::move(written.component));
  }

  void adopt(int parent, int child, int index = -1) {
    if (parent < 0 || child < 0 || nodes_[child].placed || parent == child) return;
    std::vector<int>& children = nodes_[parent].children;
    children.insert(index < 0 || index > static_cast<int>(children.size()) ? children.end() : children.begin() + index,
                    child);
    nodes_[child].placed = true;
  }

  /// m_Children is complete for the file's own transforms. Children added to an instance name their parent instead.
  std::vector<int> join_children() {
    FlatMap<int, FileId> fathers;
    fathers.reserve(file_.transforms.size() + file_.instances.size());
    std::vector<int> others;
    for (const PrefabFile::TransformObject& written : file_.transforms) {
      for (const FileId child : written.children) adopt(node_of(written.location.id), node_of(child));
      if (const int node = node_of(written.location.id); node >= 0 && fathers.emplace(node, written.father).second)
        others.push_back(node);
    }
    for (const PrefabFile::Instance& instance : file_.instances) {
      if (fathers.emplace(node_of(instance.location.id), instance.parent).second)
        others.push_back(node_of(instance.location.id));
    }
    for (const PrefabFile::Instance& instance : file_.instances) {
      for (const auto& [id, index] : instance.insertions) adopt(node_of(fathers[node_of(id)]), node_of(id), index);
    }
    std::ranges::stable_sort(others, {}, [&](int node) { return nodes_[node].root_order; });
    std::vector<int> roots;
    for (const FileId id : file_.scene_roots) {
      if (node_of(id) >= 0 && fathers[node_of(id)] == FileId::None && !std::exchange(nodes_[node_of(id)].placed, true))
        roots.push_back(node_of(id));
    }
    for (const int node : others) {
      if (fathers[node] == FileId::None && !nodes_[node].placed) roots.push_back(node);
      adopt(node_of(fathers[node]), node);
    }
    return roots;
  }

  void order_components(int node) {
    ComponentList& components = pool_[node].components;
    std::vector<const Component*> removed;
    for (const int part : nodes_[node].removed_parts) removed.push_back(components[part].get());
    components.erase_if([&](const auto& component) { return std::ranges::count(removed, component.get()) > 0; });
    if (node >= static_cast<int>(file_.game_objects.size())) return;
    const std::vector<FileId>& order = file_.game_objects[node].components;
    components.sort_by([&](const auto& component) {
      return std::pair(std::ranges::find(order, component->location.id), component->location.line);
    });
  }

  void flatten(const std::vector<int>& roots) {
    std::vector<Element>& elements = result_->screen.elements;
    elements.reserve(pool_.size());
    std::vector<std::pair<int, ElementId>> waiting;
    for (auto root = roots.rbegin(); root != roots.rend(); ++root) waiting.emplace_back(*root, kNoElement);
    while (!waiting.empty()) {
      const auto [node, parent] = waiting.back();
      waiting.pop_back();
      if (std::exchange(nodes_[node].removed, true)) continue;
      order_components(node);
      const std::vector<int>& children = nodes_[node].children;
      for (auto child = children.rbegin(); child != children.rend(); ++child)
        waiting.emplace_back(*child, result_->screen.size());
      elements.emplace_back(std::move(pool_[node])).parent = parent;
    }
    if (roots.empty() && !pool_.empty())
      throw InputError("has no root object; the file may be cut short, or its parents form a loop");
    close_subtrees(result_->screen);
  }

  PrefabFile& file_;
  std::unique_ptr<Prefab> result_;
  std::vector<Element> pool_;
  std::vector<Node> nodes_;
  FlatMap<FileId, int> node_of_;
  FlatMap<FileId, Copy> copies_;
  std::set<std::string> unknown_;
};

}  // namespace

std::unique_ptr<Prefab> expand(PrefabFile& file,
                               const std::function<InstanceSource(const PrefabFile::Instance&)>& find_source) {
  std::vector<InstanceSource> sources;
  std::ranges::transform(file.instances, std::back_inserter(sources), find_source);
  const Timed timed(Phase::Expansion);
  return Expander(file).run(sources);
}

}  // namespace drydraw::unity
