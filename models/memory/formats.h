#pragma once

#include "models/ui/assets.h"
#include "models/ui/device.h"

namespace drydraw::memory {

struct FormatInfo {
  int id;
  std::string_view name;
  int block_width;
  int block_height;
  int block_bytes;
  Codec codec;
  bool has_alpha;
  /// For a crunched format, what it is unpacked to at load.
  int uncrunched = 0;
};

/// Null for an id that Unity does not have.
const FormatInfo* find_format(TextureFormat format);
/// Ignores case, and takes the spellings of Unity's inspector and of its scripting API.
std::optional<TextureFormat> parse_format(std::string_view name);
std::vector<std::string_view> format_names();
std::string format_name(TextureFormat format);
/// The crunched form, or `format` itself when there is none.
TextureFormat crunched_form(TextureFormat format);

/// Until Unity 2019.1, ASTC had one set of ids without alpha and one with. Since then the first set has alpha.
TextureFormat in_editor(TextureFormat format, bool has_alpha, EditorVersion editor);
/// Whether Unity can import into this format for the platform.
bool is_built_for(TextureFormat format, Platform platform);
/// True too when its pictures cannot be read.
bool may_have_alpha(const Texture& texture);
int full_mip_count(PixelSize size);
/// The whole mip chain, in whole blocks. A crunched format counts as its unpacked one.
Bytes surface_bytes(const Surface& surface);

}  // namespace drydraw::memory
