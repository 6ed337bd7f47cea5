"""Panels, buttons and bars. Those that get nine-sliced do not vary from left to right between their corners."""

from PIL import Image

from art.painting import GOLD, RED, SHINE, VIOLET, Gradient, Painting
from art.shapes import box, circle, mirrored


def panel() -> Image.Image:
    art = Painting()
    art.solid(box(3, 3, 125, 125, 34), GOLD)
    art.solid(box(12, 12, 116, 116, 25), ("#443f8c", "#322d6c"))
    return art.finish()


def card() -> Image.Image:
    art = Painting(64, 64)
    art.solid(box(3, 3, 61, 61, 18), ("#8a88e0", "#45429a"))
    art.fill(box(5, 6, 59, 58, 16), ("#625fba", "#5451a8"))
    return art.finish()


def well() -> Image.Image:
    art = Painting(64, 64)
    art.solid(box(3, 3, 61, 61, 20), ("#2c2860", "#7370c8"))
    art.fill(box(5, 5, 59, 58, 18), ("#211d48", "#2a2658"))
    return art.finish()


def button(colour: Gradient) -> Image.Image:
    art = Painting(80, 88)
    art.solid(box(3, 3, 77, 85, 24), colour)
    art.fill(box(3, 3, 77, 85, 24), ("#00000000", "#00000058"))
    art.fill(box(3, 3, 77, 76, 24), colour)
    art.fill(box(12, 8, 68, 36, 14), ("#ffffff68", "#ffffff08"))
    return art.finish()


def ribbon() -> Image.Image:
    art = Painting(192, 112)
    art.solid(mirrored([(4, 28), (22, 68), (4, 108), (66, 108), (66, 28)], 96), ("#c02848", "#8c1c40"))
    art.solid(box(44, 4, 148, 92, 10), RED)
    art.fill(box(50, 9, 142, 15, 3), SHINE)
    return art.finish()


def disc() -> Image.Image:
    art = Painting(zoom=2)
    art.solid(circle(64, 64, 60), GOLD)
    art.solid(circle(64, 64, 51), VIOLET)
    return art.finish()


def badge() -> Image.Image:
    art = Painting(64, 64)
    art.solid(circle(32, 32, 28), RED)
    return art.finish()


def health() -> Image.Image:
    art = Painting(420, 44)
    art.fill(box(0, 0, 420, 44, 14), RED)
    art.fill(box(8, 4, 412, 18, 7), SHINE)
    return art.finish()
