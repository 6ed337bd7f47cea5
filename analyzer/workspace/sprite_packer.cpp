#include "analyzer/workspace/sprite_packer.h"

#include "analyzer/unity/project.h"

namespace drydraw {

SpritePacker packer_for_new_atlases(const Workspace& workspace) {
  constexpr EditorVersion kFirstWithAtlases{2017, 1};
  constexpr EditorVersion kDropsTags{2020, 1};
  constexpr EditorVersion kV2ByDefault{2022, 2};
  const ProjectSettings& settings = workspace.project().settings(workspace.device().platform);
  const EditorVersion editor = settings.target.editor;
  const bool tags_work = editor < kDropsTags || !workspace.source().read("ProjectSettings/ProjectVersion.txt");
  if (settings.packer == SpritePacker::AtlasV1 || settings.packer == SpritePacker::AtlasV2) return settings.packer;
  if (editor < kFirstWithAtlases || (settings.packer == SpritePacker::Tags && tags_work)) return SpritePacker::Tags;
  return editor < kV2ByDefault || !workspace.project().index().assets_of_type(".spriteatlas").empty()
             ? SpritePacker::AtlasV1
             : SpritePacker::AtlasV2;
}

}  // namespace drydraw
