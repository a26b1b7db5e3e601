"""Writes every sheet and Tiled's tileset, or with --check reports the files that are stale."""

import argparse
import sys
from pathlib import Path

sys.dont_write_bytecode = True

import blasts
import bomber
import castle
import cave
import dunes
import font
import foundry
import frost
import garden
import hero
import meadow
import png
import sky
import things
import tileset

SHEETS = (hero, things, meadow, cave, sky, castle, font,
          bomber, blasts, garden, dunes, frost, foundry)
ASSETS = Path(__file__).resolve().parent.parent


def outputs():
    """Each description's path, with its image and its text."""
    for module in SHEETS:
        sheet = module.build()
        yield ASSETS / "sprites" / f"{sheet.name}.json", *sheet.pack()
    yield ASSETS / "maker" / "stompede.tsx", *tileset.build()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if stale")
    check = parser.parse_args().check
    stale = []
    for text_path, image, text in outputs():
        image_path = text_path.with_suffix(".png")
        if not (image_path.exists() and png.matches(image_path.read_bytes(), image)):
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
