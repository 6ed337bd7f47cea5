#include "models/atlas/atlas_plan.h"

#include <iterator>

#include "models/atlas/atlas_candidates.h"
#include "models/atlas/atlas_moves.h"
#include "models/atlas/atlas_summary.h"
#include "models/base/file_names.h"

namespace drydraw::atlas {

namespace {

/// Each step lowers the draw calls, or keeps them and lowers the bytes, so the search ends.
class AtlasPlanner {
 public:
  explicit AtlasPlanner(Packing& packing) : packing_(packing) {
    for (int index = 0; index < packing.screen_count(); ++index) {
      plan_.screens.push_back({packing.uses()[index].figures, {}});
      for (const PrefabInstance& instance : packing.screen(index).instances) nested_.insert(instance.source);
    }
    plan_.allowance = packing.options.allowance;
  }

  AtlasPlan plan() {
    // It ends with a round that is the same as the first of a second run, and finds nothing.
    while (pack_loose() || move_images() || split_pages() || copy_images() || packing_.restart_limits()) {
    }
    plan_.atlases = summarize_atlases(packing_, roles_);
    list_loose();
    compare_screens();
    return std::move(plan_);
  }

 private:
  using Role = PlannedAtlas::Role;
  using Rises = Packing::Rises;

  const Assets& assets() const { return packing_.assets(); }

  /// Grouping only estimates, so each group is simulated before it is taken.
  bool pack_loose() {
    candidates_ = find_atlas_candidates(packing_);
    std::vector<AtlasGroup> groups =
        merge_groups(candidates_.groups, packing_.headroom(), packing_.blank_atlas(), assets(), packing_.device());
    std::ranges::stable_sort(groups, std::greater{}, [](const AtlasGroup& group) { return group.holders.size(); });
    bool any = false;
    for (const AtlasGroup& group : groups) any = (group.images.size() > (group.existing ? 0 : 1) && take(group)) || any;
    return any;
  }

  bool take(const AtlasGroup& group) {
    ImageSet images;
    for (const auto& [image, members] : group.images) images.insert(image.guid);
    const bool shared =
        group.holders.size() > 2 && static_cast<int>(group.holders.size()) * 4 >= packing_.screen_count();
    const std::string name =
        group.existing ? assets().texture(group.existing).name : free_name(shared ? "Shared" : feature_name(group));
    std::optional<Packing::Trial> trial =
        packing_.tried(packing_.packing_edit(name, images, group.existing ? std::nullopt : std::optional(group.format)),
                       Rises::Allowed);
    if (!trial || trial->calls().change >= 0) return false;
    if (!group.existing) note_new_atlas(name, shared ? Role::Shared : Role::Feature);
    packing_.accept(std::move(*trial));
    return true;
  }

  /// Moves that start from one texture were found for the same state of it, so only the first is made.
  bool move_images() {
    std::set<AssetRef> left;
    for (const ImageMove& move : ImageMover(packing_, candidates_.groups).find_moves()) {
      if (left.contains(move.from) || left.contains(move.to)) continue;
      std::optional<Packing::Trial> trial = packing_.tried(edit_for(move), Rises::Refused);
      if (!trial || !trial->calls().surely_falls()) continue;
      packing_.accept(std::move(*trial));
      left.insert(move.from);
    }
    return !left.empty();
  }

  /// An atlas that no UI draws from serves the scene, whose draw calls are not simulated.
  bool split_pages() {
    std::set<AssetRef> drawn;
    for (const SpriteUse& use : packing_.uses()) {
      for (const auto& [texture, images] : use.drawn) drawn.insert(texture);
    }
    bool any = false;
    for (const AssetRef texture : drawn) any = (packing_.may_grow(texture) && split(texture)) || any;
    return any;
  }

  bool split(AssetRef atlas) {
    const ImageSet images = find_split(packing_, atlas);
    if (images.empty()) return false;
    const Texture& page = assets().texture(atlas);
    // An existing packing tag's name is a description.
    const bool is_named = packing_.is_new(atlas) || !packing_.uses_packing_tags();
    const std::string name = free_name((is_named ? plain_name(file_stem(page.name)) : "Sprites") + "Rest");
    std::optional<Packing::Trial> trial =
        packing_.tried(packing_.packing_edit(name, images, page.import.format), Rises::Refused);
    if (!trial || trial->calls().trend == Trend::Worse) return false;
    note_new_atlas(name, Role::SplitOff);
    packing_.accept(std::move(*trial));
    return true;
  }

