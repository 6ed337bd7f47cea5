"""RectTransforms, and the uGUI components that drive them. Y points up."""

from unity.document import Fields, vector
from unity.hierarchy import Component, Pair, script

CENTRE = (0.5, 0.5)
LEFT, RIGHT, TOP, BOTTOM = (0, 0.5), (1, 0.5), (0.5, 1), (0.5, 0)
TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT = (0, 1), (1, 1), (0, 0), (1, 0)


def _rect_transform(low: Pair, high: Pair, position: Pair = (0, 0), size: Pair = (0, 0), *,
                    pivot: Pair = CENTRE, z: float = 0, scale: float = 1) -> Component:
    return Component("RectTransform", 224, {
        "m_LocalRotation": vector(0, 0, 0, 1), "m_LocalPosition": vector(0, 0, z),
        "m_LocalScale": vector(scale, scale, scale), "m_ConstrainProportionsScale": 0,
        "m_AnchorMin": vector(*low), "m_AnchorMax": vector(*high), "m_AnchoredPosition": vector(*position),
        "m_SizeDelta": vector(*size), "m_Pivot": vector(*pivot)})


def rect(position: Pair, size: Pair, anchor: Pair = CENTRE, z: float = 0) -> Component:
    """The position is that of the centre, measured from the anchor."""
    return _rect_transform(anchor, anchor, position, size, z=z)


def stretched() -> Component:
    return _rect_transform((0, 0), (1, 1))


def hanging() -> Component:
    """As wide as the parent and growing down from its top edge, like the content of a list."""
    return _rect_transform(TOP_LEFT, TOP_RIGHT, pivot=TOP_LEFT)


def in_group(size: Pair = (0, 0)) -> Component:
    """Unity saves zeros for whatever a layout group drives."""
    return _rect_transform((0, 0), (0, 0), size=size)


def canvas_rect() -> Component:
    """A root canvas is driven by the screen, so even its scale is saved as zero."""
    return _rect_transform((0, 0), (0, 0), pivot=(0, 0), scale=0)


def _group() -> Fields:
    return {"m_Padding": {"m_Left": 0, "m_Right": 0, "m_Top": 0, "m_Bottom": 0}, "m_ChildAlignment": 0}


def vertical_group(spacing: float) -> Component:
    return script("VerticalLayoutGroup", "59f8146938fff824cb5fd77236b75775", {
        **_group(), "m_Spacing": spacing, "m_ChildForceExpandWidth": 1, "m_ChildForceExpandHeight": 0,
        "m_ChildControlWidth": 1, "m_ChildControlHeight": 0, "m_ChildScaleWidth": 0, "m_ChildScaleHeight": 0,
        "m_ReverseArrangement": 0})


def grid_group(cell: float, spacing: float, columns: int) -> Component:
    return script("GridLayoutGroup", "8a8695521f0d02e499659fee002a26c2", {
        **_group(), "m_StartCorner": 0, "m_StartAxis": 0, "m_CellSize": vector(cell, cell),
        "m_Spacing": vector(spacing, spacing), "m_Constraint": 1, "m_ConstraintCount": columns})


def fit_height() -> Component:
    return script("ContentSizeFitter", "3245ec927659c4140ac4f8d17403cc18", {"m_HorizontalFit": 0, "m_VerticalFit": 2})
