"""Shapes as large as the map. A row is the bits of one integer, which keeps them fast."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import sqrt

from drawing.canvas import Canvas, noise
from drawing.palette import Colour, rgba

WIDTH, HEIGHT = 1024, 576
FULL_ROW = (1 << WIDTH) - 1

Point = tuple[float, float]


def span(left: float, right: float) -> int:
    first, end = max(round(left), 0), min(round(right), WIDTH)
    return ((1 << end - first) - 1) << first if end > first else 0


@dataclass(frozen=True)
class Mask:
    rows: tuple[int, ...] = (0,) * HEIGHT

    def __or__(self, other: "Mask") -> "Mask":
        return Mask(tuple(a | b for a, b in zip(self.rows, other.rows)))

    def __and__(self, other: "Mask") -> "Mask":
        return Mask(tuple(a & b for a, b in zip(self.rows, other.rows)))

    def __sub__(self, other: "Mask") -> "Mask":
        return Mask(tuple(a & ~b for a, b in zip(self.rows, other.rows)))

    def moved(self, right: int, down: int) -> "Mask":
        rows = ((0,) * down + self.rows)[:HEIGHT] if down >= 0 else self.rows[-down:] + (0,) * -down
        return Mask(tuple((r << right & FULL_ROW) if right >= 0 else r >> -right for r in rows))

    def lowered(self, depth: int) -> "Mask":
        """Everything that it covers while it moves down."""
        return union(self.moved(0, down) for down in range(depth + 1))

    def grown(self, pixels: int) -> "Mask":
        out = self
        # Diamonds and squares in turn make a rounder edge than either.
        for step in range(pixels):
            wide = out | out.moved(1, 0) | out.moved(-1, 0)
            tall = wide if step % 2 else out
            out = wide | tall.moved(0, 1) | tall.moved(0, -1)
        return out

    def shrunk(self, pixels: int) -> "Mask":
        return self - (EVERYWHERE - self).grown(pixels)

    def covers(self, x: int, y: int, w: int, h: int) -> bool:
        return y >= 0 and all(row & span(x, x + w) == span(x, x + w) for row in self.rows[y:y + h])

    def touches(self, x: int, y: int, w: int, h: int) -> bool:
        return any(row & span(x, x + w) for row in self.rows[max(y, 0):y + h])

    def paint(self, image: Canvas, colour: Colour) -> None:
        pixel = [rgba(colour)]
        for row, bits in zip(image.rows, self.rows):
            for run in re.finditer("1+", f"{bits:b}"[::-1]):
                row[run.start():run.end()] = pixel * len(run[0])


EVERYWHERE = Mask((FULL_ROW,) * HEIGHT)


def union(masks: Iterable[Mask]) -> Mask:
    out = Mask()
    for mask in masks:
        out |= mask
    return out


def pattern(w: int, h: int, is_set: Callable[[int, int], bool]) -> Mask:
    """A tile of this size, repeated. Its width must divide the map's."""
    repeat = FULL_ROW // ((1 << w) - 1)
    tile = [repeat * sum(1 << x for x in range(w) if is_set(x, y)) for y in range(h)]
    return Mask(tuple(tile[y % h] for y in range(HEIGHT)))


def rect(x: int, y: int, w: int, h: int) -> Mask:
    return Mask(tuple(span(x, x + w) if y <= row < y + h else 0 for row in range(HEIGHT)))


def oval(x: float, y: float, rx: float, ry: float) -> Mask:
    def row(at: int) -> int:
        half = rx * sqrt(max(0, 1 - ((at + 0.5 - y) / ry) ** 2))
        return span(x - half, x + half)
    return Mask(tuple(row(at) if abs(at - y) <= ry else 0 for at in range(HEIGHT)))


def polygon(points: list[Point]) -> Mask:
    crossings: list[list[float]] = [[] for _ in range(HEIGHT)]
    for (x, y), (u, v) in zip(points, points[1:] + points[:1]):
        for row in range(max(round(min(y, v)), 0), min(round(max(y, v)), HEIGHT)):
            crossings[row].append(x + (u - x) * (row + 0.5 - y) / (v - y))
    rows = (sorted(row) for row in crossings)
    return Mask(tuple(sum(map(span, row[::2], row[1::2])) for row in rows))


def blob(*numbers: int, roughness: float = 0.2) -> Mask:
    """A shape with a natural edge, through the points x, y, x, y and so on."""
    points: list[Point] = list(zip(numbers[::2], numbers[1::2]))
    for _ in range(2):
        bent = []
        for (x, y), (u, v) in zip(points, points[1:] + points[:1]):
            bend = (noise(round(x), round(y)) - 0.5) * 2 * roughness
            bent += [(x, y), ((x + u) / 2 + (v - y) * bend, (y + v) / 2 - (u - x) * bend)]
        points = bent
    for _ in range(2):
        pairs = zip(points, points[1:] + points[:1])
        points = [(x + (u - x) * t, y + (v - y) * t) for (x, y), (u, v) in pairs for t in (0.25, 0.75)]
    return polygon(points)


def patch(x: int, y: int, rx: int, ry: int) -> Mask:
    """A blob that roughly fills an oval."""
    ring = ((-1, 0), (-0.6, -0.85), (0.55, -0.9), (1, 0), (0.6, 0.9), (-0.55, 0.85))
    return blob(*(round(n) for i, j in ring for n in (x + i * rx, y + j * ry)), roughness=0.22)
