#pragma once

#include "models/atlas/asset_users.h"
#include "models/edits/experiment.h"

namespace drydraw::atlas {

constexpr int kUsualPageSide = 2048;

/// The one test of whether a loose sprite's image may go into an atlas, for the rules and the atlas plan alike. Nothing
/// when it may. `own` is a use that `users` may not know of.
std::optional<std::string_view> reason_to_stay_loose(const Sprite& sprite, const Subject& subject,
                                                     const AssetUsers& users, const AssetUse& own = {},
                                                     int page_side = kUsualPageSide);
/// Why a picture with the first settings would look different on a page with the second.
std::optional<std::string_view> sampling_difference(const ImportSettings& picture, const ImportSettings& page,
                                                    const Assets& assets);
/// Why a sprite that an edit has put in an atlas must not be there. `after` has the edit.
std::optional<std::string_view> reason_to_keep_out(const Sprite& sprite, const Assets& before, const Assets& after,
                                                   const AssetUsers& users);

/// As an atlas would hold them.
std::vector<AtlasMember> members_of_image(const Texture& image, const Subject& subject);

}  // namespace drydraw::atlas
