"""The shared palette: one character per colour, in ramps from dark to light."""

HEX = {
    # ink and stone
    "K": "21182f", "1": "33294b", "2": "494068", "3": "66628a", "4": "8f91b0", "5": "c0c6d9",
    "W": "fffcf2",
    # earth
    "a": "4a2a3a", "b": "74403f", "c": "a25f45", "d": "cb8a55", "e": "ebb97c", "f": "fbe5b6",
    # leaf
    "g": "1f4d4d", "h": "2c7558", "i": "4ba351", "j": "8ccb4f", "k": "d0ea78",
    # sky
    "l": "27407a", "m": "3569b0", "n": "519ee0", "o": "7cc4ee", "p": "a9dff2", "q": "d9f3f2",
    # fire
    "r": "8f2848", "s": "d4454b", "t": "f27d3d", "u": "fbb336", "v": "ffe369",
    # teal
    "x": "23898f", "y": "3fc0b0", "z": "96eed0",
    # violet
    "A": "5a2f7c", "B": "9047a8", "C": "d46bbd", "D": "f9a8c8",
    # key colours, which the game replaces with the player's ramp
    "X": "b8394f", "Y": "f2614f", "Z": "ffa183",
}
KEYS = "XYZ"
CLEAR = (0, 0, 0, 0)

# A palette character, or red, green, blue and alpha.
Colour = str | tuple[int, ...]


def rgb(value: int) -> tuple[int, ...]:
    """A colour that only one look needs, from 0xRRGGBB."""
    return (*value.to_bytes(3, "big"), 255)


def rgba(colour):
    """Resolve a palette character; "." is transparent and RGBA tuples pass through."""
    if isinstance(colour, tuple):
        return colour
    return CLEAR if colour == "." else (*bytes.fromhex(HEX[colour]), 255)


def mix(a, b, amount):
    """Blend a towards b, for haze and gradients."""
    return tuple(round(p + (q - p) * amount) for p, q in zip(rgba(a), rgba(b)))


def alpha(colour, opacity):
    return (*rgba(colour)[:3], opacity)
