#pragma once

#include "models/figures/metric.h"

namespace drydraw {

struct ElementRect {
  std::string path;
  /// In canvas units, from the top left, y down.
  Rect rect;

  bool operator==(const ElementRect&) const = default;
};

/// One texture of one screen, in a form that outlives the simulation.
struct TextureShare {
  AssetRef id;
  std::optional<Bytes> resident;
  /// Histories do not store this.
  bool drawn = false;

  bool operator==(const TextureShare& other) const { return id == other.id && resident == other.resident; }
};

/// What is printed about a screen, but never compared, summed or stored.
struct Details {
  PixelSize resolution;
  std::optional<Range> ugui;
  std::optional<Range> ngui;
  /// Unity's own count, for a capture that no edit has changed.
  std::optional<int> measured_draw_calls;
  int graphics = 0;
  Bytes drawn_texture_bytes;
  bool textures_estimated = false;
  /// Held by no other screen. Set when a whole project is analysed.
  std::optional<Bytes> exclusive_texture_bytes;
  std::int64_t rebuild_elements = 0;
  std::int64_t rebuild_static_vertices = 0;
  std::int64_t worst_change_vertices = 0;
  int live_anchors = 0;
  std::vector<std::string> unknown;
  /// Known faults, which the game shows too.
  std::vector<std::string> faults;
  std::optional<std::vector<ElementRect>> elements;

  bool operator==(const Details&) const = default;
};

/// The numbers of one state of a screen, or the totals of several screens. Unlike a Cost, it points into nothing.
struct Figures {
  std::string file;
  Guid guid;
  Screen::Kind kind = Screen::Kind::Prefab;
  /// Only a file with UI is a screen. Others are measured for their GameObjects.
  bool has_ui = true;
  ByMetric<Amount> amounts;
  /// Both sorted. The parts are the prefabs that it has instances of.
  std::vector<TextureShare> textures;
  std::vector<Guid> parts;
  /// How many things could not be read or modelled, and how many of those are whole prefabs.
  int unknowns = 0;
  int unread_prefabs = 0;
  Details details;

  const Amount& operator[](Metric metric) const { return amounts[metric]; }
  std::int64_t draw_calls() const { return amounts[Metric::DrawCalls].guess; }
  Bytes known_texture_bytes() const { return {amounts[Metric::TextureBytes].guess}; }
  /// Null when it does not hold that texture.
  const TextureShare* find_texture(AssetRef id) const;
  /// What stays the same when it is renamed.
  std::string key() const { return guid ? guid.text() : file; }
  /// Totals and histories count a screen, and a scene for its GameObjects.
  bool is_counted() const { return has_ui || kind == Screen::Kind::Scene; }
  bool operator==(const Figures&) const = default;
};

/// One screen before and after something.
struct ScreenChange {
  Figures before;
  Figures after;
};

/// All that a verdict needs, which is quick enough for a trial.
Figures figures_of(const Screen& screen, const Cost& cost);
/// The same with the parts and the details.
Figures summarize(const Screen& screen, const Cost& cost);
/// Every active RectTransform and widget.
std::vector<ElementRect> element_rects(const Screen& screen, const Layout& layout);

}  // namespace drydraw