  /// A prefab that others nest gets no copies, since its main atlas is not theirs. They may, as overrides.
  bool copy_images() {
    const std::size_t before = plan_.copies.size();
    ImageMover mover(packing_, candidates_.groups);
    for (int index = 0; index < packing_.screen_count() && packing_.options.unsafe && !packing_.options.loose_only;
         ++index) {
      if (packing_.screen(index).kind == Screen::Kind::Declared || nested_.contains(packing_.screen(index).guid))
        continue;
      for (const ImageMove& move : mover.find_copies(index)) copy(move, index);
    }
    return plan_.copies.size() > before;
  }

  void copy(const ImageMove& move, int screen) {
    Edit edit = edit_for(move);
    edit.arguments["copy"] = true;
    std::optional<Packing::Trial> trial = packing_.tried(edit, Rises::Refused, screen);
    if (!trial || !trial->calls().surely_falls() || !packing_.constraints.may_rewrite(packing_.screen(screen))) return;
    plan_.copies.push_back({packing_.screen(screen).file, edit, -trial->calls().change,
                            packing_.uses()[screen].bytes() - trial->uses.at(screen).bytes()});
    packing_.accept(std::move(*trial));
  }

  Edit edit_for(const ImageMove& move) const {
    return packing_.packing_edit(assets().texture(move.to).name, move.images);
  }

  std::string free_name(const std::string& wanted) {
    for (int& number = first_free_.try_emplace(wanted, 1).first->second;; ++number) {
      std::string name = number == 1 ? wanted : wanted + std::to_string(number);
      if (!new_names_.contains(lower_case(name)) && !packing_.constraints.is_name_taken(name)) return name;
    }
  }

  void note_new_atlas(const std::string& name, Role role) {
    roles_[name] = role;
    new_names_.insert(lower_case(name));
  }

  /// For the screen that shows most of it.
  std::string feature_name(const AtlasGroup& group) const {
    const int main = std::ranges::max(group.holders, {}, [&](int screen) {
      return std::ranges::count_if(
          group.images, [&](const auto& entry) { return packing_.uses()[screen].held.contains(entry.first); });
    });
    return plain_name(file_stem(packing_.screen(main).file)) + "Sprites";
  }

  void list_loose() {
    plan_.loose = std::move(candidates_.loose);
    for (const AtlasGroup& group : candidates_.groups) {
      for (const auto& [image, members] : group.images)
        plan_.loose["no gain within the allowance"].push_back(assets().file_of(image.guid));
    }
    for (auto& [reason, files] : plan_.loose) std::ranges::sort(files);
  }

  void compare_screens() {
    for (int index = 0; index < packing_.screen_count(); ++index)
      plan_.screens[index].after = packing_.uses()[index].figures;
    std::erase_if(plan_.screens, [](const ScreenChange& row) { return !figures_differ(row); });
    std::ranges::stable_sort(plan_.screens, {},
                             [](const ScreenChange& row) { return row.after.draw_calls() - row.before.draw_calls(); });
  }

  Packing& packing_;
  /// The prefabs that some screen has an instance of.
  std::set<Guid> nested_;
  /// As the latest round found them.
  AtlasCandidates candidates_;
  /// Of the new atlases, by name.
  std::map<std::string, Role> roles_;
  /// The same names in lower case, since not every file system tells the cases apart.
  std::set<std::string> new_names_;
  /// By a wanted name: the numbers below this one are taken.
  std::map<std::string, int> first_free_;
  AtlasPlan plan_;
};

}  // namespace

Edits AtlasPlan::edits() const {
  Edits all;
  for (const PlannedAtlas& atlas : atlases) all.push_back(atlas.edit);
  return all;
}

AtlasPlan plan_atlases(const Subject& project, std::vector<SurveyedScreen> screens, const AtlasPlanOptions& options,
                       const AtlasConstraints& constraints) {
  Packing packing(project, std::move(screens), options, constraints);
  return AtlasPlanner(packing).plan();
}

std::string plain_name(std::string_view name) {
  std::string plain;
  std::ranges::copy_if(name, std::back_inserter(plain),
                       [](unsigned char letter) { return std::isalnum(letter) != 0 && letter < 0x80; });
  return plain;
}

}  // namespace drydraw::atlas
