#include "analyzer/writeback/screen_rewrite.h"

#include <fmt/core.h>

#include "analyzer/unity/prefab_ids.h"
#include "analyzer/writeback/new_objects.h"
#include "models/ui/paths.h"
#include "models/ui/spelling.h"
#include "models/ui/ugui_components.h"

namespace drydraw {

namespace {

/// The file being changed, with the transforms of the objects that this change has added.
struct FileInProgress {
  UnityText text;
  std::map<ElementId, FileId> new_transforms;
};

using FileStep = std::function<void(FileInProgress&)>;

class ScreenDiffer {
 public:
  ScreenDiffer(const Screen& before, const Screen& after, const Assets& assets, const GuidIndex& index)
      : before_(before), after_(after), assets_(assets), index_(index) {
    const LinkIndex links(before);
    for (const Element& element : after.elements) was_.push_back(links.find(element.key));
  }

  std::vector<FileStep> steps() {
    if (std::ranges::count_if(was_, [](ElementId old) { return old != kNoElement; }) != before_.size())
      throw InputError("objects are not deleted from files, since other files and scripts may refer to them");
    for (ElementId id = 0; id < after_.size(); ++id) was_[id] == kNoElement ? add_element(id) : compare_element(id);
    for (ElementId id = kNoElement; id < after_.size(); ++id) compare_children(id);
    return std::move(steps_);
  }

 private:
  /// Where an object of an instance is overridden: the outermost instance, and the object's id in that one's source.
  std::pair<FileId, AssetRef> override_place(const Element& element, const Location& object) const {
    int outermost = element.instance;
    while (before_.instances[outermost].outer != kNoInstance) outermost = before_.instances[outermost].outer;
    const PrefabInstance& instance = before_.instances[outermost];
    return {instance.location.id, {instance.source, id_in_file(before_, element, object, instance.source)}};
  }

  void write(const Element& element, const Location& object, const PropertyWrites& writes) {
    if (writes.empty()) return;
    if (element.placeholder) throw InputError(element.name + " is a prefab that cannot be read");
    if (object.file == before_.guid) {
      steps_.emplace_back(
          [id = object.id, writes](FileInProgress& file) { write_properties(file.text.own_object(id), writes); });
    } else {
      steps_.emplace_back([place = override_place(element, object), writes](FileInProgress& file) {
        write_overrides(file.text.object(place.first), place.second, writes);
      });
    }
  }

  void require_own(const Element& element, std::string_view change) const {
    if (element.instance == kNoInstance) return;
    throw InputError(fmt::format("{} belongs to the nested prefab {}; {} there", element.name,
                                 assets_.file_of(element.location.file), change));
  }

  void compare_element(ElementId id) {
    Element old = before_[was_[id]];
    Element now = after_[id];
    // Unity works out a RectTransform's x and y from its anchors.
    if (now.transform.is_rect)
      now.transform.position = {old.transform.position.x, old.transform.position.y, now.transform.position.z};
    const auto own_fields = [](Element& element) {
      return Fields{{"m_Name", "name", &element.name}, {"m_IsActive", "active", &element.active}};
    };
    write(old, old.location, changed_properties(own_fields(old), own_fields(now), assets_));
    write(old, {old.location.file, old.transform_id},
          changed_properties(fields_of(old.transform), fields_of(now.transform), assets_));
    if (old.components != now.components) compare_components(old, now);
  }

  static const Component* counterpart(const Component& component, const Element& in) {
    const auto found = std::ranges::find_if(in.components, [&](const auto& other) {
      return other.get() == &component ||
             (component.location.id != FileId::None && other->location.id == component.location.id &&
              other->location.file == component.location.file && other->kind() == component.kind());
    });
    return found == in.components.end() ? nullptr : found->get();
  }

  void compare_components(const Element& old, const Element& now) {
    for (const auto& component : old.components) {
      const Component* kept = counterpart(*component, now);
      if (kept == component.get()) continue;
      if (kept != nullptr) {
        write(old, component->location,
              changed_properties(fields_of(*component->clone()), fields_of(*kept->clone()), assets_));
        continue;
      }
      require_own(old, "remove its component");
      steps_.emplace_back([owner = old.location.id, id = component->location.id](FileInProgress& file) {
        remove_component(file.text, owner, id);
      });
    }
    const std::vector<NewComponent> added = added_components(old, now);
    if (added.empty()) return;
    require_own(old, "add the component");
    steps_.emplace_back([owner = old.location.id, added, editor = editor()](FileInProgress& file) {
      for (const NewComponent& component : added) add_component(file.text, owner, component, editor);
    });
  }

  EditorVersion editor() const { return assets_.settings().target.editor; }

  Guid project_script(std::string_view name) const {
    const auto found =
        std::ranges::find_if(index_.assets(), [&](const std::string& path) { return file_name(path) == name; });
    return found == index_.assets().end() ? Guid{} : index_.guid_of(*found);
  }

