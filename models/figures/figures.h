#pragma once

#include <optional>
#include <string>
#include <vector>

#include "models/ui/cost.h"
#include "models/ui/screen.h"

namespace drydraw {

struct ElementRect {
  std::string path;
  /// In canvas units, from the top left, y down.
  Rect rect;
};

/// One texture of one screen, in a form that outlives the simulation.
struct TextureShare {
  AssetRef id;
  std::optional<Bytes> resident;
};

/// The headline numbers of one screen. Unlike a Cost, it points into nothing.
struct Figures {
  std::string file;
  Guid guid;
  Screen::Kind kind = Screen::Kind::Prefab;
  Range draw_calls;
  std::optional<Range> ugui;
  std::optional<Range> ngui;
  /// Unity's own count. Set by `analyze` alone, since any edit makes it untrue.
  std::optional<int> measured_draw_calls;
  std::int64_t vertices = 0;
  int game_objects = 0;
  int graphics = 0;
  /// Resident bytes of the held textures whose size is known; `textures_complete` when that is all of them.
  Bytes known_texture_bytes;
  Bytes drawn_texture_bytes;
  bool textures_complete = true;
  bool textures_estimated = false;
  std::vector<TextureShare> textures;
  /// Held by no other screen. Set when a whole project is analysed.
  std::optional<Bytes> exclusive_texture_bytes;
  std::int64_t rebuild_vertices = 0;
  std::int64_t rebuild_elements = 0;
  std::int64_t rebuild_static_vertices = 0;
  std::int64_t worst_change_vertices = 0;
  int live_anchors = 0;
  /// Screens' worth of pixels filled. Set on request.
  std::optional<float> overdraw;
  std::vector<std::string> unknown;
  /// Known faults, which the game shows too.
  std::vector<std::string> faults;
  /// The prefabs that it has instances of.
  std::vector<Guid> parts;
  std::optional<std::vector<ElementRect>> elements;

  std::optional<Bytes> texture_bytes() const {
    return textures_complete ? std::optional(known_texture_bytes) : std::nullopt;
  }
};

Figures summarize(const Screen& screen, const Cost& cost);
/// Every active RectTransform and widget.
std::vector<ElementRect> element_rects(const Screen& screen, const Layout& layout);

/// The screens that are not merely parts of other screens.
std::vector<const Figures*> standalone_screens(const std::vector<Figures>& screens);
/// Resident bytes of the known textures of these screens, each counted once.
Bytes total_texture_bytes(const std::vector<const Figures*>& screens);
/// Fills in `exclusive_texture_bytes`: what would not be loaded without that screen.
void find_exclusive_textures(std::vector<Figures>& screens);

}  // namespace drydraw
