"""The glacier look: soft snow on dark rock, blue ice, and firs by night."""

from math import sin, tau

from drawing.canvas import Canvas, art, strip
from drawing.palette import alpha, mix, rgb
from drawing.sheet import Sheet
from looks import glacier_backdrop, look, pillars, scenery, surfaces, terrain
from looks.scenery import lobes, plant

SNOW = rgb(0x9C9FD4), rgb(0xC9CBEE), rgb(0xECEBFA), rgb(0xFFFFFF)
SLATE = rgb(0x383050), rgb(0x4C4366), rgb(0x625A80), rgb(0x7F789E)
# Scenery is in shadow, so that only snow which can be stood on is white.
DIM_SNOW = rgb(0x6478B8), rgb(0x8A9BD2), rgb(0xB4C1E8)
NEEDLES = rgb(0x173B4E), rgb(0x1F5560), rgb(0x2D7470)
DEEP_ICE = rgb(0x27508F), rgb(0x3066A8), rgb(0x3F80BE), rgb(0x5FA3D4)

CRAGS = art("""
    3333322333333333
    3333321444333333
    3333214333344332
    2332143333333321
    4221333333333214
    3442233333332143
    3333122333321333
    3333214222213333
    3332143344122333
    3321433333442222
    2214333333333144
    4122333333332143
    3441223333321433
    3333442222214333
    3333333214423333
    3333332143333333
""").recoloured("1234", (mix(*SLATE[:2], 0.7), mix(*SLATE[1:3], 0.5), SLATE[2], SLATE[3]))

BURIED = strip("""
    ..5WW5..  ........
    .5WWW55.  .5W5....
    45555544  45554...
    .111111.  .111.5W.
    ........  ....4554
    ........  .....11.
""")

BLANKET = art("""
    KKKKKKKKKKKKKKKK
    kkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk
    kjkkkkkjjkkkkkjk
    jjjkkjjjjjjkjjjj
    jjjjjjjijjjjjjjj
    ijjjjjiiijjjjjii
    hiijjiihhiijjiih
    ahiiiihaahiiiiha
    .ahhhha..ahhhha.
    ..aaaa....aaaa..
""")

# Ice has no white and no ragged edge here, so that it is never taken for snow.
POLISH = art("""
    KKKKKKKKKKKKKKKK
    zzqqqqzzzzzzqqzz
    yzzzzyyyyyyzzyyy
""").recoloured("yz", (rgb(0x5FE0F5), rgb(0x9CF6FF)))

TRUNK, VINE, FENCE = strip("""
    ......1321......  .......4........  ................
    ......1321......  .......45.......  ................
    ......1321......  .......4.5......  ................
    ......1221......  ......54........  ..555.....555...
    ......1311......  .....5.4........  .55554...55554..
    ......1321......  ........4.......  ..321.....321...
    ......1321......  ........4.......  5532155555321555
    ......4321......  ........45......  3332133333321333
    ......1321......  ........4.5.....  1132111111321111
    ......1221......  .......54.......  ..321.....321...
    ......1321......  ......5.4.......  ..321.55..321...
    ......1311......  .......4........  3332133333321333
    ......1321......  .......4........  1132111111321111
    ......1324......  .......45.......  ..321.....321...
    ......1321......  ......54.5......  .5321.....3215..
    ......1321......  .......4........  555544...555544.
""")

TUFT = plant("""
    ...5........
    ...4...5....
    5..4..4...5.
    .4.34.4..4..
    .3.3.3..3...
    ..55553355..
    .5555555544.
""")

FLOWER = plant("""
    ...D........
    ..DWD.......
    .DDvDC......
    .CDDCC...D..
    ..CCC...DWD.
    ...x....CDC.
    .y.x.....x..
    ..yx.y..yx..
    .555544.5544
""")

ROCK = plant("""
    ....5555......
    ..55555554....
    .5555445544...
    .34433344221..
    3333332222155.
    33322222215544
    55222211553221
""")


def snowy(sprite: Canvas) -> Canvas:
    """Give the greys of a sprite the colours of rock, and of snow in shadow."""
    return sprite.recoloured("12345", (*SLATE[:3], *DIM_SNOW[1:]))


