"""The castle look: pale flagstones in a dark hall, lit by windows, torches and lava."""

from math import hypot

from drawing.canvas import Canvas, art, noise, strip
from drawing.palette import alpha, mix, rgba
from looks import backdrop, cave, look, masonry, scenery
from looks.backdrop import WIDTH, layer
from looks.scenery import lobes, plant

STONE_BLOCKS = art("""
    4444444444424444
    3333333333324333
    3333333333324333
    3333323333324333
    3333333333324333
    3333333333324333
    3333333333223333
    2222222222222222
    4442444444444444
    3332433333333333
    3332433333333333
    3332433333343333
    3332433333333333
    3332433333333333
    3322333333333333
    2222222222222222
""").recoloured("24", (mix("2", "1", 0.3), mix("3", "4", 0.5)))

FLAGSTONES = art("""
    KKKKKKKKKKKKKKKK
    kkkkkkkkkkkkkkkj
    kjjjjjjjjjjjjjji
    jjjjijjjjjjijjji
    iiiiiiiiiiiiiiih
    aaaaaaaaaaaaaaaa
    hhhhhhhhhhhhhhhh
""")

CRACKS = strip("""
    ...1....  ..1.....
    ...1....  ..14....
    ..14....  ...11...
    ..1.1...  ...4.1..
    .14..1..  ........
    .1......  ........
""")

COLUMN = art("....12333221....")

BONES = plant("""
    ..5554......
    .555544.....
    .5151444....
    .5515444..54
    ..5544..554.
    ..4.4.544...
""")

CANDLES = plant("""
    ...v......
    ..vW......
    ..uv....v.
    ..fe...vW.
    ..fe...uv.
    ..fe...fe.
    .ffe...fe.
    .fedd.ffed
""")

GLOOM = mix("K", "1", 0.35)
EMBER = mix("r", "s", 0.3)


def pointed_arch(out, cx, top, half, height, colour):
    """A pointed arch."""
    for y in range(height):
        rise = max(0, 1.7 * half - y)
        reach = round(max(0, 4 * half * half - rise * rise) ** 0.5 - half)
        out.rect(cx - reach, top + y, 2 * reach, 1, colour)


def glow(out, cx, cy, radius):
    """Tint the existing pixels with warm light, in three rings."""
    for y in range(cy - radius, cy + radius):
        for x in range(cx - radius, cx + radius):
            if out.has(x, y) and (near := 1 - hypot(x + 0.5 - cx, y + 0.5 - cy) / radius) > 0:
                out.set(x, y, mix(out.get(x, y), "t", 0.06 * (1 + int(near * 3))))


