#include "analyzer/schema/component_fields.h"

namespace drydraw::schema {

namespace {

constexpr auto kAxisNames = names("horizontal", "vertical");
constexpr auto kRenderModes = names("overlay", "camera", "world");
constexpr auto kScaleModes = names("constant-pixel-size", "scale-with-screen-size", "constant-physical-size");
constexpr auto kMatchModes = names("width-or-height", "expand", "shrink");
constexpr auto kUnits = names("centimeters", "millimeters", "inches", "points", "picas");
constexpr auto kBlockings = names("none", "2d", "3d", "all");
constexpr auto kDrawings = names("unknown", "probably-nothing", "nothing");
constexpr auto kImageTypes = names("simple", "sliced", "tiled", "filled");
constexpr auto kTmpOverflows = names("overflow", "ellipsis", "masking", "truncate", "scroll-rect", "page", "linked");
constexpr auto kWrappings = names("none", "normal", "preserve-whitespace", "preserve-whitespace-no-wrap");
constexpr auto kCorners = names("top-left", "top-right", "bottom-left", "bottom-right");
constexpr auto kConstraints = names("flexible", "columns", "rows");
constexpr auto kFits = names("unconstrained", "min", "preferred");
constexpr auto kAspectModes =
    names("none", "width-controls-height", "height-controls-width", "fit-in-parent", "envelope-parent");
constexpr auto kTransitions = names("none", "color-tint", "sprite-swap", "animation");
constexpr auto kDirections = names("left-to-right", "right-to-left", "bottom-to-top", "top-to-bottom");
constexpr auto kMovements = names("unrestricted", "elastic", "clamped");
constexpr auto kVisibilities = names("permanent", "auto-hide", "auto-hide-and-expand");

void add_canvas_fields(Component& component, Fields& fields) {
  if (auto* c = component.as<Canvas>()) {
    append(fields, {{"m_RenderMode", "render-mode", choice(c->render_mode, kRenderModes)},
                    {"m_Camera", "camera", &c->camera},
                    {"m_OverrideSorting", "override-sorting", &c->override_sorting},
                    {"m_SortingLayerID", "sorting-layer", &c->sorting_layer},
                    {"m_SortingOrder", "sorting-order", &c->sorting_order}});
  }
  if (auto* c = component.as<CanvasScaler>()) {
    append(fields, {{"m_UiScaleMode", "mode", choice(c->mode, kScaleModes)},
                    {"m_ScaleFactor", "scale-factor", &c->scale_factor},
                    {"m_ReferencePixelsPerUnit", "reference-pixels-per-unit", &c->reference_pixels_per_unit},
                    {"m_ReferenceResolution", "reference-resolution", floats(c->reference_resolution)},
                    {"m_ScreenMatchMode", "match-mode", choice(c->match_mode, kMatchModes)},
                    {"m_MatchWidthOrHeight", "match", &c->match},
                    {"m_PhysicalUnit", "physical-unit", choice(c->physical_unit, kUnits)},
                    {"m_FallbackScreenDPI", "fallback-dpi", &c->fallback_dpi},
                    {"m_DefaultSpriteDPI", "sprite-dpi", &c->sprite_dpi},
                    {"m_DynamicPixelsPerUnit", "dynamic-pixels-per-unit", &c->dynamic_pixels_per_unit}});
  }
  if (auto* c = component.as<CanvasGroup>())
    append(fields, {{"m_Alpha", "alpha", &c->alpha},
                    {"m_IgnoreParentGroups", "ignore-parent-groups", &c->ignore_parent_groups}});
  if (auto* c = component.as<CanvasRenderer>())
    append(fields, {{"m_CullTransparentMesh", "cull-transparent", &c->cull_transparent_mesh}});
  if (auto* c = component.as<Raycaster>())
    append(fields, {{"m_BlockingObjects", "blocking-objects", choice(c->blocking_objects, kBlockings)}});
  if (auto* c = component.as<Mask>()) append(fields, {{"m_ShowMaskGraphic", "show-graphic", &c->show_graphic}});
  if (auto* c = component.as<RectMask>())
    append(fields, {{"m_Padding", "padding", floats(c->padding)}, {"m_Softness", "softness", floats(c->softness)}});
  if (auto* c = component.as<MeshEffect>())
    append(fields, {{"", "outline", &c->outline}, {"m_EffectDistance", "distance", floats(c->distance)}});
}

void add_text_fields(Text& c, Fields& fields) {
  append(fields, {{"m_Text", "value", &c.text},
                  {"m_FontData.m_Font", "font", &c.font},
                  {"m_FontData.m_FontSize", "size", &c.font_size},
                  {"m_FontData.m_FontStyle", "style", choice(c.style, kFontStyleNames)},
                  {"m_FontData.m_BestFit", "best-fit", &c.best_fit},
                  {"m_FontData.m_MinSize", "min-size", &c.min_size},
                  {"m_FontData.m_MaxSize", "max-size", &c.max_size},
                  {"m_FontData.m_Alignment", "align", choice(c.alignment, kAlignmentNames)},
                  {"m_FontData.m_RichText", "rich-text", &c.rich_text},
                  {"m_FontData.m_HorizontalOverflow", "overflow-x", &c.overflows_horizontally},
                  {"m_FontData.m_VerticalOverflow", "overflow-y", &c.overflows_vertically},
                  {"m_FontData.m_LineSpacing", "line-spacing", &c.line_spacing}});
}

void add_tmp_fields(TmpText& c, Fields& fields) {
  Insets& margin = c.margin;
  append(fields, {{"m_text", "value", &c.text},
                  {"m_fontAsset", "font", &c.font},
                  {"m_spriteAsset", "sprite-asset", &c.sprite_asset},
                  {"m_fontSize", "size", &c.font_size},
                  {"m_fontWeight", "weight", &c.font_weight},
                  {"m_enableAutoSizing", "auto-size", &c.auto_size},
                  {"m_fontSizeMin", "min-size", &c.min_size},
                  {"m_fontSizeMax", "max-size", &c.max_size},
                  {"m_fontStyle", "style-flags", &c.style_flags},
                  {"m_HorizontalAlignment", "horizontal-alignment", &c.horizontal_alignment},
                  {"m_VerticalAlignment", "vertical-alignment", &c.vertical_alignment},
                  {"m_textAlignment", "combined-alignment", &c.combined_alignment},
                  {"m_characterSpacing", "character-spacing", &c.character_spacing},
                  {"m_wordSpacing", "word-spacing", &c.word_spacing},
                  {"m_lineSpacing", "line-spacing", &c.line_spacing},
                  {"m_paragraphSpacing", "paragraph-spacing", &c.paragraph_spacing},
                  {"m_enableWordWrapping", "", choice(c.wrapping, kWrappings)},
                  {"m_TextWrappingMode", "wrapping", choice(c.wrapping, kWrappings)},
                  {"m_overflowMode", "overflow", choice(c.overflow, kTmpOverflows)},
                  {"m_enableKerning", "kerning", &c.kerning},
                  {"m_enableExtraPadding", "extra-padding", &c.extra_padding},
                  {"m_isRichText", "rich-text", &c.rich_text},
                  {"m_parseCtrlCharacters", "parse-escapes", &c.parse_escapes},
                  {"m_margin", "", Floats{{&margin.left, &margin.top, &margin.right, &margin.bottom}, 4}},
                  {"", "margin", floats(margin)}});
}

void add_graphic_fields(Graphic& graphic, Fields& fields) {
  const bool tmp = graphic.is(ComponentKind::TmpText);
  append(fields, {{tmp ? "m_sharedMaterial" : "m_Material", "material", &graphic.material},
                  {tmp ? "m_fontColor" : "m_Color", "color", floats(graphic.color)},
                  {"m_RaycastTarget", "raycast-target", &graphic.raycast_target},
                  {"m_RaycastPadding", "raycast-padding", floats(graphic.raycast_padding)},
                  {"m_Maskable", "maskable", &graphic.maskable}});
  if (graphic.kind() == ComponentKind::Graphic) append(fields, {{"", "draws", choice(graphic.drawing, kDrawings)}});
  if (auto* c = graphic.as<Image>()) {
    append(fields, {{"m_Sprite", "sprite", &c->sprite},
                    {"m_Type", "type", choice(c->type, kImageTypes)},
                    {"m_PreserveAspect", "preserve-aspect", &c->preserve_aspect},
                    {"m_FillCenter", "fill-center", &c->fill_center},
                    {"m_FillMethod", "fill-method", choice(c->fill_method, kFillMethodNames)},
                    {"m_FillAmount", "fill-amount", &c->fill_amount},
                    {"m_FillClockwise", "fill-clockwise", &c->fill_clockwise},
                    {"m_FillOrigin", "fill-origin", &c->fill_origin},
                    {"m_UseSpriteMesh", "use-sprite-mesh", &c->use_sprite_mesh},
                    {"m_PixelsPerUnitMultiplier", "pixels-per-unit-multiplier", &c->pixels_per_unit_multiplier}});
  }
  if (auto* c = graphic.as<RawImage>())
    append(fields, {{"m_Texture", "texture", &c->texture}, {"m_UVRect", "uv", floats(c->uv)}});
  if (auto* c = graphic.as<Text>()) add_text_fields(*c, fields);
  if (auto* c = graphic.as<TmpText>()) add_tmp_fields(*c, fields);
}

void add_layout_fields(Component& component, Fields& fields) {
  if (auto* c = component.as<LayoutGroup>())
    append(fields, {{"m_Padding", "padding", floats(c->padding)},
                    {"m_ChildAlignment", "align", choice(c->alignment, kAlignmentNames)}});
  if (auto* c = component.as<LinearGroup>()) {
    append(fields, {{"", "direction", choice(c->direction, kAxisNames)},
                    {"m_Spacing", "spacing", &c->spacing},
                    {"m_ChildForceExpandWidth", "expand-width", &c->force_expand[0]},
                    {"m_ChildForceExpandHeight", "expand-height", &c->force_expand[1]},
                    {"m_ChildControlWidth", "control-width", &c->control_size[0]},
                    {"m_ChildControlHeight", "control-height", &c->control_size[1]},
                    {"m_ChildScaleWidth", "scale-width", &c->use_scale[0]},
                    {"m_ChildScaleHeight", "scale-height", &c->use_scale[1]},
                    {"m_ReverseArrangement", "reverse", &c->reverse}});
  }
  if (auto* c = component.as<GridGroup>()) {
    append(fields, {{"m_StartCorner", "start-corner", choice(c->start_corner, kCorners)},
                    {"m_StartAxis", "start-axis", choice(c->start_axis, kAxisNames)},
                    {"m_CellSize", "cell-size", floats(c->cell_size)},
                    {"m_Spacing", "spacing", floats(c->spacing)},
                    {"m_Constraint", "constraint", choice(c->constraint, kConstraints)},
                    {"m_ConstraintCount", "constraint-count", &c->constraint_count}});
  }
  if (auto* c = component.as<LayoutElement>()) {
    append(fields, {{"m_IgnoreLayout", "ignore", &c->ignore_layout},
                    {"m_MinWidth", "min-width", &c->min.x},
                    {"m_MinHeight", "min-height", &c->min.y},
                    {"m_PreferredWidth", "preferred-width", &c->preferred.x},
                    {"m_PreferredHeight", "preferred-height", &c->preferred.y},
                    {"m_FlexibleWidth", "flexible-width", &c->flexible.x},
                    {"m_FlexibleHeight", "flexible-height", &c->flexible.y},
                    {"m_LayoutPriority", "priority", &c->priority}});
  }
  if (auto* c = component.as<ContentSizeFitter>())
    append(fields, {{"m_HorizontalFit", "width", choice(c->fit[0], kFits)},
                    {"m_VerticalFit", "height", choice(c->fit[1], kFits)}});
  if (auto* c = component.as<AspectRatioFitter>())
    append(fields, {{"m_AspectMode", "mode", choice(c->mode, kAspectModes)}, {"m_AspectRatio", "ratio", &c->ratio}});
}

void add_control_fields(Component& component, Fields& fields) {
  if (auto* c = component.as<Selectable>())
    append(fields, {{"m_Transition", "transition", choice(c->transition, kTransitions)},
                    {"m_TargetGraphic", "target-graphic", &c->target_graphic},
                    {"m_Interactable", "interactable", &c->interactable},
                    {"m_Colors.m_NormalColor", "normal-color", floats(c->normal_color)},
                    {"m_Colors.m_DisabledColor", "disabled-color", floats(c->disabled_color)},
                    {"m_Colors.m_ColorMultiplier", "color-multiplier", &c->color_multiplier},
                    {"m_Colors.m_HighlightedColor", "highlighted-color", floats(c->highlighted_color)},
                    {"m_Colors.m_SelectedColor", "selected-color", floats(c->selected_color)},
                    {"m_SpriteState.m_HighlightedSprite", "highlighted-sprite", &c->highlighted_sprite},
                    {"m_SpriteState.m_SelectedSprite", "selected-sprite", &c->selected_sprite},
                    {"m_SpriteState.m_DisabledSprite", "disabled-sprite", &c->disabled_sprite}});
  if (auto* c = component.as<Slider>()) {
    append(fields, {{"m_FillRect", "fill", &c->fill},
                    {"m_HandleRect", "handle", &c->handle},
                    {"m_Direction", "direction", choice(c->direction, kDirections)},
                    {"m_MinValue", "min", &c->min_value},
                    {"m_MaxValue", "max", &c->max_value},
                    {"m_Value", "value", &c->value}});
  }
  if (auto* c = component.as<Scrollbar>()) {
    append(fields, {{"m_HandleRect", "handle", &c->handle},
                    {"m_Direction", "direction", choice(c->direction, kDirections)},
                    {"m_Value", "value", &c->value},
                    {"m_Size", "size", &c->size}});
  }
  if (auto* c = component.as<InputField>()) append(fields, {{"m_TextComponent", "text", &c->text}});
  if (auto* c = component.as<Toggle>())
    append(fields, {{"graphic", "checkmark", &c->checkmark}, {"m_IsOn", "on", &c->is_on}});
  if (auto* c = component.as<Dropdown>()) append(fields, {{"m_Template", "template", &c->list_template}});
  if (auto* c = component.as<EventSystem>())
    append(fields, {{"m_FirstSelected", "first-selected", &c->first_selected}});
  if (auto* c = component.as<ScrollRect>()) {
    append(fields,
           {{"m_Content", "content", &c->content},
            {"m_Viewport", "viewport", &c->viewport},
            {"m_MovementType", "movement", choice(c->movement, kMovements)},
            {"m_Horizontal", "horizontal", &c->scrolls[0]},
            {"m_Vertical", "vertical", &c->scrolls[1]},
            {"m_HorizontalScrollbar", "horizontal-bar", &c->scrollbar[0]},
            {"m_VerticalScrollbar", "vertical-bar", &c->scrollbar[1]},
            {"m_HorizontalScrollbarVisibility", "horizontal-bar-visibility", choice(c->visibility[0], kVisibilities)},
            {"m_VerticalScrollbarVisibility", "vertical-bar-visibility", choice(c->visibility[1], kVisibilities)},
            {"m_HorizontalScrollbarSpacing", "horizontal-bar-spacing", &c->scrollbar_spacing.x},
            {"m_VerticalScrollbarSpacing", "vertical-bar-spacing", &c->scrollbar_spacing.y}});
  }
}

}  // namespace

void add_ugui_fields(Component& component, Fields& fields) {
  if (auto* graphic = component.as<Graphic>()) return add_graphic_fields(*graphic, fields);
  add_canvas_fields(component, fields);
  add_layout_fields(component, fields);
  add_control_fields(component, fields);
}

}  // namespace drydraw::schema
