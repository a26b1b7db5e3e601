"""The arena's power-ups: an emblem on an eight-sided token."""

from drawing.canvas import art, strip

TOKEN = art("""
    ..WWWWWWWWWW..
    .WWBBBBBBBBW5.
    WWBCCCCCCCCB55
    WBCCCCCCCCCCB5
    WBCCCCCCCCCCB5
    WBCCCCCCCCCCB5
    WBCCCCCCCCCCB5
    WBCCCCCCCCCCB5
    WBCCCCCCCCCCB5
    WBCCCCCCCCCCB5
    WBCCCCCCCCCCB5
    W5BCCCCCCCCB55
    .55BBBBBBBB55.
    ..5555555555..
""").outlined()

RANGE, BOMB, SPEED, KICK = strip("""
    .....t......  ......tWt...  ............  ............
    .....tt.....  .....etv....  ......WWWv..  ..WWWf......
    ....tut..t..  ...hiih.....  .....WWvv...  ..ffff......
    ..t.tuut.t..  .KKjihiKK...  ....WWvv....  ..eedd......
    ..ttuvuttt..  K34i22h21K..  ...WWvv.....  ..eedd......
    .ttuuvvuutt.  K4322222KKK.  ..WWvvvvvv..  ..eeddd.....
    .tuuvvvvuut.  K322222KKWK.  ..vvvvvvu...  ..eeeeeeee..
    .tuvvWWvvut.  K22222KKWWWK  .....vvu....  .deeeeeeedd.
    .tuvWWWWvut.  K122221KKWK.  ....vvu.....  .dddddddddd.
    ..tuvWWvut..  .K11111KKKK.  ...vvu......  .WWW.WWWWWf.
    ...ttuutt...  ..KKKKKK....  ...vu.......  ............
    ............  ............  ............  ............
""")


def token(emblem, face, rim):
    return TOKEN.recoloured("BCW5", face + rim).paste(emblem, 2, 2)


def add(sheet):
    for name, emblem, face in (
        ("range", RANGE, "ra"), ("bomb", BOMB, "yz"),
        ("speed", SPEED.outlined("l").crop(1, 1, 12, 12), "mm"),
        ("kick", KICK.outlined().crop(1, 1, 12, 12), "BC"),
    ):
        frames = [token(emblem, face, "W5"), token(emblem, face, "vu")]
        sheet.animation(f"pickup-{name}", 0.2, frames)
