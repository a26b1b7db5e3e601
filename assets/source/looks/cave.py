"""The cave look: violet stone and glowing moss among crystals and giant fungi."""

from drawing.canvas import Canvas, art, noise, strip
from drawing.palette import alpha, mix
from looks import backdrop, look, scenery
from looks.backdrop import WIDTH, layer, peak, ridge
from looks.scenery import lobes, plant

STONE = art("""
    3332233333322333
    3332344443332433
    3323433333332333
    2223333333332222
    4423333333322444
    3332333333224333
    3332222222243333
    3322444332333333
    2224333333233332
    4423333333222222
    3323333333244443
    3332333332433333
    3332222222333333
    3322443333233333
    2223333333322222
    4432333333324444
""").recoloured("234", (mix("2", "A", 0.4), mix("3", "A", 0.35), mix("3", "D", 0.1)))

BURIED = strip("""
    ..1D1...  ..11....
    .1DDC1..  .1zy1...
    .1DCB11.  1zyyx1..
    .1DCB1D1  1yyxx1..
    ..1B11B1  .1xx1...
    ...1..1.  ..11....
""")

STALK, VINE = strip("""
    ....34555443....  .......x........
    ....34555443....  .......x........
    ....34554443....  .......xx.......
    ....34554343....  ........x.......
    ....34554343....  ........xx......
    ....34555343....  ........x.y.....
    ....34555443....  ........xyzy....
    ....34555443....  .......xx.y.....
    ....34455443....  .......x........
    ....34545443....  .......x........
    ....34545443....  ......xx........
    ....34545443....  .....y.x........
    ....34555443....  ....yzyx........
    ....34555433....  .....y.xx.......
    ....34555433....  ........x.......
    ....34555443....  .......xx.......
""")

TUFT = plant("""
    .....z......
    ....zqy.....
    ....zzy...z.
    .z..zyx..zy.
    .zy.zyx.zyx.
    ..yxzyxzyx..
    ..yxyyxyxx..
""")

FLOWER = plant("""
    ...v........
    ..vvu.......
    ..vuu.......
    .vuuut......
    .vuuut...v..
    uuutttt.vuu.
    ...4....uut.
    ...5...uuttt
    ...5.....4..
    ....5...5...
    ...45...54..
""")

ROCK = plant("""
    ....4.......
    ....43......
    ...443......
    ...433...4..
    ...4332..43.
    ..44332.443.
    ..43332.4332
    .44333224332
    443333222322
""")


def crystal(out, cx, base, half, height, lean, ramp):
    """A pointed prism with three faces; `ramp` is dark first."""
    for n in range(height):
        reach = min(half, n + 1)
        shift = round(lean * (height - n))
        for dx in range(-reach, reach):
            face = 2 if dx < -half // 3 else 1 if dx < half // 3 + (n < half) - 1 else 0
            out.set(cx + dx + shift, base - height + n, ramp[face])


def crystal_bed():
    """The cave's bush. The prisms on the seams match, so the middle repeats."""
    out = Canvas(48, 16)
    for x, half, height, lean in ((24, 3, 15, 0), (16, 3, 11, 0.15), (32, 3, 11, 0.15),
                                  (10, 3, 9, -0.3), (39, 2, 8, 0.4), (5, 2, 5, -0.5),
                                  (43, 2, 4, 0.5), (21, 2, 7, -0.3), (27, 2, 5, 0.2)):
        crystal(out, x, 16, half, height, lean, "lmn" if height > 7 else "mno")
    return out


