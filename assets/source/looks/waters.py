"""Water to swim in: see-through, and plain enough to fill a screen."""

from math import sin, tau

from drawing.canvas import Canvas
from drawing.palette import alpha, mix


def add(sheet, ramp):
    """`ramp` is four colours, from the depths to the foam."""
    deep, shallow, light, foam = ramp
    body = alpha(mix(deep, shallow, 0.45), 170)
    ripple = alpha(mix(deep, shallow, 0.8), 170)
    water = Canvas(16, 16, body).rect(2, 11, 4, 1, ripple).rect(10, 3, 3, 1, ripple)
    sheet.tile("water", water)

    def waves(phase):
        out = water.copy()
        for x in range(16):
            swell = sin(tau * (x / 16 - phase))
            top = 2 + round(1.2 * swell)
            out.rect(x, 0, 1, top, ".").rect(x, top, 1, 8 - top - round(swell), alpha(shallow, 180))
            out.rect(x, top, 1, 3, alpha(light, 205))
            out.rect(x, top, 1, 1 + (swell < -0.7), alpha(foam, 240))
        return out

    sheet.animation("waves", 0.14, [waves(n / 6) for n in range(6)], tiles=True)
