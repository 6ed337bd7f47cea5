#pragma once

#include "analyzer/workspace/workspace.h"

namespace drydraw {

/// How new atlases are made in a project: as its Sprite Packer mode says, or as suits its editor when that is off.
SpritePacker packer_for_new_atlases(const Workspace& workspace);

}  // namespace drydraw
