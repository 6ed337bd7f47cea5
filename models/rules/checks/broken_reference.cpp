
#include "models/base/file_names.h"
#include "models/rules/queries.h"
#include "models/ui/ngui_components.h"

namespace drydraw::rules {

namespace {

constexpr FileId kPrefabId{100100000};
constexpr std::string_view kImage = "an image";
constexpr std::string_view kSprite = "a sprite";

struct Dangling {
  Site site;
  std::string_view what;
  ElementIds users;
  std::set<Guid> targets;
  /// Each object's reference to each target.
  std::set<std::pair<FileId, Guid>> references;
  bool certain = false;
};

/// What a component's missing asset was; empty when it is there, or is nothing to UI.
std::string_view missing_kind(const Assets& assets, const Component& component, AssetRef asset) {
  const auto* image = component.as<Image>();
  if (image != nullptr && image->sprite == asset) return assets.sprite(asset).missing ? kSprite : "";
  const bool draws = component.is(ComponentKind::Graphic) || component.is(ComponentKind::NguiWidget);
  if (draws && asset.id == kFontId) return assets.font(asset).missing ? "a font" : "";
  if (!draws && component.script.empty() && !component.is(ComponentKind::Animator)) return {};
  const Holdings& holdings = assets.holdings(asset);
  if (!holdings.missing) return {};
  if (!holdings.textures.empty()) return kImage;
  if (component.is(ComponentKind::Animator)) return "an animation";
  if (!draws) return {};
  if (const auto* sprite = component.as<NguiSprite>(); sprite != nullptr && sprite->atlas == asset) return "an atlas";
  const auto* text = component.as<TmpText>();
  const auto* label = component.as<NguiLabel>();
  return (text != nullptr && text->font == asset) || (label != nullptr && label->font == asset)
             ? "a font"
             : "a material or other asset";
}

bool has_ui_below(const Screen& screen, ElementId id) {
  return std::any_of(screen.elements.begin() + id, screen.elements.begin() + screen[id].end, shows_ui);
}

/// An instance can override a reference, and then the cause is in the prefab or scene that holds the instance.
Location writer_of(const Inspection& inspection, const Element& element, const Component& component, AssetRef asset) {
  Location location = component.location;
  for (int index = element.instance; index != kNoInstance; index = inspection.screen.instances[index].outer) {
    const PrefabInstance& instance = inspection.screen.instances[index];
    if (instance.source != location.file) continue;
    if (std::ranges::binary_search(inspection.assets.holdings({instance.source, kPrefabId}).references, asset)) break;
    location = instance.location;
  }
  return location;
}

class DanglingReferences {
 public:
  explicit DanglingReferences(Inspection& inspection) : inspection_(inspection) {}

  /// There is one finding for each file and missing asset, and one for all the pictures that a script lists.
  void add(ElementId id, const Location& location, Guid target, std::string_view what, bool certain) {
    const bool listed_by_script = what == kImage && !shows_ui(inspection_.screen[id]);
    const FileId identity =
        listed_by_script ? location.id : FileId{static_cast<std::int64_t>(target.high ^ target.low)};
    Dangling& dangling = found_[{location.file, identity}];
    if (dangling.users.empty()) {
      const std::string file = inspection_.assets.file_of(location.file);
      dangling.site = {inspection_.path(id),
                       {location.file, identity, location.line},
                       file.empty() ? inspection_.screen.file : file};
      dangling.what = what;
    }
    dangling.certain = dangling.certain || certain;
    dangling.targets.insert(target);
    const bool is_new = dangling.references.emplace(location.id, target).second;
    if (is_new && (dangling.users.empty() || dangling.users.back() != id)) dangling.users.push_back(id);
  }

  void report() const {
    for (const auto& [key, dangling] : found_) {
      const Remedy remedy{fmt::format("{} {} to {}.", inspection_.names(dangling.users),
                                      dangling.users.size() == 1 ? "refers" : "refer", loss(dangling))};
      const std::int64_t amount = std::ssize(dangling.references);
      Finding& finding = dangling.certain ? inspection_.report(dangling.site, remedy, amount)
                                          : inspection_.suspect(dangling.site, remedy, amount);
      if (const Guid first = *dangling.targets.begin(); inspection_.assets.file_of(first).empty())
        finding.missing = first;
    }
  }

