#include "models/textures/policy.h"

#include <fmt/core.h>

#include "models/base/file_names.h"
#include "models/base/patterns.h"
#include "models/memory/formats.h"
#include "models/memory/import.h"

namespace drydraw::textures {

namespace {

bool rule_matches(const ImportRule& rule, std::string_view file) {
  if (!rule.folder.empty() && !lower_case(file).starts_with(lower_case(rule.folder) + '/')) return false;
  const std::string_view rest = file.substr(rule.folder.empty() ? 0 : rule.folder.size() + 1);
  const auto matches = [&](const std::string& pattern) {
    return matches_file(pattern, contains(pattern, "/") ? rest : file_name(rest));
  };
  return rule.patterns.empty() || std::ranges::any_of(rule.patterns, matches);
}

/// Nothing when the image cannot be read.
std::optional<bool> picture_has_alpha(const Texture& texture) {
  if (texture.kind == Texture::Kind::Atlas)
    return texture.unknown.empty() ? std::optional(std::ranges::any_of(texture.members, &AtlasMember::has_alpha))
                                   : std::nullopt;
  return texture.source ? std::optional(texture.source->has_alpha) : std::nullopt;
}

/// Unity merged its two ASTC families, and old files still hold the second's ids.
bool same_format(TextureFormat a, TextureFormat b) {
  const memory::FormatInfo* first = memory::find_format(a);
  const memory::FormatInfo* second = memory::find_format(b);
  return a == b || (first != nullptr && second != nullptr && first->codec == Codec::Astc &&
                    second->codec == Codec::Astc && first->block_width == second->block_width);
}

std::optional<Breach> format_breach(const WantedFormats& formats, const Texture& texture, bool has_alpha,
                                    const BuildTarget& target) {
  const SourceImage image{{}, has_alpha, texture.source && texture.source->hdr};
  const std::optional<TextureFormat> wanted =
      memory::uses_alpha(image, texture.import) ? formats.alpha : formats.opaque;
  const TextureFormat actual = memory::wanted_format(image, texture.import, target);
  if (!wanted || *wanted == texture.import.format || same_format(*wanted, actual)) return std::nullopt;
  return Breach{"format", memory::format_name(actual), memory::format_name(*wanted), memory::format_name(*wanted)};
}

std::optional<Breach> format_breach(const WantedFormats& formats, const Texture& texture, const BuildTarget& target) {
  if (const std::optional<bool> alpha = picture_has_alpha(texture))
    return format_breach(formats, texture, *alpha, target);
  const std::optional<Breach> if_opaque = format_breach(formats, texture, false, target);
  std::optional<Breach> if_alpha = format_breach(formats, texture, true, target);
  if (!if_opaque || !if_alpha) return std::nullopt;
  if (if_opaque->actual != if_alpha->actual) if_alpha->actual = "Automatic";
  if (if_opaque->wanted != if_alpha->wanted)
    return Breach{"format", if_alpha->actual, if_opaque->wanted + " or " + if_alpha->wanted, std::nullopt};
  return if_alpha;
}

/// A generous Max Size on a small picture does no harm.
bool is_too_large(const Texture& texture, int max_size) {
  const auto too_large = [&](PixelSize size) { return std::max(size.width, size.height) > max_size; };
  if (texture.kind == Texture::Kind::Atlas)
    return texture.import.max_size > max_size && std::ranges::any_of(texture.surfaces, too_large, &Surface::size);
  return texture.import.max_size > max_size && texture.source && too_large(texture.source->size);
}

}  // namespace

const std::vector<std::string_view>& import_type_names() {
  static const std::vector<std::string_view> kNames{"default", "normal-map",     "gui",  "sprite",
                                                    "cursor",  "single-channel", "other"};
  return kNames;
}

const ImportRule* rule_for(const ImportPolicy& policy, std::string_view file) {
  const auto found =
      std::find_if(policy.rbegin(), policy.rend(), [&](const ImportRule& rule) { return rule_matches(rule, file); });
  return found == policy.rend() ? nullptr : &*found;
}

std::vector<Breach> breaches_of(const ImportRule& rule, const Texture& texture, bool packed,
                                const BuildTarget& target) {
  const ImportSettings& import = texture.import;
  const auto type_name = [](ImportSettings::Type type) {
    return std::string(import_type_names()[static_cast<std::size_t>(type)]);
  };
  std::vector<Breach> breaches;
  if (rule.type && texture.kind == Texture::Kind::Image && *rule.type != import.type)
    breaches.push_back({"type", type_name(import.type), type_name(*rule.type), std::nullopt});
  if (rule.max_size && is_too_large(texture, *rule.max_size)) {
    breaches.push_back({"max_size", std::to_string(import.max_size), std::to_string(*rule.max_size),
                        static_cast<double>(*rule.max_size)});
  }
  if (packed) return breaches;
  if (const auto formats = rule.formats.find(target.platform); formats != rule.formats.end()) {
    if (std::optional<Breach> breach = format_breach(formats->second, texture, target))
      breaches.push_back(std::move(*breach));
  }
  const auto check = [&](const char* setting, std::optional<bool> wanted, bool actual) {
    if (wanted && *wanted != actual)
      breaches.push_back({setting, actual ? "on" : "off", actual ? "off" : "on", *wanted});
  };
  check("mipmaps", rule.mipmaps, import.mipmaps);
  check("readable", rule.readable, import.readable);
  return breaches;
}

std::string to_text(const std::vector<Breach>& breaches) {
  std::string text;
  for (const Breach& breach : breaches)
    text += fmt::format("{}{} is {}, not {}", text.empty() ? "" : "; ", breach.setting, breach.actual, breach.wanted);
  return text;
}

Edits cure_of(const std::string& file, const std::vector<Breach>& breaches) {
  Edit edit{"texture", {{"file", file}}};
  for (const Breach& breach : breaches) {
    if (breach.cure) edit.arguments[breach.setting] = *breach.cure;
  }
  return edit.arguments.size() > 1 ? Edits{edit} : Edits{};
}

}  // namespace drydraw::textures
