"""The glacier's backdrop: moonlit peaks and a wall of ice, under an aurora and falling snow."""

from math import pi, sin, tau

from drawing.canvas import Canvas, art, noise, strip
from drawing.palette import Colour, alpha, mix, rgb
from drawing.sheet import Sheet
from looks import backdrop
from looks.backdrop import WIDTH, layer, peak, ridge

NIGHT = rgb(0x141A45)
HAZE = rgb(0x3F62A6)
MOONLIGHT = rgb(0xA5C4EE)

FLAKES = strip("""
    .W.  WW.  ...  ...
    WWW  WW.  .W.  WW.
    .W.  ...  ...  WW.
""")


def sky() -> Canvas:
    return backdrop.sky((NIGHT, rgb(0x1D2C66), rgb(0x2A4C8A), rgb(0x3F7FA6)), 6)


def lit(amount: float) -> Colour:
    """The haze in moonlight, or in shadow if `amount` is negative."""
    return mix(HAZE, MOONLIGHT if amount > 0 else NIGHT, abs(amount))


def peaks() -> Canvas:
    out = layer(160)
    for x, top in ((10, 44), (120, 50), (200, 38), (318, 52)):
        peak(out, x, top, 1.2, (lit(-0.1), lit(-0.02)), (lit(0.08), lit(0.24)))
    for x, top in ((68, 12), (262, 22), (160, 52), (360, 46)):
        peak(out, x, top, 0.95, (lit(-0.24), lit(-0.08)), (lit(0.2), lit(0.58)))
    return out


def ice_wall() -> Canvas:
    """The glacier's front: leaning blocks of ice under snow, above a frozen lake."""
    out, shore = layer(116), 62
    blue = [mix(rgb(0x2A5C9E), rgb(0x4FA6CE), amount) for amount in (0, 0.16, 0.36, 0.6)]
    for row, (level, count) in enumerate(((22, 17), (40, 23))):
        for n in range(count):
            cx, half = n * WIDTH // count, 9 + int(noise(n, row) * 6) - 2 * row
            top = level + round(backdrop.wave(cx, (2, 10, 0.2)) + noise(n, row, 1) * 12)
            tilt, edge = noise(n, row, 2) - 0.5, int(noise(n, row, 3) * half) - 2
            for dx in range(-half, half + 1):
                start = top + round(dx * tilt * 0.7) + (abs(dx) == half)
                for y in range(start, shore):
                    face = 0 if dx < 2 - half else 1 + (dx > edge - (y - top) // 6)
                    out.set(cx + dx, y, blue[face + (face == 2 and dx > half - 2)])
                if start < shore:
                    out.rect(cx + dx, start, 1, 2 + (dx % 5 < 3), lit(0.5 if dx > edge else 0.3))
    for y in range(shore, out.h):
        for x in range(WIDTH):
            above = out.get(x + y % 3 - 1, 2 * shore - y - 1) if y < shore + 22 else (0, 0, 0, 0)
            out.set(x, y, lit(-0.04 if above == blue[2] and y % 2 else -0.2))
    return out.rect(0, shore, WIDTH, 1, lit(0.25))


def firs() -> Canvas:
    out = layer(80)
    for level, count, depth in ((42, 30, -0.4), (54, 17, -0.58)):
        needles, snow = mix(lit(depth), "g", 0.22), lit(depth + 0.42)
        for n in range(count):
            cx = n * WIDTH // count + int(noise(n, level) * 12)
            height = round(20 + 12 * noise(n, level, 1) + backdrop.wave(cx, (3, 8, 0.3)))
            for down in range(height + 6):
                half = round(down * 0.2 + down % 6 * 0.55)
                out.rect(cx - half, level - height + down, 2 * half + 1, 1, needles)
                if down % 6 in (2, 3, 4):
                    out.rect(cx + half // 3, level - height + down, half - half // 3 + 1, 1, snow)
        ridge(out, level, ((4, 3, level / 30), (9, 1, 0)), lit(depth + 0.14), snow)
    for n in range(2):
        ridge(out, 66 + 7 * n, ((6, 2, n / 3),), lit(-0.56 - 0.14 * n))
    return out


def layers() -> tuple[Canvas, ...]:
    return peaks(), ice_wall(), firs()


def aurora(seed: int) -> Canvas:
    """A curtain of rays that rise from a bright, winding hem, and fade out to both sides."""
    out = Canvas(196, 92)
    glows = rgb(0x9CFFD0), rgb(0x4FF0B0), rgb(0x3FD0C0), rgb(0x5A9CE0), rgb(0xA070E0)
    for x in range(0, out.w, 2):
        along = x / out.w
        hem = round(72 + 10 * sin(tau * (along * 1.2 + seed * 0.4)) + 4 * sin(tau * along * 3.1))
        strength = min(4, round(4.6 * sin(pi * along) ** 1.5))
        reach = 0.7 + 0.3 * noise(seed, x // 4) + 0.2 * sin(tau * along * 4 + seed)
        y = hem
        for glow, height, opacity in zip(glows, (3, 8, 12, 13, 14), (36, 30, 22, 15, 10)):
            height = round(height * reach)
            y -= height
            if strength:
                out.rect(x, y, 2, height, alpha(glow, opacity * strength))
    return out


def moon() -> Canvas:
    out = Canvas(48, 48)
    for radius, opacity in ((24, 14), (18, 30)):
        out.ellipse(24, 24, radius, radius, alpha(MOONLIGHT, opacity))
    out.ellipse(24, 24, 12, 12, lit(0.95)).ellipse(25, 23, 10.6, 10.6, mix("q", "5", 0.2))
    for x, y, radius in ((21, 21, 2.8), (28, 27, 2), (27, 18, 1.4), (22, 29, 1.2)):
        out.ellipse(x, y, radius, radius, lit(0.95))
    return out


def stars(seed: int) -> Canvas:
    out = Canvas(96, 64)
    for n in range(9):
        at = int(noise(seed, n) * out.w), int(noise(seed, n, 1) * out.h)
        out.set(*at, alpha("q", 200 if n % 3 else 110))
    twinkle = art(".o.\noqo\n.o.").recoloured("o", [alpha("q", 110)])
    return out.paste(twinkle, 20 + 25 * seed, 50 - 17 * seed)


def add_weather(sheet: Sheet) -> None:
    sheet.animation("backdrop-stars", 1, [stars(seed) for seed in range(3)])
    sheet.frame("backdrop-moon", moon())
    sheet.animation("backdrop-aurora", 1, [aurora(seed) for seed in range(2)])
    sheet.animation("backdrop-snow", 1, [it.recoloured("W", [alpha("q", 200)]) for it in FLAKES])
