"""The six regions of the map, around the route. Positions are in pixels."""

from drawing.canvas import Canvas, art, cloud
from drawing.palette import alpha, mix
from world_map import props
from world_map.land import Ground, Land
from world_map.mask import Mask, blob, oval, patch, polygon, rect, union
from world_map.props import arch, boulder, fir, mountain, puff, tower, tree, with_door

SEA_CLIFF = 12
GRASS, SAND = Ground("ijk", "bcd"), Ground("eff", "cde")
WATER, LAVA = "noq", "utv"


def specks(*rows: str) -> list[Canvas]:
    """Tiny sprites, each with its rows split by slashes."""
    return [art(it.replace("/", "\n")) for it in rows]


def island(land: Land, top: Mask, ground: Ground) -> Mask:
    land.shallows(top.lowered(SEA_CLIFF))
    land.plateau(top, SEA_CLIFF, ground)
    return top.shrunk(3)


def between_tusks(building: Canvas, gap: int) -> Canvas:
    top, middle = building.h - props.TUSK.h, building.w // 2
    return building.paste(props.TUSK, middle + gap, top).paste(props.TUSK.mirrored(), middle - gap - props.TUSK.w, top)


def meadow(land: Land) -> None:
    top = blob(34, 420, 52, 366, 110, 346, 150, 322, 230, 318, 290, 330, 350, 346, 380, 390, 388, 436,
               388, 470, 366, 494, 300, 500, 250, 504, 215, 524, 160, 528, 96, 522, 50, 496, 26, 462)
    beach = blob(56, 496, 240, 496, 250, 532, 200, 554, 110, 556, 64, 534)
    land.shallows(beach.lowered(3) | top.lowered(10))
    land.plateau(beach, 3, SAND)
    land.plateau(top, 10, GRASS)
    inland = top.shrunk(3)
    for x, y, rx, ry in ((110, 430, 50, 22), (250, 462, 34, 26), (150, 470, 30, 12)):
        land.blend(patch(x, y, rx, ry) & inland, mix("j", "k", 0.4))
    wood = blob(170, 318, 330, 320, 395, 380, 390, 470, 310, 440, 280, 410, 215, 420, 176, 372) & inland
    land.blend(wood, mix("j", "i", 0.6))
    hill = patch(112, 378, 48, 20)
    land.hill(hill, 9, GRASS)
    land.put(with_door(tower(12, 20, "cde", "rst"), arch(6, 6, "c")), 116, 384)
    land.scenery.append(("sails", 116, 361))
    land.hill(patch(160, 446, 24, 12), 7, GRASS)
    land.pool(patch(250, 440, 30, 17), "c", WATER)
    for x, y in ((238, 442), (262, 447), (254, 436)):
        land.image.ellipse(x, y, 4, 2.4, "h").ellipse(x - 0.5, y - 0.5, 3, 1.6, "j")
    land.image.rect(237, 439, 2, 2, "D")
    for row in range(5):
        land.image.rect(222 + row, 474 + 4 * row, 48, 3, "u").rect(222 + row, 474 + 4 * row, 48, 1, "v")
    land.taken |= rect(220, 472, 56, 24)
    land.put(props.COTTAGE, 66, 434)
    land.put(props.COTTAGE.mirrored().recoloured("rst", "lmn"), 96, 428)
    land.put(props.COTTAGE, 290, 488)
    oak = Canvas(64, 60).rect(19, 30, 26, 30, "b").rect(19, 30, 5, 30, "c").rect(40, 30, 5, 30, "a")
    oak.ellipse(32, 60, 19, 7, "b").paste(cloud(64, 44, [(13, 27, 13), (51, 27, 13), (32, 27, 13), (22, 15, 13), (41, 14, 14)], "ghi"))
    land.put(between_tusks(with_door(oak.outlined(), arch(18, 16, "a", True)), 10), 344, 446)
    land.scatter([props.BRAMBLE], patch(186, 430, 56, 50), 13, 0.7)
    land.scatter([tree(16, "hij"), tree(14, "hij"), tree(18, "ghi"), fir(20, "ghi", "g")], wood, 12)
    land.scatter([tree(14, "ijk", "h"), tree(14, "CDW", "B"), tree(12, "hij")], inland, 26, 0.45)
    land.scatter(specks(".W./WuW/.W.", ".D./DvD/.D.", "i.i/.i./...", "i...i/.i.i./.....", "k.k/.i./..."), inland, 13, 0.6)
    land.scatter(specks(".DD./DWDC/.CC.", ".t./ttt/t.t"), beach - top.lowered(14), 22, 0.6)


