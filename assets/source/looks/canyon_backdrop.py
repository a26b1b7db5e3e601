"""The canyon's backdrop: mesas against a low sun, and blowing sand."""

from collections.abc import Sequence

from drawing.canvas import Canvas, art, noise
from drawing.palette import Colour, alpha, mix, rgb
from drawing.sheet import Sheet
from looks import backdrop
from looks.backdrop import WIDTH, layer, ridge, wave

GLOW = rgb(0xFFD9A0)
SHADOW = rgb(0x5B3A66)
ROSE = rgb(0xE89A8C)

SAGUARO = art("""
    ...KK...
    ...KK...
    ...KK..K
    K..KK..K
    K..KK..K
    K..KKKK.
    .KKKK...
    ...KK...
    ...KK...
    ...KK...
    ...KK...
""")


def sky() -> Canvas:
    return backdrop.sky((rgb(0x7468B0), rgb(0xB582B4), rgb(0xF0A19A), GLOW, mix(GLOW, "W", 0.4)), 6)


def tones(depth: float) -> list[Colour]:
    """The shade, the beds, the body and the sunlit side of rock at some distance."""
    body = mix(ROSE, SHADOW, depth)
    return [mix(body, SHADOW, 0.2), mix(body, SHADOW, 0.09), body, mix(body, rgb(0xFFB47E), 0.42)]


def mesa(out: Canvas, cx: int, top: int, half: int, cliff: int, ramp: Sequence[Colour]) -> None:
    """A flat top on stepped cliffs this high, above a slope of scree. The sun is on its right."""
    left = right = float(half)
    for y in range(top, out.h):
        down = y - top
        if down > cliff:
            left, right = left + 1.1 + noise(cx, y // 3), right + 1.1 + noise(cx, y // 3, 1)
        elif down in (1, 3) or down % 7 == 0:
            left, right = left + noise(cx, y) * 2.2, right + noise(cx, y, 1) * 2.2
        first, last = cx - round(left), cx + round(right)
        lit = 2 + (3 + half * 0.25) * noise(cx, down // 7, 2) + max(0, down - cliff) * 0.5
        for x in range(first, last + 1):
            gully = noise(cx, (x + down // 12) // 3)
            if down == 0 or last - x < lit:
                shade = 3
            elif 3 < down < cliff * (0.5 + gully * 2) and gully < 0.27:
                shade = 0
            else:
                shade = 1 if (y + x // 23 % 2) % 9 in (0, 1, 4) else 2
            out.set(x, y, ramp[shade])


def horizon() -> Canvas:
    out = layer(150)
    haze, far = ([mix(it, GLOW, amount) for it in tones(0.1)] for amount in (0.55, 0.16))
    for shape in ((20, 44, 30, 8), (120, 50, 16, 6), (215, 46, 36, 7), (310, 52, 12, 5)):
        mesa(out, *shape, haze)
    for shape in ((72, 12, 24, 30), (112, 24, 2, 22), (178, 36, 9, 16), (352, 22, 15, 26)):
        mesa(out, *shape, far)
    ridge(out, 76, ((3, 1.5, 0.2),), far[2], far[3])
    return out


def arch(out: Canvas, cx: int, top: int, ramp: Sequence[Colour]) -> None:
    rock = layer(out.h)
    mesa(rock, cx, top, 26, 40, ramp)
    hole = layer(out.h).ellipse(cx, top + 34, 18, 25, "K").ellipse(cx + 4, top + 22, 15, 12, "K")
    for x, y in rock.points():
        if rock.has(x, y) and not (hole.has(x, y) and y < top + 46):
            out.set(x, y, ramp[3] if hole.has(x + 2, y) and y < top + 46 else rock.get(x, y))


def buttes() -> Canvas:
    out, ramp = layer(124), tones(0.44)
    for shape in ((22, 8, 11, 40), (44, 26, 2, 26), (268, 34, 20, 18)):
        mesa(out, *shape, ramp)
    arch(out, 150, 14, ramp)
    tops = ridge(out, 66, ((2, 3, 0.3), (5, 2, 0.1)), ramp[2], ramp[3])
    for n in range(50):
        x = int(noise(n, 7) * WIDTH)
        out.rect(x, tops[x] + 5 + int(noise(n, 8) * 40), 5 + n % 9, 1, ramp[1 + 2 * (n % 4 == 0)])
    for x in (88, 101, 215, 330):
        out.paste(SAGUARO.recoloured("K", ramp[:1]), x, tops[x] - 8)
    return out


def dunes() -> Canvas:
    out = layer(64)
    for n, depth in enumerate((0.64, 0.76, 0.87, 0.98)):
        ramp, terms = tones(depth), ((3 + n, 5 - n, n * 0.37), (7 + n, 1.5, n / 5))
        tops = ridge(out, 16 + 13 * n, terms, ramp[2])
        for x, top in enumerate(tops):
            # The slopes that face the sun.
            slope = wave(x + 1, *terms) - wave(x, *terms)
            out.rect(x, top, 1, 1 + max(0, round(slope * 11)), mix(ramp[2], ramp[3], 0.6))
        for x in range(20 + 31 * n, WIDTH, 83):
            for dx in range(-3, 4):
                out.line([(x, tops[x] + 1), (x + dx, tops[x] - 5 + abs(dx))], ramp[0])
    return out.rect(0, 62, WIDTH, 2, ramp[2])


def layers() -> tuple[Canvas, ...]:
    return horizon(), buttes(), dunes()


def sun() -> Canvas:
    out = Canvas(128, 128)
    for radius, opacity in ((64, 26), (50, 56), (38, 100)):
        out.ellipse(64, 64, radius, radius, alpha(mix(GLOW, "W", 0.3), opacity))
    out.ellipse(64, 64, 28, 28, mix("f", "v", 0.3))
    return out.ellipse(64, 64, 26, 26, mix("f", "W", 0.6))


def add_weather(sheet: Sheet) -> None:
    sheet.frame("backdrop-sun", sun())
    streaks = [backdrop.wisp(96, seed, alpha(rgb(0xFFC9B0), 150)) for seed in range(3)]
    sheet.animation("backdrop-streak", 1, streaks)
    sheet.animation("backdrop-dust", 1, [backdrop.wisp(120, n, alpha(GLOW, 44)) for n in (4, 5)])
    grains = [Canvas(7, 1).rect(0, 0, length, 1, alpha("f", 90)).rect(0, 0, 2, 1, alpha("f", 190))
              for length in (7, 4, 2)]
    sheet.animation("backdrop-sand", 1, grains)
