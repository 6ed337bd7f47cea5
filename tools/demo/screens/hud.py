"""The heads-up display."""

from catalogue import BADGE_CONTROLLER, sprite
from screens.parts import BUTTON_SIZE, common_button, icon_button, picture, screen
from unity import ugui
from unity.animation import animator
from unity.document import NULL, colour
from unity.hierarchy import Node
from unity.layout import BOTTOM_LEFT, BOTTOM_RIGHT, LEFT, TOP_LEFT, TOP_RIGHT, rect, stretched


def _tap_catcher() -> Node:
    # Planted: invisible, yet drawn over the whole screen.
    return Node("TapCatcher", stretched(),
                ugui.image(NULL, tint=colour("#ffffff", 0), raycast=True, cull_transparent=False))


def _health_bar() -> Node:
    return picture("HealthBar", rect((420, -90), (500, 68), TOP_LEFT), "well", [
        Node("Fill", rect((26, 0), (420, 44)), ugui.image(sprite("health"), ugui.FILLED, fill=0.72)),
        Node("Value", rect((26, 0), (300, 56)), ugui.text("86 / 120", 32))])


def _counter(name: str, x: float, art: str, amount: str, icon_z: float = 0) -> Node:
    return picture(name, rect((x, -80), (280, 68), TOP_RIGHT), "well", [
        picture("Icon", rect((10, 0), (88, 88), LEFT, icon_z), art, raycast=True),
        Node("Amount", rect((24, 0), (200, 60)), ugui.text(amount, 38, raycast=True))])


def _quest() -> Node:
    return picture("Quest", rect((280, -290), (480, 96), TOP_LEFT), "card", [
        picture("Icon", rect((52, 0), (64, 64), LEFT), "star"),
        Node("Goal", rect((50, 0), (360, 64)), ugui.text("Reach the old castle", 32, align=ugui.MIDDLE_LEFT))])


def _badge() -> Node:
    # Planted: it pulses with no canvas of its own, so the whole display is batched again on every frame.
    return Node("Badge", rect((-10, -6), (56, 56), TOP_RIGHT),
                [*ugui.image(sprite("badge")), animator(BADGE_CONTROLLER)],
                [Node("Count", stretched(), ugui.text("3", 32))])


def _menu() -> Node:
    return Node("Menu", rect((470, 90), (860, 96), BOTTOM_LEFT), children=[
        common_button("ShopButton", rect((-300, 0), BUTTON_SIZE), "Shop", added=[_badge()]),
        common_button("BagButton", rect((0, 0), BUTTON_SIZE), "Bag", blue=True),
        common_button("RanksButton", rect((300, 0), BUTTON_SIZE), "Ranks", blue=True)])


HUD = screen("Hud", 0, [
    _tap_catcher(),
    _health_bar(),
    picture("Portrait", rect((125, -115), (180, 180), TOP_LEFT), "knight"),
    _counter("Coins", -540, "coin", "12,450"),
    _counter("Gems", -180, "gem", "320", icon_z=-5),  # Planted: a stray z.
    _quest(),
    _menu(),
    icon_button("Attack", rect((-180, 170), (250, 250), BOTTOM_RIGHT), "disc",
                [picture("Icon", rect((0, 0), (128, 128)), "sword")])])
