"""Collects named tiles, frames and animations, and packs them into an image and its JSON."""

import json

from drawing.canvas import Canvas

TILE = 16


def head_keys(head):
    if not head:
        return {}
    optional = {key: value for key, value in head._asdict().items() if value}
    return {"head": {"x": head.x, "y": head.y} | optional}


class Sheet:
    def __init__(self, name, width):
        self.name, self.width = name, width
        self.tiles, self.frames, self.animations = {}, {}, []
        self.recolor = None

    def _add(self, group, name, image):
        if name in self.tiles or name in self.frames:
            raise ValueError(f"{self.name}: {name} is defined twice")
        if image.w > self.width:
            raise ValueError(f"{self.name}: {name} is wider than the sheet")
        group[name] = image

    def tile(self, name, image):
        if (image.w, image.h) != (TILE, TILE):
            raise ValueError(f"{self.name}: tile {name} is {image.w}x{image.h}")
        self._add(self.tiles, name, image)

    def frame(self, name, image):
        self._add(self.frames, name, image)

    def sliced(self, name, image):
        """Cut an image into tiles NAME-ROW-COLUMN, or NAME-COLUMN if it has one row."""
        for row in range(image.h // TILE):
            prefix = name if image.h == TILE else f"{name}-{row + 1}"
            for col in range(image.w // TILE):
                self.tile(f"{prefix}-{col + 1}", image.crop(col * TILE, row * TILE, TILE, TILE))

    def animation(self, name, frame_len, images, order=None, tiles=False):
        """Add NAME-1, NAME-2... and play them in turn, or in `order` (counted from 1)."""
        for number, image in enumerate(images, 1):
            (self.tile if tiles else self.frame)(f"{name}-{number}", image)
        frames = [f"{name}-{n}" for n in order or range(1, len(images) + 1)]
        self.animations.append({"name": name, "frameLen": frame_len, "frames": frames})

    def alias(self, name: str, frame_len: float, frames: list[str]) -> None:
        """Add an animation of frames that the sheet already has."""
        self.animations.append({"name": name, "frameLen": frame_len, "frames": frames})

    def pack(self):
        """Return the image and the JSON text: tiles on a grid, then frames by shelf packing."""
        columns = self.width // TILE
        placed, tiles, rects = [], [], {}
        for n, (name, image) in enumerate(self.tiles.items()):
            row, col = divmod(n, columns)
            tiles.append({"name": name, "index": [col, row]})
            placed.append((image, col * TILE, row * TILE))
        bottom = -(-len(tiles) // columns) * TILE
        shelves = []  # [next free x, y]
        for name, image in sorted(self.frames.items(), key=lambda item: -item[1].h):
            shelf = next((s for s in shelves if s[0] + image.w <= self.width), None)
            if shelf is None:
                shelf = [0, bottom]
                shelves.append(shelf)
                bottom += image.h
            rects[name] = [*shelf, image.w, image.h]
            placed.append((image, *shelf))
            shelf[0] += image.w
        out = Canvas(self.width, bottom)
        for image, x, y in placed:
            out.paste(image, x, y)
        frames = [{"name": name, "rect": rects[name], **head_keys(image.head)}
                  for name, image in self.frames.items()]
        return out, self._json(tiles, frames)

    def _json(self, tiles, frames):
        def listed(items):
            lines = ",\n".join("    " + json.dumps(item) for item in items)
            return f"[\n{lines}\n  ]" if items else "[]"

        fields = {
            "version": 1, "imageURL": f'"{self.name}.png"', "tileW": TILE, "tileH": TILE,
            "tiles": listed(tiles), "frames": listed(frames), "animations": listed(self.animations),
        }
        if self.recolor:
            keys, ramps = self.recolor
            fields["recolor"] = f'{{"from": {json.dumps(keys)}, "to": {listed(ramps)}}}'
        return "{\n" + ",\n".join(f'  "{k}": {v}' for k, v in fields.items()) + "\n}\n"
