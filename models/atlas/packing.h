#pragma once

#include "models/atlas/atlas_plan.h"
#include "models/atlas/screen_index.h"

namespace drydraw::atlas {

using ImageSet = std::set<Guid>;

/// A project's screens and atlases while a plan changes them. Every change is simulated before it is made.
class Packing {
 public:
  static constexpr int kNoScreen = -1;

  /// Whether a change may give some screens more draw calls.
  enum class Rises { Allowed, Refused };

  /// The project after one edit. It lies over the present state, so it is good only until another is accepted.
  struct Trial {
    std::unique_ptr<Experiment> project;
    /// The screen that the edit changed too.
    int screen = kNoScreen;
    /// Of the screens that were simulated again.
    std::map<int, SpriteUse> uses;
    /// Of those that only hold a page that was repacked.
    std::map<int, Bytes> bytes;
    /// The draw calls of those screens together.
    Amount calls_before = Amount::of(0);
    Amount calls_after = Amount::of(0);

    Step calls() const { return step_between(row_of(Metric::DrawCalls), calls_before, calls_after); }
  };

  Packing(const Subject& project, std::vector<SurveyedScreen> screens, const AtlasPlanOptions& options,
          const AtlasConstraints& constraints);

  const AtlasPlanOptions& options;
  const AtlasConstraints& constraints;

  /// As they were before the plan.
  const Assets& original_assets() const { return original_assets_; }
  const AssetOverlay& assets() const { return project_.assets; }
  Subject subject() const { return project_.subject(); }
  bool uses_packing_tags() const { return constraints.users().uses_packing_tags(); }
  const EditFiles& files() const { return project_.files; }
  const Device& device() const { return project_.device; }
  int screen_count() const { return static_cast<int>(screens_.size()); }
  const Screen& screen(int index) const { return *screens_[index]; }
  const std::vector<SpriteUse>& uses() const { return uses_; }
  const ScreenIndex& screens() const { return index_; }
  /// What each screen may still grow by.
  std::vector<Bytes> headroom() const;

  bool is_new(AssetRef atlas) const { return original_assets_.texture(atlas).missing; }
  /// An atlas of one page that can take more.
  bool may_grow(AssetRef atlas) const;
  bool may_shrink(AssetRef atlas) const;
  /// A team's atlas keeps the images of the folders that it packs, and is never left without any of its own.
  bool may_leave(const ImageSet& images, AssetRef texture) const;
  /// An atlas with no images, and the settings that new ones get.
  Texture blank_atlas() const;
  /// Packs whole images. `format` counts only for an atlas that is not there yet.
  Edit packing_edit(const std::string& atlas, const ImageSet& images, std::optional<TextureFormat> format = {}) const;

  /// Nothing when a screen would pass its limit or break a budget, or the atlas need a second page. An edit of one
  /// `screen` makes copies, which may only take the room that the page has left, so that the project's textures do not
  /// grow.
  std::optional<Trial> tried(const Edit& edit, Rises rises, int screen = kNoScreen) const;
  void accept(Trial trial);
  /// Lowers the limits to those that a plan made from here would have. Returns whether any changed.
  bool restart_limits();

 private:
  Bytes growth_of(AssetRef atlas, const Trial& trial) const;
  bool measure(Trial& trial, const ImageSet& moved, const std::set<AssetRef>& repacked, Rises rises) const;
  bool simulate_again(Trial& trial, int index, Rises rises) const;

  const Assets& original_assets_;
  Experiment project_;
  std::vector<std::shared_ptr<const Screen>> screens_;
  std::vector<SpriteUse> uses_;
  ScreenIndex index_;
  /// The most bytes that each screen may end with.
  std::vector<Bytes> limits_;
  std::vector<Budgets> budgets_;
};

}  // namespace drydraw::atlas