def hall():
    """The far wall, which fades into the gloom above and reddens below."""
    out = layer(250)
    for x, y in out.points():
        row = y // 8
        column, across = divmod((x + row % 2 * 8) % WIDTH, 16)
        stone = mix(GLOOM, "2", min(1, row / 10) * (0.2 + 0.16 * int(noise(column, row) * 3) / 2))
        if y % 8 == 7 or across == 15:
            stone = mix(stone, GLOOM, 0.6)
        out.set(x, y, mix(stone, EMBER, max(0, row - 14) * 0.04))
    frame = mix("1", "2", 0.7)
    for cx in range(64, WIDTH, 128):
        pointed_arch(out, cx, 42, 19, 92, frame)
        pointed_arch(out, cx, 47, 16, 84, GLOOM)
        glass = layer(250)
        pointed_arch(glass, cx, 50, 14, 79, "l")
        for y in range(50, 129):
            for x in range(cx - 14, cx + 14):
                if glass.has(x, y):
                    lead = (x + y) % 8 == 0 or (x - y) % 8 == 0
                    pane = mix("l", "m", 0.55 - (y - 50) // 10 * 0.08)
                    if cx == 192 and hypot(x - cx - 5, y - 76) < 7:
                        pane = mix("m", "q", 0.5)
                    out.set(x, y, mix(pane, "1", 0.45) if lead else pane)
        out.rect(cx - 1, 50, 2, 79, GLOOM).rect(cx - 14, 96, 28, 2, GLOOM)
        out.rect(cx - 22, 132, 44, 3, frame).rect(cx - 20, 135, 40, 2, GLOOM)
    return out


def banner():
    out = Canvas(15, 44)
    for x in range(1, 14):
        colour = "d" if x in (2, 12) else "r" if x < 10 else mix("r", "a", 0.4)
        out.rect(x, 0, 1, 43 - abs(x - 7), colour)
    crown = art("d..d..d\nd.ddd.d\nddddddd\nccccccc")
    return out.rect(0, 0, 15, 2, "c").paste(crown, 4, 14).hazed("1", 0.4)


def pillars():
    """Columns that rise out of the gloom, hung with banners and torches."""
    out = layer(270)
    for n, cx in enumerate(range(0, WIDTH, 96)):
        for y in range(out.h):
            half = 14 if 56 <= y < 62 or 196 <= y < 202 else 12 if y >= 196 else 10
            for dx in range(-half, half):
                tone = (0.55, 0.9, 0.65, 0.4, 0.15)[(dx + half) * 5 // (2 * half)]
                tone *= 0.4 if y % 20 == 2 else 1
                stone = mix(GLOOM, "2", tone * min(1, y // 8 / 8))
                out.set(cx + dx, y, mix(stone, EMBER, max(0, y // 8 - 19) * 0.022))
        if n % 2:
            out.paste(banner(), cx - 8, 84)
        else:
            glow(out, cx, 140, 26)
            out.paste(masonry.FLAMES[n].hazed("r", 0.25), cx - 3, 134)
            out.paste(masonry.SCONCE.hazed("1", 0.5), cx - 3, 142)
    return out


def arcade():
    """A low gallery, black against the furnaces behind its arches."""
    out, stone = layer(76), mix("K", "a", 0.45)
    out.rect(0, 8, WIDTH, 68, stone).rect(0, 8, WIDTH, 1, mix(stone, EMBER, 0.4))
    out.rect(0, 14, WIDTH, 1, "K")
    for x in range(0, WIDTH, 16):
        out.rect(x, 1, 9, 8, stone).rect(x, 0, 9, 1, mix(stone, EMBER, 0.4))
    for cx in range(24, WIDTH, 48):
        pointed_arch(out, cx, 18, 13, 58, mix(stone, EMBER, 0.18))
        pointed_arch(out, cx, 22, 10, 54, "r")
        for y in range(22, 76):
            heat = mix(mix("a", "r", 0.4), mix("s", "t", 0.2), (y - 22) // 6 * 0.08)
            for x in range(cx - 10, cx + 10):
                if out.get(x, y) == rgba("r"):
                    out.set(x, y, stone if (x - cx) % 5 == 2 or y % 14 == 8 else heat)
    return out


def build():
    column = Canvas(16, 16)
    for y in range(16):
        column.paste(COLUMN, 0, y)
    ivy = mix("g", "1", 0.5), "g", mix("g", "h", 0.6)
    rubble = mix("1", "2", 0.4), "2", mix("2", "3", 0.6)
    return look.build(
        "castle", fill=STONE_BLOCKS, buried=CRACKS, crust=FLAGSTONES, turf="1345W", rim="42",
        bricks="abcde", wood="11223", ledge="bcdef", water="lmnp", filler="4",
        wall=(GLOOM, "1", mix("1", "2", 0.5)),
        keep=(mix("1", "a", 0.5), mix("2", "b", 0.4), mix("3", "b", 0.4)),
        hill=("1", mix("1", "2", 0.5), mix("2", "3", 0.3)),
        cloud=scenery.cloud((alpha("2", 70), alpha("3", 50), alpha("4", 44))),
        bush=lobes(Canvas(48, 16), scenery.BUSH, rubble),
        tree=lobes(Canvas(48, 32), scenery.CROWN, ivy, 0.6),
        small_tree=scenery.sapling(column, ivy), trunk=column,
        tuft=BONES.hazed("2", 0.35), flower=CANDLES.recoloured("def", "ars"), rock=cave.ROCK,
        vine=cave.VINE.recoloured("xyz", "ghi"),
        sky=backdrop.sky((GLOOM, GLOOM, GLOOM, mix("a", "r", 0.4))),
        layers=(hall(), pillars(), arcade()),
    )
