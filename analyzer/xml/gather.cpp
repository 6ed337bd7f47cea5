#include "analyzer/xml/gather.h"

#include "analyzer/xml/asset_table.h"
#include "analyzer/xml/forms.h"
#include "models/edits/asset_overlay.h"
#include "models/simulation/simulate.h"
#include "models/text/text_engine.h"
#include "models/text/unicode.h"
#include "models/ui/builtins.h"

namespace drydraw::xml {

namespace {

/// Notes what a simulation asks for. AssetKind::Other stands for holdings. Not for sharing among threads.
class RecordingAssets : public AssetOverlay {
 public:
  using AssetOverlay::AssetOverlay;

  const Sprite& sprite(AssetRef ref) const override { return AssetOverlay::sprite(note(ref, AssetKind::Sprite)); }
  const Texture& texture(AssetRef ref) const override { return AssetOverlay::texture(note(ref, AssetKind::Texture)); }
  const Material& material(AssetRef ref) const override {
    return AssetOverlay::material(note(ref, AssetKind::Material));
  }
  const Font& font(AssetRef ref) const override { return AssetOverlay::font(note(ref, AssetKind::Font)); }
  const NguiAtlas& ngui_atlas(AssetRef ref) const override {
    return AssetOverlay::ngui_atlas(note(ref, AssetKind::NguiAtlas));
  }
  const Animation& animation(AssetRef ref) const override {
    return AssetOverlay::animation(note(ref, AssetKind::Animation));
  }
  const Holdings& holdings(AssetRef ref) const override { return AssetOverlay::holdings(note(ref, AssetKind::Other)); }
  AssetRef resource(std::string_view name) const override {
    return resources[std::string(name)] = AssetOverlay::resource(name);
  }

  AssetRef note(AssetRef ref, AssetKind kind) const {
    if (ref && seen_.insert({ref, kind}).second) asked.emplace_back(ref, kind);
    return ref;
  }

  mutable std::vector<std::pair<AssetRef, AssetKind>> asked;
  mutable std::map<std::string, AssetRef> resources;

 private:
  mutable std::set<std::pair<AssetRef, AssetKind>> seen_;
};

Screen with_all_shown(Screen screen) {
  for (Element& element : screen.elements) element.active = true;
  return screen;
}

bool same_surfaces(const Texture& a, const Texture& b) {
  const auto same = [](const Surface& x, const Surface& y) {
    return x.size == y.size && x.format == y.format && x.mip_count == y.mip_count && x.copies == y.copies;
  };
  return std::ranges::equal(a.surfaces, b.surfaces, same) && a.unknown == b.unknown && a.estimated == b.estimated;
}

bool same_holdings(const Holdings& a, const Holdings& b) {
  return a.missing == b.missing && a.unknown == b.unknown && a.textures == b.textures && a.references == b.references &&
         (a.unknown.empty() || a.name == b.name);
}

class Gatherer {
 public:
  Gatherer(const Screen& screen, const Assets& assets) : screen_(screen), assets_(assets), recording_(assets) {}

  FileRecord run(const Device& device) {
    file_.kind = screen_.kind;
    file_.unknown = screen_.unknown;
    if (screen_.capture) file_.captures = {*screen_.capture};
    file_.settings = assets_.settings();
    file_.platform = static_cast<int>(file_.settings.target.platform) + 1;
    if (std::ranges::any_of(screen_.elements, &Element::has<TmpText>)) file_.tmp = assets_.tmp_settings();
    collect_characters();
    simulation::simulate(screen_, recording_, device);
    simulation::simulate(with_all_shown(screen_), recording_, device);
    for_each_component_asset(screen_, follow_);
    for_each_asset(assets_form(file_), follow_);
    // The list grows as records name further assets.
    for (std::size_t next = 0; next < recording_.asked.size();) add(recording_.asked[next++]);
    std::ranges::copy_if(recording_.resources, std::back_inserter(file_.resources),
                         [](const auto& named) { return static_cast<bool>(named.second); });
    add_holders();
    return std::move(file_);
  }

 private:
  void collect_characters() {
    const auto add_text = [&](const std::u32string& text) {
      for (const char32_t code : text) used_.insert({code, text::to_upper(code), text::to_lower(code)});
    };
    // What text engines put in by themselves: an ellipsis, a missing glyph's square, hyphens, lines, spaces.
    add_text(U"\u2026\u25A1\u200B\u00A0 -_.");
    used_.insert(static_cast<char32_t>(file_.tmp.missing_glyph));
    for (const Element& element : screen_.elements) {
      for (const auto& component : element.components) {
        if (const auto* text = component->as<Text>()) add_text(text::to_code_points(text->text));
        if (const auto* label = component->as<NguiLabel>()) add_text(text::to_code_points(label->text));
        if (const auto* text = component->as<TmpText>())
          add_text(text::to_code_points(text->text) + text::unescape_tmp_text(text::to_code_points(text->text)));
      }
    }
    // With ASCII as well, a what-if can change a text.
    kept_ = used_;
    for (char32_t code = ' '; code <= '~'; ++code) kept_.insert(code);
  }

