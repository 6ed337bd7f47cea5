#pragma once

#include "models/ui/texture.h"

namespace drydraw {

/// Matters only for the assets it holds.
struct OtherComponent : ComponentType<OtherComponent, ComponentKind::Other> {};

struct Camera : ComponentType<Camera, ComponentKind::Camera> {
  bool orthographic = false;
  float orthographic_size = 5;
  float field_of_view = 60;
  /// As shares of the screen.
  Vec2 viewport{1, 1};
};

/// NGUI sends a click to the collider whose widget is in front.
struct Collider : ComponentType<Collider, ComponentKind::Collider> {
  Vec2 centre;
  Vec2 size{1, 1};
};

struct EventHandler : ComponentType<EventHandler, ComponentKind::EventHandler> {};

/// A script that changes what is drawn in a way that files do not show.
struct Unmodelled : ComponentType<Unmodelled, ComponentKind::Unmodelled> {
  enum class Effect { OwnMaterial, SubtreeMaterials, ChildLayout, OldNgui };
  Effect effect = Effect::OwnMaterial;
};

/// An Animator with its controller, or a legacy Animation with its default clip.
struct Animator : ComponentType<Animator, ComponentKind::Animator> {
  AssetRef animation;
  bool plays_automatically = true;
};

enum class Change { Move, Color, Alpha, Text, Size, Sprite, Enable };
/// By value, as files and users write them.
constexpr std::array<std::string_view, 7> kChangeNames{"move", "color", "alpha", "text", "size", "sprite", "enable"};

/// A tween, a frame animation, a control that reacts to input, or the user's word that a script moves this.
struct Motion : ComponentType<Motion, ComponentKind::Motion> {
  enum class Style { Once, Loop, PingPong, PersistentLoop, OnInput };
  Change change = Change::Move;
  Style style = Style::Once;
  /// DOTween's way to say it: -1 repeats for ever.
  int loops = 1;
  bool plays_automatically = true;
  /// The owner, when not set.
  Link target;
  /// A slider's, which moves too.
  Link thumb;
  /// It rotates its target.
  bool turns = false;
};

}  // namespace drydraw
