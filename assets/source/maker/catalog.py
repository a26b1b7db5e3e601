"""Reads maker/catalog.json, which lists the entities and tiles that the game's Rust code defines.

`STOMPEDE_UPDATE_CATALOG=1 cargo test --test levels catalog` writes that file.
"""

import json
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Entity:
    """A marker or a creature. The fields are those of shared/src/formats/catalog.rs."""

    name: str
    props: list[str]
    aliases: list[str] = field(default_factory=list)
    level_kind: str | None = None
    faces_left: bool = False
    hangs: bool = False


@dataclass(frozen=True)
class Tile:
    """One row of the tile table."""

    behavior: str
    aliases: list[str]
    styles: list[str]
    item: str | None


@dataclass(frozen=True)
class Catalog:
    entities: list[Entity]
    other_entities: list[str]
    tiles: list[Tile]


def read(path: Path) -> Catalog:
    data = json.loads(path.read_text())
    return Catalog(
        entities=[Entity(**entity) for entity in data["markers"] + data["creatures"]],
        other_entities=data["other_entities"],
        tiles=[Tile(**tile) for tile in data["tiles"]],
    )
