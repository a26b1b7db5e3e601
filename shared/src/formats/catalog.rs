//! Lists every entity and tile that a level can use, for the tools that level makers are given.
//!
//! The list is committed as `assets/maker/catalog.json`, from which `assets/source/build.py` writes
//! the Tiled tileset and the JSON Schema's lists of names.

use serde::Serialize;

use super::entity_names::{COIN, MARKERS, TUTORIAL_MARKERS, props_of};
use crate::core::{Kind, Power};
use crate::level::{LevelKind, TileType};

#[derive(Serialize)]
struct Catalog {
    markers: Vec<Marker>,
    creatures: Vec<Creature>,
    /// Entity names that the reader accepts and the tileset does not offer.
    other_entities: Vec<&'static str>,
    tiles: Vec<TileRow>,
}

#[derive(Serialize)]
struct Marker {
    name: &'static str,
    props: &'static [&'static str],
}

#[derive(Serialize)]
struct Creature {
    name: &'static str,
    aliases: &'static [&'static str],
    level_kind: &'static str,
    props: Vec<&'static str>,
    /// Whether it starts facing left. Sprites face right.
    faces_left: bool,
    /// Whether it is placed at the top of its cell.
    hangs: bool,
}

#[derive(Serialize)]
struct TileRow {
    behavior: &'static str,
    /// The behaviour's other names.
    aliases: &'static [&'static str],
    styles: &'static [&'static str],
    /// The power-up that it gives to a small player.
    item: Option<&'static str>,
}

/// Returns the catalogue of entities and tiles as JSON.
pub fn catalog() -> String {
    let catalog = Catalog {
        markers: MARKERS.map(|(name, props)| Marker { name, props }).into(),
        creatures: Kind::placeable().map(creature).collect(),
        other_entities: TUTORIAL_MARKERS.into_iter().chain([COIN]).collect(),
        tiles: TileType::all().map(tile_row).collect(),
    };
    serde_json::to_string_pretty(&catalog).expect("a catalogue is plain data") + "\n"
}

fn creature(kind: Kind) -> Creature {
    let mut props = props_of(kind);
    props.extend((kind.has_facing() && !kind.follows_path()).then_some("dir"));
    Creature {
        name: kind.name(),
        aliases: kind.aliases(),
        level_kind: LevelKind::ALL
            .into_iter()
            .find(|it| kind.belongs_in(*it))
            .unwrap_or_default()
            .name(),
        props,
        faces_left: kind.has_facing(),
        hangs: kind.hangs(),
    }
}

fn tile_row(tile: &TileType) -> TileRow {
    TileRow {
        behavior: tile.behavior.name(),
        aliases: tile.names.get(1..).unwrap_or_default(),
        styles: tile.styles,
        item: tile.behavior.item_for(Power::Small).map(|item| item.name()),
    }
}
