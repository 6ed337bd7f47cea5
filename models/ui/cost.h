#pragma once

#include "models/base/matrix.h"
#include "models/ui/assets.h"
#include "models/ui/notes.h"

// What a simulation returns.

namespace drydraw {

/// A best guess inside its bounds.
struct Range {
  int min = 0;
  int guess = 0;
  int max = 0;

  friend Range operator+(Range a, Range b) { return {a.min + b.min, a.guess + b.guess, a.max + b.max}; }
  bool operator==(const Range&) const = default;
};

/// The coordinate space of a root Canvas or a UIRoot.
struct View {
  /// kNoElement for the screen-sized stand-in that hosts a prefab without one.
  ElementId root = kNoElement;
  /// What the screen shows of it.
  Box area;
  float pixels_per_unit = 1;
  float reference_pixels_per_unit = 100;
  bool world_space = false;
  /// Drawn over every camera, as a canvas with none is.
  bool overlay = true;
  /// Where a world-space canvas stands in its scene.
  Matrix to_world;
};

struct Placement {
  /// Active in the hierarchy.
  bool active = false;
  int view = 0;
  /// In the element's own space: its RectTransform, its widget, or its panel's clip area.
  Box rect;
  Matrix to_view;
};

struct Layout {
  std::vector<View> views;
  std::vector<Placement> placements;

  const Placement& operator[](ElementId id) const { return placements[id]; }
  const View& view_of(ElementId id) const { return views[placements[id].view]; }
  Box box_of(ElementId id) const { return placements[id].to_view.apply(placements[id].rect); }
};

struct Quad {
  Box rect;
  Box uv = kUnitSquare;
};

struct PlacedGlyph {
  char32_t code = 0;
  Vec2 pen;
  float size = 0;
  Color color;
  bool bold = false;
};

enum class StencilRole { None, Content, Pop, Push };

/// Tells material objects apart, those made at run time included.
struct MaterialKey {
  /// Null for the default UI material, or for an NGUI widget without one.
  AssetRef asset;
  /// TextMeshPro copies a material for each fallback texture.
  AssetRef copied_for;
  bool split_alpha = false;
  StencilRole stencil = StencilRole::None;
  int stencil_depth = 0;
  bool hidden_mask = false;

  auto operator<=>(const MaterialKey&) const = default;
};

struct TextureKey {
  enum class Kind { White, Font, Art };
  Kind kind = Kind::White;
  AssetRef asset;
  int page = 0;

  auto operator<=>(const TextureKey&) const = default;
};

enum class UiSystem { Ugui, Ngui };
using MeshId = int;
constexpr MeshId kNoMesh = -1;

/// One renderer's geometry, as it is handed to a batcher.
struct Mesh {
  ElementId element = kNoElement;
  /// The Canvas or UIPanel; kNoElement for the stand-in host.
  ElementId owner = kNoElement;
  UiSystem system = UiSystem::Ugui;
  MaterialKey material;
  TextureKey texture;
  AssetRef shader;
  /// The box that decides overlap, in its view's space.
  Box box;
  /// In the view's space.
  std::optional<Box> clip;
  std::int64_t vertices = 0;
  bool off_plane = false;
  /// uGUI's overlap layer, or NGUI's depth.
  int layer = 0;
  /// The earlier mesh that put this one on its layer.
  MeshId beneath = kNoMesh;

  /// What is needed to picture it. The lists are filled only on request.
  AssetRef sprite;
  AssetRef image;
  Color color;
  /// Shadows and outlines draw the same quads again.
  int passes = 1;
  /// The nearest Mask's element.
  ElementId mask = kNoElement;
  std::vector<Quad> quads;
  std::vector<PlacedGlyph> glyphs;

  bool writes_color() const { return material.stencil != StencilRole::Pop && !material.hidden_mask; }
};

/// Why a draw call does not continue the one before it. The middle ones are the UI Profiler's.
enum class BreakReason {
  FirstOfCanvas,
  NotCoplanarWithCanvas,
  CanvasInjectionIndex,
  DifferentMaterialInstance,
  DifferentRectClipping,
  DifferentTexture,
  DifferentClipRect,
  VertexLimit,
  FirstOfPanel,
  DifferentShader,
  ShaderPass,
};

constexpr int kNoCall = -1;

struct DrawCall {
  std::vector<MeshId> meshes;
  BreakReason reason = BreakReason::FirstOfCanvas;
  /// The latest earlier call of this canvas or panel that it could have joined.
  int twin = kNoCall;
  std::int64_t vertices = 0;
};

/// NGUI widgets of one depth whose order is left to chance.
struct DepthTie {
  ElementId panel = kNoElement;
  int depth = 0;
  std::vector<MeshId> meshes;
};

/// A CanvasRenderer that shows nothing, and is still part of its canvas.
struct Undrawn {
  ElementId element = kNoElement;
  ElementId owner = kNoElement;
  /// What is uploaded all the same: none when it is clipped away, disabled or empty.
  std::int64_t vertices = 0;
};

struct Drawing {
  std::vector<Mesh> meshes;
  std::vector<Undrawn> undrawn;
  /// How many graphics the RectMask2Ds test on every frame.
  int clip_tests = 0;
  /// In the order they are drawn.
  std::vector<DrawCall> calls;
  std::optional<Range> ugui;
  std::optional<Range> ngui;
  std::vector<DepthTie> ties;
  /// What makes the range wider than one number.
  std::vector<std::string> doubts;