def cave(land: Land) -> None:
    floor, rock = mix("3", "x", 0.25), ("1", "2", "3", "4")
    ground = Ground((mix(floor, "2", 0.5), floor, "4"), "123")
    inland = island(land, blob(412, 436, 420, 380, 450, 342, 520, 322, 600, 326, 680, 338, 722, 380, 734, 436,
                               736, 468, 712, 502, 670, 526, 590, 532, 530, 514, 470, 508, 424, 492, 412, 468), ground)
    for x, y, rx, ry in ((470, 480, 50, 20), (600, 460, 40, 24), (690, 490, 34, 20)):
        land.blend(patch(x, y, rx, ry) & inland, mix(floor, "x", 0.45))
    land.pool(patch(500, 436, 28, 17), "2", ("x", "y", "z"))
    land.pool(patch(604, 446, 22, 13), "2", ("A", "B", "C"))
    for x, y, w, h in ((560, 356, 84, 60), (622, 380, 92, 72), (668, 374, 60, 46), (456, 372, 52, 38), (592, 408, 56, 38)):
        land.put(mountain(w, h, rock, "5W" if h > 50 else ()), x, y)
    land.put(with_door(mountain(72, 54, rock, "5W"), arch(18, 14, "x")), 504, 380)
    mine = arch(22, 17, "K", True).rect(0, 2, 3, 15, "c").rect(19, 2, 3, 15, "b").rect(0, 0, 22, 3, "d")
    land.put(with_door(mountain(68, 52, "abcd"), mine), 696, 446)
    crystals = [props.CRYSTAL, props.CRYSTAL.recoloured("xyz", "BCD"), props.CRYSTAL.mirrored()]
    for x, y in ((436, 424), (470, 430), (530, 476), (578, 484), (634, 446), (668, 508), (452, 494)):
        land.put(crystals[x % 3], x, y)
        land.scenery.append(("glint", x + 1, y - 10))
    land.scatter([mountain(16, 18, rock), mountain(12, 13, rock), boulder(10, rock), props.TOADSTOOL, *crystals], inland, 19, 0.65)
    land.scatter(specks("44./.22/...", ".z./y.y/...", "2.2/.2./..."), inland, 13, 0.5)


def sky(land: Land) -> None:
    puffs = [(790, 510, 34), (840, 524, 38), (900, 526, 40), (956, 508, 38), (984, 462, 32), (930, 452, 50),
             (986, 400, 30), (860, 456, 48), (812, 430, 34), (900, 390, 56), (826, 376, 38), (968, 346, 40),
             (876, 322, 36), (926, 310, 40), (984, 296, 28), (992, 250, 20), (790, 466, 24)]
    bank = union(oval(x + dx * r, y + dy * r, r * size, r * size * 0.7) for x, y, r in puffs
                 for dx, dy, size in ((0, 0, 0.9), (-0.7, 0.2, 0.45), (0.7, 0.25, 0.42), (0.1, 0.45, 0.5)))
    land.fill(bank.moved(-4, 12), alpha("l", 90))
    land.fill(bank, mix("o", "B", 0.25))
    land.fill(bank & bank.moved(0, -5), mix("o", "p", 0.4))
    land.fill(bank - bank.moved(1, 3), "q")
    for x, y, r in puffs:
        billow = union(oval(x + dx * r, y + dy * r, r * 0.36, r * 0.26) for dx, dy in ((-0.4, 0.1), (0, -0.08), (0.4, 0.12)))
        land.fill(billow - billow.moved(0, 4), "p")
    isles = ((808, 486, 34, 23), (920, 486, 34, 23), (958, 404, 38, 24), (850, 356, 40, 24), (920, 306, 44, 27), (874, 436, 20, 10))
    for x, y, rx, ry in isles:
        root = polygon([(x - rx + 3, y + 6), (x - rx * 0.6, y + ry + 14), (x - rx * 0.3, y + ry + 11), (x, y + ry + 24),
                        (x + rx * 0.3, y + ry + 13), (x + rx * 0.55, y + ry + 16), (x + rx - 3, y + 6)])
        land.fill(root.grown(1), "a")
        land.fill(root, "c")
        land.fill(root - root.moved(-8, -3), "b")
        land.plateau(patch(x, y, rx, ry), 5, Ground(("y", mix("j", "z", 0.5), "z"), "cde"))
    land.put(tower(12, 34, "45W", "mno"), 828, 352)
    land.put(with_door(tower(10, 18, "345", "ABC"), arch(6, 6, "4")), 982, 400)
    land.scenery += [("sails", 982, 379), ("balloon", 776, 400), ("balloon", 1004, 540), ("storm", 920, 236)]
    nest = Canvas(36, 16).ellipse(18, 9, 18, 7, "b").ellipse(18, 6, 15, 4, "a")
    for x in (8, 15, 22):
        nest.paste(boulder(7, "opqW"), x - 1, 0)
    for x in range(1, 33, 4):
        nest.line([(x, 9 + x % 3), (x + 4, 12 - x % 3)], "d")
    crag = Canvas(56, 48).paste(mountain(54, 36, "1234", flat=11), 0, 10).paste(nest.outlined(), 9, 0)
    land.put(with_door(crag, arch(16, 13, "1", True)), 920, 302)
    for x, y in ((874, 438), (786, 480), (898, 480)):
        land.put(tree(12, "CDW", "B"), x, y)
    for x, y, w in ((770, 530, 40), (868, 548, 48), (1000, 446, 34), (800, 416, 36), (866, 286, 36), (904, 440, 26)):
        land.put(puff(w, "pqW"), x, y)


