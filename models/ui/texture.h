#pragma once

#include "models/ui/ugui_components.h"

namespace drydraw {

/// Unity's TextureFormat. Only the ids that rules single out are named; memory/formats.cpp has all.
enum class TextureFormat {
  Automatic = -1,
  Alpha8 = 1,
  Rgb24 = 3,
  Rgba32 = 4,
  Argb32 = 5,
  Rgb565 = 7,
  Dxt1 = 10,
  Dxt5 = 12,
  Rgba4444 = 13,
  RgbaHalf = 17,
  Bc6h = 24,
  Bc7 = 25,
  Bc4 = 26,
  PvrtcRgb2 = 30,
  PvrtcRgba2 = 31,
  PvrtcRgb4 = 32,
  PvrtcRgba4 = 33,
  Etc1 = 34,
  EacR = 41,
  Etc2Rgb = 45,
  Etc2Rgba8 = 47,
  Astc4 = 48,
  Astc6 = 50,
  Astc8 = 51,
  R8 = 63,
};

struct PixelSize {
  int width = 0;
  int height = 0;

  std::int64_t area() const { return std::int64_t{width} * height; }
  Vec2 vec() const { return {static_cast<float>(width), static_cast<float>(height)}; }
  auto operator<=>(const PixelSize&) const = default;
};

/// What the importer learns from a source image.
struct SourceImage {
  PixelSize size;
  /// Some pixel is translucent.
  bool has_alpha = false;
  bool hdr = false;
};

/// The import settings that apply on one platform.
struct ImportSettings {
  enum class Type { Default, NormalMap, Gui, Sprite, Cursor, SingleChannel, Other };
  enum class Compression { None, Normal, High, Low, SixteenBit };
  enum class NpotScale { None, Nearest, Larger, Smaller };
  enum class AlphaSource { None, Input, Brightness };
  enum class Etc2Fallback { BuildSetting, Rgba32, SixteenBit, HalfSize };

  Type type = Type::Default;
  int max_size = 2048;
  TextureFormat format = TextureFormat::Automatic;
  Compression compression = Compression::Normal;
  bool crunched = false;
  bool mipmaps = false;
  bool readable = false;
  bool split_alpha = false;
  bool red_channel = false;
  int aniso_level = 1;
  bool point_filtered = false;
  bool srgb = true;
  /// Of an atlas: it may rotate its sprites, or pack them by their outlines.
  bool packs_tightly = false;
  NpotScale npot_scale = NpotScale::None;
  AlphaSource alpha_source = AlphaSource::Input;
  Etc2Fallback etc2_fallback = Etc2Fallback::BuildSetting;
};

/// One texture object in a build.
struct Surface {
  PixelSize size;
  TextureFormat format = TextureFormat::Rgba32;
  int mip_count = 1;
  /// More than one for split alpha and for multisampled render textures.
  int copies = 1;
};

struct AtlasMember {
  AssetRef sprite;
  /// After trimming; nothing when the image cannot be read.
  std::optional<PixelSize> size;
  bool has_alpha = true;
  int page = 0;
  PixelSize position;
};

struct Texture {
  enum class Kind { Image, Atlas, FontAtlas, RenderTexture, Embedded, BuiltIn };

  AssetRef id;
  std::string name;
  Kind kind = Kind::Image;
  /// An atlas has one for each page. Empty when the size is unknown.
  std::vector<Surface> surfaces;
  /// Why the size is unknown, as the end of a sentence about `name`.
  std::string unknown;
  /// Why the wanted format was not used.
  std::string fallback;
  bool missing = false;
  bool estimated = false;
  bool repeats = false;
  /// False when its .meta cannot be read, which leaves `import` at its defaults.
  bool has_import_settings = true;
  ImportSettings import;
  std::optional<SourceImage> source;

  std::vector<AtlasMember> members;
  int padding = 4;
  float variant_scale = 1;
};

struct Sprite {
  AssetRef id;
  std::string name;
  bool missing = false;
  /// The picture it is cut from, and the part of it, as shares.
  AssetRef image;
  Box uv = kUnitSquare;
  /// What a renderer binds: the image, or the atlas that packs it.
  AssetRef texture;
  /// In source pixels; nothing when the image cannot be read.
  std::optional<Vec2> size;
  Insets border;
  /// The transparent margin that Unity leaves out of the mesh.
  Insets trim;
  /// It is cut from a sheet, whose margins are not read.
  bool trim_unknown = false;
  float pixels_per_unit = 100;
  /// Further atlases that claim it. Unity ships them all and binds any one.
  std::vector<AssetRef> rival_atlases;

  bool packed() const { return texture != image; }
};

}  // namespace drydraw
