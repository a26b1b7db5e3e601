"""The map sheet: the picture of the islands, and the sprites that the game draws on it."""

from math import cos, sin, tau

from drawing.canvas import Canvas, art, cloud, strip
from drawing.palette import Colour, alpha, mix
from drawing.sheet import Sheet
from world_map import props, regions
from world_map.land import Land, Ramp
from world_map.mask import WIDTH

# Each world's road: its edge and its surface.
ROADS: dict[str, tuple[Colour, Colour]] = {
    "meadow": ("d", "f"), "cave": ("2", "5"), "sky": ("2", "5"),
    "castle": ("K", "4"), "canyon": ("c", "W"), "glacier": ("3", "5"),
}
ROAD_SIDES = ("n", "e", "s", "w", "ne", "ns", "nw", "es", "ew", "sw")
# Closed is dark and cleared is light, since violet-grey and blue look alike to a colour-blind player.
MARKERS = {"closed": "K124", "open": "rstv", "cleared": "mnoW"}

SKULL, LOCK, STAR = strip("""
    .WWWWW.  ..222..  ...W...
    WWWWWWW  .2...2.  WWWWWWW
    WKKWKKW  2222222  .WWWWW.
    WWWKWWW  2225222  .WW.WW.
    .W.W.W.  2222222  .......
""")
PIP = art("""
    .zzy.
    zWzyx
    .yyx.
    ..x..
""")


def road(sides: str, edge: Colour, surface: Colour) -> Canvas:
    out = Canvas(16, 16)
    for colour, half in ((edge, 4), (surface, 3)):
        out.ellipse(8, 8, half + 0.3, half + 0.3, colour)
        arms = {"n": (8 - half, 0, 2 * half, 8), "s": (8 - half, 8, 2 * half, 8),
                "w": (0, 8 - half, 8, 2 * half), "e": (8, 8 - half, 8, 2 * half)}
        for side in sides:
            out.rect(*arms[side], colour)
    worn = mix(surface, edge, 0.4)
    return out.rect(6, 9, 2, 1, worn).set(9, 6, worn)


def bridge() -> Canvas:
    out = Canvas(16, 20).rect(0, 16, 16, 3, alpha("l", 120)).rect(0, 4, 16, 12, "a").rect(0, 5, 16, 9, "d")
    for x in range(0, 16, 4):
        out.rect(x, 5, 1, 9, "c").rect(x + 1, 5, 2, 1, "e")
    out.rect(0, 2, 16, 1, "f").rect(0, 12, 16, 1, "f")
    return out.rect(6, 1, 3, 5, "b").rect(6, 11, 3, 8, "b").rect(6, 1, 3, 1, "e").rect(6, 11, 3, 1, "e")


