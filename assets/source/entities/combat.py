"""Race items, and what shows an attack on a player or a defence against one."""

from math import cos, sin, tau

from drawing.canvas import Canvas, art, bubble, cloud, strip

ITEMS = dict(zip(("acorn", "trap", "shield", "boost", "hornet", "storm", "comet"), strip("""
    .....dc...  ..........  qWWWWqqqqp  vv...vv...  ..WW.WW...  ...WWW5...  n...o.....
    ..ddddcc..  W..W..W..W  Woooonnnnp  vWv..vWv..  ..WqWWq...  .WW555544.  .n...o....
    .dedcdcbb.  WW.W..W.WW  WoooWWnnnp  .vWv..vWv.  ...qpqp...  W555555444  ..o.ppp...
    dedcdcbcbb  W5K5..5KW5  WoWWWWWWnp  ..vvv..vvv  ..v2vv.ss.  5554444443  o..pqqWv..
    ccbbbbbbba  Dsss..sssr  WoWWWWWWmp  ...vvu..vv  .vv2vvsWKs  .333Wv333.  .o.qqqWv..
    .efWeeedd.  ssssvvssrr  qoonWWnmmo  ...uut..uu  3uu2uussss  ...Wv.....  ..pvWWWWvv
    .efWeeedc.  .rssvusrr.  .qnnWWmmo.  ..uut..uut  3tt2tt.rr.  ..Wvvvv...  ...pvWWvu.
    ..feeedc..  ..rrutrr..  .pnnnmmmo.  .uut..uut.  W..3.3....  ....vu....  ....vvvuu.
    ...eddc...  vvKKvvKKvv  ..ppnmoo..  uut..uut..  W.........  ...vu.....  ...vvu.uut
    ....dc....  ..........  ....po....  tt...tt...  ..........  ...u......  ...u.....t
"""), strict=True))

# Shut and grey until it is armed. Its colours then show on light and on dark ground.
TRAP_OFF, TRAP_ON = (trap.outlined() for trap in strip("""
    ..............  W...W....W...W
    ..............  WW.WW....WW.WW
    .....5543.....  W5KW5....W5KW5
    ....54W433....  DsssW5..W5sssr
    ....544W33....  sssss5vv5sssrr
    ....44W432....  .rsssKvuKssrr.
    ....443322....  ..rrrKutKrrr..
    ..4443333222..  vvKKvvKKvvKKvv
"""))

HORNET = art("""
    .....uu11u..sss.
    ...1vvu11vusKKss
    ..11vuu11uusWWKs
    .111uuu11uusWKKs
    .111ttt11ttrssss
    .11.ttt11t..rrWW
    .W5..1..1.......
    W5..1..1........
""").outlined()

WINGS = [wing.outlined() for wing in strip("""
    WW...WW.  ........
    WWW..WWq  ........
    .WWq.Wqp  WWWW....
    ..qqpqp.  .qqWWWWq
    ...ppp..  ...qqpp.
""")]

STAR, SMALL_STAR = (star.outlined() for star in strip("""
    ..W..  .....
    vvWvv  ..v..
    .vvu.  .vvu.
    .u.u.  ..u..
"""))

# Its top and bottom join, so that it can be repeated to any length.
LIGHTNING = art("""
    ....tvWWvt..
    ....tvWvt...
    ...tvWWvt...
    ...tvWvt....
    ..tvWWvt....
    ..tvWvt.....
    .tvWWvttttt.
    .tvWWvvvvvvt
    tvWWWWWWWWvt
    tvvvvvvWWvt.
    .tttttvWWvt.
    ......tWvt..
    .....tvWvt..
    .....tvWvt..
    .....tWWvt..
    ....tvWWvt..
""")

SHOCKS = strip("""
    ..............  ......W.......  ..dc.......ed.  ..............
    ..............  ......WW......  ..cb.......dc.  ..............
    ..............  ed....WW....dc  ..............  ..............
    ..............  dc...WWWW...cb  ......W.......  ..............
    ..............  .....WWWW.....  .W....W....W..  dc..........ed
    ..............  .W...WvvW...W.  .W...WWW...W..  cb..........dc
    ......WW......  .WW.WWvvWW.WW.  .WW..W.W..WW..  ..............
    ..W..WWWW..W..  .WWWWvvvvWWWW.  .WWWWW.WWWWW..  ..............
    ..WWWWvvWWWW..  ..WvWvvvvWvW..  ..Wv.....vW...  ..............
    W.WvvvvvvvvW.W  W.WvvvuuvvvW.W  WWW.......WWWW  ..............
    WWWvvuuuuvvWWW  WWWvvuuuuvvWWW  Wv..........vW  .WW...WW...WW.
    .WvvuuuuuuvvW.  .WvvuuuuuuvvW.  .vv........vv.  WWff.WWff.WWff
""")


def storm_cloud():
    puffs = (4.5, 8.5, 4.5), (19.5, 8.5, 4.5), (9, 5.5, 5.5), (15, 6, 5), (12, 9, 4)
    scowl = art("""
        KK.....KK
        vvKK.KKvv
        .vWK.KWv.
    """)
    return cloud(24, 13, puffs, "234").paste(scowl, 7, 6).outlined()


def reticle():
    """Wide enough to leave the target in view."""
    out = Canvas(34, 34).ellipse(17, 17, 15, 15, "s").ellipse(17, 17, 13.2, 13.2, ".")
    for _ in range(4):
        out = out.rect(16, 0, 2, 5, "W").rotated()
    return out.outlined()


def stun_stars(phase):
    """Three stars circling a head, smaller on the far side."""
    out = Canvas(22, 10)
    for angle in sorted((tau * (n + phase) / 3 for n in range(3)), key=sin):
        star = STAR if sin(angle) > -0.3 else SMALL_STAR
        out.paste(star, round(7.5 + 7.4 * cos(angle)), round(2 + 2 * sin(angle)))
    return out


def add(sheet):
    for name, image in ITEMS.items():
        sheet.frame(f"item-{name}", image.outlined())
    sheet.frame("trap-off", TRAP_OFF)
    sheet.frame("trap-on", TRAP_ON)
    sheet.animation("hornet", 0.04, [
        Canvas(18, 15).paste(wing, 3, 0).paste(HORNET, 0, 5) for wing in WINGS
    ])
    sheet.frame("storm-cloud", storm_cloud())
    sheet.frame("lightning", LIGHTNING)
    sheet.frame("reticle", reticle())
    sheet.frame("shield-bubble", bubble(26, 26, "noq"))
    sheet.frame("big-shield-bubble", bubble(32, 38, "noq"))
    sheet.frame("float-bubble", bubble(28, 28, "CDW"))
    puffs = (4, 6, 4), (20, 6, 4), (9, 5, 5), (15, 5.5, 4.5)
    sheet.frame("out-cloud", cloud(24, 10, puffs, "5qW").outlined("3"))
    sheet.animation("stun-stars", 0.07, [stun_stars(n / 4) for n in range(4)])
    sheet.animation("shock", 0.06, [it.outlined("b").crop(0, 0, 16, 13) for it in SHOCKS])
