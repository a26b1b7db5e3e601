"""The font beyond ASCII: letters, signs, and the marks from which the game composes accented letters."""

import unicodedata

from drawing.canvas import Canvas, strip
from drawing.sheet import Sheet
from text import alphabets, font

# A mark is named by its combining characters. A second drawing is for letters of an even width.
MARKS = {
    "\u0300": "W.\n.W",  # grave
    "\u0301": ".W\nW.",  # acute
    "\u0302": ".W. .WW.\nW.W W..W",  # circumflex
    "\u0303": ".WW.W .W.W\nW.WW. W.W.",  # tilde
    "\u0304": "WWW WWWW",  # macron
    "\u0306": "W...W W..W\n.WWW. .WW.",  # breve
    "\u0307": "W",  # dot
    "\u0308": "W.W W..W",  # diaeresis
    "\u0309": "WW\n.W",  # hook
    "\u030a": "WWW .WW.\nW.W .WW.",  # ring
    "\u030b": ".W..W\nW..W.",  # double acute
    "\u030c": "W.W\n.W.",  # caron
    "\u0323": ".\nW",  # dot below
    "\u0326": ".W\nW.",  # comma below
    "\u0327": ".W\nWW",  # cedilla
    "\u0328": "W.\nWW",  # ogonek
    "\u0308\u0301": "...W..\nW.W..W",  # Greek's diaeresis and acute
}
# A line has no room to stack two marks, so a Vietnamese tone goes beside the vowel's own mark.
VOWEL_MARKS = {"\u0302": ".W.\nW.W", "\u0306": "W.W\nWWW"}
TONES = {"\u0300": "W.\n.W", "\u0301": ".W\nW.", "\u0303": ".WW\nWW.", "\u0309": "WW\n.W"}


def beside(left: Canvas, right: Canvas) -> Canvas:
    return Canvas(left.w + 1 + right.w, right.h).paste(left).paste(right, left.w + 1)


def marks() -> dict[str, Canvas]:
    drawn = {
        name + suffix: mark
        for name, rows in MARKS.items()
        for suffix, mark in zip(("", ":even"), strip(rows))
    }
    for vowel, vowel_rows in VOWEL_MARKS.items():
        for tone, tone_rows in TONES.items():
            drawn[vowel + tone] = beside(*strip(vowel_rows), *strip(tone_rows))
    return {name: mark.recoloured("W", [font.WHITE]) for name, mark in drawn.items()}


def build() -> Sheet:
    ascii_glyphs = font.read(font.GLYPHS)
    glyphs = font.read(alphabets.LATIN | alphabets.CYRILLIC | alphabets.GREEK | alphabets.SIGNS)
    for characters, models in alphabets.SAME.items():
        for character, model in zip(characters, models, strict=True):
            glyphs[character] = glyphs.get(model) or ascii_glyphs[model]
    # A Greek capital has its accent before it.
    for character in "ΆΈΉΊΌΎΏ":
        capital = glyphs[unicodedata.normalize("NFD", character)[0]]
        glyphs[character] = beside(ascii_glyphs["'"], capital)
    sheet = Sheet("letters", 256)
    for name, glyph in (glyphs | marks()).items():
        sheet.frame(name, glyph)
    return sheet
