"""The campaign's symbol, and the icon of a cleared level."""

from drawing.canvas import art
from drawing.sheet import Sheet

MAP = art("""
    ff...eeff...ee
    ffffeeeffffeee
    fjjfeeeffsfese
    fjjjieefffssee
    ffjjieefffssee
    fffiieeffsfese
    ffffeeebffbeee
    fffbeebffffeee
    ffbfeeeffffeee
    ffffeeefoofnne
    fbffeeeooonnne
    ffffeeefoonnee
    ffffeeeffffeee
    ..ffee...ffe..
""")

FLAG = art("""
    Wvvv...
    Wvvvvuu
    Wvuuu..
    Wuu....
    W......
    W......
    5......
""")


def add(sheet: Sheet) -> None:
    sheet.frame("symbol-campaign", MAP.outlined())
    sheet.frame("icon-cleared", FLAG.outlined())
