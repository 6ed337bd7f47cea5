#pragma once

#include "models/edits/asset_overlay.h"
#include "models/edits/edit.h"
#include "models/ui/device.h"
#include "models/ui/screen.h"

namespace drydraw {

/// Resolves the files that edits name. Each throws InputError, with the nearest names, for one that is not there.
class EditFiles {
 public:
  virtual ~EditFiles() = default;

  /// An image's sprites, or a folder's. `sheet.png#name` is one sprite of a sheet.
  virtual std::vector<AssetRef> sprites(std::string_view file) const = 0;
  /// An image or an atlas.
  virtual AssetRef texture(std::string_view file) const = 0;
  virtual AssetRef font(std::string_view file) const = 0;
  virtual const Screen& prefab(std::string_view file) const = 0;
  /// The atlas with this name or file; null, and no error, when there is none.
  virtual AssetRef atlas(std::string_view name) const = 0;
};

/// A screen with what it needs to be simulated and edited. It owns none of it.
struct Subject {
  const Screen& screen;
  const Assets& assets;
  const EditFiles& files;
  const Device& device;
};

/// A copy of a screen and an overlay on its assets, for edits to change.
class Experiment {
 public:
  explicit Experiment(const Subject& subject)
      : screen(subject.screen), assets(subject.assets), files(subject.files), device(subject.device) {}

  /// In order. Throws InputError, with the edit's line, for one that cannot be applied.
  void apply(const Edits& edits);
  Subject subject() const { return {screen, assets, files, device}; }
  /// The elements that a path argument matches. Throws InputError, with the nearest paths, when none does.
  std::vector<ElementId> select(const Edit& edit, std::string_view argument = "path") const;

  Screen screen;
  AssetOverlay assets;
  const EditFiles& files;
  Device device;
};

}  // namespace drydraw
