#pragma once

#include "models/atlas/packable.h"
#include "models/atlas/sprite_use.h"
#include "models/base/strings.h"
#include "models/figures/verdict.h"

namespace drydraw::atlas {

/// Where the copies of images go. What is in it was made for one atlas, and stays there.
constexpr std::string_view kCopiesFolder = "Assets/Atlases/Copies/";
inline bool is_copy(std::string_view file) {
  return equal_ignoring_case(file.substr(0, kCopiesFolder.size()), kCopiesFolder);
}

struct AtlasPlanOptions {
  /// How much more texture memory any one screen may hold afterwards.
  Bytes allowance = kMebibyte;
  int max_size = kUsualPageSide;
  /// No sprite leaves an existing atlas, and none is copied.
  bool loose_only = false;
  /// Art may be copied, uncompressed images may be compressed, and the Sprite Packer may be turned on.
  bool unsafe = false;
};

/// What only a project's files say about the changes that a plan may make.
class AtlasConstraints {
 public:
  virtual ~AtlasConstraints() = default;

  virtual const AssetUsers& users() const = 0;
  virtual Budgets budgets_of(const Screen& screen) const = 0;
  /// Whether the file that says what an atlas packs, or what packs an image, may be written now.
  virtual bool is_writable(Guid atlas_or_image) const = 0;
  /// Both are of an atlas that the project has.
  virtual bool may_shrink(AssetRef atlas) const = 0;
  virtual bool may_leave(Guid image, AssetRef atlas) const = 0;
  virtual bool may_rewrite(const Screen& screen) const = 0;
  virtual bool is_name_taken(const std::string& name) const = 0;
};

struct PlannedAtlas {
  enum class Role { Shared, Feature, Extended, SplitOff };
  Role role = Role::Feature;
  std::string name;
  /// Those that it gains.
  std::vector<std::string> images;
  /// Those of them that leave another atlas, by its name.
  std::map<std::string, std::vector<std::string>> taken_from;
  /// How many of them are uncompressed now, and would take the atlas's format.
  int newly_compressed = 0;
  Surface page;
  float fill = 0;
  Bytes bytes;
  int screens = 0;
  Edit edit;
};

/// A few small images that one screen gets copies of, in the room that its main atlas has left.
struct PlannedCopy {
  std::string screen;
  Edit edit;
  std::int64_t draw_calls_saved = 0;
  Bytes bytes_saved;
};

struct AtlasPlan {
  Bytes allowance;
  /// Why there is no plan; empty when there is one, or no need of one.
  std::string obstacle;
  /// The project's own atlases that turning the Sprite Packer on brings into use.
  std::vector<std::string> woken;
  std::vector<PlannedAtlas> atlases;
  /// The files left loose, by the reason.
  std::map<std::string, std::vector<std::string>> loose;
  /// To be made once the atlases are.
  std::vector<PlannedCopy> copies;
  /// Those whose figures change, the greatest saving first.
  std::vector<ScreenChange> screens;

  /// Those of the atlases; a copy belongs to one screen.
  Edits edits() const;
};

struct SurveyedScreen {
  std::shared_ptr<const Screen> screen;
  SpriteUse use;
};

/// Decides for a whole project what to pack, move, split off and copy. `project` gives the assets, files and device;
/// its screen is not used.
AtlasPlan plan_atlases(const Subject& project, std::vector<SurveyedScreen> screens, const AtlasPlanOptions& options,
                       const AtlasConstraints& constraints);

/// The ASCII letters and digits of a name, which any file system takes.
std::string plain_name(std::string_view name);

}  // namespace drydraw::atlas