  template <class Record, class Asset>
  Record& declare(std::vector<Record>& records, AssetRef ref, const Asset& asset) {
    Record& record = records.emplace_back();
    record.ref = ref;
    record.file = assets_.file_of(ref.guid);
    record.asset = asset;
    return record;
  }

  void add(std::pair<AssetRef, AssetKind> wanted) {
    const auto [ref, kind] = wanted;
    if (kind == AssetKind::Sprite) add_sprite(ref);
    if (kind == AssetKind::Texture) add_texture(ref);
    if (kind == AssetKind::Font && !is_builtin(ref.guid)) add_font(ref);
    if (kind == AssetKind::NguiAtlas) add_ngui_atlas(ref);
    if (kind == AssetKind::Material)
      for_each_asset(form_of(declare(file_.materials, ref, assets_.material(ref))), follow_);
    if (kind == AssetKind::Animation)
      for_each_asset(form_of(declare(file_.animations, ref, assets_.animation(ref))), follow_);
  }

  void add_sprite(AssetRef ref) {
    SpriteRecord& record = declare(file_.sprites, ref, assets_.sprite(ref));
    if (record.asset.packed()) record.atlas = record.asset.texture;
    for_each_asset(form_of(record), follow_);
  }

  void add_texture(AssetRef ref) {
    const Texture& texture = assets_.texture(ref);
    TextureRecord& record = declare(file_.textures, ref, texture);
    if (texture.source) {
      record.size = texture.source->size;
      record.has_alpha = texture.source->has_alpha;
      record.hdr = texture.source->hdr;
    }
    record.asset.surfaces.clear();
    if (same_surfaces(texture, texture_from(record, file_.settings.target))) {
      record.asset.fallback.clear();
    } else {
      for (const Surface& surface : texture.surfaces) record.surfaces.push_back({surface.size, surface});
    }
  }

  void add_font(AssetRef ref) {
    const Font& font = assets_.font(ref);
    FontRecord& record = declare(file_.fonts, ref, font);
    record.is_file = font.typeface != nullptr;
    for (const char32_t code : kept_) add_glyph(font, code, record);
    for (const FontSymbol& symbol : font.symbols)
      record.symbols.push_back({static_cast<int>(symbol.code), false, symbol.name, symbol.glyph});
    for (const auto& [pair, amount] : std::map(font.kerning.begin(), font.kerning.end())) {
      const auto left = static_cast<char32_t>(pair >> 32U);
      const auto right = static_cast<char32_t>(pair);
      if (used_.contains(left) && used_.contains(right))
        record.kerning.push_back({static_cast<int>(left), static_cast<int>(right), amount});
    }
    std::vector<AssetRef>& weights = record.asset.weights;
    while (!weights.empty() && !weights.back()) weights.pop_back();
    for_each_asset(form_of(record), follow_);
  }

  static void add_glyph(const Font& font, char32_t code, FontRecord& record) {
    const int number = static_cast<int>(code);
    if (const auto found = font.glyphs.find(code); found != font.glyphs.end())
      record.glyphs.push_back({number, false, {}, found->second});
    if (const std::optional<Glyph> outline = font.typeface ? font.typeface->glyph(code) : std::nullopt)
      record.outlines.push_back({number, false, {}, *outline});
  }

  void add_ngui_atlas(AssetRef ref) {
    NguiAtlasRecord& record = declare(file_.ngui_atlases, ref, assets_.ngui_atlas(ref));
    record.regions.assign(record.asset.sprites.begin(), record.asset.sprites.end());
    std::ranges::sort(record.regions, {}, [](const auto& region) { return std::string_view(region.first); });
    for_each_asset(form_of(record), follow_);
  }

  /// Only where the declarations do not already imply the same.
  void add_holders() {
    const std::map<AssetRef, Holdings> implied = implied_holdings(file_);
    std::map<const Holdings*, AssetRef> first;
    for (const auto& [ref, kind] : recording_.asked) {
      if (kind != AssetKind::Other || ref == kDefaultFont) continue;
      const Holdings& holdings = assets_.holdings(ref);
      const auto found = implied.find(ref);
      if (const auto [owner, is_first] = first.try_emplace(&holdings, ref); !is_first) {
        declare(file_.holdings, ref, Holdings{ref, holdings.name, {}, false, {}, {}}).same_as = owner->second;
      } else if (found == implied.end() || !same_holdings(found->second, holdings)) {
        declare(file_.holdings, ref, holdings);
      }
    }
  }

  const Screen& screen_;
  const Assets& assets_;
  RecordingAssets recording_;
  FileRecord file_;
  std::set<char32_t> used_;
  std::set<char32_t> kept_;
  std::function<void(AssetRef, AssetKind)> follow_ = [this](AssetRef ref, AssetKind kind) {
    if (kind != AssetKind::Other) recording_.note(ref, kind);
  };
};

}  // namespace

FileRecord gather_assets(const Screen& screen, const Assets& assets, const Device& device) {
  return Gatherer(screen, assets).run(device);
}

}  // namespace drydraw::xml
