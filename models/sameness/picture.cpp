#include "models/sameness/picture.h"

#include <fmt/format.h>

#include "models/ui/builtins.h"

// Two screens look the same when each graphic shows in both or in neither, in the same place and cut by the same
// windows, and no two that can overlap change order. None of that depends on which objects are active, so it holds for
// every state of the screen.

namespace drydraw::sameness {

namespace {

constexpr float kInvisibleAlpha = 0.001F;

/// What one mask does to one graphic.
struct Cut {
  enum class How {
    Rect,
    /// A Mask cuts by its sprite's pixels, and turns with its object.
    Shape,
    Turned,
    /// A RectMask2D takes two corners, which give a wrong rect, or none, once it is turned or flipped.
    Corners,
    /// It culls the graphic when that is wholly outside, and may not cut it until then.
    Unsure,
  };

  ElementId by = kNoElement;
  How how = How::Rect;
  Box window;
  Vec2 softness;
};

bool is_opaque_image(const Assets& assets, AssetRef image) {
  const std::optional<SourceImage>& source = assets.texture(image).source;
  return source && !source->has_alpha;
}

Insets border_in_units(const Scene& scene, ElementId id, const Image& image) {
  const Sprite& sprite = scene.assets.sprite(image.sprite);
  const float units =
      scene.layout.view_of(id).reference_pixels_per_unit / sprite.pixels_per_unit / image.pixels_per_unit_multiplier;
  return sprite.border.scaled({units, units});
}

/// At their usual size, the corners of Unity's sliced sprites lack no more than two pixels.
bool is_builtin_rectangle(const Scene& scene, ElementId id) {
  constexpr float kUsualBorder = 5;
  const auto* image = scene.screen[id].find<Image>();
  if (image == nullptr || !is_builtin(image->sprite.guid) || image->type != Image::Type::Sliced || !image->fill_center)
    return false;
  const float border = border_in_units(scene, id, *image).left;
  return border > 0 && border <= kUsualBorder + kContactTolerance;
}

Cut cut_by_mask(const Scene& scene, ElementId mask) {
  const Element& element = scene.screen[mask];
  const Graphic& graphic = *element.find_enabled<Graphic>();
  const bool plain = graphic.color.a >= kInvisibleAlpha && !graphic.material && !element.has<MeshEffect>() &&
                     !element.has<Unmodelled>() && !scene.changes(mask, Change::Sprite) &&
                     !scene.changes(mask, Change::Color);
  const bool rectangle = plain && (is_solid(element, scene.assets) || is_builtin_rectangle(scene, mask));
  return {mask,
          !rectangle                  ? Cut::How::Shape
          : scene.stays_upright(mask) ? Cut::How::Rect
                                      : Cut::How::Turned,
          scene.layout.box_of(mask)};
}

/// Unknown means no.
bool reads_clip_rect(const Scene& scene, ElementId id) {
  const auto* graphic = scene.screen[id].find<Graphic>();
  const auto* script = scene.screen[id].find<Unmodelled>();
  if (graphic == nullptr ||
      (graphic->kind() == ComponentKind::Graphic && graphic->drawing == Graphic::Drawing::Unknown) ||
      (script != nullptr && script->effect != Unmodelled::Effect::ChildLayout))
    return false;
  if (!graphic->material) return true;
  // Unity draws with its default material in place of one that is missing.
  const Material& material = scene.assets.material(graphic->material);
  return material.missing || material.reads_clip_rect;
}

Cut cut_by_rect_mask(const Scene& scene, ElementId mask, const RectMask& settings, ElementId id) {
  const Cut::How how = !scene.stays_upright(mask)   ? Cut::How::Corners
                       : reads_clip_rect(scene, id) ? Cut::How::Rect
                                                    : Cut::How::Unsure;
  return {mask, how, scene.layout.box_of(mask).inset(settings.padding), settings.softness};
}

bool has_stencil(const Scene& scene, const Graphic* graphic) {
  return graphic == nullptr || !graphic->material || scene.assets.material(graphic->material).has_stencil;
}

/// Only a picture is sure to keep within its rect.
bool leaves_whole(const Scene& scene, const Cut& cut, ElementId id) {
  const bool is_picture = scene.screen[id].has<Image>() || scene.screen[id].has<RawImage>();
  return (cut.how == Cut::How::Rect || cut.how == Cut::How::Unsure) && cut.softness == Vec2{} && is_picture &&
         !scene.screen[id].has<MeshEffect>() && scene.is_steady_in(id, cut.by) &&
         encloses(cut.window, scene.layout.box_of(id));
}

/// From the inside out. `swapped` is a Mask to take for a RectMask2D.
std::vector<Cut> cuts_of(const Scene& scene, ElementId id, ElementId swapped = kNoElement) {
  static const RectMask kPlain;
  const auto* graphic = scene.screen[id].find<Graphic>();
  std::vector<Cut> cuts;
  if (graphic != nullptr && !graphic->maskable) return cuts;
  bool is_nearest = true;
  for (ElementId at = scene.cutter_above(id); at != kNoElement; at = scene.cutter_above(at)) {
    const Element& cutter = scene.screen[at];
    if (cutter.has<NguiPanel>()) cuts.push_back({at, Cut::How::Shape, scene.layout.box_of(at)});
    if (at != swapped && cutter.find_enabled<Mask>() != nullptr && cutter.find_enabled<Graphic>() != nullptr &&
        has_stencil(scene, graphic))
      cuts.push_back(cut_by_mask(scene, at));
    const RectMask* rect_mask = cutter.find_enabled<RectMask>();
    if (rect_mask == nullptr && at != swapped) continue;
    cuts.push_back(cut_by_rect_mask(scene, at, rect_mask == nullptr ? kPlain : *rect_mask, id));
    // Only the nearest one softens.
    if (!std::exchange(is_nearest, false)) cuts.back().softness = {};
  }
  std::erase_if(cuts, [&](const Cut& cut) { return leaves_whole(scene, cut, id); });
  return cuts;
}

bool is_same_cut(const Cut& a, const Cut& b) {
  return a.how == b.how && a.softness == b.softness && is_same_box(a.window, b.window);
}

/// A prefab that cannot be read may show anything.
bool shows(const Scene& scene, ElementId id) {
  const Element& element = scene.screen[id];
  const auto* graphic = element.find<Graphic>();
  if (graphic == nullptr) return element.placeholder || element.has<NguiWidget>();
  const auto* mask = element.find_enabled<Mask>();
  if ((mask != nullptr && !mask->show_graphic) || graphic->drawing == Graphic::Drawing::Nothing) return false;
  const auto* renderer = element.find<CanvasRenderer>();
  // A custom shader need not heed the alpha.
  const bool own_shader = graphic->material && !graphic->is(ComponentKind::TmpText) &&
                          (renderer == nullptr || !renderer->cull_transparent_mesh);
  return graphic->color.a > 0 || own_shader || scene.changes(id, Change::Color);
}

bool is_enabled(const Element& element) { return !element.has<Graphic>() || element.find<Graphic>()->enabled; }

bool has_hole(const Scene& scene, ElementId id) {
  return slice_centre(scene, id) && !scene.screen[id].find<Image>()->fill_center && !has_covered_centre(scene, id);
}

/// A mesh, a particle system or the like, which is drawn by its distance from the camera. So is what a script puts in
/// an empty Transform on a canvas.
bool is_3d(const Scene& scene, ElementId id) {
  const Element& element = scene.screen[id];
  const auto renders = [](const auto& component) {
    return component->script.empty() && std::ranges::any_of(component->held, [](const HeldAsset& field) {
             return field.property.starts_with("m_Materials");
           });
  };
  return std::ranges::any_of(element.components, renders) ||
         (!element.transform.is_rect && element.end == id + 1 && !element.has<Camera>() &&
          scene.canvas_of(id) != kNoElement);
}

class PictureComparer {
 public:
  PictureComparer(const Scene& before, const Scene& after) : before_(before), after_(after) {}

