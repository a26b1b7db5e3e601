"""A small RGBA image with the drawing operations that the sprites need."""

from typing import NamedTuple

from drawing.palette import CLEAR, alpha, mix, rgba

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Head(NamedTuple):
    """Where a hat goes. The hat is mirrored first, and then turned clockwise by quarter turns."""

    x: int
    y: int
    mirrored: bool = False
    turns: int = 0


class Canvas:
    """Drawing methods change the image and return it; transforms return a new one."""

    def __init__(self, w, h, fill=".", wrap=False):
        self.w, self.h, self.wrap = w, h, wrap
        self.rows = [[rgba(fill)] * w for _ in range(h)]
        # It follows the pixels through `paste`, `copy`, `mirrored`, `rotated` and `mapped`.
        self.head = None

    def points(self):
        return ((x, y) for y in range(self.h) for x in range(self.w))

    def get(self, x, y):
        if self.wrap:
            x %= self.w
        return self.rows[y][x] if 0 <= x < self.w and 0 <= y < self.h else CLEAR

    def has(self, x, y):
        return self.get(x, y)[3] > 0

    # Drawing

    def set(self, x, y, colour):
        if self.wrap:
            x %= self.w
        if 0 <= x < self.w and 0 <= y < self.h:
            self.rows[y][x] = rgba(colour)
        return self

    def rect(self, x, y, w, h, colour):
        for j in range(y, y + h):
            for i in range(x, x + w):
                self.set(i, j, colour)
        return self

    def ellipse(self, cx, cy, rx, ry, colour):
        for y in range(int(cy - ry) - 1, int(cy + ry) + 2):
            for x in range(int(cx - rx) - 1, int(cx + rx) + 2):
                if ((x + 0.5 - cx) / rx) ** 2 + ((y + 0.5 - cy) / ry) ** 2 <= 1:
                    self.set(x, y, colour)
        return self

    def line(self, points, colour, width=1):
        """Join the points with a square brush."""
        for (x, y), (u, v) in zip(points, points[1:]):
            steps = max(abs(u - x), abs(v - y), 1)
            for n in range(steps + 1):
                at = round(x + (u - x) * n / steps), round(y + (v - y) * n / steps)
                self.rect(*at, width, width, colour)
        return self

    def paste(self, other, x=0, y=0):
        for i, j in other.points():
            if other.has(i, j):
                self.set(x + i, y + j, other.get(i, j))
        if other.head:
            self.head = other.head._replace(x=x + other.head.x, y=y + other.head.y)
        return self

    def with_head(self, *head):
        self.head = Head(*head)
        return self

    # Transforms

    def generate(self, w, h, pixel):
        """Return a new image whose colour at each point is `pixel(x, y)`."""
        out = Canvas(w, h)
        out.rows = [[rgba(pixel(x, y)) for x in range(w)] for y in range(h)]
        return out

    def crop(self, x, y, w, h):
        return self.generate(w, h, lambda i, j: self.get(x + i, y + j))

    def copy(self):
        return self.mapped(lambda colour: colour)

    def mirrored(self):
        out = self.generate(self.w, self.h, lambda x, y: self.get(self.w - 1 - x, y))
        if head := self.head:
            out.with_head(self.w - head.x, head.y, not head.mirrored, -head.turns % 4)
        return out

    def flipped(self):
        return self.generate(self.w, self.h, lambda x, y: self.get(x, self.h - 1 - y))

    def rotated(self, quarters=1):
        """Rotate clockwise by this many quarter turns."""
        out = self
        for _ in range(quarters % 4):
            head, out = out.head, out.flipped().transposed()
            if head:
                out.with_head(out.w - head.y, head.x, head.mirrored, (head.turns + 1) % 4)
        return out.copy()

    def transposed(self):
        """Swap the axes, which keeps the light at the upper left."""
        return self.generate(self.h, self.w, lambda x, y: self.get(y, x))

    def mapped(self, change):
        out = self.generate(
            self.w, self.h, lambda x, y: change(self.get(x, y)) if self.has(x, y) else CLEAR
        )
        out.head = self.head
        return out

    def recoloured(self, old, new):
        """Replace each colour of `old` with the one at the same place in `new`."""
        table = {rgba(a): rgba(b) for a, b in zip(old, new, strict=True)}
        return self.mapped(lambda c: table.get(c, c))

    def hazed(self, colour, amount):
        return self.mapped(lambda c: mix(c, colour, amount))

    def outlined(self, colour="K"):
        """Add an outline, which makes the image one pixel larger on every side."""
        def pixel(x, y):
            if self.has(x - 1, y - 1):
                return self.get(x - 1, y - 1)
            return colour if any(self.has(x - 1 + i, y - 1 + j) for i, j in SIDES) else CLEAR
        return self.generate(self.w + 2, self.h + 2, pixel)


def strip(text):
    """Read sprites written side by side as rows of palette characters, split by spaces."""
    lines = [line.split() for line in text.strip().splitlines()]
    sprites = []
    for rows in zip(*lines, strict=True):
        if len({len(row) for row in rows}) != 1:
            raise ValueError("rows differ in length:\n" + "\n".join(rows))
        sprite = Canvas(len(rows[0]), len(rows))
        sprite.rows = [[rgba(c) for c in row] for row in rows]
        sprites.append(sprite)
    return sprites


def art(text):
    (sprite,) = strip(text)
    return sprite


def bottom_centred(sprite, w=16, h=16):
    """Put a sprite at the bottom centre of a frame."""
    return Canvas(w, h).paste(sprite, (w - sprite.w) // 2, h - sprite.h)


def centred(sprite, w=16, h=16):
    return Canvas(w, h).paste(sprite, (w - sprite.w) // 2, (h - sprite.h) // 2)


def orb(w, h, ramp):
    """An ellipse lit from the upper left in four colours, dark first."""
    out = Canvas(w, h).ellipse(w / 2, h / 2, w / 2, h / 2, ramp[0])
    lit = out.copy()
    patches = (0.44, 0.4, 0.47), (0.39, 0.31, 0.3), (0.32, 0.22, 0.11)
    for colour, (x, y, size) in zip(ramp[1:], patches):
        lit.ellipse(w * x, h * y, w * size, h * size, colour)
    return out.generate(w, h, lambda x, y: lit.get(x, y) if out.has(x, y) else CLEAR)


def bubble(w, h, ramp):
    """A see-through ellipse with a bright rim and a glint; `ramp` is three colours, dark first."""
    out = Canvas(w, h)
    for inset, colour, opacity in ((0, 0, 255), (1, 2, 230), (2, 1, 130), (3.5, 1, 45)):
        out.ellipse(w / 2, h / 2, w / 2 - inset, h / 2 - inset, alpha(ramp[colour], opacity))
    x, y = round(w * 0.2), round(h * 0.2)
    return out.line([(x, y + 3), (x, y + 2), (x + 2, y), (x + 3, y)], "W")


def cloud(w, h, puffs, ramp):
    """Each puff is (x, y, radius); `ramp` is three colours, dark first."""
    out = Canvas(w, h)
    for inset, colour in enumerate(ramp):
        for x, y, radius in (puff for puff in puffs if puff[2] > inset):
            rx, ry = radius - 0.9 * inset, radius - inset
            out.ellipse(x - 0.4 * inset, y - 0.9 * inset, rx, ry, colour)
    return out


def noise(*numbers):
    """Hash some integers to a value in [0, 1)."""
    n = 0x9E3779B9
    for number in numbers:
        n = (n ^ number) * 0x85EBCA6B & 0xFFFFFFFF
        n = (n ^ n >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        n ^= n >> 13
    return n / 2**32
