#pragma once

#include "models/ui/ugui_components.h"

namespace drydraw {

struct NguiRoot : ComponentType<NguiRoot, ComponentKind::NguiRoot> {
  enum class Scaling { Flexible, Constrained, ConstrainedOnMobiles };
  Scaling scaling = Scaling::Flexible;
  int manual_width = 1280;
  int manual_height = 720;
  int minimum_height = 320;
  int maximum_height = 1536;
  bool fit_width = false;
  bool fit_height = true;
  bool adjust_by_dpi = false;
  bool shrink_portrait = false;
};

struct NguiAnchor {
  Link target;
  float relative = 0;
  int absolute = 0;
};

/// What panels and widgets share.
struct NguiRect : ComponentType<NguiRect, ComponentKind::NguiRect> {
  enum class AnchorUpdate { OnEnable, OnUpdate, OnStart };
  /// Left, bottom, right, top: a side's axis is its index modulo 2.
  std::array<NguiAnchor, 4> anchors{{{{}, 0, 0}, {{}, 0, 0}, {{}, 1, 0}, {{}, 1, 0}}};
  AnchorUpdate anchor_update = AnchorUpdate::OnUpdate;
  int depth = 0;

  bool is_anchored() const {
    return std::ranges::any_of(anchors, [](const NguiAnchor& side) { return side.target.has_value(); });
  }
};

struct NguiPanel : ComponentType<NguiPanel, ComponentKind::NguiPanel, NguiRect> {
  enum class Clipping { None, TextureMask, AlphaClip, SoftClip, ConstrainOnly };
  float alpha = 1;
  /// When set, a shader applies the alpha, and widgets do not inherit it.
  std::string alpha_property;
  Clipping clipping = Clipping::None;
  /// The position is the centre.
  Rect clip_range{{0, 0}, {300, 200}};
  Vec2 clip_offset;
  bool widgets_are_static = false;
  bool always_on_screen = false;
  bool anchor_offset = false;

  bool clips() const { return clipping != Clipping::None && clipping != Clipping::ConstrainOnly; }
};

/// By itself, a container with no geometry.
struct NguiWidget : ComponentType<NguiWidget, ComponentKind::NguiWidget, NguiRect> {
  enum class Aspect { Free, FromWidth, FromHeight };
  Color color;
  Alignment pivot = Alignment::Center;
  Vec2 size{100, 100};
  AssetRef material;
  bool hide_if_off_screen = false;
  Aspect keep_aspect = Aspect::Free;
  float aspect_ratio = 1;
  /// A subclass that builds geometry of its own.
  bool custom = false;

  bool draws() const { return custom || kind() != ComponentKind::NguiWidget; }
};

struct NguiImage : ComponentType<NguiImage, ComponentKind::NguiImage, NguiWidget> {
  enum class Type { Simple, Sliced, Tiled, Filled, Advanced };
  enum class Cell { Invisible, Sliced, Tiled };
  Type type = Type::Simple;
  FillMethod fill_method = FillMethod::Radial360;
  float fill_amount = 1;
  bool invert = false;
  int flip = 0;
  bool fill_center = true;
  Cell centre = Cell::Sliced;
  /// Left, bottom, right, top.
  std::array<Cell, 4> sides{Cell::Sliced, Cell::Sliced, Cell::Sliced, Cell::Sliced};
};

struct NguiSprite : ComponentType<NguiSprite, ComponentKind::NguiSprite, NguiImage> {
  AssetRef atlas;
  std::string sprite;
};

struct NguiTexture : ComponentType<NguiTexture, ComponentKind::NguiTexture, NguiImage> {
  AssetRef texture;
  AssetRef shader;
  Rect uv{{0, 0}, {1, 1}};
  Insets border;
};

struct NguiSprite2D : ComponentType<NguiSprite2D, ComponentKind::NguiSprite2D, NguiImage> {
  AssetRef sprite;
  AssetRef next_sprite;
  AssetRef shader;
  Insets border;
  float pixel_size = 1;
};

struct NguiLabel : ComponentType<NguiLabel, ComponentKind::NguiLabel, NguiWidget> {
  enum class Effect { None, Shadow, Outline, Outline8 };
  enum class Overflow { ShrinkContent, ClampContent, ResizeFreely, ResizeHeight };
  enum class Justify { Automatic, Left, Center, Right, Justified };
  std::string text;
  AssetRef font;
  AssetRef true_type_font;
  int font_size = 16;
  FontStyle style = FontStyle::Normal;
  Justify justify = Justify::Automatic;
  bool encoding = true;
  int symbols = 1;
  /// Of the widget that draws its symbols, where they have an atlas of their own.
  int symbol_depth = 0;
  Effect effect = Effect::None;
  Vec2 effect_distance{1, 1};
  Overflow overflow = Overflow::ShrinkContent;
  int max_lines = 0;
  bool multiline = true;
  Vec2 spacing;
  int modifier = 0;
};

struct NguiScrollView : ComponentType<NguiScrollView, ComponentKind::NguiScrollView> {
  enum class Movement { Horizontal, Vertical, Unrestricted, Custom };
  Movement movement = Movement::Horizontal;
};

struct NguiGrid : ComponentType<NguiGrid, ComponentKind::NguiGrid> {
  enum class Arrangement { Horizontal, Vertical, CellSnap };
  Arrangement arrangement = Arrangement::Horizontal;
  Alignment pivot = Alignment::TopLeft;
  int max_per_line = 0;
  Vec2 cell_size{200, 200};
  bool hide_inactive = false;
};

struct NguiTable : ComponentType<NguiTable, ComponentKind::NguiTable> {
  int columns = 0;
  bool upward = false;
  Vec2 padding;
  bool hide_inactive = true;
};

/// The legacy UIAnchor, which pins an object to a side of the screen or of a container.
struct NguiSideAnchor : ComponentType<NguiSideAnchor, ComponentKind::NguiSideAnchor> {
  enum class Side { BottomLeft, Left, TopLeft, Top, TopRight, Right, BottomRight, Bottom, Center };
  Link container;
  Side side = Side::Center;
  Vec2 relative_offset;
  Vec2 pixel_offset;
  bool run_only_once = true;
};

}  // namespace drydraw
