#pragma once

#include "analyzer/workspace/workspace.h"
#include "models/textures/inventory.h"
#include "models/textures/pixel_savings.h"

namespace drydraw::unity {
class ProjectAssets;
}

namespace drydraw::survey {

/// False for the images that Unity copies into a build as they are.
bool is_imported_image(std::string_view path);
/// The atlas that an image's first sprite binds, if every one of its sprites is packed; otherwise null.
AssetRef packing_atlas(const unity::ProjectAssets& assets, Guid image);

/// The textures in the files at or below `paths`, with the atlases that pack them; the whole project's when there
/// are no paths. A path that is itself a screen stands for the textures which that screen holds.
textures::Inventory survey_textures(const Workspace& workspace, const std::vector<std::string>& paths,
                                    const Device& device);

/// Decodes the project's images among `inventory`, by file. Those that cannot be read go to the problems.
std::vector<textures::ExaminedImage> examine_images(const Workspace& workspace, const textures::Inventory& inventory);

}  // namespace drydraw::survey