  std::vector<NewComponent> added_components(const Element& old, const Element& now) const {
    constexpr std::string_view kRaycaster = "GraphicRaycaster";
    std::vector<NewComponent> added;
    for (const auto& component : now.components) {
      if (counterpart(*component, old) != nullptr || component->script == kRaycaster) continue;
      const std::string name(addable_name(component->kind()));
      if (name.empty())
        throw InputError(fmt::format("what the edits add to {} exists only in the simulation", now.name));
      added.push_back({name, name == "UIPanel" ? project_script("UIPanel.cs") : Guid{},
                       changed_properties(fields_of(*make_component(component->kind())), fields_of(*component->clone()),
                                          assets_, true)});
      // Without a raycaster of its own, nothing below a new canvas could be clicked.
      const bool has_raycaster =
          std::ranges::any_of(old.components, [&](const auto& other) { return other->script == kRaycaster; });
      if (name == "Canvas" && !has_raycaster) added.push_back({std::string(kRaycaster), {}, {}});
    }
    return added;
  }

  void add_element(ElementId id) {
    Element element = after_[id];
    if (element.parent == kNoElement || was_[element.parent] == kNoElement || element.instance != kNoInstance ||
        !element.transform.is_rect || element.location.id != FileId::None) {
      throw InputError("copies of prefabs are not written to files, since they stand for what a script adds");
    }
    require_own(after_[element.parent], "add the object");
    if (!element.has<CanvasRenderer>() && element.has<Graphic>()) element.add<CanvasRenderer>();
    Transform blank{.is_rect = true};
    steps_.emplace_back([id, parent = after_[element.parent].transform_id, name = element.name,
                         rect = changed_properties(fields_of(blank), fields_of(element.transform), assets_),
                         added = added_components({}, element), editor = editor()](FileInProgress& file) {
      const NewObject object = add_object(file.text, parent, name, rect);
      for (const NewComponent& component : added) add_component(file.text, object.game_object, component, editor);
      file.new_transforms[id] = object.transform;
    });
  }

  /// One entry of a new m_Children.
  struct Child {
    ElementId id;
    /// Its place in the old list, or -1.
    int old_place;
    /// None for a new object, and for the root of an instance, which has `instance` instead.
    FileId transform = FileId::None;
    std::pair<FileId, AssetRef> instance;
  };

  void compare_children(ElementId parent) {
    if (parent != kNoElement && was_[parent] == kNoElement) return;
    const std::vector<ElementId> old = before_.children(parent == kNoElement ? kNoElement : was_[parent]);
    const std::vector<ElementId> now = after_.children(parent);
    if (std::ranges::equal(old, now, {}, {}, [&](ElementId id) { return was_[id]; })) return;
    if (parent == kNoElement) throw InputError("the roots of a file are not reordered");
    require_own(after_[parent], "rearrange its children");
    std::vector<Child> children;
    for (const ElementId id : now) {
      const auto place = std::ranges::find(old, was_[id]);
      Child& child = children.emplace_back(Child{id, place == old.end() ? -1 : static_cast<int>(place - old.begin())});
      if (was_[id] == kNoElement) continue;
      const Element& element = before_[was_[id]];
      if (child.old_place < 0 || element.placeholder) require_own(element, "move it in Unity, or");
      if (element.instance == kNoInstance) child.transform = element.transform_id;
      if (element.instance != kNoInstance)
        child.instance = override_place(element, {element.location.file, element.transform_id});
    }
    steps_.emplace_back([transform = after_[parent].transform_id, count = old.size(), children](FileInProgress& file) {
      write_children(file, transform, count, children);
    });
  }

  static void write_children(FileInProgress& file, FileId transform, std::size_t old_count,
                             const std::vector<Child>& children) {
    UnityText::Object& parent = file.text.own_object(transform);
    const std::vector<YamlText> old = parent.items("m_Children");
    if (old.size() != old_count) throw InputError("lists children that are not in the file");
    const bool numbered = parent.get("m_RootOrder").has_value();
    std::vector<YamlText> items;
    for (const Child& child : children) {
      const FileId id = file.new_transforms.contains(child.id) ? file.new_transforms.at(child.id) : child.transform;
      PropertyWrites writes;
      if (child.old_place < 0) writes.push_back({"m_Father", local_reference(transform)});
      if (numbered && child.old_place != std::ssize(items))
        writes.push_back({"m_RootOrder", std::to_string(items.size())});
      if (id != FileId::None) write_properties(file.text.own_object(id), writes);
      if (id == FileId::None && !writes.empty())
        write_overrides(file.text.object(child.instance.first), child.instance.second, writes);
      items.push_back(child.old_place < 0 ? YamlText(local_reference(id)) : old[child.old_place]);
    }
    parent.set_items("m_Children", items);
  }

  const Screen& before_;
  const Screen& after_;
  const Assets& assets_;
  const GuidIndex& index_;
  /// For each element of `after_`, the same one in `before_`.
  std::vector<ElementId> was_;
  std::vector<FileStep> steps_;
};

}  // namespace

Rewrites screen_rewrites(const Screen& before, const Screen& after, const Assets& assets, const GuidIndex& index) {
  std::vector<FileStep> steps = ScreenDiffer(before, after, assets, index).steps();
  if (steps.empty()) return {};
  return {{before.file, before.guid, [steps = std::move(steps)](const std::optional<std::string>& text) {
             FileInProgress file{UnityText(text.value_or("")), {}};
             for (const FileStep& step : steps) step(file);
             return file.text.text();
           }}};
}

}  // namespace drydraw
