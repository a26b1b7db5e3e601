"""The letters and signs beyond ASCII that are more than a base letter with a mark."""

LATIN = {
    "ÆŒÐØÞĦŁĿĽŊŦĲƠƯẞƏ": """
        .WWWWWW .WWWWWW .WWWW. .WWW.W W.... .W...W. .W... W... W..W W...W WWWWW W..W .WWW..W W...W.W .WWWW. .WWW.
        W..W... W..W... .W...W W...W. WWWW. WWWWWWW .W... W... W..W WW..W ..W.. W..W W...WW. W...WW. W...W. W...W
        W..W... W..W... .W...W W..WW. W...W .W...W. .W.W. W... W.W. W.W.W ..W.. W..W W...W.. W...W.. W..W.. ....W
        WWWWWW. W..WWW. WWW..W W.W.W. W...W .WWWWW. .WW.. W.W. W... W..WW .WWW. W..W W...W.. W...W.. W..WW. WWWWW
        W..W... W..W... .W...W WW..W. W...W .W...W. WW... W... W... W...W ..W.. W..W W...W.. W...W.. W....W W...W
        W..W... W..W... .W...W W...W. WWWW. .W...W. .W... W... W... W...W ..W.. ...W W...W.. W...W.. W....W W...W
        W..WWWW .WWWWWW .WWWW. WWWW.. W.... .W...W. .WWWW WWWW WWWW W...W ..W.. WWW. .WWW... .WWW... W.WWW. .WWW.
        ....... ....... ...... ...... ..... ....... ..... .... .... ....W ..... .... ....... ....... ...... .....
        ....... ....... ...... ...... ..... ....... ..... .... .... ..WW. ..... .... ....... ....... ...... .....
    """,
    "æœðđøþßħıȷłŀľďť": """
        ....... ....... .W.W ...W. ..... W... .WW.. .W... . .. .W. W.. W.W ...W.W ...W
        ....... ....... ..W. ..WWW ..... W... W..W. WWW.. . .. .W. W.. W.W ...W.W .W.W
        .WW.WW. .WW.WW. .W.W ...W. .WWWW WWW. W..W. .W... W .W .WW W.. W.. .WWW.. WW..
        ...W..W W..W..W .WWW .WWW. W..WW W..W W.W.. .WWW. W .W WW. W.W W.. W..W.. .W..
        .WWWWWW W..WWWW W..W W..W. W.W.W W..W W..WW .W..W W .W .W. W.. W.. W..W.. .W..
        W..W... W..W... W..W W..W. WW..W W..W W...W .W..W W .W .W. W.. W.. W..W.. .W..
        .WW.WWW .WW.WWW .WW. .WWW. WWWW. WWW. W.WW. .W..W W .W ..W .W. .W. .WWW.. ..W.
        ....... ....... .... ..... ..... W... ..... ..... . .W ... ... ... ...... ....
        ....... ....... .... ..... ..... W... ..... ..... . W. ... ... ... ...... ....
    """,
    "ŋŧĳŉſģơưə": """
        .... .W. W..W W..... .WW .WW. ...... ...... ....
        .... .W. .... W..... W.. .... .....W .....W ....
        WWW. WWW W..W ..WWW. W.. .WWW .WW.W. W..WW. WWW.
        W..W .W. W..W ..W..W W.. W..W W..W.. W..W.. ...W
        W..W WWW W..W ..W..W W.. W..W W..W.. W..W.. WWWW
        W..W .W. W..W ..W..W W.. W..W W..W.. W..W.. W..W
        W..W ..W W..W ..W..W W.. .WWW .WW... .WWW.. .WW.
        ...W ... ...W ...... ... ...W ...... ...... ....
        .WW. ... .WW. ...... ... .WW. ...... ...... ....
    """,
    "ỵ": """
        ......
        ......
        W..W..
        W..W..
        W..W..
        W..W..
        .WWW..
        ...W..
        .WW..W
    """,
}
CYRILLIC = {
    "БГДЖЗИЛПУФЦЧШЩ": """
        WWWWW WWWWW ..WWW. W..W..W WWWW. W...W ..WWW WWWWW W...W ...W... W...W. W...W W..W..W W..W..W.
        W.... W.... .W..W. W..W..W ....W W...W .W..W W...W W...W .WWWWW. W...W. W...W W..W..W W..W..W.
        W.... W.... .W..W. .W.W.W. ....W W..WW .W..W W...W W...W W..W..W W...W. W...W W..W..W W..W..W.
        WWWW. W.... .W..W. ..WWW.. .WWW. W.W.W .W..W W...W .WWWW W..W..W W...W. .WWWW W..W..W W..W..W.
        W...W W.... .W..W. .W.W.W. ....W WW..W .W..W W...W ....W W..W..W W...W. ....W W..W..W W..W..W.
        W...W W.... .W..W. W..W..W ....W W...W .W..W W...W ....W .WWWWW. W...W. ....W W..W..W W..W..W.
        WWWW. W.... WWWWWW W..W..W WWWW. W...W W...W W...W .WWW. ...W... WWWWWW ....W WWWWWWW WWWWWWWW
        ..... ..... W....W ....... ..... ..... ..... ..... ..... ....... .....W ..... ....... .......W
    """,
    "ЪЫЬЭЮЯЄҐЂЋЉЊЏ": """
        WW.... W.....W W.... .WWW. W..WWW. .WWWW .WWW. ....W WWWW.. WWWW.. ..WWW... W...W... W...W
        .W.... W.....W W.... W...W W.W...W W...W W...W WWWWW .W.... .W.... .W..W... W...W... W...W
        .W.... W.....W W.... ....W W.W...W W...W W.... W.... .W.... .W.... .W..W... W...W... W...W
        .WWWW. WWWW..W WWWW. ..WWW WWW...W .WWWW WWW.. W.... .WWWW. .WWWW. .W..WWW. WWWWWWW. W...W
        .W...W W...W.W W...W ....W W.W...W ..W.W W.... W.... .W...W .W...W .W..W..W W...W..W W...W
        .W...W W...W.W W...W W...W W.W...W .W..W W...W W.... .W...W .W...W .W..W..W W...W..W W...W
        .WWWW. WWWW..W WWWW. .WWW. W..WWW. W...W .WWW. W.... .W.WW. .W...W W...WWW. W...WWW. WWWWW
        ...... ....... ..... ..... ....... ..... ..... ..... ...... ...... ........ ........ ..W..
    """,
    "бвгджзиклмнптфцч": """
        .WWW .... .... ..... ..... .... ..... .... .... ..... .... .... ..... ..W.. ..... ....
        W... .... .... ..... ..... .... ..... .... .... ..... .... .... ..... ..W.. ..... ....
        WWW. WWW. WWWW ..WW. W.W.W WWW. W...W W..W .WWW W...W W..W WWWW WWWWW .WWW. W..W. W..W
        W..W W..W W... .W.W. W.W.W ...W W..WW W.W. .W.W WW.WW W..W W..W ..W.. W.W.W W..W. W..W
        W..W WWW. W... .W.W. .WWW. .WW. W.W.W WW.. .W.W W.W.W WWWW W..W ..W.. W.W.W W..W. .WWW
        W..W W..W W... .W.W. W.W.W ...W WW..W W.W. .W.W W...W W..W W..W ..W.. W.W.W W..W. ...W
        .WW. WWW. W... WWWWW W.W.W WWW. W...W W..W W..W W...W W..W W..W ..W.. .WWW. WWWWW ...W
        .... .... .... W...W ..... .... ..... .... .... ..... .... .... ..... ..W.. ....W ....
        .... .... .... ..... ..... .... ..... .... .... ..... .... .... ..... ..W.. ..... ....
    """,
    "шщъыьэюяєґђљњџ": """
        ..... ...... ..... ...... .... .... ...... .... .... .... .W... ....... ....... .....
        ..... ...... ..... ...... .... .... ...... .... .... ...W WWW.. ....... ....... .....
        W.W.W W.W.W. WW... W....W W... WWW. W..WW. .WWW .WWW WWWW .W... .WWW... W..W... W...W
        W.W.W W.W.W. .W... W....W W... ...W W.W..W W..W W... W... .WWW. .W.W... W..W... W...W
        W.W.W W.W.W. .WWW. WWW..W WWW. .WWW WWW..W .WWW WWW. W... .W..W .W.WWW. WWWWWW. W...W
        W.W.W W.W.W. .W..W W..W.W W..W ...W W.W..W .W.W W... W... .W..W .W.W..W W..W..W W...W
        WWWWW WWWWWW .WWW. WWW..W WWW. WWW. W..WW. W..W .WWW W... .W..W W..WWW. W..WWW. WWWWW
        ..... .....W ..... ...... .... .... ...... .... .... .... ....W ....... ....... ..W..
        ..... ...... ..... ...... .... .... ...... .... .... .... ...W. ....... ....... .....
    """,
}
GREEK = {
    "ΔΘΛΞΣΨΩ": """
        ..W.. .WWW. ..W.. WWWWW WWWWW W..W..W .WWW.
        ..W.. W...W ..W.. ..... W.... W..W..W W...W
        .W.W. W...W .W.W. ..... .W... W..W..W W...W
        .W.W. WWWWW .W.W. .WWW. ..W.. W..W..W W...W
        W...W W...W W...W ..... .W... .WWWWW. W...W
        W...W W...W W...W ..... W.... ...W... .W.W.
        WWWWW .WWW. W...W WWWWW WWWWW ...W... WW.WW
    """,
    "αβγδεζηθιλμξπρςστυφχψω": """
        ..... .WW. ..... .WWW .... WWWW .... .WW. .. WW... .... WWWW ..... .... .... ..... ..... .... ..... ..... ..... .......
        ..... W..W ..... .W.. .... ..W. .... W..W .. ..W.. .... .W.. ..... .... .... ..... ..... .... ..... ..... ..... .......
        .WW.W W..W W...W ..W. .WWW .W.. WWW. W..W W. ..W.. W..W W... WWWWW .WW. .WWW .WWWW WWWWW W..W W.WW. W...W W.W.W .W...W.
        W..W. WWW. W...W .WWW W... W... W..W WWWW W. .W.W. W..W .WW. .W.W. W..W W... W..W. ..W.. W..W W.W.W .W.W. W.W.W W.....W
        W..W. W..W .W.W. W..W .WW. W... W..W W..W W. .W.W. W..W W... .W.W. W..W W... W..W. ..W.. W..W W.W.W .W.W. W.W.W W..W..W
        W..W. W..W .W.W. W..W W... W... W..W W..W W. W...W W..W W... .W.W. W..W W... W..W. ..W.. W..W W.W.W ..W.. W.W.W W..W..W
        .WW.W WWW. ..W.. .WW. .WWW .WW. W..W .WW. .W W...W WWWW .WW. .W.WW WWW. .WW. .WW.. ...W. .WW. .WWW. .W.W. .WWW. .WW.WW.
        ..... W... ..W.. .... .... ...W ...W .... .. ..... W... ...W ..... W... ...W ..... ..... .... ..W.. .W.W. ..W.. .......
        ..... W... ..W.. .... .... ..W. ...W .... .. ..... W... ..W. ..... W... ..W. ..... ..... .... ..W.. W...W ..W.. .......
    """,
}
SIGNS = {
    "‘’‚“”„«»‹›–—…·•¡¿\u202f": """
        .W .W .. .W..W .W..W ..... ...... ...... ... ... ..... ........ ..... . ... . ..... .
        W. .W .. W..W. .W..W ..... ...... ...... ... ... ..... ........ ..... . ... . ..... .
        W. W. .. W..W. W..W. ..... ..W..W W..W.. ..W W.. ..... ........ ..... . WWW W ..W.. .
        .. .. .. ..... ..... ..... .W..W. .W..W. .W. .W. WWWWW WWWWWWWW ..... W WWW . ..... .
        .. .. .. ..... ..... ..... W..W.. ..W..W W.. ..W ..... ........ ..... . WWW W ..W.. .
        .. .. .. ..... ..... ..... .W..W. .W..W. .W. .W. ..... ........ ..... . ... W .WW.. .
        .. .. .W ..... ..... .W..W ..W..W W..W.. ..W W.. ..... ........ W.W.W . ... W W.... .
        .. .. .W ..... ..... .W..W ...... ...... ... ... ..... ........ ..... . ... W W...W .
        .. .. W. ..... ..... W..W. ...... ...... ... ... ..... ........ ..... . ... W .WWW. .
    """,
    "€£¥¢₽¤№°×÷±¬¦§¶": """
        ..WWW ..WW. W...W ..... .WWWW. ..... W...W.... .WW. ..... ..... ..W.. ..... W .WWW .WWWW
        .W... .W..W .W.W. ..W.. .W...W W...W WW..W..W. W..W W...W ..W.. ..W.. ..... W W... WWW.W
        WWWW. .W... ..W.. .WWWW .W...W .WWW. W.W.W.W.W W..W .W.W. ..... WWWWW ..... W .WW. WWW.W
        .W... WWWW. WWWWW W.W.. WWWWW. .W.W. W..WW.W.W .WW. ..W.. WWWWW ..W.. WWWWW . W..W .WW.W
        WWWW. .W... ..W.. W.W.. .W.... .WWW. W...W..W. .... .W.W. ..... ..W.. ....W . W..W ..W.W
        .W... .W... WWWWW W.W.. WWWW.. W...W W...W.... .... W...W ..W.. ..... ....W W .WW. ..W.W
        ..WWW WWWWW ..W.. .WWWW .W.... ..... W...W.WWW .... ..... ..... WWWWW ..... W ...W ..W.W
        ..... ..... ..... ..W.. ...... ..... ......... .... ..... ..... ..... ..... W WWW. .....
    """,
    "©®™ªº¹²³¼½¾¨¯´¸": """
        .WWWWW. .WWWWW. WWW.W...W .WW .W. .W WW. WWW .W...W... .W...W... WWW...W... W.W WWWW .W ..
        W.....W W.....W .W..WW.WW W.W W.W WW ..W .WW WW...W... WW...W... .WW...W... ... .... W. ..
        W..WW.W W.WWW.W .W..W.W.W .WW .W. .W .W. ..W .W..W.... .W..W.... ..W..W.... ... .... .. ..
        W.W...W W.WW..W .W..W...W ... ... .W WWW WW. .W..W.W.W .W..W.WW. WW...W.W.W ... .... .. ..
        W..WW.W W.W.W.W ......... WWW WWW .. ... ... ....W.W.W ....W...W .....W.W.W ... .... .. ..
        W.....W W.....W ......... ... ... .. ... ... ...W..WWW ...W...W. ....W..WWW ... .... .. ..
        .WWWWW. .WWWWW. ......... ... ... .. ... ... ...W....W ...W..WWW ....W....W ... .... .. ..
        ....... ....... ......... ... ... .. ... ... ......... ......... .......... ... .... .. .W
        ....... ....... ......... ... ... .. ... ... ......... ......... .......... ... .... .. WW
    """,
    "←↑→↓": """
        ....... ..W.. ....... ..W..
        ..W.... .WWW. ....W.. ..W..
        .W..... W.W.W .....W. ..W..
        WWWWWWW ..W.. WWWWWWW ..W..
        .W..... ..W.. .....W. W.W.W
        ..W.... ..W.. ....W.. .WWW.
        ....... ..W.. ....... ..W..
    """,
}
# Characters, and the ones whose shapes they have.
SAME = {
    "АВЕКМНОРСТХІЈЅаеорсухіјѕћ": "ABEKMHOPCTXIJSaeopcyxijsħ",
    "ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκνο": "ABГEZHIKMNOПPTYФXкvo",
    "\u037e\u0387": ";·",
    "Đĸµʻʼ′″‐‑‒−―\u00a0\u2009": "Ðкμ‘’'\"--––— \u202f",
}
