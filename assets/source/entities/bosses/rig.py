"""Draws a large figure from outlined, shaded parts, which can be turned before they become pixels.

A point is (x, y) from the middle of the figure's feet, with y upward.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import ceil, cos, hypot, radians, sin

from drawing.canvas import SIDES, Canvas, noise, strip

Point = tuple[float, float]
Shape = list[Point]
Pixel = tuple[int, int]
Colour = str | tuple[int, ...]
# Four colours, dark first.
Ramp = Sequence[Colour]
# Each animation's frame length and pictures, by the name of its step.
Steps = dict[str, tuple[float, list[Canvas]]]

WIDTH, HEIGHT = 96, 72
IVORY = "defW"

ANGRY, SHUT, DIZZY, WINCE = strip("""
    KK.....  .......  .KKKKK.  .......
    KKKK...  .......  KWWWWWK  KKK....
    KWKKKKK  .......  KWKKKWK  ..KKK..
    KWWvKKK  K.....K  KWKWKWK  ....KKK
    KWWsKWK  .KKKKK.  KWWWKWK  ..KKK..
    .KKKKK.  .......  .KKKKK.  KKK....
""")


def oval(x: float, y: float, rx: float, ry: float) -> Shape:
    return [(x + rx * cos(radians(a)), y + ry * sin(radians(a))) for a in range(0, 360, 15)]


def limb(*joints: tuple[float, float, float]) -> list[Shape]:
    """A smooth, tapering stroke through joints of (x, y, radius)."""
    shapes = [oval(x, y, r, r) for x, y, r in joints]
    for (x, y, r), (u, v, s) in zip(joints, joints[1:]):
        length = hypot(u - x, v - y) or 1
        i, j = (y - v) / length, (u - x) / length
        shapes.append([(x + i * r, y + j * r), (u + i * s, v + j * s),
                       (u - i * s, v - j * s), (x - i * r, y - j * r)])
    return shapes


def spikes(base: Sequence[Point], lean: Point) -> list[Shape]:
    """A triangle on each stretch of a line, with its tip `lean` from that stretch's middle."""
    return [[(x, y), ((x + u) / 2 + lean[0], (y + v) / 2 + lean[1]), (u, v),
             ((x + u) / 2 - lean[0] / 2, (y + v) / 2 - lean[1] / 2)]
            for (x, y), (u, v) in zip(base, base[1:])]


def fill(polygon: Shape) -> set[Pixel]:
    """The pixels whose centres are inside."""
    pixels: set[Pixel] = set()
    edges = list(zip(polygon, polygon[1:] + polygon[:1]))
    rows = [y for _, y in polygon]
    for row in range(int(min(rows)) - 1, int(max(rows)) + 1):
        # The offset keeps a corner off the line, where rounding could differ between machines.
        at = row + 0.501
        cuts = sorted(x + (u - x) * (at - y) / (v - y) for (x, y), (u, v) in edges
                      if (y < at) != (v < at))
        for start, end in zip(cuts[::2], cuts[1::2]):
            pixels.update((x, row) for x in range(ceil(start - 0.501), ceil(end - 0.501)))
    return pixels


@dataclass(frozen=True)
class Rig:
    """A picture, and the joints between it and what is drawn next, innermost first."""

    image: Canvas = field(default_factory=lambda: Canvas(WIDTH, HEIGHT))
    joints: tuple[tuple[Point, float, Point], ...] = ()

    def joint(self, pivot: Point = (0, 0), turn: float = 0, move: Point = (0, 0)) -> "Rig":
        """The same picture, with parts turned anticlockwise by degrees and then moved."""
        return replace(self, joints=((pivot, radians(turn), move), *self.joints))

    def place(self, point: Point) -> Point:
        x, y = point
        for (u, v), turn, (right, up) in self.joints:
            x, y = (u + right + (x - u) * cos(turn) - (y - v) * sin(turn),
                    v + up + (x - u) * sin(turn) + (y - v) * cos(turn))
        return WIDTH / 2 + x, HEIGHT - 1 - y

    def pixels(self, shapes: Sequence[Shape]) -> set[Pixel]:
        """Nothing goes below the ground, where the last row is kept for the outline."""
        filled = (fill([self.place(point) for point in shape]) for shape in shapes)
        return {(x, y) for pixels in filled for x, y in pixels if y < HEIGHT - 1}

    def part(self, ramp: Ramp, *shapes: Shape, depth: int = 2, fur: int = 0,
             seam: Colour = "K") -> None:
        """Draw a part that is lit from the upper left.

        `depth` is that of its shadow, and `fur` how ragged its shading is. `seam` is the colour
        of its outline where that lies over another part.
        """
        pixels = self.pixels(shapes)
        for x, y in {(x + i, y + j) for x, y in pixels for i, j in SIDES} - pixels:
            is_inside = all(self.image.has(x + i, y + j) or (x + i, y + j) in pixels
                            for i, j in SIDES)
            self.image.set(x, y, seam if is_inside else "K")
        left, top = map(round, self.place((0, 0)))
        for x, y in pixels:
            tuft = int(noise(x - left) * (fur + 1))
            if depth > 1 and (x + depth // 4, y + (depth + tuft) // 3 + 1) not in pixels:
                shade = 0
            elif (x + depth // 2, y + depth + tuft) not in pixels:
                shade = 1
            elif (x - 1, y - 1 - depth // 3 - tuft) not in pixels:
                shade = 3
            else:
                is_hair = fur > 0 and noise(x - left, (y - top + tuft) // 3) < 0.04 * fur
                shade = 1 if is_hair else 2
            self.image.set(x, y, ramp[shade])

    def paint(self, colour: Colour, *shapes: Shape) -> None:
        """Colour some of what is already drawn."""
        for x, y in self.pixels(shapes):
            if self.image.has(x, y):
                self.image.set(x, y, colour)

    def line(self, colour: Colour, *points: Point) -> None:
        self.image.line([(int(x), int(y)) for x, y in map(self.place, points)], colour)

    def stamp(self, sprite: Canvas, at: Point) -> None:
        x, y = self.place(at)
        self.image.paste(sprite, round(x - sprite.w / 2), round(y - sprite.h / 2))

    def frame(self) -> Canvas:
        """The picture without the margins that leave its feet at the bottom centre."""
        drawn = [(x, y) for y, row in enumerate(self.image.rows)
                 for x, colour in enumerate(row) if colour[3]]
        side = min(min(x, WIDTH - 1 - x) for x, _ in drawn)
        return self.image.crop(side, drawn[0][1], WIDTH - 2 * side, HEIGHT - drawn[0][1])


def darker(ramp: Ramp) -> Ramp:
    """For the parts on a figure's far side."""
    return ramp[0], ramp[0], ramp[1], ramp[1]
