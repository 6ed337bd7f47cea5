#include "reports/explain/wording.h"

#include <fmt/format.h>

#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/memory/formats.h"
#include "models/memory/held.h"
#include "reports/common/figures_text.h"

namespace drydraw::explain {

namespace {

constexpr std::size_t kWidgetsNamed = 6;

template <std::size_t Count, class Enum>
std::string_view pick(const std::array<std::string_view, Count>& words, Enum value) {
  return words[static_cast<std::size_t>(value)];
}

/// Each name once, with its count when it repeats.
std::string tallied(const std::vector<std::string_view>& names, std::size_t most) {
  std::vector<std::string> distinct;
  std::map<std::string_view, int> counts;
  for (const std::string_view name : names) {
    if (++counts[name] == 1) distinct.emplace_back(name);
  }
  for (std::string& name : distinct) {
    if (const int count = counts[name]; count > 1) name += fmt::format(" ×{}", count);
  }
  return listed(distinct, most);
}

std::string overlap_sentence(const Explanation& explanation, const BreakCause& cause) {
  std::string text = "Overlaps:";
  bool flat = true;
  for (const MeshId id : cause.overlaps) {
    const Mesh& mesh = explanation.mesh(id);
    // An off-plane mesh orders its neighbours whether it overlaps them or not.
    if (id != cause.overlaps.front()) text += flat && !mesh.off_plane ? " over" : " after";
    flat = !mesh.off_plane;
    text += fmt::format(" {} (layer {}{})", explanation.name_of_mesh(id), mesh.layer, flat ? "" : ", off the plane");
  }
  return text + (cause.overlaps_cut ? " and so on." : ".");
}

std::string interleaving_sentence(const Explanation& explanation, const DrawCall& call, const BreakCause& cause) {
  const auto with_depth = [&](MeshId id) {
    return fmt::format("{} (depth {})", explanation.name_of_mesh(id), explanation.mesh(id).layer);
  };
  std::vector<std::string> names;
  for (const MeshId id : cause.between) {
    if (names.size() < kWidgetsNamed) names.push_back(with_depth(id));
  }
  if (const std::int64_t more = cause.between_count - std::ssize(names); more > 0)
    names.push_back(with_commas(more) + " more");
  return fmt::format("Could join call {}, but between {} and {} {} {}.", call.twin + 1,
                     with_depth(explanation.cost.drawing.calls[call.twin].meshes.back()),
                     with_depth(call.meshes.front()), cause.between_count == 1 ? "comes" : "come",
                     listed(names, names.size()));
}

std::string difference_sentence(const Explanation& explanation, int index) {
  const Drawing& drawing = explanation.cost.drawing;
  const Mesh& mesh = drawing.first_mesh(drawing.calls[index]);
  const Mesh& before = drawing.first_mesh(drawing.calls[std::max(index - 1, 0)]);
  switch (drawing.calls[index].reason) {
    case BreakReason::DifferentMaterialInstance:
      return fmt::format("Uses {}, after {}.", material_words(explanation, mesh), material_words(explanation, before));
    case BreakReason::DifferentTexture:
      return fmt::format("Uses {}, after {}.", texture_words(explanation, mesh), texture_words(explanation, before));
    case BreakReason::DifferentRectClipping:
      return mesh.clip ? "Is clipped by a RectMask2D, and the call before is not."
                       : "Is not clipped, and the call before is.";
    case BreakReason::CanvasInjectionIndex:
      return "A nested canvas is drawn just before it.";
    case BreakReason::ShaderPass:
      return "Its shader has several passes, and each draws the batch again.";
    case BreakReason::VertexLimit:
      return "The call before is full.";
    default:
      return {};
  }
}

}  // namespace

std::string_view word_for(Change change) { return pick(kChangeNames, change); }
std::string_view word_for(Mover::When when) { return pick<3>({"every frame", "once", "on input"}, when); }
std::string_view word_for(UiSystem system) { return pick<2>({"ugui", "ngui"}, system); }

std::string_view word_for(Rework::Level level) {
  return pick<6>(
      {"nothing", "canvas re-batch", "call refill", "mesh and re-batch", "layout, mesh and re-batch", "panel rebuild"},
      level);
}

std::string_view word_for(BreakReason reason) {
  return pick<11>({"First of Canvas", "Not Coplanar With Canvas", "Canvas Injection Index",
                   "Different Material Instance", "Different Rect Clipping", "Different Texture", "Different Clip Rect",
                   "Vertex Limit", "First of Panel", "Different Shader", "Shader Pass"},
                  reason);
}

std::string size_words(const Texture& texture) {
  if (texture.surfaces.empty()) return "unknown";
  const PixelSize size = texture.surfaces.front().size;
  return fmt::format("{}x{}{}", size.width, size.height,
                     texture.surfaces.size() > 1 ? fmt::format(", {} pages", texture.surfaces.size()) : "");
}

std::string format_words(const Texture& texture) {
  return texture.surfaces.empty() ? "unknown" : memory::format_name(texture.surfaces.front().format);
}

std::string resident_words(const HeldTexture& held) {
  return held.footprint ? (held.texture->estimated ? "~" : "") + to_text(held.footprint->resident) : "unknown";
}

std::string texture_words(const Explanation& explanation, const Mesh& mesh) {
  const Assets& assets = explanation.subject.assets;
  if (mesh.texture.kind == TextureKey::Kind::White) return "no texture";
  const std::string name(file_name(mesh.texture.kind == TextureKey::Kind::Font
                                       ? assets.font(mesh.texture.asset).name
                                       : assets.texture(mesh.texture.asset).name));
  return mesh.texture.page == 0 ? name : fmt::format("{}, page {}", name, mesh.texture.page + 1);
}

std::string material_words(const Explanation& explanation, const Mesh& mesh) {
  const MaterialKey& key = mesh.material;
  std::string text = "the default material";
  if (key.asset)
    text = mesh.texture.kind == TextureKey::Kind::Font && key.asset == mesh.texture.asset
               ? "the font's material"
               : file_name(explanation.subject.assets.material(key.asset).name);
  if (key.copied_for) text += " (fallback copy)";
  if (key.split_alpha) text += " (split alpha)";
  if (key.stencil != StencilRole::None)
    text += fmt::format(" (mask {} {})", pick<4>({"", "content", "pop", "push"}, key.stencil), key.stencil_depth);
  return text;
}

std::string owner_words(const Explanation& explanation, UiSystem system, ElementId owner) {
  return (system == UiSystem::Ugui ? "Canvas " : "Panel ") +
         (owner == kNoElement ? "(assumed)" : explanation.paths.path(owner));
}

std::string owner_heading(const Explanation& explanation, int call) {
  const Drawing& drawing = explanation.cost.drawing;
  const Mesh& mesh = drawing.first_mesh(drawing.calls[call]);
  const Mesh* before = call == 0 ? nullptr : &drawing.first_mesh(drawing.calls[call - 1]);
  const bool continues = before != nullptr && before->owner == mesh.owner && before->system == mesh.system;
  return continues ? "" : owner_words(explanation, mesh.system, mesh.owner);
}

std::string member_words(const Explanation& explanation, const std::vector<MeshId>& meshes, std::size_t most) {
  std::vector<std::string_view> names;
  for (const MeshId id : meshes) names.emplace_back(explanation.name_of_mesh(id));
  return tallied(names, most);
}

std::vector<std::string> break_sentences(const Explanation& explanation, int call) {
  const DrawCall& drawn = explanation.cost.drawing.calls[call];
  const BreakCause& cause = explanation.causes[call];
  std::vector<std::string> sentences;
  if (std::string difference = difference_sentence(explanation, call); !difference.empty())
    sentences.push_back(std::move(difference));
  if (cause.in_the_way != kNoMesh) {
    const bool ngui = explanation.mesh(cause.in_the_way).system == UiSystem::Ngui;
    sentences.push_back(ngui ? interleaving_sentence(explanation, drawn, cause)
                             : fmt::format("Could join call {}, but {} is in between.", drawn.twin + 1,
                                           explanation.path_of_mesh(cause.in_the_way)));
  }
  if (!cause.overlaps.empty() && (cause.in_the_way != kNoMesh))
    sentences.push_back(overlap_sentence(explanation, cause));
  return sentences;
}

std::vector<std::string> doubt_sentences(const Explanation& explanation) {
  std::vector<std::string> sentences;
  for (const std::string& doubt : explanation.cost.drawing.doubts)
    sentences.push_back("The count depends on " + doubt + '.');
  for (const DepthTie& tie : explanation.cost.drawing.ties) {
    sentences.push_back(fmt::format("Depth tie in {}: {} share depth {}.",
                                    owner_words(explanation, UiSystem::Ngui, tie.panel),
                                    member_words(explanation, tie.meshes, kWidgetsNamed), tie.depth));
  }
  return sentences;
}

std::vector<std::string> rebuild_sentences(const Explanation& explanation) {
  const Rebuild& rebuild = explanation.cost.rebuild;
  std::vector<std::string> sentences{
      rebuild.vertices == 0 ? "Nothing is known to be redone on every frame."
                            : fmt::format("{} vertices of {} are redone on every frame; {} of them are static.",
                                          with_commas(rebuild.vertices), counted(rebuild.elements, "element"),
                                          percent_words(static_cast<double>(rebuild.static_vertices),
                                                        static_cast<double>(rebuild.vertices)))};
  if (rebuild.work > 0) {
    const int tested = explanation.cost.drawing.clip_tests;
    sentences.push_back(
        fmt::format("Rebuild work is {} units a frame{}. A unit is one vertex batched, by ratios measured on WebGL.",
                    with_commas(rebuild.work),
                    tested > 0 ? ", with " + counted(tested, "graphic") + " that RectMask2D tests even at rest" : ""));
  }
  if (const std::optional<double> time = explanation.microseconds(rebuild.vertices))
    sentences.push_back(fmt::format("At your cost per vertex, that is {:.3f} ms a frame.", *time / 1000));
  if (rebuild.worst_mover >= 0) {
    const Mover& worst = rebuild.movers[rebuild.worst_mover];
    sentences.push_back(fmt::format("Worst single change: {} ({}), {} vertices.", explanation.paths.path(worst.element),
                                    word_for(worst.change), with_commas(rebuild.worst_vertices)));
  }
  if (rebuild.live_anchors.empty()) return sentences;
  std::vector<std::string_view> chain;
  for (const ElementId id : rebuild.longest_anchor_chain) chain.emplace_back(explanation.subject.screen[id].name);
  sentences.push_back(fmt::format("Updated on every frame: {}. Longest chain: {}.",
                                  counted(std::ssize(rebuild.live_anchors), "anchor"), fmt::join(chain, " > ")));
  return sentences;
}

std::string plan_sentence(const rules::Plan& plan) {
  std::vector<std::string_view> rules;
  for (const rules::Plan::Step& step : plan.steps) rules.emplace_back(step.finding.rule);
  return "The best combination is " + tallied(rules, rules.size()) + '.';
}

std::string overdraw_sentence(const Overdraw& overdraw) {
  if (!overdraw.known_screens()) return "Unknown: everything is drawn in world space.";
  return fmt::format("{:.2f} screens' worth of pixels are filled; the peak is {}.{}", overdraw.screens,
                     counted(overdraw.peak, "layer"),
                     overdraw.world_space_meshes > 0 ? " World-space canvases are left out." : "");
}

std::string memory_sentence(const Explanation& explanation) {
  const Memory& memory = explanation.cost.memory;
  return fmt::format("{}{} held on {}, of which {} is drawn.{}", memory.complete ? "" : "At least ",
                     to_text(memory.known), explanation.subject.device.name, to_text(memory.drawn),
                     explanation.figures.details.textures_estimated ? " A ~ marks an estimate." : "");
}

std::vector<std::string> reference_chain(const Explanation& explanation, const HeldTexture& held) {
  const HoldStep& step = explanation.cost.memory.steps[held.step];
  std::vector<std::string> chain;
  if (step.element != kNoElement) chain.push_back(explanation.paths.path(step.element));
  if (step.field != nullptr && !step.field->property.empty()) chain.push_back(step.field->property);
  const auto add = [&](const std::string& name) {
    if (chain.empty() || chain.back() != name) chain.push_back(name);
  };
  for (const Holdings* asset : memory::chain_of(explanation.cost.memory, held)) add(asset->name);
  add(held.texture->name);
  return chain;
}

}  // namespace drydraw::explain
