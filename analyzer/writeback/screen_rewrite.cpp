#include <fmt/core.h>

#include "analyzer/unity/project.h"
#include "analyzer/writeback/child_lists.h"
#include "analyzer/writeback/deletions.h"
#include "analyzer/writeback/instance_changes.h"
#include "analyzer/writeback/rewrite.h"
#include "models/ui/ngui_components.h"

namespace drydraw::writeback {

namespace {

/// The file being changed, with the transforms of the objects that this change has added.
struct FileInProgress {
  PrefabText text;
  std::map<ElementId, ObjectPlace> new_transforms;
};

using FileStep = std::function<void(FileInProgress&)>;

/// kNoInstance for the file's own objects.
int outermost_instance(const Screen& screen, ElementId id) {
  int at = id == kNoElement ? kNoInstance : screen[id].instance;
  while (at != kNoInstance && screen.instances[at].outer != kNoInstance) at = screen.instances[at].outer;
  return at;
}

/// It has its parent from a nested prefab, and not from the screen's file.
bool is_inside_instance(const Screen& screen, ElementId id) {
  const int instance = outermost_instance(screen, id);
  return instance != kNoInstance && instance == outermost_instance(screen, screen[id].parent);
}

/// Of the element's GameObject, its transform or one of its components.
ObjectPlace place_of(const Screen& screen, ElementId id, const Location& object) {
  const int outermost = outermost_instance(screen, id);
  if (outermost == kNoInstance || object.file == screen.guid) return {object.id};
  const PrefabInstance& instance = screen.instances[outermost];
  return {unity::id_in_file(screen, screen[id], object, instance.source), instance.location.id, instance.source};
}

ObjectPlace transform_place(const Screen& screen, ElementId id) {
  return place_of(screen, id, {screen[id].location.file, screen[id].transform_id});
}

const Component* counterpart(const Component& component, const Element& in) {
  const auto found = std::ranges::find_if(in.components, [&](const auto& other) {
    return other.get() == &component ||
           (component.location.id != FileId::None && other->location.id == component.location.id &&
            other->location.file == component.location.file && other->kind() == component.kind());
  });
  return found == in.components.end() ? nullptr : found->get();
}

/// The simulation takes either, but Unity's Canvas needs a RectTransform, and NGUI reports a panel beside a widget as
/// an error.
void require_fit(const Component& added, const Element& owner) {
  if (added.is(ComponentKind::Canvas) && !owner.transform.is_rect)
    throw InputError(owner.name + " has no RectTransform, which a Canvas needs");
  if (added.is(ComponentKind::NguiPanel) && owner.has<NguiWidget>()) {
    throw InputError(fmt::format(
        "NGUI allows no UIPanel on a widget's own object; put {} under an empty one, and isolate that", owner.name));
  }
}

class ScreenDiffer {
 public:
  ScreenDiffer(const Workspace& workspace, const Screen& before, const Subject& after)
      : workspace_(workspace),
        before_(before),
        after_(after.screen),
        assets_(after.assets),
        files_(after.files),
        kept_(before.elements.size()),
        deletions_(before) {
    const LinkIndex links(before);
    for (const Element& element : after_.elements) {
      was_.push_back(links.find(element.key));
      if (was_.back() != kNoElement) kept_[was_.back()] = true;
    }
  }

  Rewrites rewrites() {
    for (ElementId id = 0; id < after_.size(); ++id) was_[id] == kNoElement ? add_element(id) : compare_element(id);
    for (ElementId id = 0; id < before_.size(); ++id) {
      if (!kept_[id]) delete_element(id);
    }
    for (ElementId id = kNoElement; id < after_.size(); ++id) compare_children(id);
    const DeletedObjects deleted = deletions_.in_file(workspace_);
    const std::set<FileId> outer_ids = deleted.outer_ids();
    if (!outer_ids.empty())
      steps_.emplace_back([deleted](FileInProgress& file) { delete_objects(file.text, deleted); });
    if (steps_.empty()) return {};
    const FileForm form{assets_.settings().target.editor, workspace_.source().has("ProjectSettings/ProjectVersion.txt"),
                        before_.kind == Screen::Kind::Scene};
    const auto apply = [steps = std::move(steps_), form](const std::optional<std::string>& text) {
      FileInProgress file{PrefabText(text.value_or(""), form), {}};
      for (const FileStep& step : steps) step(file);
      return file.text.text();
    };
    return {{before_.file, before_.guid, apply, outer_ids}};
  }

