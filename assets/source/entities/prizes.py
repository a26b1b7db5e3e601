"""What players compete for: gems, the crown and the teams' flags, with the teams' marks."""

from math import cos, sin, tau

from drawing.canvas import Canvas, art, orb, strip
from drawing.palette import mix

LEAF, TEAL = "hijk", "xyzq"

# An oblong cut, so that it is not taken for the star power-up. It is teal, since a colour-blind
# player sees green as the yellow of a coin.
GEM = art("""
    ..WWWWWW..
    .kWWWWWWi.
    kkkWWWWiii
    kkhhhhhhii
    kkhiijWjii
    kkhijWjjii
    kkhjWjjkii
    kkhjjjkjii
    kkhjjkjjii
    kkjhhhhhii
    .jhhhhhhi.
    ..hhhhhh..
""").recoloured(LEAF, TEAL)

GEM_ICON, GEM_ICON_EMPTY, CROWN_ICON = (it.recoloured(LEAF, TEAL).outlined() for it in strip("""
    .WWWW.  .4444.  v..W..u
    kkWWii  411113  v.vvv.u
    khijji  411113  vvvvvuu
    khjWji  411113  vWvsvuu
    khjjki  411113  vvvrvut
    kjhhhi  411113  uuuuutt
    .hhhh.  .3333.  ttttttt
"""))

CROWN = art("""
    .....WW.....
    Wv...vu...vu
    vu...vu...ut
    vv..vvvu..ut
    vWv.vWvu.uut
    vWvvvWvuuuut
    vWvvvvvuuuut
    vvvvvDsuuuut
    vonuusruuont
    uuuuuuuttttt
    WWKWWWK55K55
""").outlined()

# A circle, a triangle, a square and a diamond.
TEAMS = strip("""
    ..KKK..  ...K...  KKKKKKK  ...K...
    .KDssK.  ..KpK..  KWvvvuK  ..KkK..
    KDssssK  .KponK.  KvvvvuK  .KkjjK.
    KssssrK  .KonnK.  KvvvvuK  KkjjjiK
    KssssrK  KonnnmK  KvvvvuK  .KjjiK.
    .KsrrK.  KnnnmmK  KuuuutK  ..KiK..
    ..KKK..  KKKKKKK  KKKKKKK  ...K...
""")

EMBLEMS = strip("""
    ..WWW..  .......
    .WWWWW.  ...W...
    .WWWWW.  ..WWW..
    .WWWWW.  .WWWWW.
    ..WWW..  WWWWWWW
""")

CLOTHS = (mix("r", "s", 0.5), "s", "t"), ("m", mix("m", "n", 0.6), "p")

FLAG_BASE = art("""
    ....W5KK54....
    ..W555555544..
    W5544444444443
    43333333333322
""").outlined()


def gem(at):
    """The gem with a diagonal band of light across it."""
    lit = GEM.recoloured(TEAL, "zqWW")
    out = GEM.generate(GEM.w, GEM.h, lambda x, y: (lit if at <= x + y < at + 4 else GEM).get(x, y))
    return out.outlined()


def team_flag(emblem, ramp, phase):
    """A banner on a short staff. Its emblem is its team's shape, and moves in one piece."""
    dark, body, light = ramp
    out = Canvas(16, 18).rect(1, 2, 1, 16, "e").rect(2, 2, 1, 16, "c").paste(orb(4, 3, "tuvW"))
    for x in range(13):
        angle = tau * (x / 12 - phase)
        top = 3 + round(sin(angle) * min(1.1, x / 9))
        out.rect(3 + x, top, 1, 9, dark if cos(angle) < -0.7 else body)
        out.set(3 + x, top, light).set(3 + x, top + 8, dark)
    return out.paste(emblem, 5, 5).outlined()


def add(sheet):
    sheet.animation("gem", 0.08, [gem(at) for at in (-4, 3, 8, 13)], order=[1] * 9 + [2, 3, 4])
    sheet.frame("gem-icon", GEM_ICON)
    sheet.frame("gem-icon-empty", GEM_ICON_EMPTY)
    sheet.frame("crown", CROWN)
    sheet.frame("crown-icon", CROWN_ICON)
    for number, (emblem, ramp) in enumerate(zip(EMBLEMS, CLOTHS, strict=True), 1):
        waving = [team_flag(emblem, ramp, n / 4) for n in range(4)]
        sheet.animation(f"team-flag-{number}", 0.13, waving)
    sheet.frame("flag-base", FLAG_BASE)
    for number, mark in enumerate(TEAMS, 1):
        sheet.frame(f"team-{number}", mark)
