#pragma once

#include "models/base/geometry.h"
#include "models/ui/component.h"

// Defaults are those of Unity's scripts, since they apply to fields that a file lacks.

namespace drydraw {

struct Canvas : ComponentType<Canvas, ComponentKind::Canvas> {
  enum class RenderMode { Overlay, Camera, World };
  RenderMode render_mode = RenderMode::Overlay;
  Link camera;
  bool override_sorting = false;
  int sorting_layer = 0;
  int sorting_order = 0;
};

struct CanvasScaler : ComponentType<CanvasScaler, ComponentKind::CanvasScaler> {
  enum class Mode { ConstantPixelSize, ScaleWithScreenSize, ConstantPhysicalSize };
  enum class Match { WidthOrHeight, Expand, Shrink };
  enum class Unit { Centimeters, Millimeters, Inches, Points, Picas };
  Mode mode = Mode::ConstantPixelSize;
  float scale_factor = 1;
  float reference_pixels_per_unit = 100;
  Vec2 reference_resolution{800, 600};
  Match match_mode = Match::WidthOrHeight;
  float match = 0;
  Unit physical_unit = Unit::Points;
  float fallback_dpi = 96;
  float sprite_dpi = 96;
  float dynamic_pixels_per_unit = 1;
};

struct CanvasGroup : ComponentType<CanvasGroup, ComponentKind::CanvasGroup> {
  float alpha = 1;
  bool ignore_parent_groups = false;
};

struct CanvasRenderer : ComponentType<CanvasRenderer, ComponentKind::CanvasRenderer> {
  bool cull_transparent_mesh = false;
};

struct Raycaster : ComponentType<Raycaster, ComponentKind::Raycaster> {
  enum class Blocking { None, TwoD, ThreeD, All };
  Blocking blocking_objects = Blocking::None;
};

/// By itself, a custom Graphic whose mesh is unknown.
struct Graphic : ComponentType<Graphic, ComponentKind::Graphic> {
  enum class Drawing { Unknown, ProbablyNothing, Nothing };
  AssetRef material;
  Color color;
  bool raycast_target = true;
  Insets raycast_padding;
  bool maskable = true;
  Drawing drawing = Drawing::Unknown;
};

enum class FillMethod { Horizontal, Vertical, Radial90, Radial180, Radial360 };

struct Image : ComponentType<Image, ComponentKind::Image, Graphic> {
  enum class Type { Simple, Sliced, Tiled, Filled };
  AssetRef sprite;
  Type type = Type::Simple;
  bool preserve_aspect = false;
  bool fill_center = true;
  FillMethod fill_method = FillMethod::Radial360;
  float fill_amount = 1;
  bool fill_clockwise = true;
  int fill_origin = 0;
  bool use_sprite_mesh = false;
  float pixels_per_unit_multiplier = 1;
};

struct RawImage : ComponentType<RawImage, ComponentKind::RawImage, Graphic> {
  AssetRef texture;
  Rect uv{{0, 0}, {1, 1}};
};

enum class FontStyle { Normal, Bold, Italic, BoldItalic };

struct Text : ComponentType<Text, ComponentKind::Text, Graphic> {
  std::string text;
  AssetRef font;
  int font_size = 14;
  FontStyle style = FontStyle::Normal;
  bool best_fit = false;
  int min_size = 10;
  int max_size = 40;
  Alignment alignment = Alignment::TopLeft;
  bool rich_text = true;
  bool overflows_horizontally = false;
  bool overflows_vertically = false;
  float line_spacing = 1;
};

struct TmpText : ComponentType<TmpText, ComponentKind::TmpText, Graphic> {
  enum class Overflow { Overflow, Ellipsis, Masking, Truncate, ScrollRect, Page, Linked };
  enum class Wrapping { None, Normal, PreserveWhitespace, PreserveWhitespaceNoWrap };
  enum StyleFlag { kBold = 1, kItalic = 2, kUnderline = 4, kLower = 8, kUpper = 16, kSmallCaps = 32, kStrike = 64 };
  /// The value of `combined_alignment` once the two separate fields have taken over.
  static constexpr int kSeparateAlignment = 65535;

