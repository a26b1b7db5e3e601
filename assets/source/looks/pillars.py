"""A pillar two cells wide, as scenery: its top, a shaft that repeats, and its foot."""

from collections.abc import Callable, Sequence
from math import sin, tau

from drawing.canvas import Canvas
from drawing.palette import Colour, mix

# From left to right, the shade of each part of a round shaft.
ROUND = (1, 2, 3, 3, 2, 2, 2, 1, 1, 1, 0, 0)


def shaft(ramp: Sequence[Colour], half: Callable[[int], float],
          shade: Callable[[int, int], int]) -> Canvas:
    """`half` is the half width in each row, and `shade` lightens or darkens a pixel by steps."""
    out = Canvas(32, 48)
    for y in range(out.h):
        reach = min(16, round(half(y)))
        for x in range(16 - reach, 16 + reach):
            tone = ROUND[(x - 16 + reach) * len(ROUND) // (2 * reach)] + shade(x, y % 16)
            out.set(x, y, ramp[max(0, min(3, tone))])
    return out


def flare(y: int) -> float:
    """The half width of a shaft that spreads at both ends."""
    return 11 + 5 * (max(0, y - 35, 9 - y) / 12) ** 2


def trunk(ramp: Sequence[Colour]) -> Canvas:
    """`ramp` is four colours, dark first."""
    def furrow(x: int, y: int) -> int:
        across = x + round(sin(tau * (y / 16 + x // 5 * 0.37)))
        return -(across % 5 == 0 and (y + across * 3) % 16 > 2)

    out = shaft(ramp, flare, furrow)
    for x in (7, 16, 24):
        out.line([(x, 47), (x + (16 - x) // 5, 41)], ramp[0]).rect(x - 1, 45, 3, 3, ramp[0])
    return out


def column(ramp: Sequence[Colour]) -> Canvas:
    """Fluted stone between two slabs."""
    out = shaft(ramp, lambda y: 11, lambda x, y: -(x % 4 == 0 or y == 15))
    for y, half in ((0, 15), (4, 13), (40, 13), (44, 15)):
        out.rect(16 - half, y, 2 * half, 4, ramp[2]).rect(16 - half, y, 2 * half, 1, ramp[3])
        out.rect(16 - half, y + 3, 2 * half, 1, ramp[0]).rect(12 + half, y + 1, 4, 2, ramp[1])
    return out


def from_wall(wall: Sequence[Colour]) -> Canvas:
    """A column of the three colours of a wall."""
    return column((*wall, mix(wall[2], "W", 0.15)))
