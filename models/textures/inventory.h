#pragma once

#include "models/textures/policy.h"
#include "models/ui/cost.h"
#include "models/ui/device.h"
#include "models/ui/screen.h"

namespace drydraw::textures {

/// One texture on one device. It points into nothing.
struct TextureRow {
  AssetRef id;
  std::string file;
  /// Differs from `file` for one of several textures in a file, and for one without a file.
  std::string name;
  Texture::Kind kind = Texture::Kind::Image;
  /// One for each page. A packed image has its own size and its atlas's format.
  std::vector<Surface> surfaces;
  /// Nothing when unknown; zero for a packed image.
  std::optional<Footprint> footprint;
  /// The most that an image of unknown size can store.
  std::optional<Bytes> stored_at_most;
  std::string unknown;
  std::string fallback;
  bool estimated = false;
  bool readable = false;
  /// A side is longer than the device's largest texture.
  bool too_large = false;
  /// The name of the atlas that packs all of its sprites.
  std::string atlas;
  int sprites = 0;
  float fill = 0;

  /// The import rule that applies, by name.
  std::string rule;
  std::vector<Breach> breaches;

  /// For a screen's textures: the object and field that hold it, then the assets in between.
  std::vector<std::string> chain;
  std::optional<bool> drawn;
};

/// The sum of some rows.
struct TextureTotal {
  std::string name;
  int count = 0;
  Bytes stored;
  Bytes resident;
  /// The most that loading one of them takes beyond what then stays.
  Bytes passing;
  int unknown = 0;
  int estimated = 0;
  int violations = 0;

  void add(const TextureRow& row);
  void add(const TextureTotal& other);
  /// Textures load one after another, so their peaks do not add up.
  Bytes peak() const { return resident + passing; }
};

struct Inventory {
  Device device;
  std::vector<TextureRow> rows;

  TextureTotal total() const;
};

/// `atlas` is the one that packs every sprite of the texture, if any does.
TextureRow texture_row(const Texture& texture, const Texture* atlas, const Assets& assets, const Device& device,
                       const ImportPolicy& policy);
/// A row for each texture that a simulated screen holds.
std::vector<TextureRow> held_rows(const Screen& screen, const Memory& memory, const Assets& assets,
                                  const Device& device, const ImportPolicy& policy);
/// Largest first, and each texture once.
Inventory make_inventory(const Device& device, std::vector<TextureRow> rows);

enum class Grouping { Rule, Format, Folder };
/// Largest first; rules in their own order, those that match nothing included.
std::vector<TextureTotal> group_rows(const Inventory& inventory, Grouping by, const ImportPolicy& policy);

}  // namespace drydraw::textures
