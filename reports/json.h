#pragma once

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>
#include <vector>

#include "models/edits/edit.h"
#include "models/figures.h"
#include "models/rules/finding.h"

// The JSON forms that several commands share.

namespace drydraw {

using Json = nlohmann::ordered_json;

/// The version of every JSON result.
constexpr int kJsonSchema = 1;

/// An unknown number is null.
Json json_of(std::optional<Bytes> bytes);
Json json_of(const Figures& screen);
Json json_of(const std::vector<Problem>& problems);
Json json_of(const Edits& edits);
Json json_of(const Saving& saving);
Json json_of(const Finding& finding);

/// Indented and ending in a newline. Invalid UTF-8 becomes U+FFFD.
std::string json_text(const Json& value);

}  // namespace drydraw
