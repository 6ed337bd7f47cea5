#pragma once

#include <memory>
#include <vector>

#include "models/base/ids.h"

namespace drydraw {

enum class ComponentKind {
  Other,
  Camera,
  Collider,
  EventHandler,
  CapturedMesh,
  // uGUI
  Canvas,
  CanvasScaler,
  CanvasGroup,
  CanvasRenderer,
  Raycaster,
  Graphic,
  Image,
  RawImage,
  Text,
  TmpText,
  Mask,
  RectMask,
  MeshEffect,
  LayoutGroup,
  LinearGroup,
  GridGroup,
  LayoutElement,
  ContentSizeFitter,
  AspectRatioFitter,
  Selectable,
  Slider,
  Scrollbar,
  InputField,
  Toggle,
  Dropdown,
  EventSystem,
  ScrollRect,
  Unmodelled,
  // NGUI
  NguiRoot,
  NguiRect,
  NguiPanel,
  NguiWidget,
  NguiImage,
  NguiSprite,
  NguiTexture,
  NguiSprite2D,
  NguiLabel,
  NguiScrollView,
  NguiGrid,
  NguiTable,
  NguiSideAnchor,
  // What moves
  Animator,
  Motion,
};

class ComponentKinds {
 public:
  bool has(ComponentKind kind) const { return ((bits_ >> static_cast<unsigned>(kind)) & 1U) != 0; }
  void add(ComponentKind kind) { bits_ |= std::uint64_t{1} << static_cast<unsigned>(kind); }
  void add(ComponentKinds others) { bits_ |= others.bits_; }

 private:
  std::uint64_t bits_ = 0;
};

/// Where an object is written out in full.
struct Location {
  Guid file;
  FileId id = FileId::None;
  int line = 0;
};

/// A serialized reference to an asset, which keeps that asset loaded.
struct HeldAsset {
  std::string property;
  AssetRef asset;
};

/// Components are immutable once built, and shared among the instances of a prefab.
class Component {
 public:
  Component() = default;
  Component(const Component&) = default;
  Component& operator=(const Component&) = delete;
  virtual ~Component() = default;

  virtual std::shared_ptr<Component> clone() const = 0;

  ComponentKind kind() const { return kind_; }
  /// True for base classes too: an Image is a Graphic.
  bool is(ComponentKind kind) const { return lineage_.has(kind); }
  ComponentKinds lineage() const { return lineage_; }
  template <class T>
  const T* as() const {
    return is(T::kKind) ? static_cast<const T*>(this) : nullptr;
  }
  template <class T>
  T* as() {
    return is(T::kKind) ? static_cast<T*>(this) : nullptr;
  }

  bool enabled = true;
  /// The class name, when it is known.
  std::string script;
  Location location;
  std::vector<HeldAsset> held;

 protected:
  void become(ComponentKind kind) {
    kind_ = kind;
    lineage_.add(kind);
  }

 private:
  ComponentKind kind_ = ComponentKind::Other;
  ComponentKinds lineage_;
};

/// Gives `Self` its kind and its `clone`. Kinds replace dynamic_cast, which is too slow for layout.
template <class Self, ComponentKind Kind, class Base = Component>
struct ComponentType : Base {
  static constexpr ComponentKind kKind = Kind;

  ComponentType() { this->become(Kind); }
  std::shared_ptr<Component> clone() const override { return std::make_shared<Self>(static_cast<const Self&>(*this)); }
};

}  // namespace drydraw
