"""The time trial's medals, which differ in shape as well as in colour, and its symbols."""

from drawing.canvas import art, strip
from drawing.sheet import Sheet

# A star, a diamond and a disc.
MEDALS = dict(zip(("gold", "silver", "bronze"), strip("""
    .Dss...ssr.  .pnn...nnm.  .CBB...BBA.
    ..ss.W.sr..  ..nnn.nnm..  ..BBB.BBA..
    ....Wvu....  ...n.W.m...  ...eeedd...
    ....Wvu....  ....WW5....  ..efeeddc..
    WWWWvvvuuut  ...WW554...  ..eecccdb..
    .vvvvWvuut.  ..WW5W554..  ..edcfedb..
    ..vvvvuut..  .WW5W55443.  ..edcedcb..
    ..vvvuuut..  ..5555443..  ..dddddcb..
    .vvuu.uutt.  ...55443...  ...cbbbb...
    .vut...utt.  ....443....  ...........
    .t.......t.  .....3.....  ...........
""")))

STOPWATCH, CALENDAR = strip("""
    .....vvuu.....  ..54......54..
    ......43...vu.  DD54DDDsss54ss
    ....555544.4t.  Ds43ssssss43sr
    ...5WWWWWW4...  ssssssssssrrrr
    ..5WWWKWWWW4..  WWWWWWWWWWWWW5
    .5WWWWWWWsWW3.  WWWWWWvuWWWWW5
    .5WWWWWWsWW53.  WWWuWWWWWWuWW5
    .5WKWWKsWWK53.  WWWWWvvvuWWWW5
    .4WWWWKKWWW53.  WWuWvWvvutWuW5
    .4WWWWWWWW553.  WWWWvvvuutWWW5
    ..4WWWKWW553..  WWWWWuuutWWWW5
    ...4WW55553...  WWWtWWWWWWtW55
    ....433333....  WWWWWWutWWW554
    ..............  55555555555544
""")

RESTART = art("""
    ..WWW.W
    .W...WW
    W...WWW
    W......
    W.....W
    .W...W.
    ..WWW..
""")


def add(sheet: Sheet) -> None:
    for name, image in MEDALS.items():
        sheet.frame(f"medal-{name}", image.outlined())
    sheet.frame("symbol-trial", STOPWATCH.outlined())
    sheet.frame("symbol-daily", CALENDAR.outlined())
    sheet.frame("icon-restart", RESTART.outlined())
