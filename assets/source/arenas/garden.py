"""The garden arena: a mown lawn, mossy stone and wooden crates."""

from arenas import arena
from drawing.canvas import art
from drawing.palette import mix

STONES = arena.walls("""
    45555555555554  4jji5555555554  45555555555554
    55444444444443  jiiih444444443  55444444444443
    54444444454443  iihh4444444443  54444434444443
    54454444444443  5h444444544443  54444344444443
    54444444444443  54444444444443  54444334444443
    54444444444443  54444444444443  54444443444jj3
    54444444434443  54443444444443  5445444444jiii
    54444444444443  54444444444443  544444444jiiih
    43333333333333  43333333333333  433333333ihhih
    22222222222221  22222222222221  2222222222h2h1
    23332233333221  23333322333221  23332233333221
    22222122222221  22222221222221  22222122222221
    2h22212222h221  222222212h2h21  2h2h2122222221
    ghg1111111hgg1  11g111111ghgg1  ghgg1111111g11
""")

CRATE = art("""
    .ffffffffffff.
    feeedeeeedeeed
    feeedeeeedeeed
    dddddddddddddc
    bbbbbbbbbbbbbb
    eeeeeeeeeeeeed
    edeebccbccbedc
    edbeeccbcbeedc
    edbcbeebeecbdc
    edbccbeeecbbdc
    edbcbeebeecbdc
    edbeeccbcbeedc
    eddddddddddddc
    .cccccccccccb.
""").outlined()

TUFTS = [("g", 0.16, "W.W\n.W."), ("k", 0.14, "W\nW"),
         ("k", 0.14, "W..\nW.W"), ("g", 0.12, "W\nW")]


def build():
    lawn = mix(mix("i", "h", 0.25), "e", 0.2)
    leaves = [("h", 0.14, ".WW.\nW..W")] * 4
    return arena.build(
        "garden",
        floors=[arena.speckled(lawn, TUFTS, 1), arena.speckled(mix(lawn, "h", 0.17), TUFTS, 2)],
        ground=STONES, crate=CRATE, closing="arst",
        void=arena.speckled(mix("K", "g", 0.35), leaves, 3),
    )
