"""The tileset for the Tiled editor: every entity and tile in the catalogue, in the meadow's look.

Users' maps refer to tiles by id, so an id must never change. The committed tileset is the record
of the ids: its entries keep their order, and new entries are appended.
"""

from dataclasses import dataclass
from xml.etree import ElementTree

from arenas import blasts, garden
from drawing.canvas import Canvas
from drawing.sheet import TILE
from entities import hero, things
from looks import meadow
from maker.catalog import Catalog, Entity

COLUMNS = 13

# An entity's class, or a tile's style and behaviour.
Key = tuple[str, ...]
Sprites = dict[str, Canvas]

# The entities whose sprite has another name. Any other's sprite is NAME-walk or NAME.
ENTITY_SPRITES = {"start": "idle", "checkpoint": "checkpoint-on", "goal": "goal-top",
                  "pipe": "arrow-up", "plate": "plate-off", "switch": "switch-off",
                  "flag": "team-flag-1", "boulder": "boulder-run"}

# The tile table's one style that has no sprite.
INVISIBLE_STYLE = "scenery"

# Decorative sprites, which the tile table does not know, by the behaviour that Tiled gives them.
DECORATIVE_STYLES = {
    "lava": "lava-deep",
    "ground": """pipe-insert-vert-left pipe-insert-vert-right pipe-insert-hor-top pipe-hor-top
        pipe-conn-hor-top chocolate plank metal coral bridge cloud-tile cannon-base castle-top
        pipe-vert-left pipe-vert-right pipe-insert-hor-bottom pipe-hor-bottom
        pipe-conn-hor-bottom""",
    "scenery": """tuft flower rock vine weed fence chain torch
        cloud-1-1 cloud-1-2 cloud-1-3 tree-1-1 tree-1-2 tree-1-3 bush-1 bush-2 bush-3
        hill-left hill-top hill-right hill-fill
        cloud-2-1 cloud-2-2 cloud-2-3 tree-2-1 tree-2-2 tree-2-3 tree-trunk tree-small
        castle-wall castle-window castle-arch castle-door castle-top wall
        pillar-1-1 pillar-1-2 pillar-2-1 pillar-2-2 pillar-3-1 pillar-3-2""",
}


@dataclass(frozen=True)
class Entry:
    image: Canvas
    tiled_class: str | None
    properties: dict[str, str]

    def xml(self, tile_id: int) -> str:
        start = f' <tile id="{tile_id}"'
        if self.tiled_class:
            start += f' type="{self.tiled_class}"'
        if not self.properties:
            return f"{start}/>\n"
        lines = "".join(f'   <property name="{name}" value="{value}"/>\n'
                        for name, value in sorted(self.properties.items()))
        return f"{start}>\n  <properties>\n{lines}  </properties>\n </tile>\n"


def tiles(catalog: Catalog) -> list[tuple[str, str]]:
    """Return the style and the behaviour of every tile in the tileset."""
    pairs = [(style, tile.behavior) for tile in catalog.tiles for style in tile.styles]
    pairs += [(style, behavior) for behavior, styles in DECORATIVE_STYLES.items()
              for style in styles.split()]
    return [pair for pair in pairs if pair[0] != INVISIBLE_STYLE]


def icon(sprites: Sprites, *names: str) -> Canvas:
    """Return the first of these sprites or animations, fitted to a tile's bottom centre."""
    frames = [frame for name in names for frame in (name, f"{name}-1") if frame in sprites]
    if not frames:
        raise SystemExit(f"the tileset needs a sprite called {' or '.join(names)}; "
                         'see "Adding art" in assets/README.md')
    image = sprites[frames[0]]
    side = max(image.w, image.h, TILE)
    left, top = (side - image.w) // 2, side - image.h
    return image.generate(TILE, TILE, lambda x, y: image.get(
        (2 * x + 1) * side // (2 * TILE) - left, (2 * y + 1) * side // (2 * TILE) - top))


def entity_entry(entity: Entity, sprites: Sprites) -> Entry:
    name = ENTITY_SPRITES.get(entity.name, entity.name)
    image = icon(sprites, f"{name}-walk", name)
    if entity.faces_left:
        image = image.mirrored()
    if entity.hangs:
        gap = next(y for x, y in image.points() if image.has(x, y))
        image = image.crop(0, gap, TILE, TILE)
    # A pipe is entered downward by default, so its arrow points down.
    if entity.name == "pipe":
        image = image.flipped()
    # An empty property stands for its default.
    return Entry(image, entity.name, dict.fromkeys(entity.props, ""))


def all_entries(catalog: Catalog) -> dict[Key, Entry]:
    sprites: Sprites = {}
    # The garden is first, so that it supplies only the floors that the meadow lacks.
    for sheet in (garden.build(), hero.build(), things.build(), meadow.build(), blasts.build()):
        sprites |= sheet.frames | sheet.tiles
    entries: dict[Key, Entry] = {
        (entity.name,): entity_entry(entity, sprites) for entity in catalog.entities}
    items = {tile.behavior: tile.item for tile in catalog.tiles if tile.item}
    for style, behavior in tiles(catalog):
        image = icon(sprites, style)
        # Prize blocks look alike in the game, so in Tiled they show the power-up that they hold.
        if behavior in items:
            image.paste(icon(sprites, f"item-{items[behavior]}"))
        entries[style, behavior] = Entry(image, None, {"style": style, "behavior": behavior})
    return entries


def keys_by_id(tsx: str) -> list[Key]:
    """Return the keys of an existing tileset's entries, in the order of their ids."""
    keys: list[Key] = []
    for tile in ElementTree.fromstring(tsx).iter("tile"):
        if int(tile.attrib["id"]) != len(keys):
            raise SystemExit(f"the tileset has no tile {len(keys)}; restore it from git")
        values = {it.attrib["name"]: it.attrib["value"] for it in tile.iter("property")}
        tiled_class = tile.get("type")
        keys.append((tiled_class,) if tiled_class else (values["style"], values["behavior"]))
    return keys


def build(catalog: Catalog, committed_tsx: str) -> tuple[Canvas, str]:
    """Return the image and the TSX text."""
    entries, keys = all_entries(catalog), keys_by_id(committed_tsx)
    for tile_id, key in enumerate(keys):
        if key not in entries:
            raise SystemExit(f"tile {tile_id} of the tileset ({', '.join(key)}) is not in the "
                             "catalogue, and users' maps may use it. If it was never released, "
                             "restore the tileset from git and build again")
    ordered = [entries[key] for key in keys + [key for key in entries if key not in keys]]

    rows = -(-len(ordered) // COLUMNS)
    out = Canvas(COLUMNS * TILE, rows * TILE)
    for tile_id, entry in enumerate(ordered):
        out.paste(entry.image, tile_id % COLUMNS * TILE, tile_id // COLUMNS * TILE)
    return out, (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="stompede" tilewidth="{TILE}" tileheight="{TILE}" '
        f'tilecount="{COLUMNS * rows}" columns="{COLUMNS}">\n'
        ' <properties>\n  <property name="preview" type="bool" value="true"/>\n </properties>\n'
        f' <image source="stompede.png" width="{out.w}" height="{out.h}"/>\n'
        + "".join(entry.xml(tile_id) for tile_id, entry in enumerate(ordered))
        + "</tileset>\n")