def marker(w: int, h: int, ramp: Ramp, emblem: Canvas | None, shine: bool = False) -> Canvas:
    out = Canvas(w, h + 3).ellipse(w / 2, h / 2 + 3, w / 2, h / 2, ramp[0])
    out.ellipse(w / 2, h / 2, w / 2, h / 2, "W" if shine else ramp[3])
    out.ellipse(w / 2, h / 2, w / 2 - 2, h / 2 - 1.5, ramp[2] if shine else ramp[1])
    if emblem:
        out.paste(emblem, (w - emblem.w) // 2, (h - emblem.h + 1) // 2)
    return out.outlined()


def flag(phase: float) -> Canvas:
    out = Canvas(11, 16).rect(0, 0, 1, 16, "W")
    for x in range(10):
        angle = tau * (x / 9 - phase)
        out.rect(1 + x, 1 + x // 3 + round(sin(angle) * x / 8), 1, 7 - x * 2 // 3, "u" if cos(angle) < -0.3 else "v")
    return out.outlined()


def sails(turn: float) -> Canvas:
    out = Canvas(27, 27)
    for arm in range(4):
        angle = tau * (arm + turn) / 4
        def at(along: float, aside: float = 0) -> tuple[int, int]:
            return round(12 + along * cos(angle) - aside * sin(angle)), round(12 + along * sin(angle) + aside * cos(angle))
        out.line([at(5, 1.5), at(11, 1.5)], "W", 3).line([at(0), at(12)], "a")
    return out.rect(12, 12, 2, 2, "a")


def rising(w: int, h: int, phase: float, colour: Colour, size: float) -> Canvas:
    """Three puffs or sparks that drift upward."""
    out = Canvas(w, h)
    for puff in range(3):
        age = (phase + puff) / 3
        radius = size * (0.4 + age) * min(1, 4 * (1 - age)) + 0.3
        out.ellipse(w / 2 + sin(age * 5) * w / 6, h - 3 - age * (h - 10), radius, radius, alpha(colour, 210))
    return out


def aurora(phase: float) -> Canvas:
    out = Canvas(208, 44)
    for x in range(0, 208, 4):
        bottom = round(30 + 7 * sin(x / 21 + tau * phase) + 4 * sin(x / 47))
        length = round((15 + 5 * sin(x / 5 - tau * phase)) * min(1, min(x, 208 - x) / 40))
        out.rect(x, bottom - length, 4, length, alpha("C", 70))
        out.rect(x, bottom - length * 2 // 3, 4, length * 2 // 3, alpha("z", 90))
        out.rect(x, bottom - length // 4, 4, length // 4, alpha("z", 170))
    return out


def storm(has_bolt: bool) -> Canvas:
    out = Canvas(56, 44)
    if has_bolt:
        out.line([(42, 24), (38, 32), (44, 32), (39, 42)], "v", 2)
    return out.paste(props.puff(52, "345" if has_bolt else "234").outlined())


def bobbing(sprite: Canvas) -> list[Canvas]:
    return [Canvas(sprite.w, sprite.h + 2).paste(sprite, 0, y) for y in (0, 1, 2, 1)]


def glint(size: int) -> Canvas:
    return Canvas(7, 7).rect(3 - size, 3, 2 * size + 1, 1, "W").rect(3, 3 - size, 1, 2 * size + 1, "W")


def wave(width: int) -> Canvas:
    out = Canvas(14, 4)
    if width:
        out.line([(7 - width, 2), (6, 1 if width > 3 else 2), (7, 1 if width > 3 else 2), (6 + width, 2)], "o" if width > 3 else "n")
    return out


def add_scenery(sheet: Sheet, places: list[tuple[str, int, int]]) -> None:
    sheet.animation("sails", 0.16, [sails(n / 6) for n in range(6)])
    sheet.animation("smoke", 0.2, [rising(28, 40, n / 6, "4", 5) for n in range(6)])
    sheet.animation("embers", 0.16, [rising(16, 22, n / 4, "v", 0.7) for n in range(4)])
    sheet.animation("spout", 0.2, [rising(12, 18, n / 4, "q", 1.6) for n in range(4)])
    sheet.animation("aurora", 0.3, [aurora(n / 6) for n in range(6)])
    sheet.animation("storm", 0.3, [storm(False), storm(True)], order=[1] * 11 + [2])
    sheet.animation("balloon", 0.5, bobbing(props.BALLOON))
    sheet.animation("ship", 0.5, bobbing(props.SHIP))
    sheet.animation("glint", 0.12, [Canvas(7, 7), glint(1), glint(3)], order=[1] * 16 + [2, 3, 2])
    clips = {clip["name"]: clip for clip in sheet.animations}
    sheet.animations += [clips[name] | {"name": f"at:{x}:{y}"} for name, x, y in places]


def build() -> Sheet:
    sheet, land = Sheet("map", WIDTH), Land()
    for region in regions.ALL:
        region(land)
    sheet.frame("land", land.finish())
    add_scenery(sheet, land.scenery)
    sheet.frame("sea", Canvas(1, 1, mix("m", "n", 0.35)))
    sheet.animation("wave", 0.3, [wave(width) for width in (0, 2, 4, 6)], order=[1] * 6 + [2, 3, 4, 4, 3, 2])
    shade = alpha("l", 30)
    sheet.frame("cloud-shadow", cloud(96, 40, [(18, 24, 15), (42, 19, 19), (64, 22, 17), (82, 26, 12)], [shade]))
    for world, colours in ROADS.items():
        for sides in ROAD_SIDES:
            sheet.frame(f"road-{world}:{sides}", road(sides, *colours))
    sheet.frame("bridge", bridge())
    sheet.frame("cloud-step", cloud(16, 12, [(4, 7.5, 4), (12, 7.5, 4), (8, 6, 5.5)], "qWW").outlined("m"))
    sheet.frame("dot", Canvas(2, 2, "W").outlined(alpha("K", 120)))
    for name, w, h in (("stop", 19, 11), ("lair", 25, 14)):
        emblems = {"closed": LOCK.recoloured("25", "51"), "open": None, "cleared": STAR} if name == "stop" else dict.fromkeys(MARKERS, SKULL)
        for state, ramp in MARKERS.items():
            shines = (False, True) if state == "open" else (False,)
            sheet.animation(f"{name}-{state}", 0.45, [marker(w, h, ramp, emblems[state], it) for it in shines])
    sheet.animation("flag", 0.14, [flag(n / 4) for n in range(4)])
    sheet.frame("pip-found", PIP.outlined())
    sheet.frame("pip-missing", PIP.mapped(lambda _: "2").outlined("5"))
    return sheet
