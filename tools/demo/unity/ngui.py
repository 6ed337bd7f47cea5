"""NGUI components, under the script GUIDs of the upstream release."""

from dataclasses import dataclass

from unity.animation import curve
from unity.document import NULL, Fields, Inline, colour, vector
from unity.hierarchy import BUILT_IN_FONT, Component, Link, script

LEFT, CENTRE, RIGHT = 3, 4, 5  # pivots

_SIDES = ("leftAnchor", "rightAnchor", "bottomAnchor", "topAnchor")
_ON_UPDATE = 1
_PING_PONG = 2
_CLAMP_CONTENT = 1

Side = tuple[float, int]  # a fraction of the target's extent, and an offset from there


@dataclass(frozen=True)
class Anchors:
    """Left, right, bottom and top. They are re-evaluated every frame, which is NGUI's default."""
    target: Link | None = None
    sides: tuple[Side, Side, Side, Side] = ((0, 0), (1, 0), (0, 0), (1, 0))


@dataclass(frozen=True)
class Widget:
    width: int
    height: int
    depth: int
    tint: str = "#ffffff"
    pivot: int = CENTRE
    anchors: Anchors = Anchors()


def _anchor_fields(anchors: Anchors) -> Fields:
    sides = {name: {"target": anchors.target or NULL, "relative": relative, "absolute": absolute}
             for name, (relative, absolute) in zip(_SIDES, anchors.sides)}
    return {**sides, "updateAnchors": _ON_UPDATE}


def _widget_fields(widget: Widget) -> Fields:
    return {**_anchor_fields(widget.anchors), "mColor": colour(widget.tint), "mPivot": widget.pivot,
            "mWidth": widget.width, "mHeight": widget.height, "mDepth": widget.depth, "mMat": NULL,
            "autoResizeBoxCollider": 0, "hideIfOffScreen": 0, "keepAspectRatio": 0,
            "aspectRatio": widget.width / widget.height}


def _image_fields(widget: Widget, sliced: bool) -> Fields:
    return {**_widget_fields(widget), "mType": sliced, "mFillDirection": 4, "mFillAmount": 1, "mInvert": 0, "mFlip": 0,
            "centerType": 1, "leftType": 1, "rightType": 1, "bottomType": 1, "topType": 1}


def root(width: int, height: int) -> Component:
    return script("UIRoot", "2c5ecb5660b11414fb042fb826e03b73", {
        "scalingStyle": 1, "manualWidth": width, "manualHeight": height, "minimumHeight": 320, "maximumHeight": 1536,
        "fitWidth": 0, "fitHeight": 1, "adjustByDPI": 0, "shrinkPortraitUI": 0})


def event_camera() -> Component:
    return script("UICamera", "2a92b5d748695fd44aac9feef17ba415", {"eventType": 1, "useMouse": 1, "useTouch": 1})


def panel() -> Component:
    return script("UIPanel", "ae942c9068183dc40a9d01f648273726", {
        **_anchor_fields(Anchors()), "showInPanelTool": 1, "generateNormals": 0, "generateUV2": 0,
        "widgetsAreStatic": 0, "cullWhileDragging": 1, "alwaysOnScreen": 0, "anchorOffset": 0, "softBorderPadding": 1,
        "renderQueue": 0, "startingRenderQueue": 3000, "mClipTexture": NULL, "mAlpha": 1, "mClipping": 0,
        "mClipRange": vector(0, 0, 300, 200), "mClipSoftness": vector(4, 4), "mDepth": 0, "mSortingOrder": 0,
        "mClipOffset": vector(0, 0)})


def sprite(widget: Widget, atlas: Inline, name: str, sliced: bool) -> Component:
    return script("UISprite", "1b3dc54f924693f41b5cbecb267e647a", {
        **_image_fields(widget, sliced), "mAtlas": atlas, "mSpriteName": name, "mFixedAspect": 0, "mFillCenter": 1})


def texture(widget: Widget, source: Inline) -> Component:
    return script("UITexture", "d5c5ca47aa5c01740810b7c66662099f", {
        **_image_fields(widget, sliced=False),
        "mRect": {"serializedVersion": 2, "x": 0, "y": 0, "width": 1, "height": 1},
        "mTexture": source, "mShader": NULL, "mBorder": vector(0, 0, 0, 0), "mFixedAspect": 0})


def label(widget: Widget, text: str, size: int) -> Component:
    return script("UILabel", "e9d0b5f3bbe925a408bd595c79d0bf63", {
        **_widget_fields(widget), "keepCrispWhenShrunk": 1, "mTrueTypeFont": BUILT_IN_FONT, "mFont": NULL,
        "mText": text, "mFontSize": size, "mFontStyle": 1, "mAlignment": 0, "mEncoding": 1, "mMaxLineCount": 0,
        "mEffectStyle": 0, "mEffectColor": colour("#000000"), "mSymbols": 1, "mEffectDistance": vector(1, 1),
        "mOverflow": _CLAMP_CONTENT, "mApplyGradient": 0, "mSpacingX": 0, "mSpacingY": 0, "mMultiline": 1})


def looping_colour(start: str, end: str) -> Component:
    return script("TweenColor", "cfa4a4a103e4fed43a7e9e9df4a6915c", {
        "method": 0, "style": _PING_PONG, "animationCurve": curve([(0, 0), (1, 1)], 1), "ignoreTimeScale": 1,
        "delay": 0, "duration": 0.8, "tweenGroup": 0, "onFinished": [], "from": colour(start), "to": colour(end)})
