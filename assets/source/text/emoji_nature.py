"""The emoji of animals, plants, weather and food."""

ALL = {
    "🐶🐕🐩 🐱🐈 🐭🐁🐀🐹 🐰🐇 🦊 🐻🧸 🐼 🐷🐖🐽 🐸": """
        ......... u.......u 555...555 ..W...W.. t.......t cc.....cc 33.....33 DD.....DD .jj...jj.
        bb.eee.bb uu.....uu 5D5...5D5 .WDW.WDW. tt.....tt cbcccccbc 33WWWWW33 DCDDDDDCD jWKj.jKWj
        bbeeeeebb uDuutuuDu 555555555 .WDW.WDW. tatttttat .ccccccc. .WWWWWWW. .DDDDDDD. jWWjjjWWj
        bbKeeeKbb uuuuuuuuu .5555555. .WWWWWWW. ttttttttt ccKcccKcc W22WWW22W DDKDDDKDD jjjjjjjjj
        beeeeeeeb uuKuuuKuu .5K555K5. WWKWWWKWW ttKtttKtt ccccccccc W2KWWWK2W DDDDDDDDD jjjjjjjjj
        .eeWKWee. uuuuuuuuu .5555555. WWWWWWWWW WWtttttWW ccceKeccc WWWWWWWWW DDCCCCCDD jgjjjjjgj
        .eWWWWWe. WuuWsWuuW 4455D5544 WWWWsWWWW .WWtttWW. ccceeeccc WWWWKWWWW DDCrCrCDD jjgggggjj
        ..WWsWW.. .uuWWWuu. ..55555.. .WWW5WWW. ..WWtWW.. .cceeecc. .WWWWWWW. .DCCCCCD. .ikkkkki.
        ....s.... ..uuuuu.. ...555... ..55555.. ....K.... ..bbbbb.. ..55555.. ..DDDDD.. ..iiiii..
    """,
    "🐵🐒🙈🙉🙊 🦁🐯 🦄 🐔🐓 🐤🐥🐣🐦🦆 🐧 🐢 🐍🐛🐉🐲🦖🦕 🐐🐑🐏": """
        ..bbbbb.. ..ccccc.. v........ ...s.s... ..vvv.... ..33333.. ......... .jjj..... .cc...cc.
        .bbbbbbb. .ccccccc. .v.WCC... ...sss... .vvvvv... .3333333. ......... jKjjj.... c..c.c..c
        .beebeeb. ccuuuuucc ..WWWWCC. ..WWWWW.. tvKvvv... .3WK3KW3. ..hhh.... jjjjj.... ..WWWWW..
        ebeKeKebe cuKuuuKuc .WWKWWWnn .WKWWWKW. .vvvvv..v .3WWuWW3. .hihih.jj s..jj.... 55KWWWK55
        ebeeeeebe cuuuuuuuc WWWWWWWCC .WWWuWWW. ..vvvvvvv 33WWWWW33 hihihihjK ..jj..... ..WWWWW..
        .eeeeeee. cuuWaWuuc WDWWWWWnn .WWuuuWW. .vvvuuvvv 33WWWWW33 hhhhhhhjj .jj..jjj. ..WWWWW..
        .eaeeeae. ccuWWWucc .WW.WWWCC WWWWsWWWW .vvvvuuv. 3.WWWWW.3 kkkkkkkj. .jj.jj.jj ...WDW...
        ..eaaae.. .ccuuucc. ....WWWWn WWWWsWWWW ..vvvvv.. ..WWWWW.. .jj..jj.. .jjjjj..j ...555...
        ...eee... ..ccccc.. ...WWWWWC .5555555. ...t.t... .uu...uu. ......... ..iii.... ....5....
    """,
    "🐟🐠🐡🐬🐳🐋🦈 🐙🦑 🦀🦞 🦋 🐝 other-animal 🌹🌷🥀 🌸🌺💐💮 🌻🌼": """
        ......... ..CCCCC.. ss.....ss ...4.4... ...qq.qq. ..cc.cc.. ...sss... ...DDD... ..v.v.v..
        ...mm.... .CDCCCCC. s.s...s.s nn..4..nn ...qqqq.. ..cc.cc.. ..srsss.. ...DDD... .vvvvvvv.
        ..nnnn..m .CCCCCCC. ss.W.W.ss nonn3nnon ....qq... c.......c ..ssrrs.. DDDDCDDDD vvvbbbvvv
        .nnnnnnmm .CKCCCKC. .s.K.K.s. nnnn3nnnn .vv2v2v.. cc.ccc.cc ..sssss.. DDDCvCDDD .vbbcbbv.
        nnKnnnnnm .CCCCCCC. .sssssss. .nnn3nnn. vKv2v2vv. ..ccccc.. ...rrr... .DDvvvDD. vvbcbcbvv
        ppppnnnmm ..CCCCC.. sssssssss ..mm3mm.. vvv2v2vv4 .ccccccc. .i..h.... ..DCvCD.. .vbbcbbv.
        .pppppp.m .CC.C.CC. .sssssss. .mmm3mmm. .uu2u2u.. .ccccccc. .ii.h.ii. .DDDDDDD. vvvbbbvvv
        ...mm.... C.C.C.C.C s.rrrrr.s .mm...mm. ......... ..bb.bb.. ..iihii.. .DDD.DDD. .vvvvvvv.
        ......... ..C...C.. .s.....s. ......... ......... ......... ....h.... .DD...DD. ..v.v.v..
    """,
    "🍀☘ 🌳🌴 🌲🎄 other-plant 🍄 ☀🌞 🌙🌛🌜 ☁⛅🌥🌤 🌧⛈🌦🌨": """
        .ii...ii. ..iiiii.. ....i.... ......... ...ccc... ....u.... ...vvv... ......... ...WWW...
        ijii.ijii .ijjiiii. ...iii... .jj...jj. .ccdcccc. .u.....u. .vvv..... ......... .WWWWWW..
        iiii.iiii ijjiiiiii ..iiiih.. jjjj.jjjj cddcccccc ...vvv... .vv...... ...WWW... WWWWWWWWW
        .iiihiii. iiiiiiiih ...iih... .jjjijjj. ccccccccc ..vvvvv.. vvv...... ..WWWWW.. WWWWWWWWW
        ...hhh... iiiiiiihh ..iiiih.. ....i.... .bbbbbbb. u.vvvvv.u vvv...... .WWWWWWW. .5555555.
        .iiihiii. .hhhhhhh. .iiiiihh. ....i.... ...fff... ..vvvvv.. vvvv....v WWWWWWWWW .........
        iiiihiiii ....c.... iiiiiihhh ....i.... ...fff... ...vvv... .vvvv..vv WWWWWWWWW .n..n..n.
        iiii.hiii ....c.... ....c.... ..bbbbb.. ..ffffe.. .u.....u. .uvvvvvu. .5555555. n..n..n..
        .ii..h.i. ...ccc... ....c.... .bbbbbbb. ..eeeee.. ....u.... ...uuu... ......... .........
    """,
    "⚡🌩 ❄🧊 🔥 💧💦🌊 🌈 ⭐🌟🌠 ✨💫 💥 💨🌪 🌍🌎🌏🌐": """
        .....vv.. ....p.... ....t.... ....n.... ......... ....v.... ...v...v. s...s...s ......... ..nnnnn..
        ....vv... .p.ppp.p. ...tt.... ....n.... ..sssss.. ....v.... ...v..vvv .s.sts.s. .....WW.. .jjjnnjn.
        ...vv.... ..p.p.p.. ...ttt.t. ...nnn... .svvvvvs. ...vvv... ..vvv..v. ..stvts.. 555.WWWW. jjjjnnjjj
        ..vvv.... .p.pWp.p. .t.ttttt. ..nnnnn.. svviiivvs vvvvvvvvv vvvWvvv.. .stvWvts. ...WWWWWW njjnnnnjj
        .vvvvvvv. pppWWWppp .tttuttt. .npnnnnn. svinnnivs .vvvvvvv. ..vvv.... stvWWWvts 55.WWWWWW nnjnnnnjn
        ....vvu.. .p.pWp.p. tttuuuttt .npnnnnn. svin.nivs ..vvvvv.. ...v..... .stvWvts. ...WWWWW5 nnjjjnnnn
        ....vu... ..p.p.p.. ttuuvuutt .nnnnnnm. svin.nivs ..vvvvv.. ...v..v.. ..stvts.. 555.5555. nnjjjnnnm
        ...vu.... .p.ppp.p. stuvWvuts ..nnnnm.. ......... .vvu.uvv. .....vvv. .s.sts.s. ......... .nnjnnnm.
        ..vu..... ....p.... .suvWvus. ...mmm... ......... .uu...uu. ......v.. s...s...s ......... ..mmmmm..
    """,
    "🍎🍅 🍌 🍓🍒 🍉 🍑🍊 🍕 🍔🥪 🍟 🍿": """
        ....b.ii. .......b. ...iii... ......... ....bii.. ddddddddd ..ddddd.. ..v.v.v.. ..W.WW...
        ....bii.. .......vv .siiiiis. ......... ..ttbtt.. ccccccccc .ddfddfd. .vvuvuvv. .WWfWWfW.
        .sssbsss. .......vv sssssssss sssssssss .tutttttt .vvssvvv. ddddddddd .vuvvvuv. WfWWfWWfW
        sDsssssss ......vvv sfsssfsss ssKsssKss tuttttttt .vvssvvv. jijjijjij .vuvuvuv. .sWsWsWs.
        sDsssssss ......vvu sssfsssfs ssssKssss ttttttttt ..vvvss.. sssvvvsss .sssssss. .sWsWsWs.
        ssssssssr ....vvvvu .sssssss. ksssssssk tttttttts ..vvvss.. bbbbvbbbb .sssssss. .sWsWsWs.
        ssssssssr bvvvvvvu. .ssfssfs. ikkssskki tttttttts ...svv... bbbbbbbbb .sssssss. .sWsWsWs.
        .ssssssr. .uvvvuu.. ..sssss.. .iikkkii. .ttttttts ...vvv... ddddddddd ..sssss.. ..WsWsW..
        ..rr.rr.. ..uuu.... ...rrr... ...iii... ..sssss.. ....v.... .ccccccc. ..rrrrr.. ..WsWsW..
    """,
    "🎂🍰🧁 🍪🍩 🍦🍨🍧 ☕🍵 🍺🍻 🍷🥂🍾🍸🍹 other-food": """
        ..u.u.u.. ..ddddd.. ...DDD... ..5..5... .WWWWW... ..q...q.. .........
        ..n.n.n.. .dddaddd. ..DWDDD.. .5..5.... WWWWWWW.. ..q...q.. ..5..5...
        ..n.n.n.. ddadddddd ..DDDDD.. ......... WuWuuuW.. ..qsssq.. ...5..5..
        .WWWWWWW. ddddddadd .DDDDDDD. WbbbbbW.. .uvuuu555 ..qsssq.. .........
        WWWWWWWWW ddddadddd ..ddddd.. WWWWWWWWW .uvuuu5.5 ..qrrrq.. .eeeeeee.
        DWDDWDDWD daddddddc ..dedcd.. WWWWWWW.W .uvuuu5.5 ...qqq... nnnnnnnnn
        DDDDDDDDD dddddaddc ...ded... WWWWWWWWW .uvuuu555 ....q.... nWnnnnnnm
        ccccccccc .ddddddc. ...dcd... .WWWWW... .uuuuu... ....q.... .nnnnnnm.
        555555555 ..ccccc.. ....d.... 5555555.. .55555... ..qqqqq.. ...mmm...
    """,
}
