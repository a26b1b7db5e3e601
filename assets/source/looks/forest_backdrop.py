"""The forest's backdrop: trunks that go up without end in mist, with rain and shafts of light."""

from collections.abc import Sequence
from math import cos, sin, tau

from drawing.canvas import Canvas, noise, strip
from drawing.palette import Colour, alpha, mix, rgb
from drawing.sheet import Sheet
from looks import backdrop
from looks.backdrop import WIDTH, layer, ridge
from looks.scenery import lobes

MIST = rgb(0x9CCBA8)
DEEP = rgb(0x1C4450)
# The heights of a layer's base, and of the part that repeats above it.
BASE, PERIOD = 112, 176

LEAVES = strip("""
    ..jj  jj..  .dd.
    .jji  ijj.  ddcc
    ii..  ..ih  ..c.
""")


def tone(depth: float) -> Colour:
    return mix(MIST, DEEP, depth)


def sky() -> Canvas:
    return backdrop.sky((tone(0.62), tone(0.34), tone(0.06), mix(MIST, "k", 0.4)), 6)


def frond(out: Canvas, x: int, y: int, length: float, lean: float, ramp: Sequence[Colour]) -> None:
    """A fern's leaf that curls over towards its lean. `ramp` is two colours, dark first."""
    u, v = float(x), float(y)
    for n in range(round(length)):
        along = n / length
        angle = lean * (0.7 + 2.6 * along * along)
        u, v = u + sin(angle), v - cos(angle)
        if n % 2 and along > 0.2:
            reach = 0.6 + length * 0.17 * (1 - along)
            ends = [(round(u + side * reach * cos(angle)), round(v + side * reach * sin(angle)))
                    for side in (-1, 1)]
            out.line(ends, ramp[0])
        out.set(round(u), round(v), ramp[1])


