"""The meadow look: warm soil and bright turf under hills and far mountains."""

from drawing.canvas import Canvas, art, noise, strip
from drawing.palette import mix
from looks import backdrop, look, pillars, scenery
from looks.backdrop import WIDTH, layer, peak, ridge
from looks.scenery import lobes, plant

SOIL = art("""
    cccccccccccccccc
    ccddcccccccccccc
    ccbbcccccccbcccc
    cccccccccccccccc
    cccccccccccccccc
    cccccccdddcccccc
    ccccccdddcbccccc
    cccccccbbbcccccc
    cccccccccccccccc
    cccccccccccccdcc
    cbcccccccccccccc
    cccccccccccccccc
    ccccdccccccccccc
    ccccccccccddcccc
    ccccccccccbbcccc
    cccccccccccccccc
""").recoloured("bd", (mix("c", "b", 0.6), mix("c", "d", 0.55)))

BURIED = strip("""
    ..eddd..  .dd.....
    .edddcc.  ddcb....
    ddddcccb  .bb..ed.
    dddcccbb  ....ddcb
    bccccbb.  ..d..bb.
    .bbbbb..  ..b.....
""")

TRUNK, VINE = strip("""
    ....bcddccbb....  .......h........
    ....bcdcccbb....  .......hjj......
    ....bcdcbcbb....  ........hjji....
    ....bcdcbcbb....  ........h.ii....
    ....bcccbcbb....  ....jj..h.......
    ....bcccccbb....  ...jjiih........
    ....bdccccbb....  ...ii..h........
    ....bdcbccbb....  .......h........
    ....bdcbccbb....  .......h.kj.....
    ....bdcbcccb....  ........hjjj....
    ....bccccccb....  ........h.ii....
    ....bccdccbb....  ........h.......
    ....bccdcbbb....  ....kj..h.......
    ....bccdcbbb....  ...jjiih........
    ....bcddccbb....  ...ii..h........
    ....bcddccbb....  .......h........
""")

TUFT = plant("""
    ....k.......
    ....j...k...
    k...j..j....
    .j..ji.j...k
    .ji.jiji..j.
    ..ijiiji.ji.
    ..iihiihiih.
""")

FLOWER = plant("""
    ..WW........
    .WWWW.......
    WWuuWW......
    WWutW5...D..
    .WWW5...DDD.
    ..55...DDvDC
    ...i....DDC.
    .j.i.....C..
    .jji.jj..i..
    ..jiji..ji.j
    ...h.....hi.
""")

ROCK = plant("""
    ...5555.....
    ..5W55544...
    .555554444..
    .5554444434.
    554444443554
    j4444433544j
    ij333333i3ji
""")

WINDMILL = art("""
    WW.........WW
    WWW.......WWW
    .WWW.....WWW.
    ...W..3..W...
    ....W333W....
    ....3W3W3....
    ...333W333...
    ....5W5W4....
    ....W554W....
    ...W55544W...
    .WWW55544WWW.
    WWW.55544.WWW
    WW.5555444.WW
    ...5555444...
    ...5535444...
    ...5535444...
    ...5535444...
""")


def mountains():
    out = layer(170)
    for n in range(20):
        x, radius = n * WIDTH // 20, 14 + 12 * noise(n, 4)
        y = 62 + backdrop.wave(x, (2, 16, 0.1), (3, 7, 0.5))
        out.ellipse(x, y, radius, radius * 0.8, mix("q", "W", 0.4))
        out.ellipse(x + 3, y + 5, radius, radius * 0.8, mix("q", "p", 0.25))
    out.rect(0, 80, WIDTH, 90, mix("q", "p", 0.25))
    far = mix("p", "4", 0.14), mix("p", "4", 0.26)
    near = mix("o", "5", 0.5), mix(mix("o", "4", 0.45), "p", 0.15)
    for x, top in ((15, 52), (140, 44), (215, 56), (330, 48)):
        peak(out, x, top, 1.25, far)
    for x, top in ((85, 18), (275, 30), (170, 62)):
        peak(out, x, top, 1.05, near, ("W", mix("q", "o", 0.4)) if top < 50 else None)
    return out


def hills():
    out = layer(120)
    back = mix("y", "p", 0.62)
    ridge(out, 30, ((2, 8, 0.6), (5, 3, 0.2)), back, mix(back, "q", 0.35))
    grass = mix(mix("j", "y", 0.35), "p", 0.45)
    tops = ridge(out, 41, ((2, 11, 0.15), (3, 5, 0.4)), grass, mix(grass, "k", 0.45))
    shade = mix(grass, "x", 0.22)
    for n in range(46):
        x = int(noise(n, 7) * WIDTH)
        out.rect(x, tops[x] + 6 + int(noise(n, 8) * 26), 3 + n % 4, 1, mix(grass, "x", 0.1))
    for x in (20, 27, 33, 150, 157, 205, 250, 256, 264, 340):
        out.rect(x, tops[x] - 2, 1, 4, shade).ellipse(x + 0.5, tops[x] - 4, 2.6, 3.5 + x % 2, shade)
    return out.paste(WINDMILL.hazed("p", 0.3), 110, tops[116] - 15)


def woods():
    out = layer(80)
    for level, count, haze in ((26, 26, 0.46), (42, 22, 0.34)):
        base = mix(mix("h", "x", 0.5), "p", haze)
        ramp = mix(base, "x", 0.16), base, mix(base, "k", 0.14)
        out.rect(0, level + 8, WIDTH, 80, ramp[0])
        crowns = []
        for n in range(count):
            x = n * WIDTH // count + int(noise(n, level) * 6)
            y = level + round(backdrop.wave(x, (3, 5, level / 50)) + noise(n, 2) * 6)
            crowns.append((x, y, 10 + 4 * noise(n, 3)))
        lobes(out, sorted(crowns, key=lambda c: c[1]), ramp, 0.6)
    for n in range(4):
        ridge(out, 58 + 6 * n, ((16, 1.5, n / 3),), mix(ramp[0], "g", 0.16 * (n + 1)))
    return out


def build():
    return look.build(
        "meadow", fill=SOIL, buried=BURIED, turf="bhijk", rim="db", bricks="arste", wood="bcdef",
        ledge="bcdef", water="mnoW", filler="x",
        wall=(mix("a", "2", 0.5), mix("b", "2", 0.6), mix("b", "3", 0.55)),
        keep=(mix("3", "4", 0.6), mix("4", "5", 0.4), mix("4", "5", 0.8)),
        hill=(mix("i", "x", 0.4), mix("i", "z", 0.25), mix("j", "z", 0.3)),
        cloud=scenery.cloud((mix("p", "5", 0.3), "q", "W")),
        bush=lobes(Canvas(48, 16), scenery.BUSH, "hij", 0.6),
        tree=lobes(Canvas(48, 32), scenery.CROWN, "hij", 0.6),
        small_tree=scenery.sapling(TRUNK, "hij"),
        trunk=TRUNK, tuft=TUFT, flower=FLOWER, rock=ROCK, vine=VINE,
        pillar=pillars.trunk((mix("a", "b", 0.7), mix("b", "c", 0.5), "c", mix("c", "d", 0.6))),
        sky=backdrop.sky("nopq"), layers=(mountains(), hills(), woods()),
    )
