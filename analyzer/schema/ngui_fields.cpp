#include "analyzer/schema/component_fields.h"

namespace drydraw::schema {

namespace {

constexpr auto kScalings = names("flexible", "constrained", "constrained-on-mobiles");
constexpr auto kAnchorUpdates = names("on-enable", "on-update", "on-start");
constexpr auto kClippings = names("none", "texture-mask", "alpha-clip", "soft-clip", "constrain-only");
constexpr auto kAspects = names("free", "from-width", "from-height");
constexpr auto kWidgetTypes = names("simple", "sliced", "tiled", "filled", "advanced");
constexpr auto kCells = names("invisible", "sliced", "tiled");
constexpr auto kLabelEffects = names("none", "shadow", "outline", "outline-8");
constexpr auto kLabelOverflows = names("shrink-content", "clamp-content", "resize-freely", "resize-height");
constexpr auto kJustifications = names("automatic", "left", "center", "right", "justified");
constexpr auto kScrollMovements = names("horizontal", "vertical", "unrestricted", "custom");
constexpr auto kArrangements = names("horizontal", "vertical", "cell-snap");
constexpr auto kScreenSides =
    names("bottom-left", "left", "top-left", "top", "top-right", "right", "bottom-right", "bottom", "center");

void add_rect_fields(NguiRect& rect, Fields& fields) {
  auto& [left, bottom, right, top] = rect.anchors;
  append(fields, {{"leftAnchor.target", "left-target", &left.target},
                  {"leftAnchor.relative", "left-relative", &left.relative},
                  {"leftAnchor.absolute", "left-absolute", &left.absolute},
                  {"bottomAnchor.target", "bottom-target", &bottom.target},
                  {"bottomAnchor.relative", "bottom-relative", &bottom.relative},
                  {"bottomAnchor.absolute", "bottom-absolute", &bottom.absolute},
                  {"rightAnchor.target", "right-target", &right.target},
                  {"rightAnchor.relative", "right-relative", &right.relative},
                  {"rightAnchor.absolute", "right-absolute", &right.absolute},
                  {"topAnchor.target", "top-target", &top.target},
                  {"topAnchor.relative", "top-relative", &top.relative},
                  {"topAnchor.absolute", "top-absolute", &top.absolute},
                  {"updateAnchors", "update-anchors", choice(rect.anchor_update, kAnchorUpdates)},
                  {"mDepth", "depth", &rect.depth}});
  if (auto* c = rect.as<NguiPanel>()) {
    append(fields, {{"mAlpha", "alpha", &c->alpha},
                    {"mAlphaProp", "alpha-property", &c->alpha_property},
                    {"mClipping", "clipping", choice(c->clipping, kClippings)},
                    {"mClipRange", "clip-range", floats(c->clip_range)},
                    {"mClipOffset", "clip-offset", floats(c->clip_offset)},
                    {"widgetsAreStatic", "static", &c->widgets_are_static},
                    {"alwaysOnScreen", "always-on-screen", &c->always_on_screen},
                    {"anchorOffset", "anchor-offset", &c->anchor_offset}});
  }
  if (auto* c = rect.as<NguiWidget>()) {
    append(fields, {{"mColor", "color", floats(c->color)},
                    {"mPivot", "pivot", choice(c->pivot, kAlignmentNames)},
                    {"mWidth", "width", &c->size.x},
                    {"mHeight", "height", &c->size.y},
                    {"mMat", "material", &c->material},
                    {"hideIfOffScreen", "hide-if-off-screen", &c->hide_if_off_screen},
                    {"keepAspectRatio", "keep-aspect", choice(c->keep_aspect, kAspects)},
                    {"aspectRatio", "aspect-ratio", &c->aspect_ratio},
                    {"", "custom", &c->custom}});
  }
}

void add_widget_image_fields(NguiImage& image, Fields& fields) {
  append(fields, {{"mType", "type", choice(image.type, kWidgetTypes)},
                  {"mFillDirection", "fill-method", choice(image.fill_method, kFillMethodNames)},
                  {"mFillAmount", "fill-amount", &image.fill_amount},
                  {"mInvert", "invert", &image.invert},
                  {"mFlip", "flip", &image.flip},
                  {"mFillCenter", "fill-center", &image.fill_center},
                  {"centerType", "center-cell", choice(image.centre, kCells)},
                  {"leftType", "left-cell", choice(image.sides[0], kCells)},
                  {"bottomType", "bottom-cell", choice(image.sides[1], kCells)},
                  {"rightType", "right-cell", choice(image.sides[2], kCells)},
                  {"topType", "top-cell", choice(image.sides[3], kCells)}});
  if (auto* c = image.as<NguiSprite>())
    append(fields, {{"mAtlas", "atlas", &c->atlas}, {"mSpriteName", "sprite", &c->sprite}});
  if (auto* c = image.as<NguiTexture>())
    append(fields, {{"mTexture", "texture", &c->texture},
                    {"mShader", "shader", &c->shader},
                    {"mRect", "uv", floats(c->uv)},
                    {"mBorder", "border", floats(c->border)}});
  if (auto* c = image.as<NguiSprite2D>()) {
    append(fields, {{"mSprite", "sprite", &c->sprite},
                    {"nextSprite", "next-sprite", &c->next_sprite},
                    {"mShader", "shader", &c->shader},
                    {"mBorder", "border", floats(c->border)},
                    {"mPixelSize", "pixel-size", &c->pixel_size}});
  }
}

void add_label_fields(NguiLabel& c, Fields& fields) {
  append(fields, {{"mText", "value", &c.text},
                  {"mFont", "font", &c.font},
                  {"mTrueTypeFont", "true-type-font", &c.true_type_font},
                  {"mFontSize", "size", &c.font_size},
                  {"mFontStyle", "style", choice(c.style, kFontStyleNames)},
                  {"mAlignment", "align", choice(c.justify, kJustifications)},
                  {"mEncoding", "encoding", &c.encoding},
                  {"mSymbols", "symbols", &c.symbols},
                  {"mSymbolDepth", "symbol-depth", &c.symbol_depth},
                  {"mEffectStyle", "effect", choice(c.effect, kLabelEffects)},
                  {"mEffectDistance", "effect-distance", floats(c.effect_distance)},
                  {"mOverflow", "overflow", choice(c.overflow, kLabelOverflows)},
                  {"mMaxLineCount", "max-lines", &c.max_lines},
                  {"mMultiline", "multiline", &c.multiline},
                  {"mSpacingX", "spacing-x", &c.spacing.x},
                  {"mSpacingY", "spacing-y", &c.spacing.y},
                  {"mModifier", "modifier", &c.modifier}});
}

}  // namespace

void add_ngui_fields(Component& component, Fields& fields) {
  if (auto* c = component.as<NguiRect>()) add_rect_fields(*c, fields);
  if (auto* c = component.as<NguiImage>()) add_widget_image_fields(*c, fields);
  if (auto* c = component.as<NguiLabel>()) add_label_fields(*c, fields);
  if (auto* c = component.as<NguiRoot>()) {
    append(fields, {{"scalingStyle", "scaling", choice(c->scaling, kScalings)},
                    {"manualWidth", "width", &c->manual_width},
                    {"manualHeight", "height", &c->manual_height},
                    {"minimumHeight", "min-height", &c->minimum_height},
                    {"maximumHeight", "max-height", &c->maximum_height},
                    {"fitWidth", "fit-width", &c->fit_width},
                    {"fitHeight", "fit-height", &c->fit_height},
                    {"adjustByDPI", "adjust-by-dpi", &c->adjust_by_dpi},
                    {"shrinkPortraitUI", "shrink-portrait", &c->shrink_portrait}});
  }
  if (auto* c = component.as<NguiScrollView>())
    append(fields, {{"movement", "movement", choice(c->movement, kScrollMovements)}});
  if (auto* c = component.as<NguiGrid>()) {
    append(fields, {{"arrangement", "arrangement", choice(c->arrangement, kArrangements)},
                    {"pivot", "pivot", choice(c->pivot, kAlignmentNames)},
                    {"maxPerLine", "max-per-line", &c->max_per_line},
                    {"cellWidth", "cell-width", &c->cell_size.x},
                    {"cellHeight", "cell-height", &c->cell_size.y},
                    {"hideInactive", "hide-inactive", &c->hide_inactive}});
  }
  if (auto* c = component.as<NguiTable>()) {
    append(fields, {{"columns", "columns", &c->columns},
                    {"direction", "upward", &c->upward},
                    {"padding", "padding", floats(c->padding)},
                    {"hideInactive", "hide-inactive", &c->hide_inactive}});
  }
  if (auto* c = component.as<NguiSideAnchor>()) {
    append(fields, {{"container", "container", &c->container},
                    {"side", "side", choice(c->side, kScreenSides)},
                    {"relativeOffset", "relative-offset", floats(c->relative_offset)},
                    {"pixelOffset", "pixel-offset", floats(c->pixel_offset)},
                    {"runOnlyOnce", "once", &c->run_only_once}});
  }
}

}  // namespace drydraw::schema
