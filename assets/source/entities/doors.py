"""Doors, the plates and switches that open them, and the marks of their channels."""

from drawing.canvas import Canvas, art, strip

PLATE_OFF, PLATE_ON = strip("""
    ..KKKKKKKKKKKK..  ................
    .KWWvvvvvvvvvuK.  ................
    .KvuuuuuuuuuutK.  ................
    KKKttttttttttKKK  KKKKKKKKKKKKKKKK
    K54KKKKKKKKKK43K  K5KkWWkkkkkkjK3K
    K44444444333333K  K44444444333333K
""")

SWITCH_OFF, SWITCH_ON = (lever.outlined() for lever in strip("""
    .ss.......  .......kj.
    sDsr......  ......kWji
    sssr......  ......jjii
    .rr.......  .......ih.
    ..54......  ......54..
    ..54......  ......54..
    ...54.....  .....54...
    ...54.....  .....54...
    ...4KK4...  ...4KK4...
    ..555544..  ..555544..
    .54rrrr43.  .54kWkk43.
    .54rrrr33.  .54jjjj33.
    5444444332  5444444332
    3333333222  3333333222
"""))

# The dark panel in the middle is for the channel's mark.
DOOR = art("""
    W5555555555554
    54244444444243
    43333333333332
    KKKKKKKKKKKKKK
    edcbedcbedcbdc
    edcbedcbedcbdc
    edcbeccbedcbdc
    edcbedcbedcbcc
    eccbedcbedcbdc
    edKKKKKKKKKKdc
    KK5555555554KK
    55511111111354
    42411111111323
    33411111111332
    KK4111111113KK
    ed4111111113dc
    KK4111111113KK
    55411111111354
    42411111111323
    33433333333232
    KKKKKKKKKKKKKK
    edcbedcbedcbdc
    edcbedcbeccbdc
    eccbedcbedcbdc
    edcbedcbedcbdc
    edcbedcbedcbcc
    KKKKKKKKKKKKKK
    vvKKvvKKvvKKvv
    uKKuuKKuuKKuuK
    KKttKKttKKttKK
""")

# A ring, a cross, a heart, two bars, a moon and an hourglass. None is a team's shape.
CHANNELS = strip("""
    .vvvv.  ..oo..  DD..DD  kkkkkk  .WWW..  tttttt
    vvuuvu  ..oo..  DDDDDC  jjjjjj  WW5...  .tttt.
    vu..vu  oooooo  DDDDDC  ......  WW....  ..ts..
    vu..vu  nnoonn  CDDDCC  ......  WW....  ..ts..
    vvvvvu  ..on..  .CDCC.  kkkkkk  WWW..5  .ttts.
    .uuuu.  ..nn..  ..CC..  jjjjjj  .5555.  tsssss
""")


def add(sheet):
    sheet.frame("plate-off", PLATE_OFF)
    sheet.frame("plate-on", PLATE_ON)
    sheet.frame("switch-off", SWITCH_OFF)
    sheet.frame("switch-on", SWITCH_ON)
    sheet.frame("door", Canvas(16, 32, "K").paste(DOOR, 1, 1))
    for number, mark in enumerate(CHANNELS, 1):
        sheet.frame(f"channel-{number}", mark.outlined())
