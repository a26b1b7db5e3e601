"""The canyon look: red strata under drifted sand, with dry brush and adobe."""

from math import sin, tau

from drawing.canvas import Canvas, art, noise, strip
from drawing.palette import mix, rgb
from drawing.sheet import Sheet
from looks import canyon_backdrop, look, pillars, scenery
from looks.scenery import lobes, plant

ROCK_SHADES = rgb(0x6E2A38), rgb(0x933A3A), rgb(0xAE4A3C), rgb(0xC66544), rgb(0xDA8754)
SAND = rgb(0xC9804E), rgb(0xE9AC68), rgb(0xF7CF8A), rgb(0xFFEFBE)
# Scenery rock is paler and greyer than the rock that can be stood on.
FAR_ROCK = rgb(0x86505F), rgb(0x9F6066), rgb(0xB7766F), rgb(0xD2957E)
SAGE = rgb(0x4E6258), rgb(0x718661), rgb(0xA0AC6F)

STRATA = art("""
    3333333333333333
    3333333334433333
    2233333333333322
    2222223333222222
    2222222222222222
    4444222222224444
    5544444444444555
    4444444554444444
    3344444444443333
    3333333333333333
    3333323333333333
    3333323333333333
    2222222233333222
    3332222222222233
    3333333333333333
    3443333333333333
""").recoloured("2345", (mix(*ROCK_SHADES[1:3], 0.2), ROCK_SHADES[2],
                         mix(*ROCK_SHADES[2:4], 0.7), mix(*ROCK_SHADES[3:], 0.5)))

BURIED = strip("""
    ..eeed..  .ed.....
    .ebbbed.  eddb....
    ebbedbd.  .bb..ed.
    ebebdbd.  ....eddb
    .dbbddb.  .....bb.
    ..bbbb..  ........
""")

DRIFT = art("""
    KKKKKKKKKKKKKKKK
    kkkkkkkkkkkkkkkk
    jjkkkkjjjjjkkkjj
    jjjjjjjjijjjjjjj
    iijjjjiiiijjjjii
    hiiiiiihhiiiiihh
    ahhhhhhaahhhhhaa
    .aaaaaa..aaaaa..
""")

TRUNK, VINE, FENCE = strip("""
    ......bdcb......  .......c........  ................
    ......bdcb......  .......cd.......  ................
    ......bdcbb.....  .......c.d......  ................
    .......bdcb.....  ........c.......  ...e............
    .......bdcb.....  ........c.......  ..edc......ed...
    .......bdcb.....  ......d.c.......  ..edc......edc..
    .......bccb.....  .......dc.......  ffWffe....fWffef
    ......bdccb.....  ........c.......  ..edc.eeee.edc..
    ......bdcb......  .......c........  ..ecc......edc..
    .....bdccb......  .......c........  ..edc......ecc..
    .....bdcb.......  .......cd.......  ffWffe....fWffef
    .....bdcb.......  .......c.dd.....  ..edc.eeee.edc..
    .....bdcbb......  ......c.........  ..edc......edc..
    .....bcdcb......  ....d.c.........  ..dcc......dcc..
    ......bdcb......  .....dc.........  ..dcb......dcb..
    ......bdcb......  .......c........  .edcbe....edcbe.
""")

TUFT = plant("""
    ..f.....f...
    ..e..f..e...
    f..e.e.e...f
    .e.e.e.e..e.
    .de.dede.ed.
    ..ddcdcddd..
    ...cbcbcc...
""")

FLOWER = plant("""
    ....W.......
    ...WfW......
    ...fWf......
    ...WfW...D..
    ....f...DCD.
    ....2....C..
    .3..2..3.2..
    ..3.2.3..2.3
    3.23232.323.
    .2212122.1..
""").recoloured("123", SAGE)

ROCK = plant("""
    .....4443.....
    .....3321.....
    ...44444433...
    ...33333221...
    ....111111....
    .444444444433.
    43333333332221
    32222222222111
""").recoloured("1234", (*FAR_ROCK[:3], SAND[1]))


