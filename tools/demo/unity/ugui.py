"""uGUI components. A function that returns a list gives a component together with those it requires."""

from unity.document import NULL, Fields, Inline, colour, vector
from unity.hierarchy import BUILT_IN_FONT, Component, Link, script

SIMPLE, SLICED, FILLED = 0, 1, 3
UPPER_CENTRE, MIDDLE_LEFT, MIDDLE_CENTRE = 1, 3, 4

_WHITE = colour("#ffffff")
_NO_LISTENERS: Fields = {"m_PersistentCalls": {"m_Calls": []}}


def canvas(sorting_order: int) -> list[Component]:
    overlay = Component("Canvas", 223, {
        "m_Enabled": 1, "serializedVersion": 3, "m_RenderMode": 0, "m_Camera": NULL, "m_PlaneDistance": 100,
        "m_PixelPerfect": 0, "m_ReceivesEvents": 1, "m_OverrideSorting": 0, "m_OverridePixelPerfect": 0,
        "m_SortingBucketNormalizedSize": 0, "m_VertexColorAlwaysGammaSpace": 0, "m_AdditionalShaderChannelsFlag": 0,
        "m_UpdateRectTransformForStandalone": 0, "m_SortingLayerID": 0, "m_SortingOrder": sorting_order,
        "m_TargetDisplay": 0})
    scaler = script("CanvasScaler", "0cd44c1031e13a943bb63640046fad76", {
        "m_UiScaleMode": 1, "m_ReferencePixelsPerUnit": 100, "m_ScaleFactor": 1,
        "m_ReferenceResolution": vector(1920, 1080), "m_ScreenMatchMode": 0, "m_MatchWidthOrHeight": 1,
        "m_PhysicalUnit": 3, "m_FallbackScreenDPI": 96, "m_DefaultSpriteDPI": 96, "m_DynamicPixelsPerUnit": 1,
        "m_PresetInfoIsWorld": 0})
    raycaster = script("GraphicRaycaster", "dc42784cf147c0c48a680349fa168899", {
        "m_IgnoreReversedGraphics": 1, "m_BlockingObjects": 0,
        "m_BlockingMask": {"serializedVersion": 2, "m_Bits": 4294967295}})
    return [overlay, scaler, raycaster]


def _renderer(cull_transparent: bool = True) -> Component:
    return Component("CanvasRenderer", 222, {"m_CullTransparentMesh": cull_transparent})


def _graphic(tint: Inline, raycast: bool) -> Fields:
    return {"m_Material": NULL, "m_Color": tint, "m_RaycastTarget": raycast, "m_RaycastPadding": vector(0, 0, 0, 0),
            "m_Maskable": 1, "m_OnCullStateChanged": _NO_LISTENERS}


def image(sprite: Inline, kind: int = SIMPLE, *, tint: Inline = _WHITE, raycast: bool = False, fill: float = 1,
          cull_transparent: bool = True) -> list[Component]:
    return [_renderer(cull_transparent), script("Image", "fe87c0e1cc204ed48ad3b37840f39efc", {
        **_graphic(tint, raycast), "m_Sprite": sprite, "m_Type": kind, "m_PreserveAspect": 0, "m_FillCenter": 1,
        "m_FillMethod": 0 if kind == FILLED else 4, "m_FillAmount": fill, "m_FillClockwise": 1, "m_FillOrigin": 0,
        "m_UseSpriteMesh": 0, "m_PixelsPerUnitMultiplier": 1})]


def text(string: str, size: int, *, align: int = MIDDLE_CENTRE, tint: Inline = _WHITE, bold: bool = True,
         raycast: bool = False) -> list[Component]:
    font = {"m_Font": BUILT_IN_FONT, "m_FontSize": size, "m_FontStyle": bold, "m_BestFit": 0, "m_MinSize": 10,
            "m_MaxSize": 80, "m_Alignment": align, "m_AlignByGeometry": 0, "m_RichText": 1, "m_HorizontalOverflow": 0,
            "m_VerticalOverflow": 0, "m_LineSpacing": 1}
    return [_renderer(), script("Text", "5f7201a12d95ffc409449d95f23cf332", {
        **_graphic(tint, raycast), "m_FontData": font, "m_Text": string})]


def outline(tint: Inline) -> Component:
    return script("Outline", "e19747de3f5aca642ab2be37e372fb86", {
        "m_EffectColor": tint, "m_EffectDistance": vector(2, -2), "m_UseGraphicAlpha": 1})


def hidden_mask() -> Component:
    return script("Mask", "31a19414c41e5ae4aae2af33fee712f6", {"m_ShowMaskGraphic": 0})


def button() -> Component:
    colours = {"m_NormalColor": _WHITE, "m_HighlightedColor": _WHITE, "m_PressedColor": colour("#cccccc"),
               "m_SelectedColor": _WHITE, "m_DisabledColor": colour("#cccccc", 0.5), "m_ColorMultiplier": 1,
               "m_FadeDuration": 0.1}
    return script("Button", "4e29b1a8efbd4b44bb3f3716e73f07ff", {
        "m_Navigation": {"m_Mode": 0, "m_WrapAround": 0}, "m_Transition": 1, "m_Colors": colours, "m_Interactable": 1,
        "m_TargetGraphic": Link(".", "Image"), "m_OnClick": _NO_LISTENERS})


def vertical_scroll(viewport: str, content: str) -> Component:
    return script("ScrollRect", "1aa08ab6e0800fa44ae55d278d1423e3", {
        "m_Content": Link(content, "RectTransform"), "m_Horizontal": 0, "m_Vertical": 1, "m_MovementType": 1,
        "m_Elasticity": 0.1, "m_Inertia": 1, "m_DecelerationRate": 0.135, "m_ScrollSensitivity": 1,
        "m_Viewport": Link(viewport, "RectTransform"), "m_HorizontalScrollbar": NULL, "m_VerticalScrollbar": NULL,
        "m_HorizontalScrollbarVisibility": 0, "m_VerticalScrollbarVisibility": 0, "m_HorizontalScrollbarSpacing": 0,
        "m_VerticalScrollbarSpacing": 0, "m_OnValueChanged": _NO_LISTENERS})


def event_system() -> list[Component]:
    return [script("EventSystem", "76c392e42b5098c458856cdf6ecaaaa1", {
                "m_FirstSelected": NULL, "m_sendNavigationEvents": 1, "m_DragThreshold": 10}),
            script("StandaloneInputModule", "4f231c4fb786f3946a6b90b886c48677", {
                "m_HorizontalAxis": "Horizontal", "m_VerticalAxis": "Vertical", "m_SubmitButton": "Submit",
                "m_CancelButton": "Cancel", "m_InputActionsPerSecond": 10, "m_RepeatDelay": 0.5})]