 private:
  std::string loss(const Dangling& dangling) const {
    const Guid first = *dangling.targets.begin();
    if (dangling.targets.size() > 1)
      return fmt::format("{} images that are not in the project (GUID {} and others); restore them, or pick others",
                         dangling.targets.size(), first.text());
    const std::string file = inspection_.assets.file_of(first);
    const std::string gone = file.empty() ? fmt::format("is not in the project (GUID {})", first.text())
                                          : fmt::format("{} no longer has", file_name(file));
    return fmt::format("{} that {}; restore it, or pick another", dangling.what, gone);
  }

  Inspection& inspection_;
  std::map<std::pair<Guid, FileId>, Dangling> found_;
};

/// The prefab of each instance, by where that is written. Only placeholders ask.
std::map<std::pair<Guid, FileId>, Guid> placeholder_sources(const Screen& screen) {
  std::map<std::pair<Guid, FileId>, Guid> sources;
  if (screen.game_objects() == screen.size()) return sources;
  for (const PrefabInstance& instance : screen.instances)
    sources.try_emplace({instance.location.file, instance.location.id}, instance.source);
  return sources;
}

/// A .meta without its file still answers to its GUID, so the asset is only unknown, unless a change has lost it.
void check_lost_assets(Inspection& inspection) {
  for (const Guid lost : inspection.run.lost_assets) {
    const auto holds = [&](const HoldStep& step) { return step.asset != nullptr && step.asset->id.guid == lost; };
    if (std::ranges::none_of(inspection.cost.memory.steps, holds) &&
        std::ranges::count(inspection.screen.instances, lost, &PrefabInstance::source) == 0)
      continue;
    const std::string file = inspection.assets.file_of(lost);
    inspection.report({"", {lost}, file + ".meta"},
                      {fmt::format("{} is used, but only its .meta is there; add the file itself.", file_name(file))});
  }
}

void check_broken_references(Inspection& inspection) {
  const Screen& screen = inspection.screen;
  const bool complete = !inspection.run.packages_absent;
  DanglingReferences references(inspection);
  const auto sources = placeholder_sources(screen);
  for (ElementId id = 0; id < screen.size(); ++id) {
    const Element& element = screen[id];
    if (element.placeholder) {
      const auto source = sources.find({element.location.file, element.location.id});
      if (source != sources.end() && inspection.assets.file_of(source->second).empty())
        references.add(id, element.location, source->second, "a prefab", complete);
    }
    for (const auto& component : element.components) {
      for (const HeldAsset& field : component->held) {
        const std::string_view what = missing_kind(inspection.assets, *component, field.asset);
        if (what.empty() || (component->is(ComponentKind::Animator) && !has_ui_below(screen, id))) continue;
        // Packages bring prefabs and materials, and seldom the sprites that a game's own UI shows.
        references.add(id, writer_of(inspection, element, *component, field.asset), field.asset.guid, what,
                       what == kSprite || (complete && !component->is(ComponentKind::Animator)));
      }
    }
  }
  references.report();
  check_lost_assets(inspection);
}

}  // namespace

Rule broken_reference_rule() {
  return {.id = "broken-reference",
          .level = Level::Error,
          .summary =
              "A screen refers to a sprite, texture, font, atlas, material, animation or prefab that is not in the "
              "project.",
          .why =
              "A missing sprite shows as a white box, and a missing prefab as nothing. Often its file or .meta was not "
              "committed.",
          .remedy = "Restore the asset with its .meta, or pick another.",
          .limits =
              "Unity's built-in assets are known. While a third-party package of the manifest is not on disk, all but "
              "missing sprites are only warnings, since the package may hold them. A missing animation is always a "
              "warning. A sparse checkout looks like "
              "missing files.",
          .check = check_broken_references};
}

}  // namespace drydraw::rules
