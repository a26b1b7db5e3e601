"""Built scenery: walls, the parts of a keep, chains and torches."""

from drawing.canvas import Canvas, art, strip
from drawing.palette import alpha, mix

WALL = art("""
    2222222122222221
    2333322123332221
    2322222122222221
    2222222122222221
    2222222122222221
    2222222122222221
    2222222122222221
    1111111111111111
    2221222222222222
    2221233333222222
    2221232222222222
    2221222222222222
    2221222222222222
    2221222222222222
    2221222222222222
    1111111111111111
""")

# These lie over the wall. "a" is the dark inside.
WINDOW, ARCH = strip("""
    ................  .....333333.....
    ......3333......  ...3313333133...
    .....331133.....  ..333311113333..
    ....331aa133....  .313111aa111313.
    ....31aaaa13....  .3311aaaaaa1133.
    ....31auua13....  3331aaaaaaaa1333
    ....1auvvua1....  111aaaaaaaaaa111
    ....3auvvua3....  331aaaaaaaaaa133
    ....3aaaaaa3....  31aaaaaaaaaaaa13
    ....1atuuta1....  31aaaaaaaaaaaa13
    ....3atuuta3....  31aaaaaaaaaaaa13
    ....3aaaaaa3....  11aaaaaaaaaaaa11
    ...3333333333...  31aaaaaaaaaaaa13
    ...1111111111...  31aaaaaaaaaaaa13
    ................  31aaaaaaaaaaaa13
    ................  11aaaaaaaaaaaa11
""")

LINK = art("""
    ..43..
    .4433.
    4.43.2
    4....2
    4....2
    3.43.2
    .3432.
    ..43..
""")

SCONCE = art("""
    444332
    .4332.
    ..dc..
    .3432.
    ..cb..
    ..cb..
    ...b..
""")

FLAMES = strip("""
    ..t...  ....t.  ...t..  .t....
    ..tt..  ...t..  ......  ...t..
    .tut..  ..ttt.  ...tt.  ..tt..
    .tuut.  .ttut.  ..tut.  .tuut.
    tuvut.  .tuvut  .tuvut  tuuvt.
    tuvvut  tuvvut  tuvvut  tuvvut
    tvWWut  tuWWvt  tvWWvt  tvWWut
    .uWWu.  .uWWu.  .uWWu.  .uWWu.
""")


def torch(flame, radius):
    out = Canvas(16, 16).ellipse(8, 7, radius, radius, alpha("t", 36))
    out.ellipse(8, 7, radius - 2.5, radius - 2.5, alpha("u", 60))
    return out.paste(flame, 5, 1).paste(SCONCE, 5, 9)


def battlements():
    """Half a raised block at each side, so that a row of these tiles joins up."""
    out = WALL.copy().rect(0, 0, 16, 1, "3").rect(4, 0, 8, 7, ".").rect(3, 1, 1, 6, "1")
    return out.rect(12, 0, 1, 7, "3").rect(0, 7, 16, 2, "3").rect(0, 9, 16, 1, "1")


def add(sheet, wall, keep):
    """`wall` and `keep` are three colours each, dark first."""
    sheet.tile("wall", WALL.recoloured("123", wall))
    door = Canvas(16, 16)
    for y in range(0, 16, 4):
        door.paste(ARCH.crop(0, 12, 16, 4), 0, y)
    for name, image in (("wall", WALL), ("top", battlements()), ("door", door),
                        ("window", WALL.copy().paste(WINDOW)), ("arch", WALL.copy().paste(ARCH))):
        sheet.tile(f"castle-{name}", image.recoloured("123a", (*keep, mix("K", "1", 0.3))))
    sheet.tile("chain", Canvas(16, 16).paste(LINK, 5, 0).paste(LINK, 5, 8))
    torches = [torch(flame, radius) for flame, radius in zip(FLAMES, (7, 6.5, 7, 6))]
    sheet.animation("torch", 0.11, torches, tiles=True)