def castle(land: Land) -> None:
    ash, stone = mix("2", "a", 0.5), "234"
    ground = Ground((mix(ash, "K", 0.3), ash, mix(ash, "4", 0.4)), ("K", "1", "a"))
    inland = island(land, blob(638, 118, 648, 74, 700, 44, 780, 34, 860, 40, 930, 48, 985, 78, 1004, 128, 1004, 172,
                               985, 192, 930, 204, 880, 214, 830, 226, 760, 230, 710, 208, 660, 186, 638, 152), ground)
    lava = union((patch(790, 150, 26, 18), patch(888, 186, 30, 11), patch(690, 176, 26, 10), patch(888, 138, 22, 9),
                  blob(778, 96, 792, 96, 800, 140, 780, 140)))
    land.blend(lava.grown(5) & inland, mix(ash, "r", 0.45))
    land.pool(lava, "K", LAVA)
    volcano = mountain(104, 66, ("K", "1", "a", "b"), flat=12).ellipse(53, 3, 13, 3.5, "s").ellipse(53, 3, 10, 2, "v")
    for flow in ([(50, 5), (47, 18), (51, 32), (47, 48), (51, 64)], [(58, 5), (64, 17), (63, 27), (70, 38)]):
        volcano.line(flow, "s", 4).line([(x + 1, y) for x, y in flow], "u", 2)
    land.put(volcano, 786, 106)
    land.scenery += [("smoke", 787, 24), ("embers", 792, 146), ("embers", 890, 182), ("embers", 692, 172)]
    keep = Canvas(72, 66).paste(tower(18, 36, stone, "rst"), 25, 0).paste(tower(46, 22, stone), 11, 39)
    for x in (0, 56):
        keep.paste(tower(12, 30, stone, "rst"), x, 21)
    land.put(with_door(keep, arch(18, 17, "r", True)), 696, 126)
    land.put(with_door(tower(22, 20, stone), arch(10, 9, "2")), 888, 94)
    for x, y, h in ((966, 140, 24), (986, 128, 16), (866, 92, 14), (910, 92, 14)):
        land.put(tower(10, h, stone), x, y)
    land.scatter([mountain(22, 20, ("K", "1", "a", "b")), props.DEAD_TREE, boulder(9, "1234"), props.DEAD_TREE.mirrored()], inland, 21, 0.6)
    land.scatter(specks("r.../.sr./...r", "..t/.s./r..", "33./.11/..."), inland, 14, 0.55)


