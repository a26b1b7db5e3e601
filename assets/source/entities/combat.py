"""Race items, and what shows an attack on a player or a defence against one."""

from math import cos, sin, tau

from drawing.canvas import Canvas, art, bubble, strip
from drawing.palette import alpha

ITEMS = dict(zip(("acorn", "trap", "shield", "boost", "hornet", "storm", "comet"), strip("""
    .....dc...  W........W  qWWWWqqqqp  vv...vv...  ..WW.WW...  ...5554...  n...o.....
    ..ddddcc..  5W......W5  Woooonnnnp  vWv..vWv..  ..WqWWq...  .55444433.  .n...o....
    .dedcdcbb.  sW5....5Ws  WooWonnnnp  .vWv..vWv.  ...qpqp...  5444444333  ..o.ppp...
    dedcdcbcbb  s5W....W5s  WoWWWWWnnp  ..vvv..vvv  ..u1uu.ss.  4443333332  o..pqqWv..
    ccbbbbbbba  sW5....5Ws  qooWWWnnmp  ...vvu..vv  .1u1uusWKs  .222Wv222.  .o.qqqWv..
    .efWeeedd.  rs5W..W5sr  qnnWnWmmmo  ...uut..uu  11t1ttssss  ...Wv.....  ..pvWWWWvv
    .efWeeedc.  .rss..ssr.  .qnnnmmmo.  ..uut..uut  1.t1tt.rr.  ..Wvvvv...  ...pvWWvu.
    ..feeedc..  ..rsvvsr..  .pnnnmmmo.  .uut..uut.  W..1.1....  ....vu....  ....vvvuu.
    ...eddc...  .44uuut33.  ..ppnmoo..  uut..uut..  W.........  ...vu.....  ...vvu.uut
    ....dc....  4433333322  ....po....  tt...tt...  ..........  ...u......  ...u.....t
"""), strict=True))

# The armed trap has a pale rim outside its outline, so that it shows on dark ground too.
TRAP_OFF, TRAP_ON = (trap.outlined() for trap in strip("""
    ............  W..........W
    ....4433....  sWW......WWs
    ...455W43...  sD........Ds
    ...45W543...  ssWW....WWss
    ...455W43...  .ssD.vv.Dss.
    ....4333....  ..sssvussr..
    .4443333222.  .uKuKuuKuKu.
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

SHOCKS = strip("""
    ................  .......W........  ...W........W...  ................
    ................  ......WW........  .......v........  ..v..........v..
    ................  ......WW...W....  ................  .......u........
    ................  ..W..WWvW..W....  v.....WW......v.  ................
    ................  ..WW.WvvW.WW....  .....WvvW.......  ................
    ................  ..WWWWvvWWWW..W.  ..W..Wv.vW..W...  ................
    .......W........  W.WvWvvvvWvW.WW.  .WvW.v...v.WvW..  ................
    ...W..WWW..W....  WWWvvvuuvvvWWWW.  .Wv.W.....W.vW..  ................
    ...WWWWvWWWW....  WvWvvuuuuvvvWvW.  Wv...........vW.  ................
    .W.WvWvvvWvW.W..  WvvvuuttuuuvvvWW  Wv...........vW.  .f...........f..
    .WWvvvuuuvvvWW..  vvuuuttttttuuvvW  vu..u.....u..uv.  fWf....f....fWf.
    WWvvuuuuuuuvvWW.  vuutttttttttuuvv  uuttuuttttuuttuu  eff..effe...ffe.
""")


def cloud(w, h, puffs, ramp):
    """Each puff is (x, y, radius); `ramp` is three colours, dark first."""
    out = Canvas(w, h)
    for shrink, colour in enumerate(ramp):
        for x, y, radius in puffs:
            out.ellipse(x - 0.4 * shrink, y - 0.9 * shrink, radius - 0.9 * shrink,
                        radius - shrink, colour)
    return out


def storm_cloud():
    puffs = (4.5, 8.5, 4.5), (19.5, 8.5, 4.5), (9, 5.5, 5.5), (15, 6, 5), (12, 9, 4)
    scowl = art("""
        KK.....KK
        vvKK.KKvv
        .vWK.KWv.
    """)
    return cloud(24, 13, puffs, "234").paste(scowl, 7, 6).outlined()


def lightning():
    """A bolt whose top and bottom join, so that it can be repeated to any length."""
    out, path = Canvas(12, 32), ((4, -2), (4, 0), (1, 8), (7, 11), (2, 21), (7, 24), (4, 32))
    for colour, width in ((alpha("t", 170), 4), ("v", 3), ("W", 1)):
        out.line([(x + (4 - width) // 2, y) for x, y in path], colour, width)
    return out


def reticle():
    out = Canvas(22, 22).ellipse(11, 11, 9.5, 9.5, "s").ellipse(11, 11, 7.6, 7.6, ".")
    for _ in range(4):
        out = out.rect(10, 0, 2, 6, "W").rotated()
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
    sheet.frame("trap-off", Canvas(16, 9).paste(TRAP_OFF, 1, 1))
    sheet.frame("trap-on", TRAP_ON.outlined("f").crop(0, 0, 16, 9).paste(TRAP_ON, 1, 1))
    sheet.animation("hornet", 0.04, [
        Canvas(18, 15).paste(wing, 3, 0).paste(HORNET, 0, 5) for wing in WINGS
    ])
    sheet.frame("storm-cloud", storm_cloud())
    sheet.frame("lightning", lightning())
    sheet.frame("reticle", reticle())
    sheet.frame("shield-bubble", bubble(26, 26, "noq"))
    sheet.frame("big-shield-bubble", bubble(32, 38, "noq"))
    sheet.frame("float-bubble", bubble(28, 28, "CDW"))
    puffs = (4, 6, 4), (20, 6, 4), (9, 5, 5), (15, 5.5, 4.5)
    sheet.frame("out-cloud", cloud(24, 10, puffs, "5qW").outlined("3"))
    sheet.animation("stun-stars", 0.07, [stun_stars(n / 4) for n in range(4)])
    sheet.animation("shock", 0.06, SHOCKS)
