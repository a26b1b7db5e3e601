"""The bomb, a ribbed seed pod with a lit stalk and a band in its owner's colour."""

from drawing.canvas import Canvas, strip

# Stretched, at rest and squashed. The band is low, so that it shows under a player on the bomb.
PODS = [pod.outlined() for pod in strip("""
    .....jiih.....  ..............  ..............
    ...3jihiih1...  .....jiih.....  ..............
    ..34i32h2h21..  ...3jihiih1...  .....jiih.....
    .35313222K221.  .334i32h2h221.  ..33jihiih21..
    .43132222K221.  3453132221K221  3454i32h2h1221
    .3212222221K1.  3431322222K221  3431322222K221
    .ZZ1222221KYX.  Z2212222221K1X  Z2212222221K1X
    .YZZZZYYYYYYX.  YZZZZZYYYYYYYX  YZZZZZYYYYYYYX
    .XYYYYYYYYYXX.  XYYYYYYYYYYYXX  XYYYYYYYYYYYXX
    .1XXYYYYYXXX1.  1XXXYYYYYXXXX1  1XXXYYYYYXXXX1
    ..11K1111K11..  .121K11111K11.  1121K11111K111
    ....111111....  ...11111111...  ..1111111111..
""")]

STALK = Canvas(3, 4).line([(0, 3), (0, 2), (2, 0)], "e").outlined()

SPARKS = strip("""
    ..t..  t...t  ..s..
    .tvt.  .uvu.  .tut.
    tvWvt  .vWv.  suWus
    .tvt.  .uvu.  .tut.
    ..t..  t...t  ..s..
""")


def lit(pod, spark, drop):
    return Canvas(16, 16).paste(STALK, 6, drop - 1).paste(pod, 0, 2).paste(spark, 8, drop // 2)


def add(sheet):
    frames = [lit(pod, spark, drop) for drop, (pod, spark) in enumerate(zip(PODS, SPARKS))]
    sheet.animation("bomb", 0.14, frames, order=[1, 2, 3, 2])
    sheet.animation("bomb-hot", 0.06, [
        lit(PODS[1].recoloured("12345hij", "vWWWWuvv"), SPARKS[1], 1),
        lit(PODS[2].recoloured("12345hij", "tuvWWrst"), SPARKS[0], 2),
    ])
