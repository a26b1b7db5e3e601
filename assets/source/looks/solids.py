"""Solid tiles other than ground and blocks: ledges, bridges, metal, coral and cloud."""

from drawing.canvas import Canvas, art, strip
from drawing.palette import mix

PLATFORM = art("""
    KKKKKKKKKKKKKKKK
    fffffffeffffffff
    eeeeeeedeeddeeee
    ddbddddcdddddbdd
    KKKKKKKKKKKKKKKK
    .KcK........KcK.
    ..K..........K..
""")

METAL, PEDESTAL = (block.outlined() for block in strip("""
    qppppppppppppo  55555555555554
    pnnnnnnnnnnnnm  44444444444433
    pnWonnnnnnWonm  KKKKKKKKKKKKKK
    pnolnnnnonolnm  .233322222211.
    pnnnnnnonnnnnm  .3443u33u2221.
    pnnnnnonnonnnm  .34433uu32221.
    pnnnnonnonnnnm  .34433tt32221.
    pnnnonnonnnnnm  .3443t33t2221.
    pnnnnnonnnnnnm  .344333332221.
    pnnnnnnnnnnnnm  .344333332221.
    pnWonnnnnnWonm  .344333332221.
    pnolnnnnnnolnm  KKKKKKKKKKKKKK
    pnnnnnnnnnnnnm  54444444444443
    ommmmmmmmmmmml  33333333333322
"""))

CORAL = art("""
    .fDBBfDBBBfDA.
    BDCABDCABBDCAB
    BDCABDCfDADCfD
    BBDCADCDCADDCA
    fDADDCCAADCAAA
    DCAADCAADCABBA
    BDCADCADCAAfDA
    BBDDDCDCAABDCA
    BBAADDCAABDCAA
    fDBBDCAfDDCABA
    DCABDCDCCAABBA
    BDDDDCCAABfDAA
    BBAADCAABBDCAA
    .AADCCCAAADCA.
""").recoloured("CD", (mix("s", "C", 0.5), mix("t", "D", 0.6))).outlined()

BRIDGE = art("""
    KKKKKKKK
    fffffeeb
    feeeeedb
    eeedeedb
    dddddccb
    KKKKKKKK
    ddddd5dd
    ccccc3cc
    KKKKKKKK
""")


def bridge():
    """Planks on a trussed beam, filling the tile."""
    out = Canvas(16, 16)
    for colour, width, y in (("K", 4, 7), ("c", 2, 8)):
        x = -width // 2
        out.line([(x, y), (x + 8, y + 6), (x + 16, y)], colour, width)
    out.rect(0, 13, 16, 3, "K").rect(0, 14, 16, 1, "c").rect(7, 14, 2, 1, "4")
    return out.paste(BRIDGE).paste(BRIDGE, 8, 0)


def cloud():
    """A solid cloud that tiles sideways. Its outline sets it apart from scenery clouds."""
    out = Canvas(16, 14, wrap=True).rect(0, 3, 16, 8, "p")
    for x, radius in ((4, 4.6), (12, 4.6)):
        out.ellipse(x, 9.6, radius, 4.4, "o").ellipse(x - 0.5, 8.4, radius, 4, "p")
    for x, y, radius in ((5, 5, 5.4), (13, 4.5, 4.2)):
        out.ellipse(x, y + 1, radius, radius - 0.4, "q")
    for x, y, radius in ((5, 4, 5.2), (13, 3.6, 3.8)):
        out.ellipse(x, y, radius, y, "W")
    return out.outlined("l").crop(1, 0, 16, 16)


def add(sheet, ledge):
    """`ledge` is five colours, dark first."""
    sheet.tile("platform", Canvas(16, 16).paste(PLATFORM.recoloured("bcdef", ledge)))
    sheet.tile("metal", METAL.recoloured("lmno", [mix(c, "3", 0.45) for c in "lmno"]))
    sheet.tile("coral", CORAL)
    sheet.tile("bridge", bridge())
    sheet.tile("cloud-tile", cloud())
    sheet.tile("cannon-base", PEDESTAL)
