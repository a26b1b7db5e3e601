"""A blast's flames, cut from one wavy beam so that the pieces join in every frame."""

from math import hypot, sin, tau

from drawing.canvas import Canvas

# Half the beam's width, the height of its waves, and its colours from the edge inwards. The dark
# edge shows on a floor that is as light as the flame.
STAGES = (
    (5.2, 0.6, "atuvW"),
    (7.0, 0.9, "astuvvW"),
    (6.8, 1.1, "asttuvW"),
    (5.4, 1.1, "astuvv"),
    (3.4, 1.2, "atuv"),
)


def beam(stage, along, across):
    """How deep a point is inside a beam; `across` is measured from its middle."""
    half, wave, _ = STAGES[stage]
    phase = tau * along / 16
    side = 1 if across > 0 else -1
    if stage == len(STAGES) - 1:
        return half + 0.9 * sin(2 * phase + 1) - abs(across - wave * sin(phase))
    ripple = 0.75 * sin(2 * phase + 2.3 * stage + side) + 0.35 * sin(3 * phase - stage * side)
    return half + wave * ripple - abs(across)


def painted(stage, depth):
    colours = STAGES[stage][2]

    def pixel(x, y):
        inside = depth(x + 0.5, y + 0.5)
        return colours[min(int(inside), len(colours) - 1)] if inside > 0 else "."
    return Canvas(16, 16).generate(16, 16, pixel)


def pieces(stage):
    half = STAGES[stage][0]

    def across(x, y):
        return beam(stage, x, y - 8)

    def tip(x, y):
        return across(x, y) - (half + 0.3) * (max(0, x - 4) / 12) ** 2.6

    def junction(x, y):
        dx, dy = abs(x - 8), abs(y - 8)
        ball = min(half + 2.5, 7.5) - hypot(dx, dy)
        if max(dx, dy) > 7:  # The edges must match the arms that they meet.
            return across(x, y) if dx > dy else across(y, x)
        return max(across(x, y), across(y, x), ball)

    body = painted(stage, across)
    right = painted(stage, tip)
    left = painted(stage, lambda x, y: across(x, y) + tip(16 - x, y) - across(16 - x, y))
    return {
        "flame": painted(stage, junction), "flame-across": body, "flame-upright": body.transposed(),
        "flame-left": left, "flame-right": right,
        "flame-up": left.transposed(), "flame-down": right.transposed(),
    }


def add(sheet):
    stages = [pieces(stage) for stage in range(len(STAGES))]
    for name in stages[0]:
        sheet.animation(name, 0.1, [stage[name] for stage in stages])
