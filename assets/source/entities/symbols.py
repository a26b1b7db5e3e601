"""The 16x16 symbols: one for each mode, those of the building round, and the emotes."""

from drawing.canvas import art, centred, orb, strip

MODES = dict(zip(("coop", "race", "bomber", "party"), strip("""
    ..............  vu............  ...........t.t  .......v...o..
    .DDs..ss......  ed.WW22.......  .........e.vW.  ..D....v......
    DWDssssss.....  edWWW22WW22W5.  .....jihe.tvvt  .....j...ss..v
    DDsssssss.....  ed22WW2WW22551  ...3jihiih1.t.  ....j...s..s..
    Dsssssssr.....  ed22WW22WW1151  .334i32h2h221.  ...WD.j.s.....
    sssssKKKKK.KK.  edWW22W2WW1155  3453132221K221  ...DDC...o..jj
    .sssKppoKKooon  edWW22WW225511  3W31322222K221  ..vvDCC....j..
    ..ssKpWoooooon  ed22WW2W225511  3431322222K221  ..vvuCCB......
    ...sKpoooooonn  ed22WW22551155  D2212222221K1r  .DDvuuCBB..D..
    ....Koooooonnm  ed.....2551155  sDDDDDsssssssr  .DDCuuutB.....
    ......oooonnm.  ed............  rsssssssssssrr  vvDCCutt....v.
    .......oonnm..  ed............  1rrrsssssrrrr1  vvuCBB........
    ........nnm...  ed............  .121K11111K11.  vuut..........
    .........m....  dc............  ...11111111...  ut............
""")))

MODES.update(zip(("crown", "flags", "stampede"), strip("""
    ......WW......  vu............  W............W
    ......vu......  edtttttt......  Wf..........Wf
    Wv....vu....vu  edsWWsss......  Wf...cccb...Wf
    vu...vvvu...ut  edsWWssr......  WWf.cdcccb.Wfe
    vv...vWvu...ut  edssssrr......  .ffeddccccbfe.
    vWv..vWvu..uut  edrr..vu......  ..edddcccbbb..
    vWvvvvWvuuuuut  ed....edpppppp  ccKdKKccKKbKbb
    vWvvvvvvuuuuut  ed....ednnWnnn  .bKdWsccsWbKa.
    vvvvvvDsuuuuut  ed....ednWWWnm  ...ddcccccb...
    vonvuusruuuont  ed....ednnnnmm  ...cdccccbb...
    vnmuuuuuuuunmt  dc....edmmmmm.  ...eeeeeddc...
    uuuuuuuutttttt  ......ed......  W5.eKKedKKc.W5
    WWKWWWKWW5K555  ......ed......  WW5.eddddc.WW5
    .WWWW55555554.  ......dc......  554..cccb..554
""")))

MODES["build"], REMOVER = strip("""
    ...55555544...  ........DDDs..
    ..5WW5555443..  .......DWDsss.
    ..5W55554433..  ......DWDsssss
    ..4444443333..  .....DDDsssssr
    ......ed......  ....DDsssssrr.
    ......ed......  ...pDsssssrr..
    ......ed......  ..pWppsssrr...
    ......dc...W..  .pWpppnsrr....
    ..........W54.  pWpppnnmr.....
    eeeeeeedc.W54.  ppppnnmm......
    edddcdddbW5544  .ppnnmm.......
    cccccbbbbW5544  ..nnmm...5.4..
    edcedddcb55443  ...mm..5......
    ccbccbbbb44433  .44444444.4.4.
""")

REFUSED = art("""
    DD....Ds
    Dss..Dss
    .sssDss.
    ..ssss..
    ..Dsss..
    .Dssssr.
    Dss..srr
    ss....rr
""")

LAUGH, WOW, SAD = strip("""
    ..............  ..............  ..............
    ..............  ...tt....tt...  ..............
    ..............  ..t........t..  ..............
    ..KK......KK..  ...WW....WW...  ....t....t....
    ....K....K....  ..WWKW..WKWW..  ..tt......tt..
    ..KK......KK..  ..WWKW..WKWW..  ...KK....KK...
    ..............  ...WW....WW...  ...KK....KK...
    ..KKKKKKKKKK..  ..............  ...op.........
    ..KWWWWWWWWK..  ......KK......  ..opW.........
    ..KrrrrrrrrK..  .....KrrK.....  ..noo.KKK.....
    ...KrrDDrrK...  .....KrrK.....  ...n.K...K....
    ....KKDDKK....  .....KDDK.....  ....K.....K...
    ..............  ......KK......  ..............
    ..............  ..............  ..............
""")

LOVE = art("""
    ..DDD....DDs..
    .DWWDs..DDsss.
    DWWDssssssssss
    DWDssssssssssr
    DDsssssssssssr
    Dssssssssssssr
    sssssssssssrrr
    .sssssssssrrr.
    ..sssssssrrr..
    ...sssssrrr...
    ....sssrrr....
    .....srrr.....
    ......rr......
""")


def face(features):
    return orb(14, 14, "tuvv").paste(features)


def add(sheet):
    for name, image in MODES.items():
        sheet.frame(f"symbol-{name}", image.outlined())
    sheet.frame("remover", REMOVER.outlined())
    sheet.frame("icon-refused", REFUSED.outlined())
    emotes = {"laugh": face(LAUGH), "love": LOVE, "wow": face(WOW), "sad": face(SAD)}
    for name, image in emotes.items():
        sheet.frame(f"emote-{name}", centred(image.outlined()))
