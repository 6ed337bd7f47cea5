"""The large pictures. Their gradients are all vertical, because rows of one colour cost a PNG almost nothing."""

import math

from PIL import Image

from art.painting import PAPER, Gradient, Painting
from art.shapes import Shape, box, circle, mirrored, star, turned


def _hills(level: float, swing: float, phase: float) -> Shape:
    crest: Shape = [(x, level + swing * (math.sin(x / 90 + phase) + 0.4 * math.sin(x / 37 + 2 * phase)))
                    for x in range(0, 641, 2)]
    return crest + [(640, 360), (0, 360)]


def _flat(colour: str) -> Gradient:
    return colour, colour


def _castle(art: Painting, x: float, ground: float) -> None:
    stone = _flat("#54408c")
    art.fill(box(x - 26, ground - 34, x + 26, ground, 0), stone)
    for offset, height in ((-26, 50), (0, 72), (26, 50)):
        middle, top = x + offset, ground - height
        art.fill(mirrored([(middle, top - 20), (middle - 10, top), (middle - 7, top), (middle - 7, ground)], middle),
                 stone)
        art.fill(box(middle - 2, top + 6, middle + 2, top + 14), _flat("#ffd880"))


def valley() -> Image.Image:
    art = Painting(640, 360, zoom=4, samples=2)
    art.fill(box(0, 0, 640, 270, 0), ("#2c3488", "#ffac88"))
    for i in range(1, 24):  # Multiples of two primes scatter well enough, and need no seed.
        art.fill(star(i * 173 % 640, i * i * 29 % 120, 2.5, 0.8, tips=4), _flat("#e8e4ff"))
    art.fill(circle(140, 205, 44), _flat("#ffecc0"))
    art.fill(_hills(228, 18, 0.4), _flat("#9868a8"))
    _castle(art, 548, 274)
    art.fill(_hills(268, 13, 4.2), _flat("#54408c"))
    art.fill(_hills(312, 11, 2.1), _flat("#2c2860"))
    return art.finish().convert("RGB")


def banner() -> Image.Image:
    art = Painting(620, 300, zoom=2, samples=2)
    art.solid(box(3, 3, 617, 297, 20), ("#ff9850", "#b02c88"))
    for i in range(1, 14):
        art.fill(star(30 + i * 173 % 560, 30 + i * i * 53 % 240, 11, 3, tips=4), ("#ffffff50", "#ffffff50"))
    return art.finish()


def rays() -> Image.Image:
    art = Painting(zoom=4, samples=2)
    for degrees in range(0, 360, 45):
        art.fill(turned(mirrored([(64, 64), (53, 2)]), degrees), _flat(PAPER[0] + "58"))
    return art.finish()
