"""A proportional font for printable ASCII: 7 px capitals over 2 px descenders."""

from drawing.canvas import Canvas, strip
from drawing.sheet import Sheet

HEIGHT = 9
WHITE = (255, 255, 255, 255)  # pure, so that tinting gives the exact colour
GLYPHS = {
    "ABCDEFGHIJKLM": """
        .WWW. WWWW. .WWW. WWWW. WWWWW WWWWW .WWW. W...W WWW ...WW W...W W... W.....W
        W...W W...W W...W W...W W.... W.... W...W W...W .W. ....W W..W. W... WW...WW
        W...W W...W W.... W...W W.... W.... W.... W...W .W. ....W W.W.. W... W.W.W.W
        WWWWW WWWW. W.... W...W WWWW. WWWW. W.WWW WWWWW .W. ....W WW... W... W..W..W
        W...W W...W W.... W...W W.... W.... W...W W...W .W. W...W W.W.. W... W.....W
        W...W W...W W...W W...W W.... W.... W...W W...W .W. W...W W..W. W... W.....W
        W...W WWWW. .WWW. WWWW. WWWWW W.... .WWW. W...W WWW .WWW. W...W WWWW W.....W
    """,
    "NOPQRSTUVWXYZ": """
        W...W .WWW. WWWW. .WWW. WWWW. .WWW. WWWWW W...W W...W W.....W W...W W...W WWWWW
        WW..W W...W W...W W...W W...W W...W ..W.. W...W W...W W.....W W...W W...W ....W
        W.W.W W...W W...W W...W W...W W.... ..W.. W...W W...W W..W..W .W.W. W...W ...W.
        W..WW W...W W...W W...W W...W .WWW. ..W.. W...W W...W W..W..W ..W.. .WWW. ..W..
        W...W W...W WWWW. W...W WWWW. ....W ..W.. W...W .W.W. W..W..W .W.W. ..W.. .W...
        W...W W...W W.... W..W. W..W. W...W ..W.. W...W .W.W. W..W..W W...W ..W.. W....
        W...W .WWW. W.... .WW.W W...W .WWW. ..W.. .WWW. ..W.. .WW.WW. W...W ..W.. WWWWW
    """,
    "abcdefghijklm": """
        .... W... .... ...W .... .WW .... W... W .W W... W. .......
        .... W... .... ...W .... W.. .... W... . .. W... W. .......
        .WW. WWW. .WWW .WWW .WW. WWW .WWW WWW. W .W W..W W. WWW.WW.
        ...W W..W W... W..W W..W W.. W..W W..W W .W W.W. W. W..W..W
        .WWW W..W W... W..W WWWW W.. W..W W..W W .W WW.. W. W..W..W
        W..W W..W W... W..W W... W.. W..W W..W W .W W.W. W. W..W..W
        .WWW WWW. .WWW .WWW .WWW W.. .WWW W..W W .W W..W .W W..W..W
        .... .... .... .... .... ... ...W .... . .W .... .. .......
        .... .... .... .... .... ... .WW. .... . W. .... .. .......
    """,
    "nopqrstuvwxyz": """
        .... .... .... .... .... .... .W. .... ..... ..... ..... .... ....
        .... .... .... .... .... .... .W. .... ..... ..... ..... .... ....
        WWW. .WW. WWW. .WWW W.WW .WWW WWW W..W W...W W...W W...W W..W WWWW
        W..W W..W W..W W..W WW.. W... .W. W..W W...W W...W .W.W. W..W ...W
        W..W W..W W..W W..W W... .WW. .W. W..W .W.W. W.W.W ..W.. W..W .WW.
        W..W W..W W..W W..W W... ...W .W. W..W .W.W. W.W.W .W.W. W..W W...
        W..W .WW. WWW. .WWW W... WWW. ..W .WWW ..W.. .W.W. W...W .WWW WWWW
        .... .... W... ...W .... .... ... .... ..... ..... ..... ...W ....
        .... .... W... ...W .... .... ... .... ..... ..... ..... .WW. ....
    """,
    "0123456789": """
        .WWW. ..W.. .WWW. .WWW. ...W. WWWWW .WWW. WWWWW .WWW. .WWW.
        W...W .WW.. W...W W...W W..W. W.... W.... ....W W...W W...W
        W...W W.W.. ....W ....W W..W. WWWW. WWWW. ....W W...W W...W
        W.W.W ..W.. ..WW. ..WW. W..W. ....W W...W ...W. .WWW. W...W
        W...W ..W.. .W... ....W WWWWW ....W W...W ..W.. W...W .WWWW
        W...W ..W.. W.... W...W ...W. W...W W...W ..W.. W...W ....W
        .WWW. WWWWW WWWWW .WWW. ...W. .WWW. .WWW. ..W.. .WWW. .WWW.
    """,
    " !\"#$%&'()*+,-./": """
        ... W W.W .W.W. ..W.. WW..W .WW.. W ..W W.. ..... ..... .. .... . ..W
        ... W W.W .W.W. .WWWW WW..W W..W. W .W. .W. W.W.W ..W.. .. .... . ..W
        ... W ... WWWWW W.W.. ...W. W..W. . W.. ..W .WWW. ..W.. .. .... . .W.
        ... W ... .W.W. .WWW. ..W.. .WW.. . W.. ..W W.W.W WWWWW .. WWWW . .W.
        ... W ... WWWWW ..W.W .W... W.W.W . W.. ..W ..... ..W.. .. .... . .W.
        ... . ... .W.W. WWWW. W..WW W..W. . W.. ..W ..... ..W.. .. .... . W..
        ... W ... .W.W. ..W.. W..WW .WW.W . .W. .W. ..... ..... .W .... W W..
        ... . ... ..... ..... ..... ..... . ..W W.. ..... ..... .W .... . ...
        ... . ... ..... ..... ..... ..... . ... ... ..... ..... W. .... . ...
    """,
    ":;<=>?@[\\]^_`{|}~": """
        . .. ... .... ... .WWW. .WWWWW. WW W.. WW ..W.. ..... W. ..W W W.. .....
        . .. ..W .... W.. W...W W.....W W. W.. .W .W.W. ..... .W .W. W .W. .....
        W .W .W. WWWW .W. ....W W..WW.W W. .W. .W W...W ..... .. .W. W .W. .W...
        . .. W.. .... ..W ..WW. W.W.W.W W. .W. .W ..... ..... .. W.. W ..W W.W.W
        . .. .W. WWWW .W. ..W.. W.W.W.W W. .W. .W ..... ..... .. .W. W .W. ...W.
        W .. ..W .... W.. ..... W..WWW. W. ..W .W ..... ..... .. .W. W .W. .....
        . .W ... .... ... ..W.. W...... W. ..W .W ..... ..... .. .W. W .W. .....
        . .W ... .... ... ..... .WWWW.. WW ... WW ..... WWWWW .. ..W W W.. .....
        . W. ... .... ... ..... ....... .. ... .. ..... ..... .. ... . ... .....
    """,
}


def read(strips: dict[str, str]) -> dict[str, Canvas]:
    """Each character's glyph, in a frame that begins at the top of a capital."""
    return {
        character: Canvas(glyph.w, HEIGHT).paste(glyph.recoloured("W", [WHITE]))
        for characters, rows in strips.items()
        for character, glyph in zip(characters, strip(rows), strict=True)
    }


def build() -> Sheet:
    glyphs, sheet = read(GLYPHS), Sheet("font", 128)
    for character in map(chr, range(32, 127)):
        sheet.frame(character, glyphs[character])
    return sheet
