"""The blasts sheet: the arena's flames, power-ups, monsters and effects."""

from arenas import flames, monsters, pickups
from drawing.canvas import Canvas, art, bubble, strip
from drawing.palette import alpha
from drawing.sheet import Sheet

CORNER = art("""
    KKKKKK
    KWWWWK
    KWWWWK
    KWWKKK
    KWWK..
    KKKK..
""")

CONFETTI = strip("""
    WWW  .WW  ...
    WWW  WWW  WWW
    WW5  W5.  ...
""")


CURSE_MARK = art("""
    .kkkkj.
    kkkkkjj
    kKKkKKj
    kKskKsj
    jkkKkji
    .jjjji.
    .j.j.i.
""").outlined()

REMOTE_LIGHTS = [light.outlined() for light in strip("""
    .DD.  .rr.
    DWWs  rsrr
    DWss  rrra
    .ss.  .ra.
    .54.  .54.
    .54.  .54.
""")]


def warning(n):
    """Hazard stripes around a shadow that grows."""
    def stripe(x, y):
        return alpha("v" if (x + y + 4 * n) % 8 < 4 else "K", 230)
    out = Canvas(16, 16).generate(16, 16, stripe).rect(2, 2, 12, 12, alpha("s", 70 + 50 * n))
    return out.rect(5 - n, 5 - n, 6 + 2 * n, 6 + 2 * n, alpha("K", 110 + 40 * n))


def aim():
    out = Canvas(16, 16)
    for _ in range(4):
        out = out.paste(CORNER).rotated()
    return out


def build():
    sheet = Sheet("blasts", 256)
    flames.add(sheet)
    pickups.add(sheet)
    for monster in monsters.ALL:
        monster(sheet)
    sheet.animation("wall-warning", 0.12, [warning(0), warning(1)])
    sheet.frame("curse-mark", CURSE_MARK)
    sheet.frame("arena-shield", bubble(24, 24, "noq"))
    sheet.animation("remote-light", 0.3, REMOTE_LIGHTS)
    sheet.frame("aim", aim())
    sheet.animation("confetti", 0.1, CONFETTI)
    return sheet
