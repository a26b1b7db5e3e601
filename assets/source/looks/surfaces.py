"""Tiles that change how a player moves. They are the same in every look."""

from drawing.canvas import Canvas, art, strip
from drawing.palette import mix
from looks import terrain

ICE = art("""
    pppppppqqppppopp
    ppppppqqppppoppp
    pppppqqppppppppp
    ppppqqppqppppppp
    pppqqppqpppppppp
    ppqqppqppppppppp
    pqqppqpppppppppp
    ppppppppppppoppp
    pppppppppppooppp
    ppppppppppoopppq
    qppppppppoopppqW
    ppppppppooppppqp
    pppWppppoppppppp
    ppppppppppppqppp
    pppppppppppqpppp
    pppppppppppppppp
""")

GLAZE = art("""
    KKKKKKKKKKKKKKKK
    WWWWWWWWWWWWWWWW
    WWWWWqqWWWWWWWqW
    qWWqqooqWqqWWqoq
    oWqoo..oWooWqo.o
    .qo.....q..Wo...
    .o......o..q....
    ...........o....
""")

HOLDS = art("""
    KKKKKKKKKK
    WWWWWWWWWW
    5555555555
    5Dss555545
    Dsssr55555
    5KrK455555
    554455vvu5
    55555vuutt
    545555KtK4
    5555555445
    5pon555555
    onnmm55555
    5KmK455455
    5544555555
    4444444444
    KKKKKKKKKK
""")

RIB = art("""
    .KK
    Kkj
    Kji
    .Kh
""")

CRUMBLE, CRACKED = strip("""
    .KKKKKKK.KKKKKK.  .KKKKKK...KKKKK.
    KWffffffKWffffeK  KWfffffK.KWfffeK
    KfeeeeedbfeeeedK  KfeeeedK.KfeeedK
    KfeedeebfeeeeddK  KfebeedKKfeebddK
    KfeeeedbeeeedecK  KfeebdK.KeebdecK
    KeeeddcbddeeddcK  KeedccK.KddedccK
    KbbdccbfbbddccK.  .KKKKK.K.KKKKKK.
    .KfbbbfeefbbbbK.  ..KKK.KfKK..KK..
    KfeefbeeeedbffdK  .KffeKfeefKKffK.
    KfeedbeedddbeecK  KfeedKeebddKeedK
    KeddcbdeeddbedcK  KebdcKdebddKedcK
    KdccbfbddcbedccK  KdccK.KddcK.KccK
    .KKbfedbbbbKccK.  .KKK.K.KKK...KK.
    ..KedccKKdcKKK..  ...KKeK...K.....
    ...KccK.KccK....  ..KedcK..KdK....
    ....KK...KK.....  ...KKK....K.....
""")

RUNG = art("""
    .KedK......KedK.
    .KedKKKKKKKKedK.
    .KedffffffffedK.
    .KebddddddddbdK.
    .KedKKKKKKKKedK.
    .KedK......KedK.
    .KedK......KedK.
    .KdcK......KdcK.
""")

LADDER_HEAD = art("""
    KKKKKKKKKKKKKKKK
    KffffffffffffffK
    KeebeeeddeeeebeK
    KddddddddddddddK
    KKcbKKKKKKKKcbKK
""")

CHEVRON = art("""
    vv...
    uvv..
    .uvv.
    ..uvv
    .vvu.
    vvu..
    uu...
""")

ROLLER = art("""
    ..554..
    .54443.
    5444433
    544K432
    4444332
    .33332.
    ..322..
""")


def grip():
    """A climbing wall, with ribs down both sides."""
    out = Canvas(16, 16).paste(HOLDS, 3, 0)
    for y in range(0, 16, RIB.h):
        out.paste(RIB, 0, y).paste(RIB.mirrored(), 13, y)
    return out


def conveyor(step, direction):
    """The belt moves 2 px a step, to the right if `direction` is 1. The arrow stays still."""
    out = Canvas(16, 16, "K", wrap=True).rect(0, 5, 16, 7, "1")
    out.rect(0, 1, 16, 3, "2").rect(0, 1, 16, 1, "3").rect(0, 13, 16, 2, "2")
    shift = 2 * step * direction
    for x in (0, 8):
        out.rect(x + shift, 1, 4, 3, "u").rect(x + shift, 1, 4, 1, "v")
        out.rect(x + shift, 3, 4, 1, "t").rect(x - shift, 13, 4, 2, mix("t", "c", 0.4))
    out.paste(ROLLER, 1, 5)
    dx, dy = ((0, -2), (2, 0), (0, 2), (-2, 0))[step * direction % 4]
    out.set(4 + dx, 8 + dy, "1")
    return out.paste(CHEVRON if direction > 0 else CHEVRON.mirrored(), 10, 5)


def add(sheet):
    sheet.tile("ice", ICE)
    terrain.add_edges(sheet, "ice", ICE, GLAZE, "qo")
    # Four steps of 2 px in 2/15 s are the belt's speed in the game, 60 px/s.
    for name, direction in (("left", -1), ("right", 1)):
        frames = [conveyor(step, direction) for step in range(4)]
        sheet.animation(f"conveyor-{name}", 0.0333, frames, tiles=True)
    ladder = Canvas(16, 16).paste(RUNG).paste(RUNG, 0, 8)
    sheet.tile("ladder", ladder)
    sheet.tile("ladder-top", ladder.copy().paste(LADDER_HEAD))
    sheet.tile("grip", grip())
    sheet.tile("crumble", CRUMBLE)
    sheet.tile("crumble-cracked", CRACKED)
