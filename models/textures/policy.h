#pragma once

#include "models/edits/edit.h"
#include "models/ui/assets.h"

namespace drydraw::textures {

struct WantedFormats {
  std::optional<TextureFormat> opaque;
  std::optional<TextureFormat> alpha;
};

/// What a team wants of the images in one place. What is not set may be anything.
struct ImportRule {
  std::string name;
  /// Empty for the whole project.
  std::string folder;
  /// Empty for every file.
  std::vector<std::string> patterns;
  std::optional<ImportSettings::Type> type;
  std::map<Platform, WantedFormats> formats;
  std::optional<int> max_size;
  std::optional<bool> mipmaps;
  std::optional<bool> readable;
};

using ImportPolicy = std::vector<ImportRule>;

/// The words for ImportSettings::Type, by value.
const std::vector<std::string_view>& import_type_names();

struct Breach {
  /// The key in the rule.
  std::string setting;
  std::string actual;
  std::string wanted;
  /// The argument of the `texture` edit that cures it, when one can.
  std::optional<EditValue> cure;
};

/// The last rule that matches; null when none does.
const ImportRule* rule_for(const ImportPolicy& policy, std::string_view file);
/// Only what is certain. A packed image answers for its type and size, and its atlas for the rest.
std::vector<Breach> breaches_of(const ImportRule& rule, const Texture& texture, bool packed, const BuildTarget& target);
/// "mipmaps is on, not off".
std::string to_text(const std::vector<Breach>& breaches);
Edits cure_of(const std::string& file, const std::vector<Breach>& breaches);

}  // namespace drydraw::textures
