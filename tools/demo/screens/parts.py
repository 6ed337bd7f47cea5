"""What the uGUI screens share, CommonButton among it."""

from collections.abc import Sequence

from catalogue import is_sliced, sprite
from unity import ugui
from unity.document import NULL, colour
from unity.hierarchy import Component, Instance, Node, Override, Pair, Prefab
from unity.layout import TOP, TOP_RIGHT, canvas_rect, rect, stretched

Children = Sequence[Node | Instance]

PALE = colour("#d4d2ff")
BUTTON_SIZE = (260, 96)


def picture(name: str, place: Component, art: str, children: Children = (), raycast: bool = False) -> Node:
    kind = ugui.SLICED if is_sliced(art) else ugui.SIMPLE
    return Node(name, place, ugui.image(sprite(art), kind, raycast=raycast), children)


def icon_button(name: str, place: Component, art: str, children: Children = ()) -> Node:
    return Node(name, place, [*ugui.image(sprite(art), raycast=True), ugui.button()], children)


def screen(name: str, sorting_order: int, children: Children) -> Prefab:
    return Prefab(f"Assets/UI/{name}.prefab", Node(name, canvas_rect(), ugui.canvas(sorting_order), children))


def dimmer() -> Node:
    return Node("Dim", stretched(), ugui.image(NULL, tint=colour("#0c0a20", 0.6), raycast=True))


def window(title: str, size: Pair, children: Children) -> Node:
    caption = Node("Title", rect((0, 8), (460, 84)), ugui.text(title, 52))
    return picture("Window", rect((0, 0), size), "panel",
                   [picture("Ribbon", rect((0, -8), (620, 112), TOP), "ribbon", [caption]), *children])


def close_button() -> Node:
    return icon_button("Close", rect((-24, -24), (96, 96), TOP_RIGHT), "close")


def says(path: str, string: str) -> Override:
    return Override(path, "Text", {"m_Text": string})


def shows(path: str, art: str) -> Override:
    return Override(path, "Image", {"m_Sprite": sprite(art)})


COMMON_BUTTON = Prefab("Assets/UI/CommonButton.prefab", Node(
    "CommonButton", rect((0, 0), BUTTON_SIZE),
    [*ugui.image(sprite("button_green"), ugui.SLICED, raycast=True), ugui.button()],
    # Planted: the label is a raycast target, though the image behind it takes the tap.
    [Node("Label", rect((0, 4), (220, 72)), ugui.text("OK", 38, raycast=True))]))


def common_button(name: str, place: Component, label: str, blue: bool = False, added: Sequence[Node] = ()) -> Instance:
    recolour = [shows(".", "button_blue")] if blue else []
    return Instance(name, COMMON_BUTTON, place, [says("Label", label), *recolour], added)
