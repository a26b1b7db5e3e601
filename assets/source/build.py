"""Writes the sprite sheets, Tiled's tileset and the level schema's lists of names."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

sys.dont_write_bytecode = True

from arenas import blasts, bomber, dunes, foundry, frost, garden
from drawing import png
from drawing.canvas import Canvas
from entities import bosses, hero, things
from looks import canyon, castle, cave, forest, glacier, meadow, sky
from maker import catalog, schema, tileset
from text import emoji, font, letters
from world_map import sheet as world_map

SHEETS = (hero, things, bosses, meadow, cave, sky, castle, forest, canyon, glacier, font,
          bomber, blasts, garden, dunes, frost, foundry, world_map, letters, emoji)
ASSETS = Path(__file__).resolve().parent.parent
MAKER = ASSETS / "maker"


def images_and_texts() -> Iterator[tuple[Path, Canvas | None, str]]:
    """Yield each text file's path, the image that goes beside it, if any, and its text."""
    for module in SHEETS:
        sheet = module.build()
        yield ASSETS / "sprites" / f"{sheet.name}.json", *sheet.pack()
    names = catalog.read(MAKER / "catalog.json")
    tsx_path, schema_path = MAKER / "stompede.tsx", MAKER / "level.schema.json"
    yield tsx_path, *tileset.build(names, tsx_path.read_text())
    yield schema_path, None, schema.build(names, schema_path.read_text())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if stale")
    check = parser.parse_args().check
    stale = []
    for text_path, image, text in images_and_texts():
        image_path = text_path.with_suffix(".png")
        if image and not (image_path.exists() and png.matches(image_path.read_bytes(), image)):
            stale.append((image_path, png.encode(image)))
        if not (text_path.exists() and text_path.read_text(errors="replace") == text):
            stale.append((text_path, text.encode()))
    for path, data in stale:
        if check:
            print(f"{path.name} is stale: run python3 assets/source/build.py", file=sys.stderr)
        else:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(data)
            print(f"wrote {path.name}")
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
