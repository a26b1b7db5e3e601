"""Ground tiles: one seamless fill, its variations and the 15 edged variants."""

from itertools import product

from drawing.canvas import Canvas, SIDES, art

# Drawn in meadow colours. A look supplies its own fill and swaps the turf and rim ramps.
TURF = art("""
    KKKKKKKKKKKKKKKK
    kkkkkkkkkkkkkkkk
    jkkjjjkjjjkkkjjj
    jjjjjjjjjjjjjjjj
    ijjjiijjjjijjjii
    iijiihiijiiiiiih
    hiiihahiiihhiiha
    ahhha.ahhhaahha.
    .aaa...aaa..aa..
""")


def edged(fill, turf, rim, sides):
    """`rim` is the lit and the shaded colour just inside the outline."""
    def inside(x, y):
        gaps = {"n": y, "e": 15 - x, "s": 15 - y, "w": x}
        corners = (a + b for a in "ns" for b in "ew" if a in sides and b in sides)
        return all(gaps[s] >= 0 for s in sides) and all(gaps[a] + gaps[b] >= 2 for a, b in corners)

    out = fill.copy()
    lit, shaded = rim
    for n in range(16):
        depth = 3 if n % 8 in (1, 2, 3, 6) else 2
        if "w" in sides:
            out.rect(0, n, depth, 1, lit)
        if "e" in sides:
            out.rect(16 - depth, n, depth, 1, shaded)
    if "s" in sides:
        for n in range(16):
            out.rect(n, 13 if n % 8 in (1, 2, 3, 6) else 14, 1, 3, shaded)
    if "n" in sides:
        out.paste(turf)
    for x, y in out.points():
        if not inside(x, y):
            out.set(x, y, ".")
        elif not all(inside(x + i, y + j) for i, j in SIDES):
            out.set(x, y, "K")
    return out


def cover(fill):
    """Dashed, for the level editor. The game draws a cover as ground."""
    out = fill.copy()
    for _ in range(4):
        out = out.rect(0, 0, 3, 1, "W").rect(6, 0, 4, 1, "W").rect(13, 0, 3, 1, "W").rotated()
    return out


def add_edges(sheet, name, fill, turf, rim):
    for letters in product(*(("", side) for side in "nesw")):
        if sides := "".join(letters):
            sheet.tile(f"{name}:{sides}", edged(fill, turf, rim, sides))


def add(sheet, fill, details, turf, rim):
    """`details` are two small sprites embedded in the fill, and `turf` is its top edge."""
    sheet.tile("ground", fill)
    for n, (detail, at) in enumerate(zip(details, ((3, 6), (7, 3)), strict=True), 1):
        sheet.tile(f"ground:{n}", Canvas(16, 16).paste(fill).paste(detail, *at))
    add_edges(sheet, "ground", fill, turf, rim)
    sheet.tile("cover", cover(fill))
