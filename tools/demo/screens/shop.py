"""The shop, and the row that its list repeats."""

from screens.parts import BUTTON_SIZE, PALE, close_button, common_button, picture, says, screen, shows, window
from unity import ugui
from unity.document import NULL
from unity.hierarchy import Instance, Node, Prefab
from unity.layout import LEFT, RIGHT, TOP, fit_height, hanging, in_group, rect, stretched, vertical_group

_ROW_HEIGHT = 130
_WARES = [
    ("sword", "Iron Sword", "Attack +12", "900"),
    ("shield", "Star Shield", "Defence +8", "750"),
    ("potion_red", "Health Potion", "Restores 50 health", "120"),
    ("potion_blue", "Mana Potion", "Restores 30 mana", "150"),
    ("bomb", "Bomb", "Opens cracked walls", "200"),
    ("key", "Castle Key", "Opens one gate", "500"),
]

SHOP_ROW = Prefab("Assets/UI/ShopRow.prefab", picture("ShopRow", rect((0, 0), (1280, _ROW_HEIGHT)), "card", [
    picture("Icon", rect((80, 0), (100, 100), LEFT), "sword", raycast=True),
    Node("Name", rect((460, 24), (600, 60), LEFT), ugui.text("Item", 40, align=ugui.MIDDLE_LEFT)),
    Node("Detail", rect((460, -26), (600, 48), LEFT),
         ugui.text("Effect", 28, align=ugui.MIDDLE_LEFT, tint=PALE, bold=False)),
    picture("Coin", rect((-470, 0), (60, 60), RIGHT), "coin"),
    Node("Price", rect((-350, 0), (140, 64), RIGHT), ugui.text("0", 40, align=ugui.MIDDLE_LEFT)),
    common_button("Buy", rect((-140, 0), (230, 92), RIGHT), "Buy")]))


def _row(number: int, art: str, name: str, detail: str, price: str) -> Instance:
    return Instance(f"Row{number}", SHOP_ROW, in_group((0, _ROW_HEIGHT)),
                    [shows("Icon", art), says("Name", name), says("Detail", detail), says("Price", price)])


def _items_page() -> Node:
    content = Node("Content", hanging(), [vertical_group(spacing=14), fit_height()],
                   [_row(number, *ware) for number, ware in enumerate(_WARES, start=1)])
    # Planted: a plain rectangle needs no stencil, and a RectMask2D would also cull the last row.
    viewport = Node("Viewport", stretched(), [*ugui.image(NULL, raycast=True), ugui.hidden_mask()], [content])
    return Node("Items", rect((0, -90), (1280, 660)), [ugui.vertical_scroll("Viewport", "Viewport/Content")],
                [viewport])


def _offers_page() -> Node:
    # Planted: hidden, yet its large banner loads with the shop.
    return Node("Offers", rect((0, -90), (1280, 660)), active=False, children=[
        picture("Banner", rect((0, 0), (1240, 600)), "banner"),
        picture("Rays", rect((-310, 0), (512, 512)), "rays"),
        picture("Chest", rect((-310, 0), (256, 256)), "chest"),
        Node("Headline", rect((270, 80), (580, 120)), ugui.text("Harvest Chest", 72)),
        common_button("Claim", rect((270, -80), BUTTON_SIZE), "Claim")])


SHOP = screen("Shop", 5, [
    picture("Background", stretched(), "valley", raycast=True),
    window("Shop", (1400, 920), [
        close_button(),
        common_button("ItemsTab", rect((-510, -135), BUTTON_SIZE, TOP), "Items"),
        common_button("OffersTab", rect((-230, -135), BUTTON_SIZE, TOP), "Offers", blue=True),
        _items_page(),
        _offers_page()])])
