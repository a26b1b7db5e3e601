"""Fills in the names of entities, behaviours and styles in the level format's JSON Schema.

The rest of the schema is written by hand, and keeps its formatting.
"""

import json
import re
import textwrap

from maker import tileset
from maker.catalog import Catalog

# Sprites that a level can paint and that the tileset does not offer as tiles.
OTHER_STYLES = ("chance-used", "sign")


def build(catalog: Catalog, schema: str) -> str:
    """Return the schema's text with its lists of names brought up to date."""
    styles = sorted({style for style, _ in tileset.tiles(catalog)}.union(OTHER_STYLES))
    behaviors = [name for tile in catalog.tiles for name in (tile.behavior, *tile.aliases)]
    names = [name for entity in catalog.entities for name in (entity.name, *entity.aliases)]
    exact_names = [name for name in names if not name.endswith("*")] + catalog.other_entities
    prefixes = [name.removesuffix("*") for name in names if name.endswith("*")]

    schema = replace(schema, "style", "examples", wrapped_list(styles, indent=6))
    schema = replace(schema, "behavior", "enum", wrapped_list(behaviors, indent=6))
    schema = replace(schema, "entityName", "enum", wrapped_list(exact_names, indent=10))
    return replace(schema, "entityName", "pattern", json.dumps(f"^({'|'.join(prefixes)})"))


def wrapped_list(names: list[str], indent: int) -> str:
    """Format a JSON list without its duplicates, wrapped to 100 columns."""
    margin = " " * (indent + 2)
    lines = textwrap.fill(", ".join(json.dumps(name) for name in dict.fromkeys(names)), 100,
                          initial_indent=margin, subsequent_indent=margin, break_on_hyphens=False)
    return f"[\n{lines}\n{' ' * indent}]"


def replace(schema: str, definition: str, key: str, value: str) -> str:
    """Replace the list or string under the first `key` in one of the schema's definitions."""
    pattern = rf'"definitions":.*?\n    "{definition}":.*?"{key}": (\[.*?\]|".*?")'
    match = re.search(pattern, schema, re.DOTALL)
    if not match:
        raise SystemExit(f'the schema\'s definition "{definition}" has no "{key}" to fill in')
    return schema[:match.start(1)] + value + schema[match.end(1):]
