"""The trees, rocks and buildings of the map."""

from drawing.canvas import Canvas, art, cloud, noise, orb, strip
from drawing.palette import Colour, mix
from world_map.land import Ramp


def tree(size: int, ramp: Ramp, edge: Colour = "g") -> Canvas:
    out = Canvas(size, size + 3).rect(size // 2 - 1, size - 3, 3, 6, "b").rect(size // 2 - 1, size, 1, 3, "c")
    third = size / 3
    puffs = [(third, size - third, third), (size - third, size - third, third), (size / 2, size * 0.4, size * 0.4)]
    return out.paste(cloud(size, size, puffs, ramp)).outlined(edge)


def fir(height: int, ramp: Ramp, edge: Colour) -> Canvas:
    """`ramp` is the shade, the needles and the top of each bough."""
    width = height * 2 // 3 | 1
    out = Canvas(width, height).rect(width // 2 - 1, height - 3, 3, 3, "b")
    for y in range(height - 2):
        half = min(width // 2, y // 4 + y % 4)
        for x in range(-half, half + 1):
            is_lit = y % 4 < 2 or abs(x) == half
            out.set(width // 2 + x, y, ramp[2] if is_lit and x <= 1 else ramp[1] if x <= 0 else ramp[0])
    return out.outlined(edge)


def mountain(w: int, h: int, rock: Ramp, cap: Ramp = (), flat: int = 0) -> Canvas:
    """A peak that is lit from the left. `rock` has four colours and `cap` two, dark first."""
    out, spine, left, right = Canvas(w, h), w / 2, 0.0, 0.0
    for y in range(h):
        half = flat + (w / 2 - flat - 2) * ((y + 1) / h) ** 0.9
        if y % 3 == 0:
            left, right = (noise(y, w, side) * 3 * y / h for side in (1, 2))
        spine += (0.9 if noise(y // 4, w, h) < 0.55 else -0.8) * (y > 1)
        for x in range(round(w / 2 - half - left + 1), round(w / 2 + half + right)):
            is_lit, across = x < spine, (x - w / 2) / half
            if y > h - 1 - 4 * across * across:
                continue
            gully = noise(round(across * 7), w) < 0.35 and y > h * (0.35 + 0.4 * noise(round(across * 7), h))
            if cap and y < h * (0.3 + 0.14 * noise(x // 2, w)):
                out.set(x, y, cap[is_lit])
            else:
                out.set(x, y, rock[(3 - gully) if is_lit else (1 - gully)])
    return out.outlined(mix(rock[0], "K", 0.5))


def arch(w: int, h: int, rim: Colour, has_eyes: bool = False) -> Canvas:
    """A dark doorway."""
    out = Canvas(w, h).ellipse(w / 2, h, w / 2, h, rim).ellipse(w / 2, h + 1, w / 2 - 2, h - 1, "K")
    for side in (-4, 2) if has_eyes else ():
        out.rect(w // 2 + side, h // 2 + 1, 2, 2, "v").set(w // 2 + side + (side < 0), h // 2 + 1, "K")
    return out


def with_door(building: Canvas, door: Canvas) -> Canvas:
    return building.copy().paste(door, (building.w - door.w) // 2, building.h - door.h - 1)


def tower(w: int, h: int, stone: Ramp, roof: Ramp = ()) -> Canvas:
    """It has battlements unless it has a roof. Both ramps have three colours, dark first."""
    top = w + 1 if roof else 3
    out = Canvas(w + 2, top + h).rect(1, top, w, h, stone[1])
    out.rect(1, top, 2, h, stone[2]).rect(w - 2, top, 3, h, stone[0])
    for y in range(top + 4, top + h, 4):
        out.rect(3 + y // 4 % 2 * 3, y, 3, 1, stone[0])
    for y in range(top + 5, top + h - 6, 10):
        out.rect(w // 2, y, 2, 4, "u").rect(w // 2, y, 2, 1, "K")
    for y in range(top if roof else 0):
        half = (y + 1) * (w + 2) / 2 / top
        for x in range(round(w / 2 + 1 - half), round(w / 2 + 1 + half)):
            out.set(x, y, roof[2] if x < w / 2 + 1 - half / 2 else roof[1] if x < w / 2 + 1 + half / 4 else roof[0])
    if not roof:
        out.rect(0, 2, w + 2, 3, stone[2]).rect(1, 5, w, 1, stone[0])
        for x in range(0, w + 1, 4):
            out.rect(x, 0, 2, 2, stone[2])
    return out.outlined()


def boulder(size: int, ramp: Ramp) -> Canvas:
    return orb(size, size * 3 // 4 + 1, ramp).crop(0, 0, size, size * 3 // 4).outlined(mix(ramp[0], "K", 0.5))


def puff(w: int, ramp: Ramp) -> Canvas:
    h = w * 0.55
    puffs = [(w * 0.2, h * 0.68, w * 0.17), (w * 0.8, h * 0.7, w * 0.16), (w * 0.62, h * 0.58, w * 0.21),
             (w * 0.42, h * 0.5, w * 0.26)]
    return cloud(w, round(h), puffs, ramp)


COTTAGE = art("""
    ............43....
    ...tssssssss43r...
    ..ttsssssssssssr..
    .ttsrsrsrsrsrsrrr.
    ttssssssssssssssrr
    srrrrrrrrrrrrrrrrr
    ..eeeeeeeeeeeedd..
    ..ffoofffffbbfed..
    ..ffnnffffbccbed..
    ..ffffffffbcubed..
    ..eeeeeeeebccbdd..
""").outlined("a")

BRAMBLE, TUSK, CRYSTAL, CACTUS = (it.outlined() for it in strip("""
    ..........  ......W  ....W.....  ....ji....
    ..........  ......W  ...Wzy....  ....jih...
    ..........  .....Wf  ...zzyx...  ji..jih...
    ..........  .....Wf  ...zzyx...  ji..jih.ji
    ...h..h...  ....WWf  ...zzyx.W.  jihhjih.jh
    .hiih.iCh.  ...WWfe  W..zzyxzyx  .hhhjihhih
    hiChhiihhh  ..WWffe  zy.zyyxzyx  ....jihhh.
    ihhhCihhCg  WWWffe.  zyxzyyxyyx  ....jih...
    hChhhhhggg  ffffe..  yyxyyxxyxx  ....jih...
    .ggggCggg.  eee....  .xxyyxxxx.  ....ihh...
"""))

DEAD_TREE, RIBS, TOADSTOOL = (it.outlined() for it in strip("""
    b...b...b  ...............  .......
    .b..b..b.  ...............  .......
    .bb.b.ba.  ...............  .......
    ..bbbba..  ....WW..Wf.....  ..DCC..
    b..bba...  .Wf.W...W...Wf.  .DWCCB.
    .bbbba.a.  .W..W...W...W..  DCCCWBB
    ...bbaa..  .W..f...f...f..  .BBBBB.
    ...bba...  .f..f...f...f..  ...f...
    ..bbbaa..  ffffeffefffeffe  ...e...
"""))

IGLOO = with_door(boulder(22, "opqW"), arch(10, 8, "o"))

SHIP = art("""
    .........bss......
    .........bs.......
    .......WWb........
    ......WWWbW.......
    .....WWWWbWW......
    ....WssssbWW5.....
    ...WWWWWWbWWW5....
    ..WWWWW55bWW555...
    .........b........
    dddddddddddddddddd
    .ccuccuccuccucccb.
    ..bbbbbbbbbbbbbb..
""").outlined()

WHALE = art("""
    .....33333........3.3
    ...344444333......333
    ..34433333332.....32.
    .3333333333322...322.
    .33W33333333222.3222.
    333K3333333222222222.
""").outlined().rect(0, 7, 23, 1, "q")

BALLOON = Canvas(16, 24).line([(4, 14), (6, 20)], "b").line([(11, 14), (9, 20)], "b").rect(5, 20, 6, 4, "c")
BALLOON.paste(orb(16, 16, "rssD")).paste(orb(16, 16, "uvvW").crop(5, 0, 5, 16), 5, 0)
BALLOON = BALLOON.outlined()
