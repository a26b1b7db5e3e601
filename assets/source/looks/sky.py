"""The sky look: rocky islands in blossom, above a sea of cloud at dawn."""

from drawing.canvas import Canvas, art, noise, strip
from drawing.palette import alpha, mix
from looks import backdrop, look, meadow, scenery
from looks.backdrop import WIDTH, layer
from looks.scenery import lobes

BOULDERS = art("""
    bddddcccbbcccccb
    ddccccccbddddcbb
    dcccccccbdccccbd
    ccccccccbccccccb
    cccccccbbccccccb
    bcccccbbbccccccb
    bbbbbbbddbccccbb
    ddcbbddccdbbbbbd
    cccbddcccccbbddd
    cccbdcccccccbdcc
    cccbccccccccbccc
    cccbccccccccbccc
    ccbbbccccccbbccc
    bbbbbbccccbbbbcc
    bdddcbbbbbbddbbb
    bcccccbbbddcccbb
""").recoloured("bcd", (mix("b", "3", 0.5), mix("c", "4", 0.45), mix("d", "4", 0.4)))

BURIED = strip("""
    ..5554..  ...v....
    .54..44.  ..vWu...
    .5.54.4.  .vvuut..
    .4.4..4.  ..uut...
    .44.44..  ...t..v.
    ..4.....  ......t.
""")

HAZE = mix("D", "f", 0.5)


def bank(out, level, count, size, ramp, seed):
    """Cloud from `level` to the bottom; `ramp` is the shade, the body and the sunlit edge."""
    shade, body, lit = ramp
    puffs = []
    for n in range(count):
        x = n * WIDTH // count + noise(n, seed) * 8
        y = level + backdrop.wave(x, (2, size * 0.5, seed / 7), (5, size * 0.25, seed / 3))
        puffs.append((x, y, size * (0.7 + 0.6 * noise(n, seed, 1))))
    out.rect(0, level + size // 2, WIDTH, out.h, body)
    for x, y, radius in sorted(puffs, key=lambda puff: puff[1]):
        out.ellipse(x, y, radius, radius * 0.75, lit)
        out.ellipse(x + 1, y + 3, radius - 1, radius * 0.7, mix(lit, body, 0.5))
    for x, y, radius in puffs:
        out.ellipse(x + 3, y + size * 0.5, radius, radius * 0.6, body)
        out.rect(int(x + 3 - radius), int(y + size * 0.5), int(2 * radius), out.h, body)
    for x, y, radius in puffs:
        out.ellipse(x + 5, y + size * 1.1, radius, radius * 0.5, shade)
        out.rect(int(x + 5 - radius), int(y + size * 1.1), int(2 * radius), out.h, shade)
    return out


def island(out, cx, top, half, haze, fall=False):
    """A tapering rock with turf and trees, and perhaps a waterfall."""
    def far(colour):
        return mix(colour, mix("5", "D", 0.3), haze)

    for dx in range(-half, half):
        depth = (1 - abs(dx + 0.5) / half) ** 0.8 * half * (0.8 + 0.4 * noise(cx, dx // 3)) + 3
        for y in range(round(depth)):
            shaded = dx > half * 0.3 - y * 0.4 + 2 * noise(cx, y // 3) or (y + dx // 7) % 7 == 6
            out.set(cx + dx, top + y, far("3" if shaded else "4"))
    for dx in (-half // 2, -half // 6, half // 2):
        radius = 2 + half / 8 + noise(cx, dx)
        out.rect(cx + dx, top - 4, 1, 4, far("2"))
        lobes(out, [(cx + dx, top - 3 - int(radius), radius)], [far(c) for c in "BCD"])
    for dx in range(-half - 1, half + 1):
        out.rect(cx + dx, top - 1, 1, 3 + (dx % 5 < 2), far("x")).set(cx + dx, top - 1, far("z"))
    if fall:
        for y in range(top, out.h):
            for dx in range(3):
                out.set(cx + half // 4 + dx, y, far("W" if (y + dx * 5) % 11 < 4 else "p"))


def horizon():
    out = layer(200)
    for n in range(7):
        x, y, half = n * WIDTH // 7, 6 + int(noise(n, 21) * 70), 18 + 22 * noise(n, 22)
        wisp = mix(mix("o", "D", 0.3 + y / 120), "W", 0.35)
        out.ellipse(x, y, half, 1.6, wisp).ellipse(x + half / 2, y + 2, half * 0.7, 1.2, wisp)
    for x, top, half in ((40, 70, 10), (170, 52, 14), (215, 84, 7), (310, 76, 11)):
        island(out, x, top, half, 0.8)
    bank(out, 112, 22, 15, (mix(HAZE, "D", 0.3), HAZE, mix("f", "W", 0.5)), 1)
    return bank(out, 136, 26, 12, (mix("D", "5", 0.4), mix("D", HAZE, 0.4), mix("f", HAZE, 0.4)), 2)


def islands():
    out = layer(160)
    island(out, 90, 44, 28, 0.62, fall=True)
    island(out, 275, 70, 19, 0.66)
    island(out, 135, 78, 7, 0.66)
    return bank(out, 112, 20, 15, (mix("D", "5", 0.7), mix("D", "5", 0.45), mix("D", "W", 0.5)), 3)


def billows():
    body = mix(mix("5", "C", 0.14), "o", 0.12)
    return bank(layer(56), 28, 18, 17, (mix(body, "4", 0.3), body, mix("D", "W", 0.6)), 4)


def build():
    blossom = mix("C", "B", 0.35), mix("C", "D", 0.6), mix("D", "W", 0.6)
    trunk = meadow.TRUNK.recoloured("bcd", ("a", "b", "c"))
    sheet = look.build(
        "sky", fill=BOULDERS, buried=BURIED, turf="ahijk", rim="ea", bricks="arste", wood="3445W",
        ledge="bcdef", water="mnoW", filler="m",
        wall=(mix("3", "4", 0.4), "4", mix("4", "5", 0.4)),
        keep=(mix("4", "5", 0.4), mix("5", "W", 0.4), "W"),
        hill=(mix("i", "4", 0.5), mix("i", "5", 0.45), mix("j", "f", 0.45)),
        cloud=scenery.cloud((mix("D", "5", 0.5), mix("D", "W", 0.65), "W")),
        bush=lobes(Canvas(48, 16), scenery.BUSH, "hij", 0.6),
        tree=lobes(Canvas(48, 32), scenery.CROWN, blossom, 0.6),
        small_tree=scenery.sapling(trunk, blossom),
        trunk=trunk, tuft=meadow.TUFT, flower=meadow.FLOWER, rock=meadow.ROCK, vine=meadow.VINE,
        sky=backdrop.sky((mix("m", "n", 0.5), mix("n", "5", 0.4), mix("o", "D", 0.6), HAZE, "f")),
        layers=(horizon(), islands(), billows()),
    )
    sheet.animation("backdrop-wisp", 1, [backdrop.wisp(104, n, alpha("W", 70)) for n in range(3)])
    return sheet
