"""What the bosses throw, and the mark on the floor where an attack will land."""

from drawing.canvas import Canvas, art
from drawing.sheet import Sheet
from entities.bosses.rig import Rig, oval, spikes

ARROW = art("""
    ..sssss..
    ..svvvs..
    sssvvvsss
    .svvvvvs.
    ..svvvs..
    ...svs...
    ....s....
""")


def mark(rim: str, drop: int) -> Canvas:
    """It is wider than a player, who would otherwise hide the mark that is aimed at them."""
    out = Canvas(37, 15).rect(0, 13, 37, 2, rim).rect(2, 13, 33, 1, "v")
    for x in (0, 28):
        out.paste(ARROW.recoloured("s", rim), x, drop)
    return out.outlined()


def rock() -> Canvas:
    rig = Rig()
    rig.part("bcde", [(-6, 4), (-5, 10), (0, 13), (5, 11), (7, 5), (3, 0), (-3, 0)], depth=4)
    rig.line("b", (1, 11), (0, 8), (2, 6))
    return rig.frame()


def hailstone() -> Canvas:
    rig = Rig()
    rig.part("lmoq", [(0, 0), (-6, 6), (-5, 11), (0, 14), (5, 11), (6, 6)], depth=4)
    rig.line("W", (-3, 10), (-3, 7), (-1, 4))
    rig.line("n", (1, 12), (2, 7), (0, 2))
    return rig.frame()


def snowball(turn: int) -> Canvas:
    rig = Rig()
    rig.part("noqW", oval(0, 7, 7, 7), depth=4)
    for x, y in ((3, 9), (-3, 10), (-1, 3)):
        rig.joint((0, 7), turn).line("o", (x, y), (x + 1, y))
    return rig.frame()


def tremor(crest: int) -> Canvas:
    """Shards of ice, of which the tallest leads."""
    rig = Rig()
    for x, height in ((-7, 7 - crest), (-3, 10 + crest), (3, 15 - crest)):
        rig.part("mnpW", *spikes([(x - 4, 0), (x + 4, 0)], (3, height)), depth=2)
    return rig.frame()


def sting() -> Canvas:
    rig = Rig()
    for x, y in ((-12, 12), (12, 12), (-6, 22), (6, 22)):
        rig.part("BCDW", [(x / 4 - 3, 0), (x, y), (x / 4 + 3, 0)], depth=1)
    return rig.frame()


def add(sheet: Sheet) -> None:
    sheet.frame("rock", rock())
    sheet.frame("hailstone", hailstone())
    sheet.frame("sting", sting())
    sheet.animation("snowball", 0.08, [snowball(turn) for turn in (0, -40, -80)])
    sheet.animation("tremor", 0.06, [tremor(crest) for crest in (0, 2)])
    sheet.animation("boss-mark", 0.2, [mark("s", 0), mark("W", 3)])
