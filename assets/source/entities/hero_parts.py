"""The eyes, mouth and boots that the hero has at every size."""

from drawing.canvas import art, strip

OPEN, SHUT, HAPPY, WIDE, FIERCE, CROSSED = strip("""
    .WWW.  .....  .....  .WWW.  KK...  .....
    WWKK.  .....  .KK..  WWWWW  WWKK.  K.K..
    WWKK.  K..K.  K..K.  WWKW.  WWKK.  .K...
    .WW..  .KK..  .....  .WW..  .WW..  K.K..
""")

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


def shaded(boot):
    """The boot on the far side."""
    return boot.recoloured("Wfedc", "fedcb")
