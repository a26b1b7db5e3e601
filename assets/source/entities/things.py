"""The things sheet: the platformer's creatures, items and effects, and the HUD's icons."""

from drawing.sheet import Sheet
from entities import (
    bosses, campaign, combat, creatures, devices, doors, effects, hats, herd, icons, items, logo,
    markers, medals, prizes, symbols, tools,
)


def build():
    sheet = Sheet("things", 256)
    for creature in creatures.ALL:
        creature(sheet)
    for group in (bosses, devices, doors, items, prizes, combat, herd, markers, effects, icons,
                  hats, symbols, tools, medals, campaign):
        group.add(sheet)
    sheet.frame("logo", logo.build())
    return sheet
