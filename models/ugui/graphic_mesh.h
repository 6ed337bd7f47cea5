#pragma once

#include "models/text/text_engine.h"
#include "models/ugui/looks.h"

namespace drydraw::ugui {

/// What a file leaves open about a mesh.
enum class MeshDoubt {
  None,
  /// Its sprite is not in the project, so Unity may draw it white.
  MissingTexture,
  /// Its atlas has several pages, or its sprite several atlases.
  AtlasPage,
  /// A script decides whether it is drawn, where, and with what.
  Script,
  /// The same, though it probably draws nothing.
  ScriptProbablyEmpty,
};

struct GraphicMesh {
  /// Its box is still in the element's own space.
  Mesh mesh;
  MeshDoubt doubt = MeshDoubt::None;
};

/// The meshes of one Graphic: its own, then any TextMeshPro sub-meshes.
std::vector<GraphicMesh> build_graphic(const Stage& stage, const Layout& layout, text::TextEngines& texts, ElementId id,
                                       const Graphic& graphic, const Look& look);

}  // namespace drydraw::ugui
