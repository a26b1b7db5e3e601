"""Building blocks for skies and for parallax layers that wrap horizontally."""

from math import sin, tau

from drawing.canvas import Canvas, noise
from drawing.palette import Colour, mix

WIDTH = 384


def sky(stops, bands=7):
    """A banded gradient through `stops`, from the top down."""
    colours = [mix(a, b, n / bands) for a, b in zip(stops, stops[1:]) for n in range(bands)]
    out = Canvas(8, 270)
    for n, colour in enumerate(colours):
        top = n * 230 // len(colours)
        out.rect(0, top, 8, 270, colour)
    return out


def layer(height):
    return Canvas(WIDTH, height, wrap=True)


def wave(x, *terms):
    """A sum of sines, each (cycles across the layer, amplitude, phase)."""
    return sum(size * sin(tau * (cycles * x / WIDTH + phase)) for cycles, size, phase in terms)


def ridge(out, level, terms, colour, crest=None):
    """Fill from a rolling line to the bottom, and return the line's height at each x."""
    tops = [round(level + wave(x, *terms)) for x in range(WIDTH)]
    for x, top in enumerate(tops):
        out.rect(x, top, 1, out.h - top, colour)
        if crest:
            out.rect(x, top, 1, 2, crest)
    return tops


def peak(out, cx, top, slope, colours, cap=None):
    """A craggy cone. `colours` and `cap` (snow on the summit) are (lit, shaded)."""
    left = right = spine = 0.0
    for y in range(top, out.h):
        step = (y - top) // 5
        left += slope * (0.4 + 1.2 * noise(cx, step, 1))
        right += slope * (0.4 + 1.2 * noise(cx, step, 2))
        spine += slope * (0.8 if noise(cx, step, 3) < 0.55 else -0.6)
        for x in range(cx - round(left), cx + round(right) + 1):
            snowy = cap and y - top < 15 + abs((x - cx) % 10 - 5) + 4 * noise(cx, x // 5)
            out.set(x, y, (cap if snowy else colours)[x > cx + spine])


def wisp(width: int, seed: int, colour: Colour) -> Canvas:
    """A few thin, overlapping streaks of cloud or dust."""
    out = Canvas(width, 12)
    for n in range(4):
        half = width * (0.16 + 0.2 * noise(seed, n))
        x = half + (width - 2 * half) * noise(seed, n, 1)
        out.ellipse(x, 3 + 2 * n, half, 1.3 + noise(seed, n, 2), colour)
    return out
