#pragma once

#include "analyzer/unity/expansion.h"
#include "models/ui/capture.h"

// Everything in an XML file but its objects, as plain data in the shape of its elements.

namespace drydraw::xml {

constexpr int kXmlVersion = 1;
constexpr std::string_view kXmlRoot = "drydraw";

/// What every declaration of an asset starts with.
struct Declaration {
  /// What the file calls the asset.
  std::string id;
  /// `GUID:FILE_ID`. An asset that has one is taken as written; one without is completed with defaults.
  std::string unity;
  std::string file;
  AssetRef ref;
};

template <class Asset>
struct Declared : Declaration {
  Asset asset;
};

struct SpriteRecord : Declared<Sprite> {
  AssetRef atlas;
};

struct SurfaceRecord {
  std::optional<PixelSize> size;
  Surface surface;
};

struct TextureRecord : Declared<Texture> {
  TextureRecord() { asset.import.type = ImportSettings::Type::Sprite; }

  std::optional<PixelSize> size;
  bool has_alpha = true;
  bool hdr = false;
  /// Empty when they follow from the import settings.
  std::vector<SurfaceRecord> surfaces;
};

struct GlyphRecord {
  int code = 0;
  /// Older files list bold outlines, which Unity does not use.
  bool bold = false;
  std::string name;
  Glyph glyph;
};

struct KerningRecord {
  int left = 0;
  int right = 0;
  float amount = 0;
};

struct FontRecord : Declared<Font> {
  std::vector<GlyphRecord> glyphs;
  /// A font file's glyphs, in ems.
  std::vector<GlyphRecord> outlines;
  bool is_file = false;
  std::vector<GlyphRecord> symbols;
  std::vector<KerningRecord> kerning;
};

struct NguiAtlasRecord : Declared<NguiAtlas> {
  std::vector<std::pair<std::string, NguiSpriteData>> regions;
};

struct HoldingsRecord : Declared<Holdings> {
  /// Another reference into the same file, which loads the same things.
  AssetRef same_as;
};

struct FileRecord {
  int version = kXmlVersion;
  Screen::Kind kind = Screen::Kind::Prefab;
  /// One more than the Platform whose import settings the textures have; 0 for any.
  int platform = 0;
  ProjectSettings settings;
  TmpSettings tmp;
  std::vector<std::string> unknown;
  /// One at most.
  std::vector<Capture> captures;
  std::vector<std::pair<std::string, AssetRef>> resources;

  std::vector<SpriteRecord> sprites;
  std::vector<TextureRecord> textures;
  std::vector<Declared<Material>> materials;
  std::vector<FontRecord> fonts;
  std::vector<NguiAtlasRecord> ngui_atlases;
  std::vector<Declared<Animation>> animations;
  std::vector<HoldingsRecord> holdings;

  template <class Visit>
  void for_each_declaration(Visit visit) {
    const auto each = [&](auto&... lists) { (std::ranges::for_each(lists, visit), ...); };
    each(sprites, textures, materials, fonts, ngui_atlases, animations, holdings);
  }
};

/// What an `<object>` says beside its transform.
struct ObjectRecord {
  std::string id;
  Element element;
};

/// What a component's element says beside its fields.
struct HeldRecord {
  /// The component holds the assets that its fields name, and then `others`.
  bool fields = true;
  std::vector<HeldAsset> others;
};

}  // namespace drydraw::xml
