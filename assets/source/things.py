"""The things sheet: the platformer's creatures, items and effects, and the HUD's icons."""

import boss
import creatures
import devices
import effects
import icons
import items
import logo
import markers
from sheet import Sheet


def build():
    sheet = Sheet("things", 256)
    for creature in creatures.ALL:
        creature(sheet)
    for group in (boss, devices, items, markers, effects, icons):
        group.add(sheet)
    sheet.frame("logo", logo.build())
    return sheet
