"""Short-lived particles."""

from drawing.canvas import Canvas, art, strip

DUST = strip("""
    ........  ........  ..WW....  .W......
    ........  ...WW...  .WWWf.W.  .f....f.
    ........  ..WWWW..  .WWf.WWf  ........
    ........  .WWWWWW.  ..f...f.  ........
    ...WW...  .WWWWWf.  ...WW...  ....f...
    ..WWWW..  .fWWWff.  ...ff...  ........
    ..fWWf..  ..ffff..  ........  ........
    ...ff...  ........  ........  ........
""")

SPARKLE = strip("""
    ..........  ....v.....  ....W.....  ....v.....
    ..........  ....W.....  .v..v..v..  .u.....u..
    ..........  ....W.....  ..........  ..........
    ....v.....  ...vWv....  ..........  ..........
    ...vWv....  vWWWWWWWv.  Wv..W..vW.  v.......v.
    ....v.....  ...vWv....  ..........  ..........
    ..........  ....W.....  ..........  ..........
    ..........  ....W.....  .v..v..v..  .u.....u..
    ..........  ....v.....  ....W.....  ....v.....
    ..........  ..........  ..........  ..........
""")

SPLASH = strip("""
    ................  ................  .......WW.......  ................
    ................  ................  ..W....qp....W..  .......W........
    ................  .......WW.......  .Wq..........qW.  .......p........
    ................  ...W...Wq...W...  ....W......W....  W..............W
    ................  ..WWq..qp..qWW..  ....p..W...p....  p..q........q..p
    ................  ...qp..qp..pq...  .......q........  ................
    .......WW.......  ....qp.qp.pq....  W......qp......W  ................
    ....W..Wq..W....  W...qpqppppq...W  p..q...qp...q..p  ................
    ....qWWqpWWq....  .q..qppooppq..q.  ...pq.qppq.qp...  ................
    ...WqppoooppqW..  ..WWqpoooopqWW..  .WWqppoooppqqWW.  WWq..qp..pq..qWW
""")

SHARD = art("""
    KKKK..
    KeetKK
    KetssK
    KtssrK
    .KsrK.
    .KKK..
""")

BUBBLE = art("""
    .qq.
    qW.p
    q..p
    .pp.
""")


def poof(spread, radius):
    out = Canvas(16, 16)
    for dx, dy in ((0, -1), (0.95, -0.3), (-0.95, -0.3), (0.6, 0.8), (-0.6, 0.8)):
        x, y = 8 + dx * spread, 8 + dy * spread
        out.ellipse(x, y, radius, radius, "5")
        out.ellipse(x - 0.4, y - 0.6, radius - 0.4, radius - 0.4, "W")
    return out


def add(sheet):
    sheet.animation("dust", 0.06, DUST)
    sheet.animation("sparkle", 0.06, SPARKLE)
    sheet.animation("poof", 0.06, [poof(1.5, 3), poof(4, 3.6), poof(5.6, 2.4), poof(6.8, 1.3)])
    sheet.animation("splash", 0.07, SPLASH)
    sheet.frame("shard", SHARD)
    sheet.frame("bubble", BUBBLE)
