"""Solid blocks and coins, shared by the looks, which choose some of the colours."""

from drawing.canvas import centred, strip

BRICKS, STONE, PLANK, STAND_IN = (block.outlined() for block in strip("""
    ffeeeeeebfeeed  WW555555555554  ffffffeffffffe  55555555555554
    edddddddbedddc  W5555555555543  ebeeeeeeeeeebd  54444444444443
    eddddcddbedddc  55444444444432  eeeeddddeeeeed  54244444444243
    dcccccccbdcccc  55444444454432  dddddddddddddc  54444444444443
    bbbbbbbbbbbbbb  55445444444432  bbbbbbbbbbbbbb  54444444444443
    feedbfeeeeeeed  55444444444432  feeeeeeeeeeeed  54444444444443
    eddcbedddddddc  55444444444432  ebeeeeeddceebd  54444444444443
    eddcbeddeddddc  55444444444432  eedddeeeeeeeed  54444444444443
    dcccbdcccccccc  55444444434432  dddddddddddddc  54444444444443
    bbbbbbbbbbbbbb  55434444344432  bbbbbbbbbbbbbb  54444444444443
    feeeeeedbfeeed  55444444334432  feeeeeeeeeeeed  54444444444443
    eddddddcbedddc  55444444443432  ebeeddddeeeebd  54244444444243
    edcddddcbedddc  54333333333332  dddddddddddddd  54444444444443
    dcccccccbdcccc  43222222222222  cccccccccccccc  43333333333333
"""))

CASKET, CASKET_USED = (block.outlined() for block in strip("""
    Wvvuyyyyyyvvvu  44432222224443
    vuutxxxxxxvuut  43321111114332
    vutxxxKKxxxuut  43211111111332
    utxxxKWDKxxxtt  32111111111122
    yxxxKWDDCKxxxg  21111KKKK11111
    yxxKWDDDCCKxxg  2111KKKKKK1111
    yxKDDDWDCCsKxg  211KKKKKKKK111
    yxKCCCCCssrKxg  211KKKKKKK3111
    yxxKCCCssrKxxg  2111KKKKK31111
    yxxxKCssrKxxxg  21111KKK311111
    vvxxxKsrKxxxvu  44111133111143
    vuuxxxKKxxxvut  43311111111432
    vuutxxxxxxvuut  43321111114332
    utttgggggguttt  32221111113222
"""))

COINS = [centred(coin.outlined()) for coin in strip("""
    ...vvvv...  ..vvvu..  .vu.  ..uvvv..
    .vvWWvvuu.  .vWvvut.  vWut  .uvWvvu.
    .vWuuuuuu.  .Wuuuut.  vWut  .uvuuuu.
    vWuuttuuut  vWutuutc  vvtt  uvWuutut
    vvutWvtuut  vutWtutc  vWut  tvuutWtt
    vutWvvvtut  vtWvvttc  vvtt  tvutWvvt
    vutvvvvtut  vtvvvttc  vvut  tvutvvvt
    vuutvvtuut  vutvtutc  vvtt  tvuutvtt
    vuuuttuuut  vuutuutc  vuut  tvuuutut
    .uuuuuuut.  .uuuutc.  vutt  .tuuuut.
    .uuuuuttt.  .uuuttc.  uutc  .tuuutt.
    ...tttt...  ..tttc..  .tc.  ..cttt..
""")]


def glint(at):
    """The prize block with a diagonal band of light across it."""
    out, lit = CASKET.copy(), CASKET.recoloured("gxytuvrsCD", "xyzvWWCDDW")
    for x, y in out.points():
        if at <= x + y < at + 4 or x + y == at + 5:
            out.set(x, y, lit.get(x, y))
    return out


def add(sheet, bricks):
    """`bricks` is a ramp of five colours, dark first."""
    sheet.tile("bricks", BRICKS.recoloured("bcdef", bricks))
    sheet.tile("chocolate", STONE)
    sheet.tile("plank", PLANK)
    sheet.tile("stand-in-solid", STAND_IN)
    sheet.animation("chance", 0.1, [CASKET, glint(7), glint(17)], [1] * 8 + [2, 3], tiles=True)
    sheet.tile("chance-used", CASKET_USED.recoloured("1234", "2345"))
    sheet.animation("coin", 0.12, COINS, tiles=True)