  std::optional<std::string> difference() {
    for (ElementId id = 0; id < after_.screen.size(); ++id) {
      if (before_.counterpart(after_, id) == kNoElement && shows(after_, id))
        return after_.screen[id].name + " would show";
    }
    for (ElementId id = 0; id < before_.screen.size(); ++id) {
      if (std::optional<std::string> found = compare(id)) return found;
    }
    const auto swap = find_swap(before_, after_, painted_, [&](ElementId a, ElementId b) {
      return before_.can_meet(a, drawn_box(a), b, drawn_box(b));
    });
    if (swap)
      return fmt::format("{} and {} overlap, or can come to, and would change order", name(swap->first),
                         name(swap->second));
    return depth_difference();
  }

 private:
  const std::string& name(ElementId id) const { return before_.screen[id].name; }
  ElementId now(ElementId id) const { return after_.counterpart(before_, id); }
  Box drawn_box(ElementId id) const { return before_.drawn_box(id).united(after_.drawn_box(now(id))); }

  std::optional<std::string> compare(ElementId id) {
    const ElementId kept = now(id);
    const bool showed = shows(before_, id);
    if (kept == kNoElement) return showed ? std::optional(name(id) + " would no longer show") : std::nullopt;
    if ((showed && is_enabled(before_.screen[id])) != (shows(after_, kept) && is_enabled(after_.screen[kept])))
      return name(id) + (showed ? " would no longer show" : " would show");
    if (!showed && !is_3d(before_, id)) return std::nullopt;
    if (!is_same_box(before_.layout.box_of(id), after_.layout.box_of(kept)))
      return name(id) + " would move or change size";
    if (!showed) solids_.push_back(id);
    if (!showed || !shows(after_, kept)) return std::nullopt;
    if (!before_.screen[id].has<NguiWidget>()) painted_.push_back(id);
    if (has_hole(before_, id) != has_hole(after_, kept)) return "the centre of " + name(id) + " would look different";
    return cut_difference(id, cuts_of(before_, id), cuts_of(after_, kept));
  }

