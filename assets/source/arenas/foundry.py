"""The foundry arena: iron plates, riveted steel and wooden barrels."""

from arenas import arena
from drawing.canvas import Canvas, art
from drawing.palette import mix

BLOCKS = arena.walls("""
    45555555555554  45555555555554  45555555555554
    43333333333332  43333333333332  43333333333332
    43533333333532  43533333333532  4353333333c532
    43213333333212  43213333333212  4321333333cb12
    43333333333332  43333111133332  43333333333c32
    43333333333332  43333444433332  43334333333332
    43533333333532  43533111133532  43533433333532
    43213333333212  43213444433212  43213333333212
    32222222222222  32222222222222  32222222222222
    11111111111111  11111111111111  11111111111111
    12222222222221  122KKKKKKKK221  12222222222221
    12422222222421  124KsKtKtKsK21  12422222222421
    12122222222121  122KKKKKKKK221  121b2222222121
    11111111111111  11111111111111  11111111111111
""")

BARREL = art("""
    ...ffffffff...
    .ffddcddcddee.
    .fdddcddcddde.
    .efddcddcdded.
    .deeeeeeeeedc.
    d455555444433b
    edcedddcddcccb
    edcedddcddcbcb
    edcedddcddcbcb
    edcedddcddcbcb
    d455555444433b
    .dcddddcdccbb.
    .ccdddcbcccbb.
    ...cccbbbbb...
""").outlined()


def plate(base):
    out = Canvas(16, 16, base)
    dark, light = mix(base, "K", 0.14), mix(base, "W", 0.1)
    out.rect(0, 0, 16, 1, light).rect(0, 15, 16, 1, dark).rect(15, 0, 1, 16, dark)
    for x, y in ((3, 3), (10, 10)):
        out.line([(x, y + 2), (x + 2, y)], light).line([(13 - x, y), (15 - x, y + 2)], light)
    return out


def build():
    iron = mix(mix("4", "d", 0.16), "y", 0.08)
    void = Canvas(16, 16, mix("K", "1", 0.45))
    for at in (0, 8):
        void.rect(at, 0, 1, 16, "K").rect(0, at, 16, 1, "K")
    return arena.build(
        "foundry", floors=[plate(iron), plate(mix(iron, "3", 0.2))],
        ground=BLOCKS, crate=BARREL, closing="arst", void=void,
    )
