#include <fmt/format.h>

#include "models/raster/projection.h"
#include "models/rebuild/rework.h"
#include "reports/common/palette.h"
#include "reports/html/screen_parts.h"

namespace drydraw::html {

namespace {

/// Past this many, a browser crawls, and further meshes are drawn as one box each.
constexpr std::size_t kMostPicturedQuads = 20'000;
constexpr int kMostRepeats = 16;

/// From the element's space with y turned down, which keeps images and text upright.
std::string svg_transform(const raster::Affine& transform) {
  return fmt::format("matrix({} {} {} {} {} {})", svg_number(transform.x_axis.x), svg_number(transform.x_axis.y),
                     svg_number(-transform.y_axis.x), svg_number(-transform.y_axis.y), svg_number(transform.origin.x),
                     svg_number(transform.origin.y));
}

/// SVG cannot crop with a negative size, so a mirrored quad is put in order and mirrored back.
void add_image_quad(Quad quad, const std::string& image, Tag parent) {
  Vec2 mirror{1, 1};
  for (const Axis axis : kAxes) {
    for (Box* box : {&quad.rect, &quad.uv}) {
      if (box->min[axis] <= box->max[axis]) continue;
      std::swap(box->min[axis], box->max[axis]);
      mirror[axis] = -mirror[axis];
    }
    // A slice with no width of its own stretches one line of pixels.
    constexpr float kThinnest = 0.0004F;
    quad.uv.max[axis] = std::max(quad.uv.max[axis], quad.uv.min[axis] + kThinnest);
  }
  if (!quad.rect.has_area()) return;
  const Box rect = turned_down(quad.rect);
  if (mirror != Vec2{1, 1}) {
    const Vec2 shift = rect.centre() * (Vec2{1, 1} - mirror);
    parent = parent.add("g", {{"transform", fmt::format("matrix({} 0 0 {} {} {})", mirror.x, mirror.y,
                                                        svg_number(shift.x), svg_number(shift.y))}});
  }
  const Box uv = turned_down(quad.uv).moved({0, 1});
  const Tag window = parent
                         .add("svg", {{"viewBox", svg_view_box({uv.min * Page::kImageSide, uv.max * Page::kImageSide})},
                                      {"preserveAspectRatio", "none"}})
                         .place(rect);
  const Box inner = uv.grown(-0.0001F);
  const Vec2 first{std::floor(inner.min.x), std::floor(inner.min.y)};
  for (int row = 0; row < std::clamp(to_int(std::ceil(inner.max.y - first.y)), 1, kMostRepeats); ++row) {
    for (int column = 0; column < std::clamp(to_int(std::ceil(inner.max.x - first.x)), 1, kMostRepeats); ++column) {
      const Vec2 corner = (first + Vec2{static_cast<float>(column), static_cast<float>(row)}) * Page::kImageSide;
      const Tag copy = window.add("use", {{"href", image}});
      if (corner != Vec2{}) copy.set({{"x", corner.x}, {"y", corner.y}});
    }
  }
}

raster::Bitmap heat_bitmap(const Overdraw& overdraw) {
  raster::Bitmap bitmap = raster::Bitmap::blank(overdraw.grid);
  for (int cell = 0; cell < std::ssize(overdraw.heat); ++cell)
    bitmap.set(cell % overdraw.grid.width, cell / overdraw.grid.width, heat_color(overdraw.heat[cell]));
  return bitmap;
}

class PictureWriter {
 public:
  PictureWriter(const explain::Explanation& explanation, Page& page)
      : explanation_(explanation),
        drawing_(explanation.cost.drawing),
        page_(page),
        projection_(explanation.cost),
        frame_(projection_.framing()),
        svg_(markup_.root().add("svg", {{"class", "picture"},
                                        {"viewBox", svg_view_box(frame_)},
                                        {"role", "img"},
                                        {"aria-label", "Picture of " + explanation.figures.file}})),
        definitions_(svg_.add("defs")) {}

