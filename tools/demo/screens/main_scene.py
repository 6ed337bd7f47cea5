"""The scene: the display and a dialog over the valley."""

from screens.dialog import DIALOG
from screens.hud import HUD
from screens.parts import picture
from unity import ugui
from unity.hierarchy import Instance, Node, camera, transform
from unity.layout import canvas_rect, stretched

_CLEAR_TO_COLOUR = 2

MAIN_SCENE: list[Node | Instance] = [
    Node("Main Camera", transform(z=-10), [camera(5, _CLEAR_TO_COLOUR)]),
    Node("EventSystem", transform(), ugui.event_system()),
    Node("Backdrop", canvas_rect(), ugui.canvas(-10), [picture("Valley", stretched(), "valley")]),
    Instance("Hud", HUD, canvas_rect()),
    Instance("Dialog", DIALOG, canvas_rect())]
