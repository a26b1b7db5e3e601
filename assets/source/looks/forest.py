"""The forest look: peat, roots and deep moss under giant trees."""

from drawing.canvas import Canvas, art, strip
from drawing.palette import alpha, mix, rgb
from drawing.sheet import Sheet
from looks import forest_backdrop, look, pillars, scenery
from looks.scenery import lobes, plant

PEAT = rgb(0x3A2430), rgb(0x4F3136), rgb(0x61403B), rgb(0x7E5543)
BARK = rgb(0x33303A), rgb(0x4A3F40), rgb(0x62524A), rgb(0x7C6A54)
MOSS = rgb(0x2F6B45), rgb(0x55973F), rgb(0x8FC446), rgb(0xCDE86E)
LEAVES = rgb(0x1D5348), rgb(0x2C7550), rgb(0x4F9C52)

SOIL = art("""
    2222222222222222
    2222222223322222
    3322222231133222
    1133222222211333
    2211222222222111
    2222222222222222
    2222232222222222
    2222212222222322
    2222222222222122
    2222222222222222
    2223332222222222
    2331113322222222
    2112221132222222
    2222222212223222
    2222222222221222
    2222222222222222
""").recoloured("123", PEAT[1:])

BURIED = strip("""
    ..3443..  ..dc....
    .344433.  .dccb...
    34433332  .cb.cc..
    33333322  .c...cb.
    a233222a  .b..dc..
    .aaaaaa.  ....b...
""")

CUSHION = art("""
    KKKKKKKKKKKKKKKK
    kkkjkkkkkkjkkkkj
    jkjjjkkjjjjjkjjj
    jjjijjjjjijjjjji
    ijiiijjiiiijjiii
    iiihiiiihiiiiihi
    hiihhiihahiihhah
    ahiaahha.ahiaa.a
    .aha.aa...aha...
    ..a.......aha...
    ...........a....
""")

TRUNK, VINE, FENCE = strip("""
    ....12433211....  ......h..i......  ................
    ....12432211....  ......h..h......  ................
    ....i2421211....  .....ih..h......  ................
    ....ij321211....  .....jh..hi.....  ................
    ....hi321311....  ......h..hj.....  ..ji.......43...
    ....h2333211....  ......h..h......  ..ih.......32...
    ....12432211....  ......hi.h......  ..42..ji...32...
    ....12413211....  ......hj.h......  334233ih3333233.
    ....12413211....  ......h..h......  2232222h22232122
    ....12313h11....  ......h.ih......  ..32.......32...
    ....12333ih1....  .....ih.jh......  ..32.......32...
    ....12432hh1....  .....jh..h......  3.32333333432333
    ....12432121....  ......h..h......  2232222222232122
    ....12332121....  ......h..hi.....  ..32.......32...
    ....12423211....  ......hi.hj.....  .i32......i31i..
    ....12423211....  ......h..h......  ihh1i.....hhih..
""")

TUFT = plant("""
    ......kj......
    .....j..j.....
    .jj..i.jj..jj.
    jiij.i....jiij
    i.hij.i..jih.i
    ...hiji.jih...
    ..j.hiijih.j..
    .jiihhihhhiij.
""")

FERN = art("""
    .......jj.......
    ..jj..ijji..jj..
    .jijj.hjih.jjij.
    jihijjijjijjihij
    i.hhijhjihjihh.i
    ..jjhijijjihjj..
    .jijjhijjihjjij.
    .ihhijhiihjihhi.
    ....hiihhiih....
""")

PATCH = art("""
    .iii...
    iihiii.
    hh.hihh
    h...h..
""")

FLOWER = plant("""
    ...oppo.......
    ..opqppo......
    .oppppqon.....
    .nnoooonn..pp.
    ...5f4....oqpn
    ....f4....nnnn
    ....f4.....f4.
    .i.ff4..i..f4.
    ihif54ihhif54i
""")

ROCK = plant("""
    ....jkkj......
    ..jjjjjiji....
    .ijiijihiih...
    .4ih4ih43h33..
    444443333332..
    4433333332jji.
    3333332223iih3
    i3322i22i3322i
""")


def ferns() -> Canvas:
    """The forest's bush. Its plants are 16 px apart, so the middle repeats."""
    shade = mix(LEAVES[0], "K", 0.2), LEAVES[0], mix(*LEAVES[:2], 0.5)
    out = lobes(Canvas(48, 16), [(x, y + 3, r) for x, y, r in scenery.BUSH], shade, 0.8)
    for ramp, roots, height in ((LEAVES[1:], (16, 32), 0), ((LEAVES[2], MOSS[2]), (8, 24, 40), 7)):
        for x in roots:
            out.paste(FERN.recoloured("hij", (LEAVES[0], *ramp)), x - 8, height)
    return out


def crown(trunk: Canvas) -> Canvas:
    out = Canvas(48, 32).paste(trunk, 16, 16)
    for x in (*range(5, 19), *range(29, 44)):
        out.rect(x, 22, 1, (10, 0, 7, 0, 0, 9, 6, 0)[x % 8], mix(LEAVES[1], "z", 0.15))
    return lobes(out, [(x, y - y // 9, r) for x, y, r in scenery.CROWN], LEAVES, 0.9)


def mossy(tile: Canvas, strength: float) -> Canvas:
    """Tint two patches of a tile with moss."""
    out, patches = tile.copy(), Canvas(16, 16, wrap=True).paste(PATCH, 11, 9).paste(PATCH, 3, 1)
    for x, y in out.points():
        if tile.has(x, y) and patches.has(x, y):
            out.set(x, y, mix(tile.get(x, y), patches.get(x, y), strength))
    return out


def with_moss_on_top(block: Canvas) -> Canvas:
    return block.copy().paste(CUSHION.crop(0, 2, 14, 5).recoloured("ahijk", (".", *MOSS)), 1, 1)


def build() -> Sheet:
    trunk, fence = (it.recoloured("1234", BARK) for it in (TRUNK, FENCE))
    trunk = trunk.recoloured("hij", (BARK[0], *LEAVES[:2]))
    giant = pillars.trunk(BARK)
    giant.paste(mossy(giant.crop(0, 32, 32, 16), 0.75), 0, 32)
    sheet = look.build(
        "forest", fill=SOIL, buried=BURIED, crust=CUSHION, turf=(PEAT[0], *MOSS),
        rim=(PEAT[3], PEAT[0]), bricks="abcde", wood="bcdef", ledge="bcdef",
        water=("l", mix("m", "x", 0.4), "o", "q"), filler="g",
        wall=(rgb(0x1F2530), rgb(0x2B3238), rgb(0x384340)),
        keep=(rgb(0x3A5257), rgb(0x56716F), rgb(0x738E84)),
        hill=(rgb(0x2A5C52), rgb(0x366F58), rgb(0x56925E)),
        cloud=scenery.cloud((alpha("z", 30), alpha("q", 40), alpha("q", 58))),
        bush=ferns(), tree=crown(trunk), small_tree=scenery.sapling(trunk, LEAVES), trunk=trunk,
        tuft=TUFT, flower=FLOWER, rock=ROCK, vine=VINE, pillar=giant,
        sky=forest_backdrop.sky(), layers=(),
    )
    sheet.tiles["fence"] = fence
    for name, amount in (("wall", 0.18), ("castle-wall", 0.4), ("castle-top", 0.75)):
        sheet.tiles[name] = mossy(sheet.tiles[name], amount)
    sheet.tiles["chocolate"] = with_moss_on_top(sheet.tiles["chocolate"])
    forest_backdrop.add(sheet)
    return sheet