  std::string write(bool overlays) {
    svg_.add("rect", {{"class", "backdrop"}}).place(projection_.screen());
    const Tag framed = svg_.add("g", {{"clip-path", clip_path(frame_)}});
    const Tag art = framed.add("g", {{"class", "art"}});
    for (int call = 0; call < std::ssize(drawing_.calls); ++call)
      add_call(drawing_.calls[call], art.add("g", {{"data-call", call}}));
    if (overlays) {
      framed
          .add("image", {{"class", "heat"},
                         {"preserveAspectRatio", "none"},
                         {"href", page_.gallery().publish(heat_bitmap(explanation_.overdraw()))}})
          .place(projection_.screen());
      add_outlines(framed.add("g", {{"class", "outlines"}}));
    }
    return markup_.text();
  }

 private:
  /// Returns "url(#id)" for the definition with this key, which `make` adds on first use.
  std::string defined(const std::string& key, const std::function<Tag()>& make) {
    const auto [entry, is_new] = ids_.try_emplace(key);
    if (is_new) make().set({{"id", entry->second = page_.new_id()}});
    return "url(#" + entry->second + ')';
  }

  std::string clip_path(const Box& box) {
    return defined("clip " + svg_view_box(box), [&] {
      const Tag clip = definitions_.add("clipPath");
      clip.add("rect").place(box);
      return clip;
    });
  }

  std::string color_filter(const std::string& matrix) {
    return defined(matrix, [&] {
      const Tag filter = definitions_.add("filter", {{"color-interpolation-filters", "sRGB"}});
      filter.add("feColorMatrix", {{"values", matrix}});
      return filter;
    });
  }

  /// The stencil is written wherever the mask's image is not wholly transparent.
  std::string stencil(const Mesh& mask) {
    return defined(fmt::format("mask {}", mask.element), [&] {
      const Tag shape = definitions_.add("mask", {{"maskUnits", "userSpaceOnUse"}}).place(frame_);
      const Tag local = shape.add("g", {{"transform", svg_transform(projection_.of(mask.element))}});
      const std::string image = mask.image ? page_.image(explanation_.subject.assets, mask.image) : "";
      if (image.empty()) {
        local.add("rect", {{"fill", "#fff"}}).place(turned_down(raster::box_of_quads(mask)));
        return shape;
      }
      local.set({{"filter", color_filter("0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 255 0")}});
      for (const Quad& quad : mask.quads) add_image_quad(quad, image, local);
      return shape;
    });
  }

  /// Neighbours under one mask share one group, because browsers draw each masked group off screen.
  void add_call(const DrawCall& call, Tag parent) {
    Tag group = parent;
    std::optional<std::pair<ElementId, std::optional<Box>>> clipping;
    for (const MeshId id : call.meshes) {
      const Mesh& mesh = drawing_.meshes[id];
      if (!mesh.writes_color() || mesh.color.a <= 0 || !projection_.outline(mesh).box().intersected(frame_).has_area())
        continue;
      if (clipping != std::pair(mesh.mask, mesh.clip)) {
        clipping = {mesh.mask, mesh.clip};
        const Mesh* mask = projection_.mask_of(mesh);
        group = mask == nullptr && !mesh.clip ? parent
                                              : parent.add("g", {{"clip-path", clip_path(projection_.clip(mesh))},
                                                                 {"mask", mask == nullptr ? "" : stencil(*mask)}});
      }
      add_mesh(mesh, group.add("g", {{"transform", svg_transform(projection_.of(mesh.element))},
                                     {"opacity", mesh.color.a < 1 ? svg_number(mesh.color.a) : ""}}));
    }
  }