def cap():
    """The cave's tree crown: a glowing fungus cap with a repeatable middle."""
    out = Canvas(48, 32)
    for x in range(48):
        edge = max(0, abs(x + 0.5 - 24) - 8) / 16
        top = round(25 - 19 * (1 - edge * edge) ** 0.5)
        hem = 26 + (x % 8 in (2, 3, 4, 5)) + (x % 8 in (3, 4))
        out.rect(x, 24, 1, round(8 - 5 * edge * edge), "2" if x % 2 else "3")
        out.rect(x, top, 1, hem - top, "m")
        out.rect(x, top, 1, (hem - top) * 2 // 5 + (x % 4 < 2) * 2, mix("m", "n", 0.5))
        out.rect(x, top, 1, 1, "n").set(x, hem - 1, "n").set(x, hem, "o")
    return out


def spires():
    out = layer(170)
    for level, count, shade in ((0, 11, 0.16), (40, 9, 0.3)):
        base = mix(mix("m", "x", 0.25), "A", 0.25 + shade)
        for n in range(count):
            x = n * WIDTH // count + int(noise(n, level) * 22)
            peak(out, x, level + int(noise(n, level, 1) * 55), 0.24, (base, mix(base, "l", 0.35)))
    for n in range(36):
        out.set(int(noise(n, 5) * WIDTH), int(noise(n, 6) * 130), mix("m", "z", 0.45))
    return out


def fungi():
    out = layer(120)
    body = mix("l", "A", 0.35)
    lit, glow = mix(body, "B", 0.25), mix(body, "y", 0.4)
    for x, top, radius in ((40, 8, 24), (76, 40, 13), (165, 28, 18), (262, 2, 28), (228, 44, 11),
                           (335, 36, 15)):
        height, half = radius * 3 // 4, radius // 8 + 1
        for y in range(height, 120 - top):
            bend = round(backdrop.wave(y, (5, 2, x / 7)))
            out.rect(x - half + bend, top + y, 2 * half, 1, body).set(x - half + bend, top + y, lit)
        dome = Canvas(2 * radius, height).ellipse(radius, height, radius, height, lit)
        dome.ellipse(radius + 2, height + 2, radius - 2, height - 1, body)
        out.ellipse(x, top + height, radius - 1, 3, mix(body, "x", 0.3)).paste(dome, x - radius, top)
        out.rect(x - radius, top + height - 1, 2 * radius, 1, glow)
        for dx in range(3 - radius, radius - 2, 5):
            out.set(x + dx, top + height + 5 + int(noise(x, dx) * 9), glow)
    ridge(out, 68, ((3, 5, 0.2), (8, 2, 0.6)), body, lit)
    return out


def rubble():
    out = layer(80)
    base = mix("l", "1", 0.55)
    for n, x in enumerate((24, 118, 196, 300)):
        ramp = [mix(base, "ynyn"[n], amount) for amount in (0.1, 0.2, 0.32)]
        for dx, *shape in ((0, 5, 40 - n % 2 * 10, 0.08), (-8, 4, 24, -0.35), (9, 3, 22, 0.4)):
            crystal(out, x + dx, 46, *shape, ramp)
    rocks = [(n * WIDTH // 22, 44 + int(noise(n, 9) * 9), 9 + 6 * noise(n, 10)) for n in range(22)]
    out.rect(0, 48, WIDTH, 32, base)
    lobes(out, rocks, (base, mix(base, "m", 0.08), mix(base, "m", 0.18)))
    for n in range(3):
        ridge(out, 60 + 7 * n, ((16, 1.5, n / 3),), mix(base, "K", 0.2 * (n + 1)))
    return out


def build():
    stalk, crown = STALK.hazed("l", 0.3), cap()
    small = crown.generate(16, 16, lambda x, y: crown.get(3 * x + 1, 2 * y + 2))
    small = Canvas(16, 16).paste(stalk, 0, 12).paste(small)
    sheet = look.build(
        "cave", fill=STONE, buried=BURIED, turf="1gxyz", rim="41", wood="12334", ledge="bcdef",
        bricks=("a", mix("r", "B", 0.4), mix("s", "B", 0.4), mix("t", "C", 0.5), "D"),
        water="mnop", filler="4", wall=("1", mix("1", "2", 0.5), "2"),
        keep=(mix("1", "2", 0.5), mix("2", "3", 0.4), "3"),
        hill=(mix("l", "1", 0.4), mix("l", "2", 0.5), mix("m", "3", 0.5)),
        cloud=scenery.cloud((alpha("m", 60), alpha("n", 50), alpha("o", 56))),
        bush=crystal_bed(), tree=crown, small_tree=small,
        trunk=stalk, tuft=TUFT, flower=FLOWER, rock=ROCK, vine=VINE,
        sky=backdrop.sky((mix("K", "l", 0.45), mix("1", "l", 0.75), mix("m", "l", 0.4), "x")),
        layers=(spires(), fungi(), rubble()),
    )
    spore = art(".y.\nyzy\n.y.").recoloured("yz", (alpha("y", 60), alpha("z", 170)))
    sheet.animation("backdrop-spore", 1, [spore, Canvas(3, 3).set(1, 1, alpha("o", 170))])
    return sheet
