"""The eyes, mouth and boots that the hero has at every size."""

from drawing.canvas import art, strip

OPEN, SHUT, HAPPY, WIDE, FIERCE, CROSSED = strip("""
    .WWW.  .....  .....  .WWW.  KK...  .....
    WWKK.  .....  .KK..  WWWWW  WWKK.  K.K..
    WWKK.  K..K.  K..K.  WWKW.  WWKK.  .K...
    .WW..  .KK..  .....  .WW..  .WW..  K.K..
""")

DIZZY = strip("""
    .WWW.  .WWW.
    WKKKW  WKWKW
    WKWWW  WWWKW
    .WKK.  .KKW.
""")

HAND = art("""
    Wf
    ZY
    YY
    YX
""").outlined()

# The heel of a boot, seen from behind.
BOOT_BACK = art("""
    Wfff
    dddc
    ffee
""").outlined()

SHOUT = art("""
    KKK.
    KrrK
    .KDK
""")

# A boot standing, kicked forward with the toe up, and trailing with the toe down.
FLAT, HEEL, TOE = strip("""
    Wff...  ...edf  fccW..
    cdded.  ...ddf  fcdW..
    ccdddd  Wdddcf  fddW..
    ffffee  Wdccf.  fde...
    ......  .ccf..  edd...
""")


def squashed(image, *rows):
    """The image without these rows."""
    kept = [y for y in range(image.h) if y not in rows]
    return image.generate(image.w, len(kept), lambda x, y: image.get(x, kept[y]))


def shaded(boot):
    """The boot on the far side."""
    return boot.recoloured("Wfedc", "fedcb")
