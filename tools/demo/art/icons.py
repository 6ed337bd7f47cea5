"""Icons, each on a grid of 128 by 128."""

from PIL import Image

from art.painting import AMBER, BLUE, DARK, GOLD, GREEN, PAPER, RED, SHINE, STEEL, VIOLET, WHITE, WOOD
from art.painting import Gradient, Painting
from art.shapes import arc, box, circle, mirrored, star, turned


def coin() -> Image.Image:
    art = Painting()
    art.solid(circle(64, 64, 59), GOLD)
    art.fill(circle(64, 64, 45), AMBER)
    art.fill(star(64, 66, 34, 16), ("#fffbe0", "#ffe680"))
    return art.finish()


def gem() -> Image.Image:
    art = Painting()
    art.solid(mirrored([(32, 12), (5, 48), (64, 120)]), ("#9cf4ff", "#1c8ce8"))
    art.fill(mirrored([(64, 12), (40, 48), (64, 120)]), SHINE)
    art.fill(mirrored([(32, 12), (5, 48)]), ("#ffffff20", "#ffffff70"))
    return art.finish()


def gold_star() -> Image.Image:
    art = Painting()
    art.solid(star(64, 69, 62, 32), GOLD)
    art.fill(star(64, 68, 36, 18), SHINE)
    return art.finish()


def medal() -> Image.Image:
    """Grey, for the screen to tint."""
    art = Painting()
    art.solid(star(64, 64, 60, 51, tips=12), ("#ffffff", "#c8c8c8"))
    art.fill(circle(64, 64, 42), ("#d0d0d0", "#ffffff"))
    return art.finish()


def close() -> Image.Image:
    art = Painting()
    art.solid(circle(64, 64, 59), RED)
    for degrees in (45, -45):
        art.fill(turned(box(28, 55, 100, 73, 8), degrees), WHITE)
    return art.finish()


def chest() -> Image.Image:
    art = Painting(zoom=2)
    art.solid(box(10, 14, 118, 84, 30), WOOD)
    art.solid(box(10, 60, 118, 114, 5), WOOD)
    for left in (24, 92):
        art.solid(box(left, 14, left + 12, 114), GOLD)
    art.solid(box(7, 55, 121, 66), GOLD)
    art.solid(box(52, 48, 76, 82, 7), GOLD)
    art.fill(box(61, 58, 67, 73, 3), DARK)
    return art.finish()


def sword() -> Image.Image:
    art = Painting()
    art.solid(turned(mirrored([(64, -16), (52, 4), (52, 94)]), 45), STEEL)
    art.fill(turned([(64, -16), (52, 4), (52, 94), (64, 94)], 45), SHINE)
    art.solid(turned(box(58, 98, 70, 128), 45), WOOD)
    art.solid(turned(box(34, 90, 94, 102, 6), 45), GOLD)
    art.solid(turned(circle(64, 132, 9), 45), GOLD)
    return art.finish()


def shield() -> Image.Image:
    art = Painting()
    art.solid(mirrored([(64, 5), (40, 16), (12, 20), (14, 64), (24, 90), (42, 110), (64, 123)]), STEEL)
    art.fill(mirrored([(64, 17), (42, 26), (23, 29), (25, 63), (33, 84), (48, 101), (64, 110)]), BLUE)
    art.fill(star(64, 61, 27, 12), GOLD)
    return art.finish()


def potion(liquid: Gradient) -> Image.Image:
    art = Painting()
    art.solid(box(53, 4, 75, 26, 4), WOOD)
    art.solid([(50, 24), (78, 24)] + arc(64, 79, 45, -70, 250), ("#eaf8ff", "#a8cce8"))
    art.fill(arc(64, 79, 39, -20, 200), liquid)
    art.solid(box(44, 20, 84, 29, 4), STEEL)
    art.fill(circle(47, 84, 8), SHINE)
    art.fill(circle(76, 98, 5), SHINE)
    return art.finish()


def key() -> Image.Image:
    art = Painting()
    for top in (102, 120):
        art.solid(turned(box(64, top, 88, top + 9), -45), GOLD)
    art.solid(turned(box(57, 44, 71, 134, 5), -45), GOLD)
    art.solid(circle(37, 37, 31), GOLD)
    art.solid(circle(37, 37, 13), RED)
    return art.finish()


def scroll() -> Image.Image:
    art = Painting()
    art.solid(box(22, 16, 106, 112), PAPER)
    for top, right in ((40, 94), (54, 94), (68, 66)):
        art.fill(box(34, top, right, top + 5), WOOD)
    for top in (6, 102):
        art.solid(box(10, top, 118, top + 20, 10), PAPER)
    art.solid(circle(86, 84, 11), RED)
    return art.finish()


def bomb() -> Image.Image:
    art = Painting()
    art.solid(turned(box(62, -2, 66, 24), 45), PAPER)
    art.solid(turned(box(50, 16, 78, 40), 45), STEEL)
    art.solid(circle(54, 74, 48), ("#7880a8", "#2c3050"))
    art.fill(circle(37, 56, 13), SHINE)
    art.fill(star(108, 20, 20, 8, tips=7), ("#fff080", "#ff7020"))
    return art.finish()


def ring() -> Image.Image:
    art = Painting()
    art.solid(arc(64, 78, 45, -90, 270) + arc(64, 78, 30, -90, 270)[::-1], GOLD)
    art.solid(mirrored([(48, 5), (34, 24), (64, 56)]), GREEN)
    art.fill(mirrored([(64, 5), (52, 24), (64, 56)]), SHINE)
    return art.finish()


def portrait() -> Image.Image:
    art = Painting(zoom=2)
    art.solid(circle(64, 64, 60), GOLD)
    art.solid(circle(64, 64, 52), BLUE)
    art.solid(box(56, 16, 72, 44, 8), VIOLET)
    art.solid(arc(64, 64, 31, 180, 360) + [(95, 94), (64, 108), (33, 94)], STEEL)
    art.fill(mirrored([(39, 60), (42, 76), (59, 78), (59, 98)]), DARK)
    for x in (52, 76):
        art.fill(circle(x, 68, 4), GOLD)
    return art.finish()
