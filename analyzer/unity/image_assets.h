#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analyzer/unity/project.h"

// From an image and its .meta to a texture and sprites.

namespace drydraw {

/// Nothing, with the reason in `unknown` and in the project's problems, when the image cannot be read.
std::optional<ImageFacts> image_facts(const Project& project, const std::string& path, bool with_margin,
                                      std::string& unknown);
Texture texture_of_image(const Project& project, Guid guid, const std::string& path, Platform platform);
/// As they are before any atlas packs them.
std::vector<Sprite> sprites_of_image(const Project& project, Guid guid, const std::string& path);

}  // namespace drydraw