def trunk(out: Canvas, cx: int, half: float, ground: int, ramp: Sequence[Colour]) -> None:
    """From the top of the image to spreading roots. Above those it repeats after PERIOD rows."""
    for y in range(ground + 6):
        middle = cx + round(2 * sin(tau * (y / PERIOD + cx / 50)))
        reach = round(half + half * 0.9 * (max(0, y - ground + 34) / 36) ** 3)
        for dx in range(-reach, reach):
            across = (dx + reach) / (2 * reach)
            shade = 0 if across < 0.3 else 1 if across < 0.8 else 2
            groove = round(across * half * 2 + sin(tau * (y * 4 / PERIOD + noise(cx, dx // 6))))
            if half > 7 and groove % 6 == 0 and noise(cx, groove, y % PERIOD // 16) < 0.7:
                shade = max(0, shade - 1) if shade else 1
            out.set(middle + dx, y, ramp[shade])


def foliage(out: Canvas, cx: int, cy: int, half: int, ramp: Sequence[Colour]) -> None:
    """A flat mass of leaves, with moss hanging from it."""
    for dx in range(4 - half, half - 4, 3):
        if noise(cx, dx, 1) < 0.5:
            out.rect(cx + dx, cy, 1, 10 + int(noise(cx, dx) * 22), ramp[0])
    clumps = []
    for n in range(half):
        dx = round((noise(cx, n, 2) * 2 - 1) * half)
        dy = round((noise(cx, n, 3) * 1.4 - 1) * (1 - abs(dx) / half) * half * 0.5)
        clumps.append((cx + dx, cy + dy, 4.5 + 4 * noise(cx, n, 4)))
    lobes(out, sorted(clumps, key=lambda it: -it[1]), ramp, 1.0)


def far_trees() -> Canvas:
    out = layer(PERIOD + BASE)
    for count, half, depth, ground in ((15, 2, 0.28, 196), (9, 4.5, 0.42, 208)):
        bark = tone(depth), tone(depth), tone(depth - 0.06)
        leaves = [mix(tone(depth + step), "i", 0.12) for step in (0.05, 0.0, -0.05)]
        for n in range(count):
            x = n * WIDTH // count + int(noise(n, count) * 20)
            trunk(out, x, half + noise(n, 3) * 1.5, ground, bark)
        for n in range(count):
            x = n * WIDTH // count + int(noise(n, count) * 20)
            foliage(out, x, 26 + int(n * 0.382 % 1 * 100), 24, leaves)
        thicket = [(n * 12, ground + int(noise(n, depth > 0.3) * 9), 7 + 4 * noise(n, 6))
                   for n in range(WIDTH // 12)]
        lobes(out.rect(0, ground + 6, WIDTH, BASE, bark[0]), thicket, bark, 0.8)
    return out


def giants() -> Canvas:
    out = layer(PERIOD + BASE)
    bark = tone(0.72), tone(0.64), mix(tone(0.52), "k", 0.08)
    leaves = [mix(tone(depth), "h", 0.3) for depth in (0.82, 0.7, 0.56)]
    ground = PERIOD + 54
    for x, half, side, height in ((48, 17, 1, 74), (176, 10, -1, 104), (286, 21, 1, 36)):
        for n in range(40):
            at = x + side * (half - 4 + n), height + 30 - round(22 * (n / 40) ** 1.7)
            out.ellipse(*at, 2, 5 - n / 12, bark[0])
        trunk(out, x, half, ground, bark)
        for y in range(0, PERIOD - 12, 4):
            if noise(x, y // 16) < 0.45:
                lobes(out, [(x - half + 3 + int(noise(x, y) * 5), y + 6, 3.2)], leaves, 0.6)
        foliage(out, x + side * (half + 30), height, 30, leaves)
        out.ellipse(x + 2, PERIOD + 8, half / 4 + 1, half / 3 + 2, bark[2])
        out.ellipse(x + 1.5, PERIOD + 8, half / 4, half / 3 + 1, tone(0.85))
    tops = ridge(out, ground, ((3, 3, 0.1), (7, 1.5, 0.4)), leaves[1], leaves[2])
    for n in range(16):
        x = int(noise(n, 31) * WIDTH)
        for lean in (-0.6, -0.2, 0.25, 0.6):
            frond(out, x, tops[x] + 3, 14, lean, leaves[1:])
    return out


def undergrowth() -> Canvas:
    out = layer(76)
    ramp = [mix(tone(depth), "g", 0.3) for depth in (1, 0.9, 0.76)]
    for n in range(9):
        x = n * WIDTH // 9 + int(noise(n, 41) * 24)
        for lean in (-0.7, 0.7, -0.4, 0.4, 0.1):
            frond(out, x, 44, 26 + 12 * noise(n, 42) - 6 * abs(lean), lean, ramp[1:])
    bushes = [(n * WIDTH // 26, 44 + int(noise(n, 9) * 8), 8 + 4 * noise(n, 10)) for n in range(26)]
    lobes(out.rect(0, 48, WIDTH, 28, ramp[0]), bushes, ramp, 0.8)
    for n in range(3):
        ridge(out, 58 + 6 * n, ((16, 1.5, n / 3),), mix(ramp[0], "K", 0.14 * (n + 1)))
    return out


def shaft() -> Canvas:
    """Rays that slant as the rain does, and fade out at both ends."""
    out = Canvas(100, 224)
    for y in range(out.h):
        strength = min(4, y // 10, (out.h - y) // 26)
        for start, width, steps in ((0, 24, 1), (5, 13, 2), (29, 6, 2), (39, 3, 1)):
            if strength:
                glow = alpha(mix("v", "W", 0.45), 10 * strength * steps)
                out.rect(start + (out.h - y) // 4, y, width, 1, glow)
    return out


def add(sheet: Sheet) -> None:
    for number, whole in enumerate((far_trees(), giants()), 1):
        sheet.frame(f"backdrop-{number}", whole.crop(0, PERIOD, WIDTH, BASE))
        sheet.frame(f"backdrop-{number}-above", whole.crop(0, 0, WIDTH, PERIOD))
    sheet.frame("backdrop-3", undergrowth())
    sheet.frame("backdrop-shaft", shaft())
    drops = [Canvas(3, 12).line([(2, 0), (3 - length // 4, length - 1)], alpha("q", opacity))
             for length, opacity in ((12, 110), (8, 80))]
    sheet.animation("backdrop-rain", 1, drops)
    sheet.animation("backdrop-leaf", 1, [leaf.hazed(MIST, 0.2) for leaf in LEAVES])
