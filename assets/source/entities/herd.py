"""The herd that chases the field in a stampede: a galloping bison, and its dust."""

from math import cos, sin, tau

from drawing.canvas import Canvas, art, noise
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
    """A billow whose puffs roll round its middle."""
    out = Canvas(32, 24)
    puffs = [(16, 12, 8)]
    for n in range(5):
        angle = tau * (n + phase) / 5
        puffs.append((16 + 9 * cos(angle), 12 + 5.5 * sin(angle), 5.6 + 0.8 * sin(3 * angle)))
    for x, y, radius in sorted(puffs, key=lambda puff: puff[1]):
        out.ellipse(x, y, radius, radius, alpha(mix("d", "4", 0.3), 235))
        out.ellipse(x - 0.5, y - 1, radius - 0.8, radius - 1, alpha(mix("e", "5", 0.2), 235))
        out.ellipse(x - 1.2, y - 2.2, radius - 2.6, radius - 3, alpha(mix("f", "e", 0.3), 235))
    for n in range(4):
        out.rect(int(noise(n, 1) * 30 - 8 * phase) % 30, int(noise(n, 2) * 22), 2, 1, "c")
    return out


def add(sheet):
    sheet.animation("herd", 0.08, [bison(step) for step in range(4)])
    sheet.animation("herd-dust", 0.08, [dust(n / 4) for n in range(4)])