  std::optional<std::string> cut_difference(ElementId id, const std::vector<Cut>& was,
                                            const std::vector<Cut>& is) const {
    const auto [old, fresh] = std::ranges::mismatch(was, is, is_same_cut);
    if (old == was.end() && fresh == is.end()) return std::nullopt;
    if (old != was.end() && old->how == Cut::How::Shape)
      return "the Mask on " + name(old->by) + " is not a plain rectangle";
    if (fresh != is.end() && fresh->how == Cut::How::Corners)
      return after_.screen[fresh->by].name + " is turned or flipped, or can be, which a RectMask2D cannot follow";
    if (fresh != is.end() && fresh->how == Cut::How::Unsure)
      return "the shader of " + name(id) + " is not known to read _ClipRect, so a RectMask2D may not cut it";
    return name(id) + " would be cut differently";
  }

  /// Null for an overlay, where z does nothing, and for a canvas that is in another file.
  const Canvas* canvas_in_space(ElementId id) const {
    const ElementId root = before_.layout.view_of(id).root;
    const Canvas* canvas = root == kNoElement ? nullptr : before_.screen[root].find<Canvas>();
    return canvas == nullptr || canvas->render_mode == Canvas::RenderMode::Overlay ? nullptr : canvas;
  }

  bool is_in_perspective(ElementId id) const {
    const Canvas* canvas = canvas_in_space(id);
    if (canvas == nullptr) return false;
    const ElementId eye = before_.links.follow(before_.layout.view_of(id).root, canvas->camera);
    const Camera* camera = eye == kNoElement ? nullptr : before_.screen[eye].find<Camera>();
    return canvas->render_mode == Canvas::RenderMode::World || (camera != nullptr && !camera->orthographic);
  }