 private:
  static void require_readable(const Element& element) {
    if (element.placeholder) throw InputError(element.name + " is a prefab that cannot be read");
  }

  void write(const Element& element, const ObjectPlace& place, const PropertyWrites& writes) {
    if (writes.empty()) return;
    require_readable(element);
    steps_.emplace_back([place, writes](FileInProgress& file) { file.text.write(place, writes); });
  }

  PropertyWrites changed_transform(Transform old, Transform now) const {
    // Unity works out a RectTransform's x and y from its anchors.
    if (now.is_rect) now.position = {old.position.x, old.position.y, now.position.z};
    return changed_properties(schema::fields_of(old), schema::fields_of(now), assets_);
  }

  void compare_element(ElementId id) {
    Element old = before_[was_[id]];
    Element now = after_[id];
    const auto own_fields = [](Element& element) {
      return schema::Fields{{"m_Name", "name", &element.name}, {"m_IsActive", "active", &element.active}};
    };
    write(old, place_of(before_, was_[id], old.location),
          changed_properties(own_fields(old), own_fields(now), assets_));
    write(old, transform_place(before_, was_[id]), changed_transform(old.transform, now.transform));
    if (old.components != now.components) compare_components(was_[id], now);
  }

  void compare_components(ElementId old_id, const Element& now) {
    const Element& old = before_[old_id];
    require_readable(old);
    const ObjectPlace owner = place_of(before_, old_id, old.location);
    for (const auto& component : old.components) {
      const Component* kept = counterpart(*component, now);
      const ObjectPlace place = place_of(before_, old_id, component->location);
      if (kept == nullptr) {
        deletions_.add_component(old, component->location);
        steps_.emplace_back([owner, place](FileInProgress& file) { detach_component(file.text, owner, place); });
      } else if (kept != component.get()) {
        write(old, place, changed_properties(*component, *kept, assets_));
      }
    }
    for (const NewComponent& component : added_components(old, now))
      steps_.emplace_back([owner, component](FileInProgress& file) { add_component(file.text, owner, component); });
  }

  std::vector<NewComponent> added_components(const Element& old, const Element& now) const {
    std::vector<NewComponent> added;
    for (const auto& component : now.components) {
      if (counterpart(*component, old) != nullptr) continue;
      require_fit(*component, now);
      added.push_back(new_component(*component, assets_, workspace_.project().index()));
    }
    return added;
  }

  void add_element(ElementId id) {
    if (after_[id].instance == kNoInstance) return add_plain_object(id);
    if (!is_inside_instance(after_, id)) add_prefab(id);
  }

  void add_plain_object(ElementId id) {
    const Element& element = after_[id];
    const ElementId parent = element.parent == kNoElement ? kNoElement : was_[element.parent];
    if (parent == kNoElement) throw InputError(element.name + " needs a parent that is in the file");
    require_readable(before_[parent]);
    const NewObject object{element.name, changed_transform({.is_rect = true}, element.transform),
                           added_components({}, element), place_of(before_, parent, before_[parent].location),
                           static_cast<std::uint64_t>(element.key)};
    steps_.emplace_back(
        [id, object](FileInProgress& file) { file.new_transforms[id] = {add_object(file.text, object)}; });
  }

  /// A new instance is as its prefab has it, but for its place.
  void add_prefab(ElementId root) {
    require_readable(after_[root]);
    const ObjectPlace place = transform_place(after_, root);
    if (place.source == before_.guid || !place.source) throw InputError("a prefab cannot nest itself");
    const Screen& prefab = files_.prefab(assets_.file_of(place.source));
    steps_.emplace_back(
        [root, place, writes = changed_transform(prefab[0].transform, after_[root].transform)](FileInProgress& file) {
          file.text.write(file.new_transforms[root] = {place.id, add_instance(file.text, place.source), place.source},
                          writes);
        });
  }

