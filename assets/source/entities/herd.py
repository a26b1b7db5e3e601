"""The herd that chases the field in a stampede: a galloping bison, and its dust."""

from math import pi, sin

from drawing.canvas import Canvas, art, cloud
from drawing.palette import alpha, mix

BODY = art("""
    ............b.bb.b.......
    ..........bbcbccbcb......
    .........bcccdcccccb.....
    ........bccdcccdccbbb....
    ...ddddcbcccccbccbbbbb...
    ..deedddcbcbccbbcbbabb...
    .dddddddcbbbcbbbbbbabb...
    .dddddccccbbbbbabbaabb...
    .cddccccccabbabbabaabb...
    .cccccccbcbabbaabaaaab...
    .cccbcccbbbaabaaaaaaa....
    ..cbbbbbbbbbaaaaaaaaa....
    ..bbbb..bbbaaaaaaaaa.....
    ............a.aa.a.......
""")

HEAD = art("""
    .......W....W
    .......W....W
    ...bccWW...Wf
    .bccdWWfcbWWe
    bcccWWfebbfe.
    bbcbffebbbb..
    abbbbbKKbbb..
    abbbbvWKKbb..
    aabbbsvKbccd.
    .aabbbbbcdded
    .aaabbbbcdKdd
    ..aaaaKKKcccc
    ..aaaaaWWKKK.
    ...a.aa......
""").outlined()

# The knee and the hoof, from the top of the leg: reach, plant, push off, tuck.
FORE = ((3, 2), (6, 4)), ((1, 3), (1, 6)), ((-2, 3), (-5, 5)), ((1, 2), (-2, 4))
HIND = ((-3, 2), (-5, 4)), ((-1, 2), (0, 4)), ((2, 2), (4, 5)), ((-1, 3), (-1, 6))


def leg(out, x, y, joints, colour, hoof):
    points = [(x, y)] + [(x + dx, y + dy) for dx, dy in joints]
    out.line(points[:2], colour, 3).line(points[1:], colour, 2).rect(*points[2], 2, 2, hoof)


def bison(step):
    top = (0, 1, 2, 1)[step]
    out = Canvas(32, 23)
    leg(out, 9, 14, HIND[step - 1], "a", "3")
    leg(out, 19, 14, FORE[step - 1], "a", "3")
    leg(out, 6, 14, HIND[step], "c", "5")
    leg(out, 16, 14, FORE[step], "b", "5")
    tip = top + (1, 3, 2, 0)[step]
    out.line([(4, top + 6), (2, top + 5), (1, tip + 1)], "c").rect(0, tip, 2, 2, "b")
    out.paste(BODY, 2, top + 1)
    return out.outlined().paste(HEAD, 19, 3 + (0, 2, 3, 1)[step]).crop(0, 1, 34, 24)


def dust(phase):
    """Puffs that start at the hooves, on the right, and swell and shrink as they fall behind."""
    out = Canvas(34, 14)
    ramp = [alpha(colour, 230) for colour in (mix("d", "e", 0.4), mix("e", "f", 0.4), "f")]
    for n in range(3):
        age = (n + phase) / 3
        x, y, size = 31 - 29 * age, 11 - 4 * age, 1.6 + 2.6 * sin(pi * age)
        sides = (x - size, y + 1, size * 0.7), (x + size, y + 1, size * 0.6)
        out.paste(cloud(34, 14, ((x, y - size / 3, size), *sides), ramp))
    return out.rect(round(20 - 14 * phase), round(4 - 4 * sin(pi * phase)), 2, 2, "b")


def add(sheet):
    sheet.animation("herd", 0.08, [bison(step) for step in range(4)])
    sheet.animation("herd-dust", 0.08, [dust(n / 4) for n in range(4)])
