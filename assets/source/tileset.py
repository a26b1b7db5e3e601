"""The tileset for the Tiled editor: the entities and the meadow's tiles, with what each does.

Maps refer to tiles by their place in it, so new ones go at the end.
"""

import blasts
import hero
import meadow
import things
from canvas import Canvas
from sheet import TILE

COLUMNS = 13
TURN = {"dir": ""}
PATH = {"right": "", "left": "", "down": "", "up": ""}

# Class, sprite, and the props that Tiled is to offer. An empty one has its default.
ENTITIES = (
    ("start", "idle", {}), ("checkpoint", "checkpoint-on", {}), ("goal", "goal-top", {}),
    ("walker", "walker-walk", TURN), ("shell", "shell-walk", TURN), ("flyer", "flyer", PATH),
    ("plant", "plant", {}), ("fish", "fish", TURN), ("cannon", "cannon", TURN),
    ("boss", "boss-walk", TURN), ("spring", "spring", {}), ("lift", "lift", PATH),
    ("pipe", "arrow-up", {"dir": "", "to": "", "goesTo": "", "backTo": ""}),
    ("sign", "sign", {"text": ""}),
)

# Behaviour, and the styles that have it.
TILES = (
    ("ground", "ground"), ("brick", "bricks"), ("platform", "platform"), ("coin", "coin"),
    ("prize", "chance"), ("prize-power", "chance"), ("prize-star", "chance"),
    ("spikes", "spikes"), ("lava", "lava lava-deep"), ("scenery", "waves water"),
    ("ground", """pipe-insert-vert-left pipe-insert-vert-right pipe-insert-hor-top pipe-hor-top
        pipe-conn-hor-top chocolate plank metal coral bridge cloud-tile cannon-base castle-top
        pipe-vert-left pipe-vert-right pipe-insert-hor-bottom pipe-hor-bottom
        pipe-conn-hor-bottom"""),
    ("scenery", """tuft flower rock vine weed fence chain torch
        cloud-1-1 cloud-1-2 cloud-1-3 tree-1-1 tree-1-2 tree-1-3 bush-1 bush-2 bush-3
        hill-left hill-top hill-right hill-fill
        cloud-2-1 cloud-2-2 cloud-2-3 tree-2-1 tree-2-2 tree-2-3 tree-trunk tree-small
        castle-wall castle-window castle-arch castle-door castle-top wall"""),
)

# The arena's entities, as class and sprite. They come after the tiles.
MONSTERS = (("slime", "slime-walk"), ("beetle", "beetle-walk"))

# The three prize blocks look alike in the game, so here two of them show what they hold.
CONTENTS = {"prize-power": "item-grow", "prize-star": "item-star"}


def fitted(image):
    """The image in one tile, shrunk if need be, standing in the middle."""
    side = max(image.w, image.h, TILE)
    left, top = (side - image.w) // 2, side - image.h
    return image.remade(TILE, TILE, lambda x, y: image.get(
        (2 * x + 1) * side // (2 * TILE) - left, (2 * y + 1) * side // (2 * TILE) - top))


def entry(number, attributes, props):
    lines = "".join(f'   <property name="{k}" value="{v}"/>\n' for k, v in sorted(props.items()))
    if not lines:
        return f' <tile id="{number}"{attributes}/>\n'
    return f' <tile id="{number}"{attributes}>\n  <properties>\n{lines}  </properties>\n </tile>\n'


def build():
    """Return the image and the TSX text."""
    sprites = {}
    for sheet in (hero.build(), things.build(), meadow.build(), blasts.build()):
        sprites |= sheet.frames | sheet.tiles

    def picture(name):
        return fitted(sprites.get(name) or sprites[f"{name}-1"])

    entries = []
    for kind, sprite, props in ENTITIES:
        faces_left = props is TURN or kind == "flyer"
        image = picture(sprite).mirrored() if faces_left else picture(sprite)
        entries.append((image.flipped() if kind in ("pipe", "lift") else image, f' type="{kind}"', props))
    for behavior, styles in TILES:
        for style in styles.split():
            image = picture(style)
            if behavior in CONTENTS:
                image.paste(picture(CONTENTS[behavior]))
            entries.append((image, "", {"style": style, "behavior": behavior}))
    entries += [(picture(sprite), f' type="{kind}"', {}) for kind, sprite in MONSTERS]

    out = Canvas(COLUMNS * TILE, -(-len(entries) // COLUMNS) * TILE)
    for number, (image, _, _) in enumerate(entries):
        out.paste(image, number % COLUMNS * TILE, number // COLUMNS * TILE)
    return out, (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="stompede" tilewidth="{TILE}" tileheight="{TILE}" '
        f'tilecount="{COLUMNS * out.h // TILE}" columns="{COLUMNS}">\n'
        ' <properties>\n  <property name="preview" type="bool" value="true"/>\n </properties>\n'
        f' <image source="stompede.png" width="{out.w}" height="{out.h}"/>\n'
        + "".join(entry(number, *rest) for number, (_, *rest) in enumerate(entries))
        + "</tileset>\n")