  void delete_element(ElementId id) {
    const Element& element = before_[id];
    deletions_.add_element(id);
    if (!is_inside_instance(before_, id) || !kept_[element.parent]) return;
    require_readable(element);
    steps_.emplace_back([place = place_of(before_, id, element.location)](FileInProgress& file) {
      list_removed_object(file.text, place);
    });
  }

  /// A new object's transform is known only once it is written.
  ChildPlace child_place(ElementId id) const {
    ChildPlace child{.class_id =
                         after_[id].transform.is_rect ? unity::ClassId::RectTransform : unity::ClassId::Transform};
    if (was_[id] == kNoElement) return child;
    child.transform = transform_place(before_, was_[id]);
    if (is_inside_instance(before_, was_[id])) {
      child.kind = ChildPlace::Kind::Fixed;
    } else if (after_[id].placeholder) {
      child.kind = ChildPlace::Kind::Unread;
      child.transform = {.instance = after_[id].location.id};
    }
    return child;
  }

  std::vector<ChildPlace> child_places(const std::vector<ElementId>& now, const std::vector<ElementId>& old) const {
    std::vector<ChildPlace> children;
    int last_fixed = -1;
    for (const ElementId id : now) {
      ChildPlace& child = children.emplace_back(child_place(id));
      if (const auto at = std::ranges::lower_bound(old, was_[id]); at != old.end() && *at == was_[id])
        child.old_index = static_cast<int>(at - old.begin());
      if (child.old_index < 0) require_readable(after_[id]);
      if (child.kind == ChildPlace::Kind::Fixed && std::exchange(last_fixed, child.old_index) >= child.old_index) {
        throw InputError(fmt::format("Unity cannot rearrange an instance's own objects; move {} in {}", after_[id].name,
                                     assets_.file_of(after_[id].location.file)));
      }
    }
    return children;
  }

  void compare_children(ElementId parent) {
    const std::vector<ElementId> now = after_.children(parent);
    if (parent != kNoElement && was_[parent] == kNoElement) {
      if (std::ranges::all_of(now, [&](ElementId id) { return is_inside_instance(after_, id); })) return;
      throw InputError(fmt::format("{} is new; write it before moving objects into it", after_[parent].name));
    }
    const std::vector<ElementId> old = before_.children(parent == kNoElement ? kNoElement : was_[parent]);
    if (std::ranges::equal(old, now, {}, {}, [&](ElementId id) { return was_[id]; })) return;
    if (parent == kNoElement && before_.kind != Screen::Kind::Scene)
      throw InputError("a prefab must keep its one root");
    if (parent != kNoElement) require_readable(after_[parent]);
    steps_.emplace_back([owner = parent == kNoElement ? std::nullopt : std::optional(child_place(parent)),
                         count = old.size(), now, known = child_places(now, old)](FileInProgress& file) {
      std::vector<ChildPlace> children = known;
      for (std::size_t index = 0; index < now.size(); ++index) {
        if (file.new_transforms.contains(now[index])) children[index].transform = file.new_transforms.at(now[index]);
      }
      owner ? write_children(file.text, *owner, count, children) : write_scene_roots(file.text, children);
    });
  }

  const Workspace& workspace_;
  const Screen& before_;
  const Screen& after_;
  const Assets& assets_;
  const EditFiles& files_;
  /// For each element of `after_`, the same one in `before_`.
  std::vector<ElementId> was_;
  /// By element of `before_`.
  std::vector<bool> kept_;
  Deletions deletions_;
  std::vector<FileStep> steps_;
};

}  // namespace

Rewrites screen_rewrites(const Workspace& workspace, const Screen& before, const Subject& after) {
  return ScreenDiffer(workspace, before, after).rewrites();
}

}  // namespace drydraw::writeback
