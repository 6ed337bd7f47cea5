"""Outlines as lists of points, so that one routine can fill, stroke and rotate them all. Y points down."""

import math

Point = tuple[float, float]
Shape = list[Point]


def _on_circle(x: float, y: float, radius: float, degrees: float) -> Point:
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def arc(x: float, y: float, radius: float, start: int, end: int) -> Shape:
    """Runs clockwise; angles are degrees from three o'clock."""
    return [_on_circle(x, y, radius, degrees) for degrees in range(start, end + 1, 5)]


def circle(x: float, y: float, radius: float) -> Shape:
    return arc(x, y, radius, 0, 355)


def box(left: float, top: float, right: float, bottom: float, radius: float = 2) -> Shape:
    west, north, east, south = left + radius, top + radius, right - radius, bottom - radius
    return (arc(west, north, radius, 180, 270) + arc(east, north, radius, 270, 360)
            + arc(east, south, radius, 0, 90) + arc(west, south, radius, 90, 180))


def star(x: float, y: float, outer: float, inner: float, tips: int = 5) -> Shape:
    return [_on_circle(x, y, inner if i % 2 else outer, 180 * i / tips - 90) for i in range(2 * tips)]


def mirrored(half: Shape, axis: float = 64) -> Shape:
    """Completes a shape that is symmetric about a vertical line."""
    return half + [(2 * axis - x, y) for x, y in reversed(half)]


def turned(shape: Shape, degrees: float, centre: float = 64) -> Shape:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    offsets = [(x - centre, y - centre) for x, y in shape]
    return [(centre + x * cos - y * sin, centre + x * sin + y * cos) for x, y in offsets]
