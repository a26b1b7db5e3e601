"""Power-ups, and the acorn that the hero throws."""

from drawing.canvas import Canvas, art, centred, strip
from drawing.palette import alpha

BERRY, ACORN = (item.outlined() for item in strip("""
    ..kj..i.jk..  ......dc.kj.
    ...jjjijj...  .....dc.jji.
    .ssijiijiss.  ..ddddccch..
    sDDsisshissr  .dedcdcbcbb.
    sDWssssssvsr  dedcdcbcbcbb
    sDssvssssssr  cccbbbbbbbba
    sssssssvssrr  .aaaaaaaaaa.
    .svsssssssr.  .efWeeeeedd.
    .ssssvssvrr.  .efWeeeeedc.
    ..ssssssrr..  .effeeeeddc.
    ...rsvsrr...  ..eeeeeddc..
    .....rr.....  ...dddddc...
    ............  .....dc.....
"""))

GEM = art("""
    ...qWWWqq...
    ..qWWqqqpo..
    .qWWqqqqppo.
    qWWqqqqqpppo
    oooWWWWWonnn
    .oopqqqpnnm.
    ..oopqppnm..
    ...opqpnm...
    ....oppm....
    .....on.....
""")

TWINKLE = art("""
    ..W..
    ..W..
    WWWWW
    ..W..
    ..W..
""")

UPRIGHT, TILTED = strip("""
    .dccb.  ..dccb
    dccbbb  .ecbcb
    aaaaaa  efeabb
    efeeed  feeeab
    .feed.  eeedd.
    ..ed..  ddd...
""")


def gem(ramp, twinkle):
    """`ramp` is five colours, dark first."""
    out = Canvas(16, 16).ellipse(8, 8, 8, 8, alpha(ramp[3], 90))
    return out.paste(GEM.recoloured("mnopq", ramp).outlined(), 1, 3).paste(TWINKLE, *twinkle)


def add(sheet):
    sheet.frame("item-grow", BERRY.crop(0, 0, 14, 14))
    sheet.frame("item-throw", ACORN)
    sheet.animation("item-star", 0.1, [
        gem("mnopq", (1, 1)), gem("xyyzq", (10, 1)), gem("tuuvf", (11, 9)), gem("BCCDf", (0, 9)),
    ])
    sheet.animation("acorn", 0.04, [
        centred(acorn.rotated(n).outlined(), 8, 8) for n in range(4) for acorn in (UPRIGHT, TILTED)
    ])
