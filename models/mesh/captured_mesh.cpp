#include "models/mesh/shape.h"

namespace drydraw::mesh {

bool use_captured(const Stage& stage, const CapturedMesh& captured, const Box& rect, Mesh& mesh) {
  const bool built = captured.vertices >= 0;
  if (!built) {
    stage.notes.add(
        {Note::Kind::NotModelled,
         stage.screen[mesh.element].name + " had no mesh when it was captured, and is taken to fill its rect",
         mesh.element,
         {}});
  }
  if (captured.texture) {
    mesh.texture = {TextureKey::Kind::Art, captured.texture};
    mesh.image = captured.texture;
  }
  mesh.shader = captured.shader;
  mesh.box = built ? captured.bounds : rect;
  mesh.vertices = built ? captured.vertices : 4;
  if (stage.keep_quads && mesh.quads.empty()) mesh.quads.push_back({mesh.box});
  return built;
}

}  // namespace drydraw::mesh
