#pragma once

#include <optional>

#include "models/rules/check.h"
#include "models/textures/bundles.h"
#include "models/textures/policy.h"

// Rules about assets, which hold whatever screen uses them.

namespace drydraw {

constexpr std::string_view kImportPolicyRule = "import-policy";
constexpr std::string_view kBundleCopyRule = "bundle-copy";

/// Nothing when the texture keeps to its rule. `packed` when an atlas has all of its sprites.
std::optional<Finding> finding_of(const ImportRule& rule, const Texture& texture, bool packed, const Subject& subject,
                                  Level level);
Finding finding_of(const BundleCopy& copy, Level level);

}  // namespace drydraw