  /// In perspective, a unit of z shifts the edge of the screen by about one pixel.
  std::optional<std::string> depth_difference() const {
    const auto z_before = [&](ElementId id) { return before_.layout[id].to_view.apply(Vec2{}).z; };
    const auto z_after = [&](ElementId id) { return after_.layout[now(id)].to_view.apply(Vec2{}).z; };
    for (const ElementId id : painted_) {
      if (std::abs(z_before(id) - z_after(id)) > 1 && is_in_perspective(id))
        return name(id) + " would change size under its perspective camera";
    }
    const auto has_moved = [&](ElementId id) { return z_before(id) != z_after(id); };
    if (std::ranges::none_of(painted_, has_moved) && std::ranges::none_of(solids_, has_moved)) return std::nullopt;
    for (const ElementId solid : solids_) {
      for (const ElementId id : painted_) {
        // An overlay is drawn over all else, and a prefab without a canvas may go on any.
        const bool in_space = canvas_in_space(id) != nullptr || before_.layout.view_of(id).root == kNoElement;
        if (in_space && before_.layout[id].view == before_.layout[solid].view &&
            (z_before(id) <=> z_before(solid)) != (z_after(id) <=> z_after(solid)))
          return fmt::format("{} would pass through the 3D object {}", name(id), name(solid));
      }
    }
    return std::nullopt;
  }

  const Scene& before_;
  const Scene& after_;
  /// Of `before_`: what uGUI shows, and the 3D objects.
  std::vector<ElementId> painted_;
  std::vector<ElementId> solids_;
};

/// It shows whenever `outer` does, where it is now, and nothing dims or cuts it.
bool is_fixed_part_of(const Scene& scene, ElementId id, ElementId outer) {
  for (; id != outer; id = scene.screen[id].parent) {
    const Element& element = scene.screen[id];
    if (!element.active || element.has<CanvasGroup>() || element.has<Canvas>() || element.has<Mask>() ||
        element.has<RectMask>() || element.has<Selectable>())
      return false;
    for (std::size_t change = 0; change < kChangeNames.size(); ++change) {
      if (scene.changes(id, static_cast<Change>(change))) return false;
    }
  }
  return true;
}

}  // namespace

bool is_solid(const Element& element, const Assets& assets) {
  if (const auto* raw = element.find<RawImage>()) return !raw->texture || is_opaque_image(assets, raw->texture);
  if (const auto* texture = element.find<NguiTexture>())
    return texture->type == NguiImage::Type::Simple && is_opaque_image(assets, texture->texture);
  const auto* image = element.find<Image>();
  if (image == nullptr) return false;
  if (!image->sprite) return true;
  return image->type != Image::Type::Filled && image->fill_center && !image->preserve_aspect &&
         is_opaque_image(assets, assets.sprite(image->sprite).image);
}

bool cuts_like_rect_mask(const Scene& scene, ElementId mask) {
  const Element& element = scene.screen[mask];
  if (element.find_enabled<Mask>() == nullptr || element.find_enabled<Graphic>() == nullptr ||
      cut_by_mask(scene, mask).how != Cut::How::Rect)
    return false;
  for (ElementId id = mask + 1; id < element.end; ++id) {
    if (shows(scene, id) && !std::ranges::equal(cuts_of(scene, id), cuts_of(scene, id, mask), is_same_cut))
      return false;
  }
  return true;
}

std::optional<Box> slice_centre(const Scene& scene, ElementId id) {
  const auto* image = scene.screen[id].find<Image>();
  if (image == nullptr || !image->sprite || image->type != Image::Type::Sliced) return std::nullopt;
  const Insets border = border_in_units(scene, id, *image);
  return border.any() ? std::optional(scene.layout[id].to_view.apply(scene.layout[id].rect.inset(border)))
                      : std::nullopt;
}

bool has_covered_centre(const Scene& scene, ElementId id) {
  const std::optional<Box> centre = slice_centre(scene, id);
  for (ElementId inner = id + 1; centre && inner < scene.screen[id].end; ++inner) {
    const auto* graphic = scene.screen[inner].find_enabled<Graphic>();
    if (graphic != nullptr && graphic->color.a >= 1 && !graphic->material &&
        encloses(scene.layout.box_of(inner), *centre) && is_upright(scene.layout[inner]) &&
        is_solid(scene.screen[inner], scene.assets) && is_fixed_part_of(scene, inner, id))
      return !scene.screen[id].has<Mask>();
  }
  return false;
}

std::optional<std::string> picture_difference(const Scene& before, const Scene& after) {
  return PictureComparer(before, after).difference();
}

}  // namespace drydraw::sameness
