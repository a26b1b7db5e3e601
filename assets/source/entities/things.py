"""The things sheet: the platformer's creatures, items and effects, and the HUD's icons."""

from drawing.sheet import Sheet
from entities import boss, creatures, devices, effects, icons, items, logo, markers


def build():
    sheet = Sheet("things", 256)
    for creature in creatures.ALL:
        creature(sheet)
    for group in (boss, devices, items, markers, effects, icons):
        group.add(sheet)
    sheet.frame("logo", logo.build())
    return sheet
