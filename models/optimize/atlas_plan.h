#pragma once

#include <functional>
#include <map>

#include "models/edits/experiment.h"
#include "models/fix_outcome.h"

namespace drydraw {

struct AtlasPlanOptions {
  /// How much more texture memory any one screen may hold afterwards.
  Bytes allowance = kMebibyte;
  int max_size = 2048;
  /// Legacy packing tags put images of different formats on different pages.
  bool split_by_format = false;
  /// Why an image must stay loose, from what only its .meta says; empty when it need not.
  std::function<std::string(AssetRef)> objection;
  /// Whether an existing atlas can take more sprites.
  std::function<bool(AssetRef)> can_extend;
};

struct PlannedAtlas {
  enum class Role { Shared, Feature, Extended, SplitOff };
  Role role = Role::Feature;
  std::string name;
  std::vector<std::string> images;
  /// How many of them are uncompressed now, and would take the atlas's format.
  int newly_compressed = 0;
  Surface page;
  float fill = 0;
  Bytes bytes;
  int screens = 0;
  Edit edit;
};

/// A few small sprites that one screen would do better to have copies of, in its main atlas.
struct PlannedCopy {
  std::string screen;
  Edit edit;
  int draw_calls_saved = 0;
  Bytes bytes_saved;
};

struct AtlasPlan {
  Bytes allowance;
  std::vector<PlannedAtlas> atlases;
  /// The files left loose, by the reason.
  std::map<std::string, std::vector<std::string>> loose;
  std::vector<PlannedCopy> copies;
  /// Those whose figures change, the greatest saving first.
  std::vector<ScreenTradeOff> screens;

  /// Those of the atlases; a copy belongs to one screen.
  Edits edits() const;
};

/// Proposes atlases for the loose sprites of a whole project. Sprites that are packed stay where they are.
/// `project` gives the assets, files and device; its screen is not used.
AtlasPlan plan_atlases(const Subject& project, const std::vector<const Screen*>& screens,
                       const AtlasPlanOptions& options);

}  // namespace drydraw
