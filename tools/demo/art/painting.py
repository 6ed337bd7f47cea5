"""A drawing surface with gradients and smooth edges, neither of which Pillow's own drawing has."""

from PIL import Image, ImageChops, ImageColor, ImageDraw

from art.shapes import Shape

Gradient = tuple[str, str]  # top, bottom

INK = "#1d1838"
GOLD = ("#ffe680", "#f0a020")
AMBER = ("#e89a1c", "#ffcf4a")
STEEL = ("#f4f8ff", "#93a5c8")
WOOD = ("#c07c44", "#7a4424")
RED = ("#ff7a78", "#d42a4c")
GREEN = ("#8fe05a", "#2f9e44")
BLUE = ("#62bcff", "#2a68d8")
VIOLET = ("#d08cff", "#7a3cd8")
PAPER = ("#fff6dc", "#ecd09a")
WHITE = ("#ffffff", "#ffffff")
DARK = (INK, INK)
SHINE = ("#ffffff90", "#ffffff18")


def _ramp(gradient: Gradient, width: int, height: int) -> Image.Image:
    top, bottom = (Image.new("RGBA", (1, height), ImageColor.getrgb(colour)) for colour in gradient)
    weights = Image.linear_gradient("L").resize((1, height), Image.Resampling.BILINEAR)
    return Image.composite(bottom, top, weights).resize((width, height), Image.Resampling.NEAREST)


class Painting:
    """Takes coordinates in units, draws `samples` times too large, and ends at `zoom` pixels a unit."""

    def __init__(self, width: int = 128, height: int = 128, zoom: int = 1, samples: int = 4) -> None:
        self._size = (width * zoom, height * zoom)
        self._scale = zoom * samples
        self._image = Image.new("RGBA", (width * self._scale, height * self._scale))

    def fill(self, shape: Shape, gradient: Gradient) -> None:
        mask = Image.new("L", self._image.size)
        ImageDraw.Draw(mask).polygon(self._scaled(shape), fill=255)
        left, top, right, bottom = bounds = mask.getbbox() or (0, 0, 1, 1)
        layer = _ramp(gradient, right - left, bottom - top)
        layer.putalpha(ImageChops.multiply(layer.getchannel("A"), mask.crop(bounds)))
        self._image.alpha_composite(layer, (left, top))

    def solid(self, shape: Shape, gradient: Gradient) -> None:
        """Fills inside the dark outline that gives the whole set one look."""
        points = self._scaled(shape)
        reach = 3 * self._scale
        pen = ImageDraw.Draw(self._image)
        pen.line(points + points[:1], fill=INK, width=2 * reach)
        for x, y in points:  # Pillow's own round joints leave cracks between short segments.
            pen.ellipse((x - reach, y - reach, x + reach, y + reach), fill=INK)
        self.fill(shape, gradient)

    def finish(self) -> Image.Image:
        # A box filter adds no ringing, which keeps the PNG files small.
        return self._image.resize(self._size, Image.Resampling.BOX)

    def _scaled(self, shape: Shape) -> Shape:
        return [(round(x * self._scale), round(y * self._scale)) for x, y in shape]