  void add_mesh(const Mesh& mesh, Tag group) {
    if (!mesh.glyphs.empty()) return add_glyph_runs(mesh, group);
    quads_ += mesh.quads.size();
    const bool affordable = quads_ <= kMostPicturedQuads;
    const std::string image = mesh.image && affordable ? page_.image(explanation_.subject.assets, mesh.image) : "";
    if (!image.empty()) {
      if (const Color tint = mesh.color; svg_color(tint) != "#ffffff") {
        group.set({{"filter", color_filter(fmt::format("{} 0 0 0 0 0 {} 0 0 0 0 0 {} 0 0 0 0 0 1 0", svg_number(tint.r),
                                                       svg_number(tint.g), svg_number(tint.b)))}});
      }
      for (const Quad& quad : mesh.quads) add_image_quad(quad, image, group);
    } else if (mesh.image) {
      add_labelled_box(mesh, group);
    } else {
      group.add("rect", {{"fill", svg_color(mesh.color)}}).place(turned_down(raster::box_of_quads(mesh)));
    }
  }

  void add_labelled_box(const Mesh& mesh, Tag group) const {
    const Box box = turned_down(raster::box_of_quads(mesh));
    const std::string& name = explanation_.subject.screen[mesh.element].name;
    const float letter = std::min(
        {box.size().y / 2, 1.6F * box.size().x / static_cast<float>(name.size() + 1),
         projection_.screen().size().y / 60 / std::max(std::abs(projection_.of(mesh.element).x_axis.x), 0.01F)});
    group.add("rect", {{"class", "absent"}, {"fill", svg_color(mesh.color)}}).place(box);
    group
        .add(
            "text",
            {{"class", "absent-name"}, {"x", box.min.x + letter / 4}, {"y", box.min.y + letter}, {"font-size", letter}})
        .text(name);
  }

  /// What each mesh has to do with movement, as a class name.
  std::vector<std::string_view> motion_classes() const {
    std::vector<std::string_view> classes(drawing_.meshes.size());
    std::vector<Rework> redone;
    for (const explain::MoverCost& cost : explanation_.movers) {
      const bool constant = cost.mover.when == Mover::When::EveryFrame;
      if (constant) redone.push_back(cost.rework);
      for (const MeshId id : cost.changed) {
        if (classes[id].empty()) classes[id] = constant ? "moves" : "may-move";
      }
    }
    for (const int call : rebuild::redone_calls(drawing_, redone)) {
      for (const MeshId id : drawing_.calls[call].meshes) {
        if (classes[id] != "moves") classes[id] = "bystander";
      }
    }
    return classes;
  }

  void add_outlines(Tag parent) const {
    const std::vector<std::string_view> motion = motion_classes();
    for (int call = 0; call < std::ssize(drawing_.calls); ++call) {
      const Tag group =
          parent.add("g", {{"data-call", call}, {"fill", series_color(call)}, {"stroke", series_color(call)}});
      for (const MeshId id : drawing_.calls[call].meshes) {
        const Mesh& mesh = drawing_.meshes[id];
        std::string points;
        const raster::Polygon outline = projection_.outline(mesh);
        for (const Vec2 corner : outline) points += fmt::format("{},{} ", svg_number(corner.x), svg_number(corner.y));
        if (points.empty()) continue;
        // Filled in, a full-screen shade or click catcher would hide everything beneath it.
        const bool covers = outline.box().intersected(frame_).area() > frame_.area() * 0.9F;
        const std::string classes =
            mesh.writes_color() ? std::string(motion[id]) + (covers ? " cover" : "") : "stencil";
        group
            .add("polygon", {{"points", points},
                             {"data-element", mesh.element},
                             {"color", series_color(mesh.layer)},
                             {"class", classes}})
            .add("title")
            .text(fmt::format("{}: call {}, {} {}", explanation_.name_of_mesh(id), call + 1,
                              mesh.system == UiSystem::Ugui ? "layer" : "depth", mesh.layer));
      }
    }
  }

  const explain::Explanation& explanation_;
  const Drawing& drawing_;
  Page& page_;
  raster::Projection projection_;
  Box frame_;
  MarkupTree markup_;
  Tag svg_;
  Tag definitions_;
  std::map<std::string, std::string> ids_;
  std::size_t quads_ = 0;
};

}  // namespace

std::string picture_svg(const explain::Explanation& explanation, Page& page, bool overlays) {
  return PictureWriter(explanation, page).write(overlays);
}

}  // namespace drydraw::html
