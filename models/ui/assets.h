#pragma once

#include "models/ui/common_components.h"
#include "models/ui/font.h"

namespace drydraw {

enum class Platform { Android, Ios, Standalone, WebGl };

struct EditorVersion {
  int major = 2022;
  int minor = 3;
  int patch = 0;

  auto operator<=>(const EditorVersion&) const = default;
};

/// Older editors have no Cull Transparent Mesh.
constexpr EditorVersion kFirstWithCulling{2018, 2};

/// What decides the meaning of "automatic" in import settings.
struct BuildTarget {
  /// The values of Unity's TextureCompressionFormat.
  enum class Family { Unset, Etc, Etc2, Astc, Pvrtc, Dxt, Bptc, DxtRgtc };
  Platform platform = Platform::Android;
  EditorVersion editor;
  Family family = Family::Unset;
};

struct TmpSettings {
  AssetRef default_font;
  AssetRef default_sprites;
  std::vector<AssetRef> fallback_fonts;
  bool match_material_preset = true;
  int missing_glyph = 0;
};

/// When the project's settings do not say, atlas files are taken to be in use.
enum class SpritePacker { Off, Tags, AtlasV1, AtlasV2, Unknown };

struct ProjectSettings {
  BuildTarget target;
  bool portrait = false;
  /// In gamma space, a texture's sRGB switch does nothing.
  bool linear_color = false;
  SpritePacker packer = SpritePacker::Off;
  /// Ids, back to front.
  std::vector<int> sorting_layers;
};

struct Material {
  AssetRef id;
  std::string name;
  bool missing = false;
  AssetRef shader;
  AssetRef main_texture;
  /// Without the stencil properties, a material is used unchanged under a Mask.
  bool has_stencil = true;
  /// Its shader is known to read _ClipRect, by which a RectMask2D cuts.
  bool reads_clip_rect = false;
  /// A canvas draws a batch once for each pass of its shader. 0 when Unity generates them, and no file says how many.
  int passes = 1;
  /// How far TextMeshPro grows each glyph quad for this material's effects, in atlas pixels.
  float glyph_padding = 1.25F;
  float extra_glyph_padding = 5;
  /// The material exists and cannot be read, so its texture is unknown.
  bool unread = false;
};

struct NguiSpriteData {
  /// In pixels from the texture's top left.
  Rect rect;
  Insets border;
  Insets padding;
};

struct NguiAtlas {
  AssetRef id;
  std::string name;
  bool missing = false;
  AssetRef material;
  AssetRef replacement;
  float pixel_size = 1;
  std::unordered_map<std::string, NguiSpriteData> sprites;
  /// The atlas exists and cannot be read, so it is taken to have every sprite.
  bool unread = false;
};

/// One property that a clip drives.
struct AnimationBinding {
  /// Object names below the animated root.
  std::string path;
  Change change = Change::Move;
  /// It rotates or flips the object.
  bool turns = false;
  /// Its curve holds one value.
  bool constant = false;
  /// It switches one component, and not the object.
  bool of_component = false;

  auto operator<=>(const AnimationBinding&) const = default;
};

struct ClipUse {
  AssetRef clip;
  /// Reached from the default state without any parameter being set.
  bool plays_by_itself = false;
};

/// A clip, a controller or an override controller.
struct Animation {
  AssetRef id;
  std::string name;
  bool missing = false;
  bool loops = false;
  std::vector<AnimationBinding> bindings;
  std::vector<ClipUse> clips;
  AssetRef overridden_controller;
  std::vector<std::pair<AssetRef, AssetRef>> overrides;
};

/// What loading an asset brings into memory.
struct Holdings {
  AssetRef id;
  std::string name;
  /// Set when the asset cannot be read and may hold textures: the end of a sentence about `name`.
  std::string unknown;
  bool missing = false;
  /// Textures that it is or stands for.
  std::vector<AssetRef> textures;
  std::vector<AssetRef> references;
};

/// The assets of a project as built for one platform. Read-only and safe to share among threads.
/// Every look-up succeeds, and says when the asset is missing; results live as long as this object.
class Assets {
 public:
  virtual ~Assets() = default;

  virtual const ProjectSettings& settings() const = 0;
  virtual const TmpSettings& tmp_settings() const = 0;
  virtual const Sprite& sprite(AssetRef ref) const = 0;
  virtual const Texture& texture(AssetRef ref) const = 0;
  virtual const Material& material(AssetRef ref) const = 0;
  virtual const Font& font(AssetRef ref) const = 0;
  virtual const NguiAtlas& ngui_atlas(AssetRef ref) const = 0;
  virtual const Animation& animation(AssetRef ref) const = 0;
  virtual const Holdings& holdings(AssetRef ref) const = 0;
  /// The font, sprite asset or material that a rich text tag names; null when there is none.
  virtual AssetRef resource(std::string_view name) const = 0;
  /// Empty when the asset has no file.
  virtual std::string file_of(Guid guid) const = 0;
};

/// What to call an asset that is not in the project.
inline std::string missing_name(AssetRef ref) { return "GUID " + ref.guid.text(); }

template <class Asset>
Asset missing_asset(AssetRef ref) {
  Asset asset;
  asset.id = ref;
  asset.name = missing_name(ref);
  asset.missing = true;
  return asset;
}

}  // namespace drydraw