  std::string text;
  AssetRef font;
  AssetRef sprite_asset;
  float font_size = 36;
  int font_weight = 400;
  bool auto_size = false;
  float min_size = 18;
  float max_size = 72;
  int style_flags = 0;
  int horizontal_alignment = 1;
  int vertical_alignment = 256;
  int combined_alignment = kSeparateAlignment;
  float character_spacing = 0;
  float word_spacing = 0;
  float line_spacing = 0;
  float paragraph_spacing = 0;
  Wrapping wrapping = Wrapping::Normal;
  Overflow overflow = Overflow::Overflow;
  bool kerning = true;
  bool extra_padding = false;
  bool rich_text = true;
  bool parse_escapes = true;
  Insets margin;
};

struct Mask : ComponentType<Mask, ComponentKind::Mask> {
  bool show_graphic = true;
};

struct RectMask : ComponentType<RectMask, ComponentKind::RectMask> {
  Insets padding;
  Vec2 softness;
};

/// Shadow or Outline.
struct MeshEffect : ComponentType<MeshEffect, ComponentKind::MeshEffect> {
  bool outline = false;
  Vec2 distance{1, -1};
};

struct LayoutGroup : ComponentType<LayoutGroup, ComponentKind::LayoutGroup> {
  Insets padding;
  Alignment alignment = Alignment::TopLeft;
};

/// HorizontalLayoutGroup or VerticalLayoutGroup. Arrays are indexed by Axis.
struct LinearGroup : ComponentType<LinearGroup, ComponentKind::LinearGroup, LayoutGroup> {
  Axis direction = Horizontal;
  float spacing = 0;
  std::array<bool, 2> force_expand{true, true};
  std::array<bool, 2> control_size{true, true};
  std::array<bool, 2> use_scale{false, false};
  bool reverse = false;
};

struct GridGroup : ComponentType<GridGroup, ComponentKind::GridGroup, LayoutGroup> {
  enum class Corner { TopLeft, TopRight, BottomLeft, BottomRight };
  enum class Constraint { Flexible, Columns, Rows };
  Corner start_corner = Corner::TopLeft;
  Axis start_axis = Horizontal;
  Vec2 cell_size{100, 100};
  Vec2 spacing;
  Constraint constraint = Constraint::Flexible;
  int constraint_count = 2;
};

/// A negative size is not set.
struct LayoutElement : ComponentType<LayoutElement, ComponentKind::LayoutElement> {
  bool ignore_layout = false;
  Vec2 min{-1, -1};
  Vec2 preferred{-1, -1};
  Vec2 flexible{-1, -1};
  int priority = 1;
};

struct ContentSizeFitter : ComponentType<ContentSizeFitter, ComponentKind::ContentSizeFitter> {
  enum class Fit { Unconstrained, Min, Preferred };
  std::array<Fit, 2> fit{};
};

struct AspectRatioFitter : ComponentType<AspectRatioFitter, ComponentKind::AspectRatioFitter> {
  enum class Mode { None, WidthControlsHeight, HeightControlsWidth, FitInParent, EnvelopeParent };
  Mode mode = Mode::None;
  float ratio = 1;
};

struct Selectable : ComponentType<Selectable, ComponentKind::Selectable> {
  enum class Transition { None, ColorTint, SpriteSwap, Animation };
  Transition transition = Transition::ColorTint;
  Link target_graphic;
  bool interactable = true;
  Color normal_color;
  Color disabled_color{0.78431374F, 0.78431374F, 0.78431374F, 0.5019608F};
  float color_multiplier = 1;
  Color highlighted_color;
  Color selected_color;
  AssetRef highlighted_sprite;
  AssetRef selected_sprite;
  AssetRef disabled_sprite;
};

enum class SlideDirection { LeftToRight, RightToLeft, BottomToTop, TopToBottom };

struct Slider : ComponentType<Slider, ComponentKind::Slider, Selectable> {
  Link fill;
  Link handle;
  SlideDirection direction = SlideDirection::LeftToRight;
  float min_value = 0;
  float max_value = 1;
  float value = 0;
};

struct Scrollbar : ComponentType<Scrollbar, ComponentKind::Scrollbar, Selectable> {
  Link handle;
  SlideDirection direction = SlideDirection::LeftToRight;
  float value = 0;
  float size = 0.2F;
};

struct InputField : ComponentType<InputField, ComponentKind::InputField, Selectable> {
  Link text;
};

struct Toggle : ComponentType<Toggle, ComponentKind::Toggle, Selectable> {
  Link checkmark;
  bool is_on = true;
};

struct Dropdown : ComponentType<Dropdown, ComponentKind::Dropdown, Selectable> {
  Link list_template;
};

struct EventSystem : ComponentType<EventSystem, ComponentKind::EventSystem> {
  Link first_selected;
};

struct ScrollRect : ComponentType<ScrollRect, ComponentKind::ScrollRect> {
  enum class Movement { Unrestricted, Elastic, Clamped };
  enum class Visibility { Permanent, AutoHide, AutoHideAndExpand };
  Link content;
  Link viewport;
  Movement movement = Movement::Elastic;
  std::array<bool, 2> scrolls{true, true};
  std::array<Link, 2> scrollbar;
  std::array<Visibility, 2> visibility{};
  Vec2 scrollbar_spacing;
};

}  // namespace drydraw
