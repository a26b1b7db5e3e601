"""The dunes arena: rippled sand, carved sandstone and glazed urns."""

from arenas import arena
from drawing.canvas import art
from drawing.palette import mix

PILLARS = arena.walls("""
    cdeeeeeeeeeedc  cdeeeeeeeeeedc  cdeeeeeeceeedc
    dddddddddddddc  dddddddddddddc  ddddddddcddddc
    dddddddddeddcc  ddddddccddddcc  dddddddcddddcc
    dddcddddddddcc  ddddcceeccddcc  dddddddccdddcc
    ddddddddddddcc  dddcedccdecdcc  ddddddddddedcc
    ddddddddcdddcc  ddddccddccddcc  dddeddddddddcc
    ddeddddddddccc  ddddeecceedccc  dddddddddcdccc
    cdddddddddcccc  cdddddeeddcccc  cdddddddddcccc
    bccccccccccccb  bccccccccccccb  bccccccccccccb
    bbbbbbbbbbbbba  bbbbbbbbbbbbba  bbbbbbbbbbbbba
    bcccbbbbcccbba  bbbcccbbbbccba  bcccbbabbccbba
    abbbbaabbbbbaa  aabbbbbaabbbba  abbbbababbbbaa
    bbaabbbbbaabba  bbbbaabbbbbaaa  bbaabbabbaabba
    aaaaaaaaaaaaaa  aaaaaaaaaaaaaa  aaaaaaaaaaaaaa
""")

URN = art("""
    ...zzzzzzzy...
    ..zygKKKKgyx..
    ..yzggggggyx..
    ...xyyyyyyx...
    ..yygggggggx..
    .yzzyyyyygyxx.
    yzWzyyyygyyyxx
    yzzyyyyyygyyxx
    ffyfffyfffxeex
    yyfyyyfyyxexxg
    xyyyyyyyyxxxxg
    .xxyyyyxxxxxg.
    ..xxxxxxxxgg..
    ...gggggggg...
""").outlined()

RIPPLES = [("c", 0.12, ".WWW..\nW...WW"), ("W", 0.25, "W"),
           ("c", 0.16, "W"), ("W", 0.2, "..WW.\nWW..W")]


def build():
    sand = mix(mix("e", "f", 0.4), "4", 0.12)
    drifts = [("b", 0.14, ".WWW..\nW...WW")] * 4
    return arena.build(
        "dunes",
        floors=[arena.speckled(sand, RIPPLES, 1), arena.speckled(mix(sand, "d", 0.17), RIPPLES, 2)],
        ground=PILLARS, crate=URN, closing="1234",
        void=arena.speckled(mix("K", "a", 0.4), drifts, 3),
    )
