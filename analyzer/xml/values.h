#pragma once

#include "analyzer/xml/form.h"

// Attribute values as text.

namespace drydraw::xml {

/// The words that stand for no asset or object, for Unity's default font, and for a link to a lost object.
constexpr std::string_view kXmlNone = "none";
constexpr std::string_view kXmlDefaultFont = "default";
constexpr std::string_view kXmlLostObject = "missing";

/// How one file names the assets and objects that are set.
struct NameWriter {
  std::function<std::string(AssetRef)> asset;
  std::function<std::string(ObjectKey)> link;
};

struct NameReader {
  std::function<AssetRef(const std::string&)> asset;
  std::function<ObjectKey(const std::string&)> link;
};

std::string value_text(const XmlSlot& slot, const NameWriter& names);
/// Throws InputError with what is wrong, but no line.
void parse_value(const XmlSlot& slot, std::string_view text, const NameReader& names);

/// `GUID:FILE_ID`, which names an asset without declaring it.
std::string literal_text(AssetRef ref);
std::optional<AssetRef> parse_literal(std::string_view text);

/// XML cannot hold most control characters. They are written `_x000B_`, as in .NET's XmlConvert.
std::string escape_controls(std::string_view text);
std::string unescape_controls(std::string_view text);

}  // namespace drydraw::xml
