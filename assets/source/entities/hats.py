"""The players' hats. Each faces right, and the middle of its bottom edge goes on the head."""

from drawing.canvas import strip

TOP_HAT, PARTY_HAT, COWBOY_HAT, HORNED_HELMET = strip("""
    ............  ...Wv...  ..............  ..............
    ............  ...vu...  ..............  ..............
    ..34333322..  ...zy...  ..............  W............W
    ..34222221..  ...yx...  ..............  Wf..........Wf
    ..34222221..  ..WDDC..  ....ee..dd....  Wf..........Wf
    ...322221...  ..DDCy..  ....efddddc...  Wff..W554..Wfe
    ...322221...  .zzyyyx.  ....eddddcc...  .ffeW55544ffe.
    ...tssssr...  .zyyDDC.  fe..bbbvbaa..d  ..ee555444ee..
    34.322221.21  WDDDDCCx  .eeeeddddddcc.  ...vWvuuuut...
    .3332222211.  DDCyyyxx  ..cddddccccb..  ...uutuututt..
""")

CHEFS_HAT, WIZARDS_HAT, PROPELLER, RABBIT_EARS = strip("""
    ............  ...CCB........  ............  .WW.........
    ....WWWW....  .vCBBBB.......  ............  WWDW...WWW..
    .WW5WWWW5WW.  .u..CBBA......  WWoon..tssss  WDDW..WWWWW5
    WWWWWWWWWWW5  ....CBBBA.....  .onnm54ssrr.  WDDW..WDD555
    WWWWWWWWWW55  ....CBWBA.....  .....43.....  WDD5..WDD5.5
    5WW5WWW5W554  ...CBWvvBA....  ....vvjj....  .WD5..WD5...
    .55W5WW5554.  ...CBBvBBA....  ..onvvjjts..  .WW5..WW5...
    ..WWWWWW55..  ...vvuuuut....  .onnvujissr.  ..W5..W5....
    ..WWWWW555..  CCCCBBBBBBBBAA  .nnmuuiisrr.  ..DDDDCCC...
    ..55555544..  .BBBAAAAAAAAA.  .WWWWWW55555  .DCC...CCB..
""")

FLOWER, PIRATE_HAT, BOW, DUCK = strip("""
    ....WWW...  ..............  ..............  ............
    ..WW5W5WW.  ..............  ..............  ......vvv...
    ..WWvvuW5.  ..............  ..............  .....vWvvu..
    ...5vuu5..  .....vvuu.....  ..............  .....vvKvutt
    ..WWutt55.  ...vv3222uu...  .pp........oo.  .....vvvvss.
    ..W55W555.  ..v332WW221u..  pWoon....ooonm  Wv....vuu...
    .kj.W55...  vv332WKKW211uu  poonnmWonnonnm  vvvvvvvvvu..
    .jji.i.kj.  v33222W522111t  oonnmlonlmnnmm  vvuWvvuvvu..
    ..ihiijih.  .u222W22W111t.  onmmm.nm.mmmml  .vuuuuvvuut.
    ....ih....  ..uuuuutttttt.  .mm........ll.  ..uuuuuttt..
""")

# Gems unlock the rest.
ACORN, FROG, MINERS_LAMP, WINGS = strip("""
    .......bb...  ..............  .............  ................
    ......bb....  ..............  .............  W..............W
    ......cb....  ..............  .............  WW............WW
    ...edddccb..  .WWW......WWW.  ....vvvuu....  WWW..........WW5
    .eedcdcdccbb  jWKWj....jWKWi  ..vvWvvuuu44W  5WWW........WW55
    edcdcdcdcbcb  jWKWjjjjjjWKWi  .vvWvvvuuu4WW  .W5WW......WW5W.
    dddcdcdcbcbb  kjjjjjjjjjjjii  .vvvvvuuut44W  .5WWW.ponn.WW55.
    cdcdccbcbcba  jjhjjjjjjjjhii  .vvvuuuuttt..  ..5W5ponnnm5W5..
    bbbbbbbbbbaa  .jjhhhDDhhhii.  uuuuuuuttttt.  ...55onnnmm55...
    .b........a.  ..iiiiDCiiih..  .......ttttts  .....vvvuut.....
""")

CANDLE, CACTUS, ANTLERS, GEM_CROWN = strip("""
    .....t......  .....DD.....  f.f..........f.f  ......zW......
    ....tu......  .....ji...j.  e.e.f......f.e.e  .....zzyx.....
    ....uvt.....  .j...jih..jh  eee.e......e.eed  W.....yx.....v
    ....uWu.....  .jh..jih..jh  .ee.e......e.ed.  vv....vu....vu
    .....2......  .jh..jihhiih  ..eee......eed..  vvv..vvuu..vuu
    ....WWf.....  .jihhjihhhh.  ...ed......ed...  vWvvvvvuuuuuut
    ....WWe.....  ..hhhjih....  ....dd....dc....  vvDCvvzyuuDCut
    ....WfeW..uu  .....jih....  ....dc....dc....  vvCBvvyxuuCBut
    v...Wfe...u.  ..tttttsss..  ....hijijiih....  .uuuuuuuutttt.
    .vvvuuuuttt.  ...tttsss...  ...ijsihijsih...  .WW2WWW2WW525.
""")

ALL = (TOP_HAT, PARTY_HAT, COWBOY_HAT, HORNED_HELMET, CHEFS_HAT, WIZARDS_HAT,
       PROPELLER, RABBIT_EARS, FLOWER, PIRATE_HAT, BOW, DUCK,
       ACORN, FROG, MINERS_LAMP, WINGS, CANDLE, CACTUS, ANTLERS, GEM_CROWN)


def add(sheet):
    for number, hat in enumerate(ALL, 1):
        # The game keeps a name tag clear of a hat's whole frame, so it has no empty rows.
        top = min(y for x, y in hat.points() if hat.has(x, y))
        sheet.frame(f"hat-{number}", hat.crop(0, top, hat.w, hat.h - top).outlined())
