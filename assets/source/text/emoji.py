"""The emoji, 9x9 in an outline. A frame's name is all the emoji that share its picture, or `other-CATEGORY`."""

from collections.abc import Iterator

from drawing.canvas import Canvas, art, strip
from drawing.sheet import Sheet
from text import emoji_faces, emoji_nature, emoji_things

HEART = """
    .XX...XX.
    XZXX.XXXX
    XZXXXXXXX
    XXXXXXXXX
    XXXXXXXXY
    .XXXXXXY.
    ..XXXXY..
    ...XXY...
    ....Y....
"""
DISC = """
    ..XXXXX..
    .XZZXXXX.
    XZXXXXXXX
    XZXXXXXXX
    XXXXXXXXX
    XXXXXXXXY
    XXXXXXXXY
    .XXXXXYY.
    ..YYYYY..
"""
SQUARE = "ZZZZZZZZX\n" + "ZXXXXXXXY\n" * 7 + "XYYYYYYYY"
# The middle, dark and light shades of a colour, and its heart, disc and square.
COLOURS = {
    "srD": ("❤♥❣", "🔴", "🟥"),
    "tsu": ("🧡", "🟠", "🟧"),
    "vuW": ("💛", "🟡", "🟨"),
    "ihk": ("💚", "🟢", "🟩"),
    "nmp": ("💙🩵", "🔵", "🟦"),
    "BAC": ("💜", "🟣", "🟪"),
    "cbe": ("🤎", "🟤", "🟫"),
    "324": ("🖤", "⚫", "⬛"),
    "W5W": ("🤍🩶", "⚪", "⬜"),
    "DCW": ("🩷💗💓💖💝💘💟",),
}


def pictures(strips: dict[str, str]) -> Iterator[tuple[str, Canvas]]:
    for names, rows in strips.items():
        yield from zip(names.split(), strip(rows), strict=True)


def faces() -> Iterator[tuple[str, Canvas]]:
    for shades, strips in emoji_faces.FEATURES.items():
        for name, features in pictures(strips):
            yield name, art(emoji_faces.HEAD).recoloured("XY", shades).paste(features)


def shapes() -> Iterator[tuple[str, Canvas]]:
    for shades, names in COLOURS.items():
        for name, shape in zip(names, (HEART, DISC, SQUARE)):
            yield name, art(shape).recoloured("XYZ", shades)


def build() -> Sheet:
    sheet = Sheet("emoji", 253)
    others = pictures(emoji_faces.PEOPLE | emoji_nature.ALL | emoji_things.ALL)
    for name, picture in (*faces(), *shapes(), *others):
        sheet.frame(name, picture.outlined())
    return sheet
