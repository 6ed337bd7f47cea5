#pragma once

#include <nlohmann/json_fwd.hpp>

#include "models/rules/finding.h"

// The JSON forms that several commands share.

namespace drydraw {

using Json = nlohmann::ordered_json;

/// The version of every JSON result.
constexpr int kJsonSchema = 1;

/// An unknown number is null.
Json json_of(std::optional<Bytes> bytes);
/// The keys of each metric that was measured.
void put_amounts(Json& object, const Figures& figures);
Json json_of(const Figures& screen);
Json json_of(const Problem& problem);
Json json_of(const std::vector<Problem>& problems);
Json json_of(const Edits& edits);
Json json_of(const Saving& saving);
Json json_of(const rules::Finding& finding);

/// Flat objects as CSV. Their other keys follow `columns`, so that a new metric moves no column.
std::string csv_of(std::vector<std::string> columns, const std::vector<Json>& rows);

/// Indented and ending in a newline. Invalid UTF-8 becomes U+FFFD.
std::string json_text(const Json& value);

/// Calls its second argument with every index below its first, perhaps on several threads.
using ForEachIndex = std::function<void(std::size_t, const std::function<void(std::size_t)>&)>;

inline void in_turn(std::size_t count, const std::function<void(std::size_t)>& work) {
  for (std::size_t index = 0; index < count; ++index) work(index);
}

/// An array that is written item by item, so that it never stands whole as a tree.
struct JsonArray {
  std::string key;
  std::size_t size = 0;
  std::function<Json(std::size_t)> item;
};

/// Like `json_text` of an object that is not empty, with these arrays as its last members.
std::string json_text(const Json& start, const std::vector<JsonArray>& arrays, const ForEachIndex& for_each);

}  // namespace drydraw
