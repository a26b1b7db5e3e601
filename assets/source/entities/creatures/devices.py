"""The devices that move by a script: the geyser, the press, the raft, the boulder and the icicle."""

import math

from drawing.canvas import Canvas, art, cloud, noise, orb, strip
from drawing.palette import alpha
from drawing.sheet import Sheet
from entities.creatures.ground import ALARM


def geyser(sheet: Sheet) -> None:
    """A yellow basin that bubbles and steams even while it is quiet, so that it is not a rock."""
    vent = art("""
        .vvnooppoonnvu.
        vfvvmnnnnmmvuut
        .uvvvvvvvuuuut.
        ..ttutttuttsc..
        .uvuuuuuuuuutt.
        uvuuutuuuuttttc
    """).outlined().crop(0, 0, 17, 7)
    spouts = strip("""
        .......  ..qWq..  .q...q.
        ..qWq..  .qpWpq.  ..qWq..
        .ppWpp.  .o.W.o.  o.pWp.o
        .o.p.o.  ...p...  ...p...
        ..opo..  ..opo..  ..opo..
    """)
    steam = [orb(side, side, "pqW").outlined("n") for side in (3, 4, 3)]
    sheet.animation("geyser", 0.16, [
        Canvas(17, 23).paste(steam[n], (4, 7, 6)[n], 6 - 3 * n).paste(vent, 0, 16)
        .paste(spout.outlined("m").crop(0, 0, 9, 6), 4, 11) for n, spout in enumerate(spouts)])
    sheet.frame("geyser-on", vent)
    drop = art("qp\npo").outlined("m")
    sheet.animation("geyser-warn", 0.07, [
        Canvas(17, 23).paste(cloud(13, 12, [(6.5, 8, 5 + n % 2)], "opW").outlined("m"), 1, 5)
        .paste(vent, 0, 16).paste(drop, 2 - n, 6 - 3 * n).paste(drop, 10 + n, (2 + 4 * n) % 7)
        for n in range(3)])

    def jet(rise: int) -> Canvas:
        def pixel(x: int, y: int) -> tuple[int, ...] | str:
            y = (y + rise) % 16
            edge = 7.2 + math.sin((y + 8 * (x > 8)) * math.pi / 8) - abs(x - 8.5)
            if edge < 1:
                return alpha("m", 230) if edge > 0 else "."
            is_streak = (y + int(16 * noise(x // 2, 7))) % 16 < 6
            return alpha(("W" if edge > 3 else "q") if is_streak else "p" if edge > 3 else "o", 220)
        return Canvas(0, 0).generate(18, 16, pixel)

    sheet.animation("geyser-jet", 0.04, [jet(4 * n) for n in range(4)])
    sheet.animation("geyser-spray", 0.08, [
        cloud(26, 13, [(5, 8 - n, 4), (21, 7 + n, 4), (10, 6 + n, 5), (16, 6 - n, 5), (13, 8, 5)],
              "oqW").outlined("m") for n in range(2)])


def press(sheet: Sheet) -> None:
    """A machine with a flat deck, a lamp, and teeth wherever it hurts."""
    def block(lamp: str) -> Canvas:
        frame = Canvas(32, 23).rect(2, 0, 28, 19, "3").rect(2, 3, 2, 16, "4").rect(28, 3, 2, 16, "2")
        frame.rect(0, 0, 32, 1, "W").rect(0, 1, 32, 1, "5").rect(0, 2, 32, 1, "4")
        frame.rect(2, 3, 28, 1, "1").rect(2, 13, 28, 1, "1").rect(2, 18, 28, 1, "2")
        for x in range(2, 30):
            for y in range(14, 18):
                frame.set(x, y, "K" if (x + y) // 3 % 2 else "u" if y > 14 else "v")
        for x in range(2, 30, 7):
            frame.paste(art("WW5554.\n.W554..\n.W54...\n..W...."), x + 1, 19)
        for y in (8, 14):
            frame.paste(art(".5\nW5\n.4"), 0, y).paste(art("5.\n4W\n4."), 30, y)
        for x in (6, 24):
            frame.paste(art("54\n42"), x, 7)
        return frame.paste(orb(8, 6, lamp).outlined(), 11, 4).outlined()

    dark, lit = block("ghhi"), block("stvW")
    sheet.frame("press", dark)
    sheet.frame("press-attack", lit)
    sheet.frame("press-shaken", Canvas(36, 25).paste(block("rrss"), 2, 0))
    sheet.alias("press-warn", 0.05, ["press-attack", "press-shaken"])
    rod = Canvas(8, 16, "K")
    for x, colour in enumerate("4W5443", 1):
        rod.rect(x, 0, 1, 16, colour)
    sheet.frame("press-rod", rod.rect(1, 15, 6, 1, "3"))
    sheet.frame("press-mount", art("""
        K44444444444443K
        K45333333333532K
        KK222222222222KK
        .KKKKKKKKKKKKKK.
    """))


def raft(sheet: Sheet) -> None:
    """Lashed logs, seen end on, with a lamp at each end that shows when it leaves."""
    def logs(lamp: str) -> Canvas:
        frame = Canvas(48, 7)
        for x in range(0, 48, 8):
            frame.paste(orb(8, 6, "bcde").paste(art("bb\nbd"), 3, 2), x, 1)
        frame.rect(0, 0, 48, 1, "f").rect(0, 1, 48, 1, "e")
        for x in (7, 15, 23, 31, 39):
            frame.rect(x, 0, 2, 2, "d").rect(x, 2, 2, 2, "a")
        for x in (2, 42):
            frame.paste(orb(4, 4, lamp), x, 2)
        return frame.outlined()

    sheet.frame("raft", logs("1223"))
    sheet.frame("raft-on", logs("ijkW"))
    sheet.alias("raft-off", 0.15, ["raft-on", "raft"])
    sheet.alias("raft-warn", 0.08, ["raft-on", "raft"])


def boulder(sheet: Sheet) -> None:
    def rock(turn: float) -> Canvas:
        ball = orb(29, 29, "245W")
        # It looks the same after a third of a turn.
        for third in range(3):
            def at(angle: float, radius: float) -> tuple[int, int]:
                angle = (angle + (third + turn) / 3) * math.tau
                return round(14 + radius * math.cos(angle)), round(14 + radius * math.sin(angle))
            crack = [at(0, 13), at(0.04, 9), at(0.0, 6), at(0.08, 3)]
            ball.line([(x + 1, y + 1) for x, y in crack[1:]], "W").line(crack, "1")
            x, y = at(0.18, 9.5)
            ball.paste(art(".22.\n2113\n2134\n.44."), x - 2, y - 2)
        return ball.outlined()

    resting = rock(0)
    sheet.animation("boulder-run", 8, [resting] + [rock(n / 4) for n in (1, 2, 3)])
    sheet.alias("boulder", 1, ["boulder-run-1"])
    sheet.frame("boulder-rocked", Canvas(35, 31).paste(rock(0.12), 4, 0).paste(ALARM, 0, 0))
    sheet.alias("boulder-warn", 0.07, ["boulder-rocked", "boulder-run-1"])
    sheet.frame("boulder-return", resting.mapped(lambda colour: alpha(colour, 110)))
    sheet.alias("boulder-hide", 1, ["boulder-return"])
    sheet.animation("boulder-burst", 0.17, [
        scattered(orb(9 - 3 * n, 8 - 3 * n, "245W").outlined(), 34, 30, 8 + 5 * n, 6)
        for n in range(2)], order=[1, 2, 2])


def scattered(piece: Canvas, w: int, h: int, radius: int, count: int) -> Canvas:
    frame = Canvas(w, h)
    for n in range(count):
        angle = (n + 0.5) * math.tau / count
        frame.paste(piece, round((w - piece.w) / 2 + radius * math.cos(angle)),
                    round((h - piece.h) / 2 + 0.85 * radius * math.sin(angle)))
    return frame


def icicle(sheet: Sheet) -> None:
    ice = art("""
        WWqqqppoon
        WWqWqppoon
        qWqWqpoonn
        qq.Wqpo.nm
        qp.Wqpo.n.
        .p.Wqpn.m.
        .o.Wqpn...
        ...Wqon...
        ...qqon...
        ....qo....
        ....Wo....
        ....Wn....
        ....qn....
        ....W.....
        ....W.....
    """).outlined().crop(0, 1, 12, 16)
    sheet.frame("icicle", ice)
    sheet.animation("icicle-warn", 0.04, [
        Canvas(20, 16).paste(ice.hazed("W", 0.25 * n), 3 + 2 * n, 0).paste(ALARM, 17, 8)
        for n in range(2)])
    sheet.animation("icicle-burst", 0.17, [
        scattered(art(shard).outlined("m"), 22, 16, 4 + 3 * n, 5)
        for n, shard in enumerate(("Wq\nqo", "W"))], order=[1, 2, 2])
    stubs = [Canvas(12, 16).paste(ice.crop(0, 0, 12, rows)).paste(ice.crop(3, 13, 5, 3), 3, rows)
             for rows in (2, 6, 10)]
    sheet.frame("icicle-hide", stubs[0])
    sheet.animation("icicle-return", 0.34, stubs[1:], order=[1, 2, 2])


ALL = (geyser, press, raft, boulder, icicle)
