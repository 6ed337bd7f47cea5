#include <freetype/freetype.h>

#include "analyzer/unity/asset_readers.h"

namespace drydraw::unity {

namespace {

class FreeTypeface : public Typeface {
 public:
  explicit FreeTypeface(std::string bytes) : bytes_(std::move(bytes)) {
    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    library_.reset(library);
    const FT_Error error = FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes_.data()),
                                              static_cast<FT_Long>(bytes_.size()), 0, &face_);
    if (error != 0 || face_->units_per_EM == 0) throw InputError("is damaged, or not a font with outlines");
  }

  float ems(FT_Pos units) const { return static_cast<float>(units) / static_cast<float>(face_->units_per_EM); }
  const FT_FaceRec& face() const { return *face_; }

  std::optional<Glyph> glyph(char32_t code) const override {
    const std::lock_guard lock(mutex_);
    const auto [entry, is_new] = glyphs_.try_emplace(code);
    if (is_new) entry->second = load(code);
    return entry->second;
  }

 private:
  std::optional<Glyph> load(char32_t code) const {
    const FT_UInt index = FT_Get_Char_Index(face_, code);
    if (index == 0 || FT_Load_Glyph(face_, index, FT_LOAD_NO_SCALE) != 0) return std::nullopt;
    const FT_Glyph_Metrics& metrics = face_->glyph->metrics;
    return Glyph{ems(metrics.horiAdvance),
                 Box::at({ems(metrics.horiBearingX), ems(metrics.horiBearingY - metrics.height)},
                         {ems(metrics.width), ems(metrics.height)})};
  }

  std::string bytes_;
  /// Owns the face.
  std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library_{nullptr, FT_Done_FreeType};
  FT_Face face_ = nullptr;
  mutable std::mutex mutex_;
  mutable std::unordered_map<char32_t, std::optional<Glyph>> glyphs_;
};

}  // namespace

Font read_font_file(std::string bytes) {
  const auto typeface = std::make_shared<FreeTypeface>(std::move(bytes));
  Font font;
  font.ascent = typeface->ems(typeface->face().ascender);
  font.descent = -typeface->ems(typeface->face().descender);
  font.line_height = typeface->ems(typeface->face().height);
  font.typeface = typeface;
  return font;
}

}  // namespace drydraw::unity
