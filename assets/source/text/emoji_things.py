"""The emoji of objects and symbols."""

ALL = {
    "🎉🎊 🎈 🎁 🏆 🥇🏅🎖 🥈 🥉 👑 💎": """
        ..n..s..j ...sss... ..ss.ss.. ..vvvvv.. .nn...ss. .nn...ss. .nn...ss. ......... .........
        ....s.... ..sDsss.. ...sss... uuvWvvvuu ..nn.ss.. ..nn.ss.. ..nn.ss.. v...v...v ..ppppp..
        ..v...jj. .sDsssss. vvvvsvvvv u.vWvvv.u ...nns... ...nns... ...nns... vv.vvv.vv .pWpppon.
        ..vv.C... .sssssss. uuuuruuuu u.vvvvv.u ...vvv... ...555... ...ddd... vvvvvvvvv pWpppponn
        .Cvvv..n. .ssssssr. .vvvsvvv. .uvvvvuu. ..vvbvv.. ..52255.. ..daadd.. vvvvvvvvv nnooooonm
        .vCvvv... ..ssssr.. .vvvsvvv. ...vvu... ..vbbvv.. ..55525.. ..ddaad.. vsvvnvvsv .nnooonm.
        .vvCvvv.s ...ssr... .vvvsvvv. ....v.... ..vvbvv.. ..55255.. ..dddad.. vvvvvvvvv ..nnonm..
        vvvvC.... ....5.... .vvvsvvv. ...vvu... ..vvbvv.. ..52225.. ..daadd.. uuuuuuuuu ...nom...
        vv....... ...5..... .uuuruuu. ..bbbbb.. ...uuu... ...444... ...ccc... ......... ....n....
    """,
    "🎮🕹 🎲 🎯 ⚽ 🏀 🎵🎶🎼🎤🎧 💣🧨 ⚔🗡🔪 🛡": """
        ......... .WWWWWWW. ..sssss.. ..WW2WW.. ..ttbtt.. ...nnnnnn ......c.v W.......W 555555555
        ......... WWWWWWWWW .sWWWWWs. .WWWWWWW. .tttbttt. ...nnnnnn .....c.vt .W.....W. 5nnnWsss5
        .4444444. WWKWWWKWW sWWsssWWs 2WWW2WWW2 tbttbttbt ...n....n ...44...v ..W...W.. 5nnnWsss5
        44W444s44 WWWWWWWWW sWsWWWsWs 22W222W22 ttbtbtbtt ...n....n .333333.. ...W.W... 5WWWWWWW5
        4WWW4j4n4 WWWWsWWWW sWsWsWsWs WWW222WWW bbbbbbbbb ...n....n 33533333. ....W.... 5sssWnnn5
        44W444v44 WWWWWWWWW sWsWWWsWs WWWWWWWWW ttbtbtbtt ...n..nnn 35333333. .u.5.5.u. 5sssWnnn5
        444444444 WWKWWWKWW sWWsssWWs WW2WWW2WW tbttbttbt .nnn.nnnn 33333332. ..u...u.. .5ssWnn5.
        443...344 WWWWWWWWW .sWWWWWs. .22WWW22. .tttbttt. nnnn..nn. 33333322. .c.u.u.c. ..5sWn5..
        33.....33 .5555555. ..sssss.. ..55555.. ..ttbtt.. .nn...... .222222.. c.......c ...555...
    """,
    "🚀 🚗🚕🚙🏎 🏠🏡 💰💵💸🪙 💡 🔑🗝 🔒🔐🔓 ⏰⏱⌛⏳ 📱💻🖥📺": """
        ......sss ......... ....s.... ...e.e... ..vvvvv.. ......... ...555... ss.....ss .4444444.
        ....WWWss ......... ...sss... ...eee... .vWWvvvv. ......... ..5...5.. s.sssss.s .4nnnnn4.
        ...WWnWWs ..sssss.. ..sssss.. ....b.... .vWvvvvv. .vvv..... ..5...5.. .sWWKWWs. .4npnnn4.
        .ssWnnWW. .sppspps. .sssssss. ..eeeee.. .vvvvvvv. vv.vv.... .vvvvvvv. sWWWKWWWs .4pnnnn4.
        ssWWWWW5. sssssssss rrrrrrrrr .eeehhee. .vvvuvvv. v...vvvvv .vvvvvvv. sWWWKKKWs .4nnnnn4.
        ..WWWW5.. vssssssss .fffffff. eeehheeee ..vvuvv.. vv.vv.v.v .vvvavvv. sWWWWWWWs .4nnnnn4.
        .ut55s... r33rrr33r .fnnfbbf. eeeehheed ...555... .uuu..u.u .vvvavvv. .sWWWWWs. .4nnnnn4.
        .vu.ss... .33...33. .fnnfbbf. eeehheedd ...444... ......... .vvvvvvv. ..sssss.. .444W444.
        t...s.... ......... .ffffbbf. .ddddddd. ....4.... ......... .uuuuuuu. .4.....4. .3333333.
    """,
    "🏁 🚩 🏳 🏴 💔 💕💞 💯 ✅☑✔ ❌✖❎": """
        4WW22WW22 4ss...... 4WWWW.... 43333.... .ss...ss. .....C.C. s.sss.sss .iiiiiii. ss.....ss
        4WW22WW22 4ssss.... 4WWWWWWWW 433333333 sDss..sss ....CCCCC s.s.s.s.s iiiiiiiii sss...sss
        422WW22WW 4sssssss. 4WWWWWWWW 433333333 sDs..ssss .....CCC. s.s.s.s.s iiiiiiiWi .sss.sss.
        422WW22WW 4ssssr... 4WWWWWWWW 433333333 ssss..sss .DD.DDC.. s.s.s.s.s iiiiiiWWi ..sssss..
        4WW22WW22 4srr..... 45555WWWW 422223333 sssss.ssr DWDDDDD.. s.sss.sss iWiiiWWii ...sss...
        4WW22WW22 4........ 4....5555 4....2222 .sss.ssr. DDDDDDD.. ......... iWWiWWiii ..sssss..
        4........ 4........ 4........ 4........ ..ss.sr.. .DDDDC... sssssssss iiWWWiiii .sss.sss.
        4........ 4........ 4........ 4........ ...s.r... ..DDC.... ......... iiiWiiiii sss...sss
        4........ 4........ 4........ 4........ ......... ...C..... .sssssss. .hhhhhhh. ss.....ss
    """,
    "❓❔ ❗❕ ⚠🚨 🚫⛔🛑 💬🗨💭 other-sport other-travel other-object other-symbol": """
        ..sssss.. ...sss... ....v.... ..sssss.. .WWWWWWW. ..jjjjj.. ..sssss.. ......... .nnnnnnn.
        .ss...ss. ...sss... ...vvv... .ssWWWWs. WWWWWWWWW .jWjjjWj. .sssssss. .eeefeee. nnnnnnnnn
        .ss...ss. ...sss... ...vKv... ssssWWWWs WWWWWWWWW jjjWjWjjj .ssWWWss. eeeefeeee nnnnWnnnn
        .....sss. ...sss... ..vvKvv.. sWsssWWWs WW3W3W3WW jjjWjWjjj .ssWWWss. ddddfdddd nnnWWWnnn
        ....sss.. ...sss... ..vvKvv.. sWWsssWWs WWWWWWWWW jjjWjWjjj .ssWWWss. ddddfdddd nnWWWWWnn
        ....ss... ....s.... .vvvKvvv. sWWWsssWs WWWWWWWWW jjjWjWjji ..sssss.. ddddddddd nnnWWWnnn
        ......... ......... .vvvvvvv. sWWWWssss .5WW5555. jjjWjWjji ...sss... dddddWWdd nnnnWnnnn
        ....ss... ...sss... vvvvKvvvv .sWWWWss. ..W5..... .jWjjjWi. ...ssr... ddddddddd nnnnnnnnn
        ....ss... ...sss... uuuuuuuuu ..sssss.. .W5...... ..iiiii.. ....r.... ccccccccc .mmmmmmm.
    """,
}
