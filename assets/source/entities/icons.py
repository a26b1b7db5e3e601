"""The HUD's icons. The white ones are tinted by the game."""

from drawing.canvas import Canvas, art, strip

MARKER = art("""
    KKKKKKKK
    KWWWWWWK
    KWWWWWWK
    .KWWWWK.
    ..KWWK..
    ...KK...
""")

COIN = art("""
    .vvvu.
    vWuuut
    vuWvut
    vuvvut
    vuuuut
    .tttt.
""").outlined()

SIGNAL = art("""
    ......44
    ......44
    ...44.44
    ...44.44
    tt.44.44
    tt.44.44
""").outlined()

ARROW, CLOCK, FLAG, HEART = (icon.outlined() for icon in strip("""
    ...W...  ..WWW..  WWWW...  .WW.WW.
    ...WW..  .WWKWW.  WWWWWWW  WWWWWWW
    WWWWWW.  WWWKWWW  WWWWWWW  WWWWWWW
    WWWWWWW  WWWKKWW  W55WWWW  WWWWWW5
    555WW5.  WWWWWW5  W...555  .WWWW5.
    ...W5..  .WWWW5.  W......  ..WW5..
    ...5...  ..555..  5......  ...5...
"""))

PIP = art("""
    WWW
    WWW
    WW5
""").outlined()

BOT = art("""
    ...W...
    .WWWWW.
    WWKWKWW
    WWWWWWW
    .WKKKW.
    .55555.
""").outlined()

ARENA = dict(zip(("range", "bomb", "speed", "kick", "cup", "ready", "skull"), strip("""
    ...t...  ....evW  ...WWv.  WWf....  vvWvvuu  ......k  .WWWWW.
    ..tt..t  ..jih.t  ..WWv..  edd....  v.Wvu.u  .....kj  WWWWWWW
    .ttut.t  .54443.  .WWv...  edd....  vvWvuuu  k...kji  WKKWKKW
    ttuvutt  5W44433  Wvvvvvu  eddee..  ..vvu..  jk.kji.  WKKWKK5
    tuvWvut  4444333  ...vvu.  edddddd  ...u...  ijkji..  WWWKWW5
    tuWWWut  yzyyyyx  ..vvu..  ccdddcc  ..vuu..  .iji...  .WWWW5.
    .tuvut.  .33332.  .vu....  ff.fffe  .uuutt.  ..i....  .W.W.5.
""")))

# Asleep, a chair for sitting out, and a lifebuoy.
STATUS = dict(zip(("idle", "sitting-out", "handicap"), strip("""
    ...WWWW  ed.....  ..Wss..
    .....W.  ed.....  .WWssW.
    ....W..  ed.....  ssW.WW5
    ppp5555  edffee.  ss...sr
    .p.....  eddddc.  WW5.5sr
    p......  d...dc.  .Wsr55.
    ooo....  c....c.  ..sr5..
""")))

RISE = art("""
    ..W..
    .WWW.
    WWWWW
""").outlined()

SMALL_Z, LARGE_Z = (z.outlined() for z in strip("""
    ....  WWWWW
    pppp  ...W.
    ..p.  ..W..
    .p..  .W...
    oooo  55555
"""))


def snore(n):
    """A small Z and then a large one rise to the right."""
    out = Canvas(12, 14).paste(SMALL_Z, 0, 7 - n // 2)
    return out.paste(LARGE_Z, 5, 3 - n) if n else out


def add(sheet):
    for name, image in (("marker", MARKER), ("icon-coin", COIN), ("icon-signal", SIGNAL),
                        ("arrow", ARROW), ("arrow-up", ARROW.transposed().flipped()),
                        ("icon-clock", CLOCK), ("icon-flag", FLAG), ("icon-heart", HEART),
                        ("icon-bot", BOT), ("pip", PIP), ("icon-rise", RISE)):
        sheet.frame(name, image)
    for name, image in (ARENA | STATUS).items():
        sheet.frame(f"icon-{name}", image.outlined())
    sheet.animation("snore", 0.4, [snore(n) for n in range(3)], order=[3, 3, 1, 2])
