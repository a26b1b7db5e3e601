"""The arena's power-ups: an emblem on an eight-sided token."""

from canvas import art, strip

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
    .....vv.....  ........Wv..  ............  ............
    ....vvvv....  .......evt..  ......WWWv..  ...WWWf.....
    ...vvvvvv...  ....jiih....  .....WWvv...  ...ffff.....
    ..v..uu..v..  ..K2ih2hKK..  ....WWvv....  ...eedd...W.
    .vv..uu..vv.  .K34222221K.  ...WWvv.....  ...eedd..W..
    vvvuuWWuuvvv  .K322WW221K.  ..WWvvvvvv..  ...eeddd....
    vvvuuWWuuvvv  .K22WWWW21K.  ..vvvvvvu...  ...eeeeeee.W
    .vv..uu..vv.  .K22WWWW11K.  .....vvu....  ..deeeeeedd.
    ..v..uu..v..  .K122WW111K.  ....vvu.....  ..ddddddddd.
    ...vvvvvv...  ..K111111K..  ...vvu......  ..WWW.WWWWf.
    ....vvvv....  ...KKKKKK...  ...vu.......  ............
    .....vv.....  ............  ............  ............
""")


def token(emblem, face, rim):
    return TOKEN.swapped("BCW5", face + rim).paste(emblem, 2, 2)


def add(sheet):
    for name, emblem, face in (
        ("range", RANGE, "rr"), ("bomb", BOMB, "yz"),
        ("speed", SPEED.outlined("l").crop(1, 1, 12, 12), "mm"),
        ("kick", KICK.outlined().crop(1, 1, 12, 12), "BB"),
    ):
        frames = [token(emblem, face, "W5"), token(emblem, face, "vu")]
        sheet.animation(f"pickup-{name}", 0.2, frames)