def fir(w: int, h: int, tiers: tuple[tuple[int, int, float], ...]) -> Canvas:
    """Boughs with snow on their shoulders. A tier is its top, its bottom and its half width."""
    out = Canvas(w, h)
    for top, bottom, half in reversed(tiers):
        for x in range(w):
            across = abs(x + 0.5 - w / 2) / half
            if across <= 1:
                start, end = top + round((bottom - top - 3) * across ** 1.1), bottom - x // 2 % 2
                out.rect(x, start, 1, end - start, NEEDLES[1 + (x > w / 2)])
                out.set(x, end - 1, NEEDLES[0])
                depth = round((bottom - top) * 0.42 * (1 - across) + 2 + sin(x * 1.1 + top))
                out.rect(x, start, 1, depth, DIM_SNOW[1 + (x >= w / 2 - 1)])
    return out


def drifts() -> Canvas:
    """The glacier's bush: juniper under snow."""
    out = lobes(Canvas(48, 16), scenery.BUSH, NEEDLES, 0.8)
    for x in range(48):
        top = next((y for y in range(16) if out.has(x, y)), 16)
        depth = round(4 + 1.4 * sin(tau * x / 8))
        out.rect(x, top, 1, depth, DIM_SNOW[1]).rect(x, top, 1, depth - 2, DIM_SNOW[2])
    return out


def ice_pillar() -> Canvas:
    out = pillars.shaft(DEEP_ICE, pillars.flare, lambda x, y: (x + y) % 16 in (0, 1, 4))
    return out.hazed(DEEP_ICE[0], 0.25)


def add_ice(sheet: Sheet) -> None:
    ice = surfaces.ICE.recoloured("opqW", (rgb(0x2B92DE), rgb(0x3DB4F0), rgb(0x86E4FC), "q"))
    for name in [name for name in sheet.tiles if name.partition(":")[0] == "ice"]:
        rim = rgb(0x86E4FC), rgb(0x2374C8)
        sheet.tiles[name] = terrain.edged(ice, POLISH, rim, name.partition(":")[2])


def build() -> Sheet:
    trunk = TRUNK.recoloured("1234", ("1", "a", "b", DIM_SNOW[1]))
    buried = [it.recoloured("145W", (SLATE[0], *SNOW[:3])) for it in BURIED]
    small = Canvas(16, 16).paste(trunk, 0, 10).paste(fir(16, 14, ((0, 7, 4), (3, 14, 8))))
    sheet = look.build(
        "glacier", fill=CRAGS, buried=buried,
        crust=BLANKET, turf=(SLATE[0], *SNOW), rim=(SNOW[0], SLATE[0]), bricks="arste",
        wood="bcdef", ledge="bcdef", water="lmnq", filler="4",
        wall=(rgb(0x1C2650), rgb(0x24335F), rgb(0x304577)),
        keep=(mix(SLATE[1], "l", 0.4), mix(SLATE[3], DIM_SNOW[0], 0.6), DIM_SNOW[2]),
        hill=(mix(DIM_SNOW[0], "l", 0.35), DIM_SNOW[0], DIM_SNOW[1]),
        cloud=scenery.cloud((alpha("m", 70), alpha("o", 56), alpha("p", 66))),
        bush=drifts(), tree=fir(48, 32, ((0, 10, 7), (3, 17, 12), (9, 24, 16), (15, 32, 21))),
        small_tree=small, trunk=trunk,
        tuft=snowy(TUFT), flower=snowy(FLOWER), rock=snowy(ROCK), vine=snowy(VINE),
        pillar=ice_pillar(), sky=glacier_backdrop.sky(), layers=glacier_backdrop.layers(),
    )
    add_ice(sheet)
    sheet.tiles["fence"] = FENCE.recoloured("12345", ("a", "b", "c", *DIM_SNOW[1:]))
    cap = BLANKET.crop(0, 5, 14, 5).recoloured("ahij", (".", *SNOW[1:]))
    sheet.tiles["chocolate"] = sheet.tiles["chocolate"].copy().paste(cap, 1, 1)
    glacier_backdrop.add_weather(sheet)
    return sheet