def crown() -> Canvas:
    """Flat tiers of leaves on forking boughs."""
    out = Canvas(48, 32)
    for points in ([(23, 31), (21, 25), (11, 20)], [(23, 31), (26, 24), (36, 18)],
                   [(23, 29), (23, 12)]):
        out.line(points, "b", 2).line(points, "c")
    for cx, cy, half in ((24, 10, 15), (36, 17, 10), (11, 19, 9)):
        for lift, (colour, shrink) in enumerate(zip(SAGE, (0, 1, 4))):
            for dx in range(shrink - half, half - shrink + 1, 3):
                height = 1.5 + 2.2 * (1 - (dx / half) ** 2) + noise(cx, dx) - lift * 0.5
                out.ellipse(cx + dx - lift // 2, cy - lift * 1.4, 2.6, height, colour)
    return out


def brush() -> Canvas:
    out = lobes(Canvas(48, 16), [(x, y + 1, r - 1) for x, y, r in scenery.BUSH], SAGE, 1.2)
    for x, y in out.points():
        if out.has(x, y - 1) and out.has(x, y) and noise(x % 16, y, 3) < 0.05:
            out.set(x, y, SAND[2])
    return out


def band(x: int, y: int) -> int:
    """Lighter and darker beds of rock, which repeat with the tile."""
    return (0, 0, 1, 0, 0, 0, -1, -1, 0, 0, 0, 1, 1, 0, 0, -1)[(y + (x % 16 in range(3, 11))) % 16]


def hoodoo() -> Canvas:
    def half(y: int) -> float:
        if y < 8:
            return (11, 14, 15, 15, 15, 14, 11, 8)[y]
        return 9.5 + sin(tau * y / 16) + sin(tau * y / 8) * 0.6 + max(0, y - 36) * 0.55
    return pillars.shaft(FAR_ROCK, half, band)


def butte(tile: Canvas, rim: int) -> Canvas:
    """Turn a tile of a hill into bedded rock."""
    def pixel(x: int, y: int) -> tuple[int, ...] | str:
        if not tile.has(x, y):
            return "."
        if y > 1 and not tile.has(x, y - 2) or not tile.has(x, max(y - 1, 0)):
            return FAR_ROCK[rim]
        return mix(FAR_ROCK[1], FAR_ROCK[1 + band(x, y)], 0.55)
    return tile.generate(16, 16, pixel)


def streak_cloud() -> Canvas:
    out = Canvas(48, 32)
    for colour, lift in ((mix("f", "u", 0.15), 0), (mix("D", "e", 0.45), 1.5)):
        for x, y, half, height in ((24, 21, 23, 3), (16, 17, 11, 3.5), (32, 17, 11, 3.5),
                                   (24, 14, 8, 3.5)):
            out.ellipse(x, y - lift, half - lift, height, colour)
    return out


def build() -> Sheet:
    small = Canvas(16, 16).paste(TRUNK, 0, 8)
    lobes(small, ((8, 6, 4), (4, 8, 3.4), (12, 8, 3.4)), SAGE, 0.6)
    sheet = look.build(
        "canyon", fill=STRATA, buried=BURIED, crust=DRIFT, turf=(ROCK_SHADES[0], *SAND),
        rim=(ROCK_SHADES[4], ROCK_SHADES[0]), wood="bcdef", ledge="bcdef",
        bricks=("1", "l", mix("m", "x", 0.5), mix("n", "y", 0.5), "p"),
        water=("m", "n", "z", "W"), filler="b",
        wall=(rgb(0x40243A), rgb(0x553040), rgb(0x673A46)),
        keep=(rgb(0xA8705F), rgb(0xCC9874), rgb(0xE4B88A)), hill=FAR_ROCK[:3],
        cloud=streak_cloud(), bush=brush(), tree=crown(), small_tree=small, trunk=TRUNK,
        tuft=TUFT, flower=FLOWER, rock=ROCK, vine=VINE, pillar=hoodoo(),
        sky=canyon_backdrop.sky(), layers=canyon_backdrop.layers(),
    )
    sheet.tiles["fence"] = FENCE
    for name, rim in (("fill", 1), ("left", 3), ("right", 0), ("top", 3)):
        sheet.tiles[f"hill-{name}"] = butte(sheet.tiles[f"hill-{name}"], rim)
    sheet.tiles["wall"] = STRATA.hazed(rgb(0x3A2440), 0.72)
    sheet.tiles["chocolate"] = sheet.tiles["chocolate"].recoloured(
        "2345", (ROCK_SHADES[0], mix("c", "4", 0.3), mix("d", "5", 0.35), mix("e", "f", 0.5)))
    canyon_backdrop.add_weather(sheet)
    return sheet
