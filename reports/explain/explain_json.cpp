#include <nlohmann/json.hpp>

#include "reports/common/json.h"
#include "reports/explain/formats.h"
#include "reports/explain/wording.h"

namespace drydraw::explain {

namespace {

class ExplanationJson {
 public:
  explicit ExplanationJson(const Explanation& explanation)
      : explanation_(explanation), drawing_(explanation.cost.drawing) {}

  std::string text(const std::vector<Problem>& problems) const {
    Json result{{"schema", kJsonSchema},
                {"screen", json_of(explanation_.figures)},
                {"device", explanation_.subject.device.name},
                {"doubts", drawing_.doubts}};
    result["depth_ties"] = list(drawing_.ties, [&](const DepthTie& tie) {
      return Json{{"panel", path(tie.panel)}, {"depth", tie.depth}, {"widgets", meshes(tie.meshes)}};
    });
    result["rebuild"] = rebuild();
    result["textures"] =
        list(explanation_.cost.memory.textures, [&](const HeldTexture& held) { return texture(held); });
    result["overdraw"] = overdraw();
    result["suggestions"] =
        list(explanation_.suggestions, [](const rules::Finding& finding) { return json_of(finding); });
    result["plan"] = {{"edits", json_of(explanation_.plan.edits)}, {"saving", json_of(explanation_.plan.saving)}};
    result["problems"] = json_of(problems);
    const auto call_at = [&](std::size_t index) { return call(static_cast<int>(index)); };
    return json_text(result, {{"calls", drawing_.calls.size(), call_at}}, in_turn);
  }

 private:
  template <class Item, class Convert>
  static Json list(const std::vector<Item>& items, Convert convert) {
    Json result = Json::array();
    for (const Item& item : items) result.push_back(convert(item));
    return result;
  }

  template <class Number>
  static Json or_null(std::optional<Number> number) {
    return number ? Json(std::round(static_cast<double>(*number) * 1000) / 1000) : Json();
  }

  Json path(ElementId id) const { return id == kNoElement ? Json() : Json(explanation_.paths.path(id)); }
  Json paths(const std::vector<ElementId>& ids) const {
    return list(ids, [&](ElementId id) { return path(id); });
  }

  Json meshes(const std::vector<MeshId>& ids) const {
    return list(ids, [&](MeshId id) {
      const Mesh& mesh = drawing_.meshes[id];
      return Json{{"path", path(mesh.element)},
                  {mesh.system == UiSystem::Ugui ? "layer" : "depth", mesh.layer},
                  {"vertices", mesh.vertices}};
    });
  }

  Json call(int index) const {
    const DrawCall& drawn = drawing_.calls[index];
    const BreakCause& cause = explanation_.causes[index];
    const Mesh& mesh = drawing_.first_mesh(drawn);
    return {{"number", index + 1},
            {"system", word_for(mesh.system)},
            {"owner", path(mesh.owner)},
            {"material", material_words(explanation_, mesh)},
            {"texture", texture_words(explanation_, mesh)},
            {"vertices", drawn.vertices},
            {"members", meshes(drawn.meshes)},
            {"reason", word_for(drawn.reason)},
            {"could_join", drawn.twin == kNoCall ? Json() : Json(drawn.twin + 1)},
            {"in_between", cause.in_the_way == kNoMesh ? Json() : path(drawing_.meshes[cause.in_the_way].element)},
            {"overlaps", meshes(cause.overlaps)},
            {"interleaved", meshes(cause.between)},
            {"interleaved_count", cause.between_count},
            {"why", break_sentences(explanation_, index)}};
  }

  Json movers(const std::vector<MoverCost>& costs) const {
    return list(costs, [&](const MoverCost& cost) {
      const Rework& rework = cost.rework;
      return Json{{"path", path(cost.mover.element)},
                  {"change", word_for(cost.mover.change)},
                  {"when", word_for(cost.mover.when)},
                  {"cause", cost.mover.cause},
                  {"sets_off", word_for(rework.level)},
                  {"layout_root", path(rework.layout_root)},
                  {"vertices", rework.vertices},
                  {"elements", rework.elements},
                  {"static_vertices", rework.vertices - rework.changed_vertices},
                  {"microseconds", or_null(explanation_.microseconds(rework.vertices))}};
    });
  }

  Json rebuild() const {
    const Rebuild& work = explanation_.cost.rebuild;
    const Json owners = list(work.owners, [&](const OwnerRebuild& owner) {
      return Json{{"path", path(owner.owner)},
                  {"system", word_for(owner.system)},
                  {"vertices", owner.vertices},
                  {"elements", owner.elements},
                  {"static_vertices", owner.static_vertices}};
    });
    return {{"microseconds", or_null(explanation_.microseconds(work.vertices))},
            {"owners", owners},
            {"movers", movers(explanation_.movers)},
            {"asked", movers(explanation_.asked)},
            {"live_anchors", paths(work.live_anchors)},
            {"longest_anchor_chain", paths(work.longest_anchor_chain)}};
  }

  Json texture(const HeldTexture& held) const {
    const auto bytes = [&](Bytes Footprint::*field) {
      return held.footprint ? Json(((*held.footprint).*field).count) : Json();
    };
    return {{"name", held.texture->name},
            {"size", size_words(*held.texture)},
            {"format", format_words(*held.texture)},
            {"stored_bytes", bytes(&Footprint::stored)},
            {"resident_bytes", bytes(&Footprint::resident)},
            {"peak_bytes", bytes(&Footprint::peak)},
            {"drawn", held.drawn},
            {"estimated", held.texture->estimated},
            {"chain", reference_chain(explanation_, held)}};
  }

  Json overdraw() const {
    const Overdraw& fill = explanation_.overdraw();
    return {{"screens", or_null(fill.known_screens())},
            {"peak", fill.known_screens() ? Json(fill.peak) : Json()},
            {"world_space_meshes", fill.world_space_meshes},
            {"elements", list(fill.elements, [&](const ElementFill& entry) {
               return Json{{"path", path(entry.element)}, {"screens", or_null(std::optional(entry.screens))}};
             })}};
  }

  const Explanation& explanation_;
  const Drawing& drawing_;
};

}  // namespace

std::string explanation_json(const Explanation& explanation, const std::vector<Problem>& problems) {
  return ExplanationJson(explanation).text(problems);
}

}  // namespace drydraw::explain
