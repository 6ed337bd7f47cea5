"""The bag: a grid of items, and a pane about the selected one."""

from screens.parts import BUTTON_SIZE, PALE, close_button, common_button, dimmer, picture, screen, window
from unity import ugui
from unity.document import colour
from unity.hierarchy import Node
from unity.layout import grid_group, in_group, rect

_SLOTS = 12
_STACKS = [("sword", 2), ("shield", 3), ("potion_red", 24), ("potion_blue", 16), ("bomb", 8), ("key", 5),
           ("scroll", 12), ("ring", 2)]


def _stack(art: str, count: int) -> list[Node]:
    # Planted: every icon is a texture of its own, and Outline turns the 4 vertices of a digit into 30.
    return [picture("Icon", rect((0, 6), (140, 140)), art, raycast=True),
            Node("Count", rect((38, -50), (110, 70)),
                 [*ugui.text(str(count), 46, raycast=True), ugui.outline(colour("#1d1838"))])]


def _grid() -> Node:
    contents = [_stack(*stack) for stack in _STACKS] + [[]] * (_SLOTS - len(_STACKS))
    slots = [picture(f"Slot{number}", in_group(), "well", content) for number, content in enumerate(contents, start=1)]
    return Node("Grid", rect((-236, -20), (808, 602)), [grid_group(cell=190, spacing=16, columns=4)], slots)


def _details() -> Node:
    return picture("Details", rect((424, -20), (432, 602)), "card", [
        picture("Icon", rect((0, 170), (160, 160)), "potion_red"),
        Node("Name", rect((0, 20), (400, 70)), ugui.text("Health Potion", 42)),
        Node("Effect", rect((0, -50), (400, 60)), ugui.text("Restores 50 health", 30, tint=PALE, bold=False)),
        common_button("Use", rect((0, -210), BUTTON_SIZE), "Use")])


INVENTORY = screen("Inventory", 5, [dimmer(), window("Bag", (1400, 780), [close_button(), _grid(), _details()])])