  Range draw_calls() const { return ugui.value_or(Range{}) + ngui.value_or(Range{}); }
  std::int64_t vertices() const {
    std::int64_t sum = 0;
    for (const DrawCall& call : calls) sum += call.vertices;
    return sum;
  }
  const Mesh& first_mesh(const DrawCall& call) const { return meshes[call.meshes.front()]; }
};

struct Footprint {
  /// In the build.
  Bytes stored;
  /// On the device, once loaded.
  Bytes resident;
  /// On the device, while loading.
  Bytes peak;
  /// The GPU lacks the format, so the CPU unpacks it.
  bool decompressed = false;
};

struct HeldTexture {
  const Texture* texture = nullptr;
  /// Nothing when the size is unknown.
  std::optional<Footprint> footprint;
  bool drawn = false;
  /// The step of Memory::steps that reaches it.
  int step = 0;
};

/// One asset on the way from an element to a texture.
struct HoldStep {
  const Holdings* asset = nullptr;
  /// The step before, or -1 when the element holds this asset itself.
  int from = -1;
  ElementId element = kNoElement;
  const HeldAsset* field = nullptr;
};

struct Memory {
  /// Largest first.
  std::vector<HeldTexture> textures;
  std::vector<HoldStep> steps;
  /// Glyph textures that exist only at run time.
  std::vector<std::shared_ptr<const Texture>> font_textures;
  /// Resident bytes of the textures whose size is known.
  Bytes known;
  Bytes drawn;
  bool complete = true;
};

/// Something that changes while the screen is open.
struct Mover {
  enum class When { EveryFrame, Once, OnInput };
  ElementId element = kNoElement;
  Change change = Change::Move;
  When when = When::Once;
  std::string cause;
  /// It rotates or flips the object.
  bool turns = false;
  /// It switches one component, and not the object.
  bool of_component = false;
};

/// A canvas or a panel.
using MeshOwner = std::pair<UiSystem, ElementId>;

/// What one change sets off.
struct Rework {
  enum class Level { Nothing, Rebatch, Refill, Mesh, Layout, PanelRebuild };
  Level level = Level::Nothing;
  ElementId layout_root = kNoElement;
  /// Whole draw calls are redone: all of these owners', and some of other panels'. Both sorted.
  std::vector<MeshOwner> owners;
  std::vector<int> refilled_calls;
  std::int64_t vertices = 0;
  std::int64_t elements = 0;
  /// The part of `vertices` that really changed.
  std::int64_t changed_vertices = 0;
  /// The uGUI renderers that really changed, those that draw nothing included.
  std::int64_t changed_renderers = 0;
};

/// The per-frame work of one canvas or panel.
struct OwnerRebuild {
  ElementId owner = kNoElement;
  UiSystem system = UiSystem::Ugui;
  std::int64_t vertices = 0;
  std::int64_t elements = 0;
  /// Redone only because something near them changed.
  std::int64_t static_vertices = 0;
};

struct Rebuild {
  std::vector<Mover> movers;
  std::vector<OwnerRebuild> owners;
  std::int64_t vertices = 0;
  std::int64_t elements = 0;
  std::int64_t static_vertices = 0;
  /// All that is done on every frame, in units of the time that one vertex takes to batch.
  std::int64_t work = 0;
  /// The most that any one known change sets off, and which mover that is.
  std::int64_t worst_vertices = 0;
  int worst_mover = -1;
  /// NGUI anchors that update every frame, and the longest chain of them, last target first.
  std::vector<ElementId> live_anchors;
  std::vector<ElementId> longest_anchor_chain;
};

struct ElementFill {
  ElementId element = kNoElement;
  float screens = 0;
};

/// The pixels that a screen's quads cover, transparent ones included, after clipping.
struct Overdraw {
  /// Screens' worth of pixels filled.
  float screens = 0;
  /// The most times that one cell of `heat` is filled.
  int peak = 0;
  /// Most first.
  std::vector<ElementFill> elements;
  /// How often the centre of each cell is filled, in rows from the top.
  std::vector<int> heat;
  PixelSize grid;
  /// Left out, because only the game's camera knows how much of the screen they cover.
  int world_space_meshes = 0;

  /// Nothing when all that is drawn is in world space.
  std::optional<float> known_screens() const {
    return world_space_meshes > 0 && elements.empty() ? std::nullopt : std::optional(screens);
  }
};

/// Points into the screen and the assets it was simulated from.
struct Cost {
  Layout layout;
  Drawing drawing;
  Memory memory;
  Rebuild rebuild;
  /// Measured on request.
  std::optional<Overdraw> overdraw;
  Notes notes;
};

}  // namespace drydraw
