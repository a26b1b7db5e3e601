"""The picture of the islands while it is being drawn: its ground, and the props that stand on it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from drawing.canvas import Canvas, noise
from drawing.palette import Colour, alpha, mix
from world_map.mask import HEIGHT, WIDTH, Mask, pattern, rect, union

ROUTE = Path(__file__).resolve().parents[3] / "shared/src/modes/campaign/route.txt"
CHEQUER = pattern(2, 2, lambda x, y: x == y)
CRACKS = pattern(64, 1, lambda x, _: noise(x // 2, 3) < 0.3)
RIDGES = pattern(64, 1, lambda x, _: noise(x // 2, 3) > 0.82)

Ramp = Sequence[Colour]


class Ground(NamedTuple):
    """Each has three colours, dark first."""

    top: Ramp
    cliff: Ramp


class Land:
    def __init__(self) -> None:
        self.image = Canvas(WIDTH, HEIGHT)
        self.props: list[tuple[int, int, Canvas]] = []
        # The name of each moving sprite, and its middle.
        self.scenery: list[tuple[str, int, int]] = []
        rows = ROUTE.read_text().splitlines()
        cells = [(16 * x, 16 * y, c) for y, row in enumerate(rows) for x, c in enumerate(row) if c != "."]
        # A marker needs room for its flag, its gems and its medal.
        self.taken = union(
            rect(x - 14, y - 10, 46, 36) if c in "S@" else rect(x, y, 16, 16) for x, y, c in cells)

    def fill(self, shape: Mask, colour: Colour) -> None:
        shape.paint(self.image, colour)

    def blend(self, shape: Mask, colour: Colour) -> None:
        """Fill a shape, with a dithered edge."""
        self.fill(shape | shape.grown(2) & CHEQUER, colour)

    def shallows(self, shape: Mask) -> None:
        near = shape.grown(6)
        self.fill(near.grown(8), alpha("y", 60))
        self.fill(near, alpha("y", 150))
        self.fill(shape.grown(2), "q")

    def plateau(self, top: Mask, height: int, ground: Ground) -> None:
        """Draw flat ground, and the cliff below it."""
        body = top.lowered(height)
        self.fill(body.grown(1), mix(ground.cliff[0], "K", 0.45))
        self.fill(body, ground.cliff[1])
        self.fill(body & RIDGES, ground.cliff[2])
        foot = body - top.lowered(height - 1 - height // 4)
        self.fill(body & CRACKS - top.lowered(height // 3) | foot | top.lowered(1), ground.cliff[0])
        self.fill(top, ground.top[1])
        self.fill(top - top.moved(0, -2), ground.top[0])
        self.fill(top - top.moved(1, 1), ground.top[2])

    def hill(self, top: Mask, height: int, ground: Ground) -> None:
        """A plateau on land, whose cliff nothing may stand on."""
        self.plateau(top, height, ground)
        self.taken |= top.lowered(height) - top.shrunk(1)

    def pool(self, shape: Mask, bank: Colour, ramp: Ramp) -> None:
        """Sink water or lava into the ground. `ramp` is its deep, its shallow and its glint."""
        self.fill(shape, bank)
        surface = shape & shape.moved(0, 3)
        self.fill(surface, ramp[1])
        self.fill(surface.shrunk(3), ramp[0])
        self.fill(surface - surface.moved(0, -1), ramp[2])
        glints = pattern(32, 14, lambda x, y: (y == 3 and x < 5) or (y == 10 and 17 < x < 21))
        self.fill(surface.shrunk(3) & glints, ramp[1])
        self.taken |= shape

    def put(self, prop: Canvas, x: int, y: int) -> None:
        """Stand a prop on this point."""
        self.props.append((y, x, prop))
        self.taken |= rect(x - prop.w // 2, y - prop.h * 2 // 3, prop.w, prop.h * 2 // 3)

    def scatter(self, props: Sequence[Canvas], where: Mask, pitch: int, share: float = 1) -> None:
        """Put props on a jittered grid, wherever they stand on `where` and hide nothing."""
        first, taken = len(self.props), self.taken
        for row, top in enumerate(range(0, HEIGHT, pitch * 3 // 4)):
            for left in range(row % 2 * pitch // 2, WIDTH, pitch) if where.rows[top] else ():
                prop = props[int(noise(left, top, 1) * len(props))]
                x, y = (at + int(noise(left, top, n) * pitch * 0.4) for n, at in enumerate((left, top), 2))
                if (noise(left, top, 4) < share and where.covers(x - prop.w // 2, y - 3, prop.w, 3)
                        and not taken.touches(x - prop.w // 2 + 1, y - prop.h + 3, prop.w - 2, prop.h - 3)):
                    self.props.append((y, x, prop))
        rows = list(taken.rows)
        for y, x, prop in self.props[first:]:
            for row in range(max(y - prop.h, 0), y):
                rows[row] |= ((1 << prop.w) - 1) << x - prop.w // 2
        self.taken = Mask(tuple(rows))

    def finish(self) -> Canvas:
        for y, x, prop in sorted(self.props, key=lambda it: it[:2]):
            self.image.paste(prop, x - prop.w // 2, y - prop.h)
        return self.image
