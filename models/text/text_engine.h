#pragma once

#include "models/text/lines.h"
#include "models/text/styled_text.h"
#include "models/ui/cost.h"
#include "models/ui/ngui_components.h"
#include "models/ui/stage.h"

namespace drydraw::text {

/// One material that a text draws with.
struct TextSlot {
  MaterialKey material;
  TextureKey texture;

  bool operator==(const TextSlot&) const = default;
};

/// Lays out the text of one component.
class TextEngine {
 public:
  virtual ~TextEngine() = default;

  virtual float preferred_width() = 0;
  virtual float preferred_height(float width) = 0;
  virtual std::vector<PlacedCell> place(const Box& rect) = 0;

  /// The first is the component's own; the others are sub-meshes.
  const std::vector<TextSlot>& slots() const { return slots_; }
  const std::string& unmodelled_tag() const { return text_.unmodelled_tag; }
  const TextStyle& style_of(const TextCell& cell) const { return text_.styles[cell.style]; }

 protected:
  StyledText text_;
  std::vector<TextSlot> slots_;
};

std::unique_ptr<TextEngine> make_legacy_text(const Stage& stage, ElementId element, const Text& text,
                                             float pixels_per_unit);
std::unique_ptr<TextEngine> make_tmp_text(const Stage& stage, ElementId element, const TmpText& text);
/// `font` has the glyphs: a bitmap font or a font file.
std::unique_ptr<TextEngine> make_label_text(const Stage& stage, ElementId element, const NguiLabel& label,
                                            const Font& font);

/// The engines of a screen's uGUI texts, made once and used by layout and by meshing.
class TextEngines {
 public:
  explicit TextEngines(const Stage& stage) : stage_(stage), engines_(stage.screen.elements.size()) {}

  /// Null when the graphic is not a text.
  TextEngine* of(ElementId element, const Graphic& graphic, const View& view);
  void release(ElementId element) { engines_[element].reset(); }

 private:
  const Stage& stage_;
  std::vector<std::unique_ptr<TextEngine>> engines_;
};

/// As TextMeshPro does, turns a typed `\n`, `\t` or `\u00e9` into its character.
std::u32string unescape_tmp_text(std::u32string_view text);

}  // namespace drydraw::text
