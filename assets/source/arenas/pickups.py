"""The arena's power-ups, each an emblem on an eight-sided token, and the curse, which is spiked."""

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

SPIKED = art("""
    C.....CC.....C
    .CC..CBBC..CC.
    .CBBBB11BBBBC.
    ..B11111111B..
    ..B11111111B..
    .CB11111111BC.
    CB1111111111BC
    CB1111111111BC
    .CB11111111BC.
    ..B11111111B..
    ..B11111111B..
    .CBBBB11BBBBC.
    .CC..CBBC..CC.
    C.....CC.....C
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


GLOVE, REMOTE, PIERCE, SHIELD, CURSE = (emblem.outlined() for emblem in strip("""
    ...W.W....  ......ss..  ..........  vWWWvvvvvu  ..kkkkkj..
    .W.W.W.W..  ......54..  ...dc.W...  voooonnnnu  .kkkkkkjj.
    .W.W.W.W..  ......54..  ...dc.WW..  vooWWWWnnu  kkkkkkkjji
    .WWWWWW5..  ..WWWWW5..  ...dc.WWW.  vooWWWWnnu  kKKKkkKKKi
    .WWWWWW5.W  ..WDssr4..  WWWWWWWWWW  voooWWnnmu  kKsKkkKsKi
    .WWWWWWWW5  ..Wsssr4..  5555555554  unnnWWmmmt  kkKkkjjKji
    .WWWWWWW5.  ..Wrrrr4..  ...cb.554.  .unnnmmmt.  .kkjKKjji.
    ..WWWW55..  ..W55554..  ...cb.54..  .unnnmmmt.  ..jjjjji..
    ..sssssr..  ..5K5K54..  ...cb.4...  ..uunmtt..  ..jKjjKi..
    ..ssssrr..  ..444443..  ..........  ....ut....  ..j.ji.i..
"""))

LINE = art("""
    ............
    .......r....
    ..rrrrrrr...
    ..ssssssss..
    .......ss...
    .......s....
    ..t...t...t.
    .KK..KK..KK.
    K42KK42KK42K
    K21KK21KK21K
    .KK..KK..KK.
    ............
""")


def token(emblem, face, rim):
    return TOKEN.recoloured("BCW5", face + rim).paste(emblem, 2, 2)


def add(sheet):
    for name, emblem, face in (
        ("range", RANGE, "ra"), ("bomb", BOMB, "yz"),
        ("speed", SPEED.outlined("l").crop(1, 1, 12, 12), "mm"),
        ("kick", KICK.outlined().crop(1, 1, 12, 12), "BC"),
        ("glove", GLOVE, "tu"), ("remote", REMOTE, "ij"), ("pierce", PIERCE, "rs"),
        ("shield", SHIELD, "pq"), ("line", LINE, "ef"),
    ):
        frames = [token(emblem, face, "W5"), token(emblem, face, "vu")]
        sheet.animation(f"pickup-{name}", 0.2, frames)
    frames = [SPIKED.recoloured("BC", rim).paste(CURSE, 2, 2) for rim in ("AB", "BC")]
    sheet.animation("pickup-curse", 0.2, frames)
