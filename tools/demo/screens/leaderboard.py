"""The one NGUI screen."""

from catalogue import LEADERBOARD_ATLAS, image_path, is_sliced
from unity import ngui
from unity.hierarchy import Component, Link, Node, Prefab, camera, transform
from unity.ngui import Anchors, Widget
from unity.ngui_atlas import atlas_in
from unity.textures import texture_in

_CLEAR_DEPTH_ONLY = 3
_GOLD = "#ffd24a"
_ENTRIES = [("xX_Slime_Xx", "98,400", _GOLD), ("CritHappens", "91,250", "#dce4f4"), ("n00b_mage", "87,900", "#e8a068"),
            ("LootGoblin77", "76,320", "#b0aef0"), ("AFK_Knight", "70,115", "#b0aef0")]
_PARENT = Link("..", "Transform")


def _sprite(art: str, widget: Widget) -> Component:
    return ngui.sprite(widget, atlas_in(LEADERBOARD_ATLAS), art, is_sliced(art))


def _label(name: str, x: float, y: float, widget: Widget, text: str, size: int = 42) -> Node:
    return Node(name, transform(x, y), [ngui.label(widget, text, size)])


def _row(rank: int, handle: str, score: str, medal: str) -> Node:
    # Planted: each row has its own band of depths, so atlas and font alternate though no two rows overlap.
    depth = 10 * rank
    glow = [ngui.looping_colour(medal, "#ffffff")] if rank == 1 else []
    return Node(f"Row{rank}", transform(0, 430 - 124 * rank), [_sprite("card", Widget(980, 112, depth))], [
        Node("Medal", transform(-420), [_sprite("medal", Widget(92, 92, depth + 1, medal)), *glow]),
        _label("Rank", -420, 0, Widget(70, 70, depth + 2, "#1d1838"), str(rank)),
        _label("Handle", -340, 0, Widget(480, 70, depth + 3, pivot=ngui.LEFT), handle),
        _label("Score", 450, 0, Widget(260, 70, depth + 4, _GOLD, ngui.RIGHT), score)])


def _window() -> Node:
    # Planted: these anchors are evaluated on every frame, though the window never moves.
    at_top = Anchors(_PARENT, ((0.5, -310), (0.5, 310), (1, -64), (1, 48)))
    at_bottom = Anchors(_PARENT, ((0.5, -130), (0.5, 130), (0, 52), (0, 148)))
    return Node("Window", transform(), [_sprite("panel", Widget(1100, 900, 1))], [
        Node("Ribbon", transform(0, 442), [_sprite("ribbon", Widget(620, 112, 2, anchors=at_top))],
             [_label("Title", 0, 8, Widget(460, 84, 3), "Leaderboard", 52)]),
        *(_row(rank, *entry) for rank, entry in enumerate(_ENTRIES, start=1)),
        Node("Back", transform(0, -350), [_sprite("button_blue", Widget(260, 96, 60, anchors=at_bottom))],
             [_label("Label", 0, 4, Widget(220, 72, 61), "Back", 38)])])


LEADERBOARD = Prefab("Assets/UI/Leaderboard.prefab", Node(
    "Leaderboard", transform(scale=2 / 1080), [ngui.root(1920, 1080), ngui.panel()], [
        Node("Camera", transform(), [camera(1, _CLEAR_DEPTH_ONLY), ngui.event_camera()]),
        Node("Background", transform(),
             [ngui.texture(Widget(1920, 1080, 0, anchors=Anchors(_PARENT)), texture_in(image_path("valley")))]),
        _window()]))
