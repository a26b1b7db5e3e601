"""The castle's boss, a crowned stag beetle, and the embers that he spits."""

from drawing.canvas import Canvas, art, orb, strip
from drawing.palette import mix

SKIN = mix("A", "B", 0.5), mix("B", "C", 0.45), "C", "D"

CROWN = art("""
    W...W...v
    vv.vvu.uu
    vvvvsuuut
    vuusDsutt
    uuuuutttt
""").outlined()

ANGRY, DAZED = strip("""
    KKK.....KK  ..........
    .KKKK..KKK  .WWWW..WWW
    .WWKKKKKW.  WKWKWW.KWK
    .WWWsKKsW.  WWKWWW.WKW
    .WWWKKKKW.  WKWKWW.KWK
    ..WWWK.WW.  .WWWW.....
""")

GRIN, ROAR = strip("""
    KKKKKKKK  .KKKKKK.
    .KWKWKW.  KWrWrWKK
    ..KKKK..  KrtuvtK.
    ........  .KKKKK..
""")

JAW = art("""
    .......WW
    ........W
    .....W.Wf
    ......Wfe
    ..W.WWfe.
    fWWWffe..
    effeed...
""").outlined()

HORN = art("""
    ......W..W
    ......WW.W
    .......WWf
    ...W...Wfe
    ...Wf.WWfe
    ....WWWfe.
    ..WWWffed.
    WWfffeed..
    ffeedd....
""").outlined()

WING = art("""
    WWWW........
    WqqqWWW.....
    .qqpqqqWW...
    .pqqqppqqWW.
    ..ppqqqppqqW
    ....ppppppp.
""").outlined()

EMBERS = strip("""
    ..s.ss..  ...sss..  .s..ss..
    .sstuts.  s.stuts.  ..stuts.
    stuvvvts  .stvvvts  sstvvuts
    .tvWWvus  stuvWWus  .tvWWvus
    stvWWvus  .tvWWWus  suvWWvus
    .stvvvts  stuvvvts  .tuvvvts
    s.stuts.  .sstuts.  .sstuts.
    ...sss..  ..s.ss..  s..sss..
""")


def carapace():
    """A ribbed dome on a studded gold rim."""
    dome = orb(26, 30, "lmno").crop(0, 0, 26, 18)
    ribs = dome.recoloured("lmno", "1lmn")
    for radius in (8.5, 3):
        rib = Canvas(26, 18).ellipse(15, 17, radius + 1.5, 17, "K")
        for x, y in rib.points():
            if rib.has(x, y) and not rib.has(x - 1, y) and dome.has(x, y):
                dome.set(x, y, ribs.get(x, y))
    dome.rect(0, 14, 26, 1, "K").rect(0, 15, 26, 1, "v").rect(0, 16, 26, 1, "u")
    dome.rect(0, 17, 26, 1, "t")
    for x in range(2, 26, 4):
        dome.set(x, 15, "W").set(x, 16, "s")
    return dome.outlined()


def leg(hip, foot, ramp):
    """A jointed leg as a whole frame; `ramp` is two colours, dark first."""
    (x, y), (u, v) = hip, foot
    knee = (x + u) // 2 - 2, (y + v) // 2
    out = Canvas(38, 34).line([hip, knee, foot], ramp[0], 2).line([hip, knee], ramp[1])
    return out.rect(u, v, 3, 2, ramp[0]).rect(u, v, 3, 1, ramp[1]).set(u + 3, v + 1, "f").outlined()


def pose(feet, drop=0, eyes=ANGRY, mouth=GRIN, crown=(20, 4), wings=False):
    """`feet` gives each of the three near legs its reach and its height above the ground."""
    out = Canvas(40, 36)
    hips = [(x, 25 + drop) for x in (7, 14, 21)]
    for (x, y), (reach, lift) in zip(hips, feet[1:] + feet[:1]):
        out.paste(leg((x + 3, y), (x + 4 - reach, 32 - lift), "23"))
    out.paste(orb(23, 10, "1223").outlined(), 4, 19 + drop)
    for (x, y), (reach, lift) in zip(hips, feet):
        out.paste(leg((x, y), (x - 1 + reach, 32 - lift), "45"))
    out.paste(carapace(), 2, 6 + drop)
    if wings:
        out.paste(WING, 1, 1 + drop).paste(WING, 0, 7 + drop)
    out.paste(HORN, 28, 5 + drop)
    head = orb(15, 16, SKIN).outlined().paste(eyes, 5, 4).paste(mouth, 6, 11)
    out.paste(head, 18, 9 + drop).paste(JAW, 29, 19 + drop)
    return out.paste(CROWN, crown[0], crown[1] + drop)


def add(sheet):
    steps = (2, 0), (0, 0), (-2, 0), (0, 2)
    sheet.animation("boss-walk", 4, [
        pose([steps[(n + 2 * k) % 4] for k in range(3)], drop=n % 2) for n in range(4)
    ])
    sheet.frame("boss-jump", pose([(-3, 1), (-2, 0), (2, 1)], drop=-1, mouth=ROAR, wings=True))
    sheet.frame("boss-hurt", pose([(-3, 0), (-1, 0), (4, 0)], 5, DAZED, ROAR, crown=(17, -2)))
    sheet.animation("ember", 0.07, EMBERS)
