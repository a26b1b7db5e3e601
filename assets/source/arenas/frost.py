"""The frost arena: packed snow, blue rock and blocks of cracked ice."""

from arenas import arena
from drawing.canvas import art
from drawing.palette import mix

ROCKS = arena.walls("""
    mnnnnnnnnnnnnm  qWWWqpnnnnnnnm  mnnnnnnnnnnnnm
    nnmmmmmmmmmmml  WWqqpmmmmmmmml  nnmmmmmmmmmmml
    nmmmmmmmmnmmml  qqppmmmmmmmmml  nmmmmlmmmmmmml
    nmmnnmmmmmmmml  ppmmmmmmmnnmml  nmmmmmlmmmmmml
    nmmmllmmmmmmml  nmmmmmmmmmllml  nmmmmmllmmmmml
    nmmmmmmmmmmmml  nmmmmmmmmmmmml  nmmnmmmmmmmmml
    nmmmmmmmmnlmml  nmmmnlmmmmmmml  nmmmmmmmmmqWWq
    nmmmmmmmmmmmml  nmmmmmmmmmmmml  nmmmmmmmqWWqqp
    mnnnnnnnnnnnml  mnnnnnnnnnnnml  mnnnnnnnpqpppp
    llllllllllllll  llllllllllllll  lllllllllplpl1
    lll1lllll1lll1  lllll1llll1ll1  lll1llllloll11
    lll1llll1llll1  llll1lllll1ll1  llll1llllllll1
    ll1l1lll1lll11  llll1llll1l111  llll1llll1ll11
    11111111111111  11111111111111  11111111111111
""")

ICE = art("""
    .WWWWWWWWWWWq.
    WWqqqqqyqqqqqz
    Wqqqqqyqqqqqqz
    WWWWWWyWWWWWzz
    qzzzzzxzzzzzzy
    qzzWzzzxzzzzzy
    qzWzzzzxWzzzzy
    qWzzzzxWxxzzzy
    qzzzxxWzzWxzzy
    qzzxWWzzzzzxzy
    qzzzzzzzzzzzzy
    zzzzzzzzzWzzyy
    zyzzzzzzWzzyyy
    .yyyyyyyyyyyx.
""").outlined("g")

DRIFTS = [("W", 0.3, "WWW"), ("m", 0.1, "WW"), ("m", 0.08, ".WW\nW.."), ("W", 0.45, "W")]


def build():
    snow = mix("5", "p", 0.3)
    flakes = [("m", 0.16, ".W.\nWWW\n.W."), ("m", 0.2, "W"), ("m", 0.2, "W")]
    return arena.build(
        "frost",
        floors=[arena.speckled(snow, DRIFTS, 1), arena.speckled(mix(snow, "m", 0.08), DRIFTS, 2)],
        ground=ROCKS, crate=ICE, closing="arst",
        void=arena.speckled(mix("K", "l", 0.3), flakes, 3),
    )