def canyon(land: Land) -> None:
    ground, mesa = Ground(("d", "e", "f"), ("b", mix("c", "s", 0.3), "d")), Ground(("t", mix("t", "e", 0.55), "f"), ("r", mix("s", "c", 0.5), "t"))
    inland = island(land, blob(318, 148, 326, 100, 370, 64, 440, 50, 520, 54, 580, 74, 610, 114, 610, 156, 604, 206,
                               580, 242, 500, 252, 420, 248, 360, 224, 318, 188), ground)
    for x, y, rx, ry in ((370, 205, 40, 14), (530, 170, 26, 22), (470, 236, 50, 10)):
        land.blend(patch(x, y, rx, ry) & inland, mix("e", "f", 0.5))
    for x, y, rx, ry, height in ((452, 66, 50, 17, 20), (446, 50, 24, 9, 13), (540, 78, 30, 12, 18), (384, 86, 24, 9, 15),
                                 (464, 150, 9, 6, 26), (530, 132, 14, 8, 20), (590, 184, 9, 6, 16)):
        top = patch(x, y, rx, ry)
        land.hill(top, height, mesa)
        land.fill(top.moved(0, height // 2) - top.lowered(height // 2 - 1), mix("t", "e", 0.55))
    land.pool(patch(388, 206, 17, 10), "d", "yzW")
    den = Canvas(64, 56).paste(mountain(60, 32, ("r", mix("s", "c", 0.5), "t", mix("t", "e", 0.55)), flat=15), 1, 22)
    for x, y, size in ((38, 16, 11), (44, 9, 10), (42, 2, 9), (34, 0, 9)):
        den.paste(boulder(size, "rstu"), x, y)
    den.paste(props.TUSK.rotated(2), 26, 3)
    land.put(with_door(den, arch(20, 15, "r", True)), 360, 158)
    land.put(props.RIBS, 536, 186)
    land.put(props.RIBS.mirrored(), 470, 244)
    land.put(boulder(16, "bcde"), 412, 234)
    land.scatter([props.CACTUS, props.CACTUS.mirrored(), props.CACTUS, boulder(8, "bcde")], inland, 19, 0.6)
    land.scatter(specks(".dd../d..dd/.....", "ff./.dd/...", "c.c/.c./..."), inland, 13, 0.55)


def glacier(land: Land) -> None:
    ground, ice = Ground("pWW", "nop"), "mnop"
    inland = island(land, blob(24, 150, 34, 92, 70, 52, 150, 38, 220, 48, 270, 84, 290, 138, 290, 186, 292, 230,
                               250, 260, 170, 268, 90, 262, 34, 244, 20, 200), ground)
    for x, y, rx, ry in ((70, 120, 44, 20), (230, 130, 44, 22), (150, 200, 60, 18), (110, 254, 50, 8)):
        land.blend(patch(x, y, rx, ry) & inland, "q")
    land.pool(patch(150, 192, 38, 15), "n", "poW")
    for crack in ([(206, 196), (216, 200), (224, 197), (238, 204)], [(176, 254), (190, 250), (202, 257), (220, 252)]):
        land.image.line(crack, "o", 4).line([(x + 1, y + 2) for x, y in crack], "l", 2)
    land.taken |= rect(204, 192, 40, 18) | rect(174, 248, 52, 14)
    for x, y, w, h in ((92, 100, 72, 54), (214, 104, 76, 56), (250, 128, 48, 36), (56, 128, 44, 34)):
        land.put(mountain(w, h, ice, "qW"), x, y)
    land.put(between_tusks(with_door(mountain(100, 76, ice, "qW"), arch(24, 20, "l", True)), 12), 152, 94)
    land.put(props.IGLOO, 110, 196)
    land.scenery += [("aurora", 152, 26), ("glint", 140, 190), ("glint", 204, 150), ("glint", 44, 210)]
    land.scatter([fir(18, "xhW", "l"), fir(14, "xhW", "l"), fir(18, "xhW", "l"), props.CRYSTAL.recoloured("xyz", "nop")], inland, 16, 0.65)
    land.scatter(specks(".pp../p..pp/.....", "pp./.../..."), inland, 15, 0.5)
    for x, y, size in ((34, 292, 13), (66, 302, 7), (306, 64, 9), (280, 40, 6)):
        floe = patch(x, y, size, size // 2 + 1)
        land.fill(floe.lowered(3).grown(3), alpha("y", 150))
        land.plateau(floe, 3, ground)


def sea(land: Land) -> None:
    islet = patch(690, 274, 20, 9)
    land.shallows(islet.lowered(4))
    land.plateau(islet, 4, SAND)
    land.put(tower(8, 20, "5WW", "rss").rect(2, 20, 8, 4, "s"), 692, 278)
    land.put(props.WHALE, 190, 302)
    land.scenery += [("ship", 404, 290), ("spout", 186, 289)]


ALL = (sea, glacier, canyon, castle, meadow, cave, sky)
