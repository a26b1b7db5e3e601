//! The intermediate form for converting a level between formats: tile layers and entities.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::Reading;
use super::entity_names::ALL_PROPS;
use super::json::{self, JsonNode};
use super::version::Version;
use crate::core::{Cell, Point};
use crate::level::{Layer, LevelKind, MAX_WORD_LEN, PackedLayer, Tile};

/// The name of an entity that is a trigger. Its prop `name` is the level that it leads to.
pub(crate) const TRIGGER: &str = "goto";

/// The top-level keys whose values are short strings.
pub(super) const METADATA_KEYS: [&str; 6] =
    ["title", "kind", "spriteSheet", "look", "tune", "startWith"];

#[derive(Default)]
pub(crate) struct FlatLevel {
    pub(crate) version: Version,
    /// The values of those [`METADATA_KEYS`] that the level has.
    pub(crate) metadata: Vec<(&'static str, String)>,
    pub(crate) width: usize,
    pub(crate) tiles: Vec<Tile>,
    pub(crate) layers: Vec<Layer>,
    /// The layer in whose rows the entities that have a cell are written. With `None`, all entities
    /// are listed.
    pub(crate) main_layer: Option<usize>,
    pub(crate) entities: Vec<FlatEntity>,
}

/// An entity or a trigger, exactly where its file put it.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct FlatEntity {
    pub(crate) name: String,
    pub(crate) pos: [i32; 2],
    /// Its cell, if it is painted like a tile.
    #[serde(skip)]
    pub(crate) cell: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) props: BTreeMap<String, Value>,
    /// Whether it was left out, and would not be if its file had another version.
    #[serde(skip)]
    pub(crate) is_version_dependent: bool,
}

impl FlatEntity {
    pub(crate) fn new(name: &str, position: Point) -> FlatEntity {
        let pos = [position.x, position.y].map(|it| it.whole_pixels());
        FlatEntity {
            name: name.into(),
            pos,
            cell: None,
            id: None,
            props: BTreeMap::new(),
            is_version_dependent: false,
        }
    }

    /// Copies the `id` and the known props of the entry that places it. Unknown props are dropped,
    /// because one entry can place thousands of entities.
    pub(super) fn with_id_and_props(self, entry: JsonNode) -> FlatEntity {
        let prop = |key: &str| {
            let node = entry.get("props")?.get(key)?;
            Some((key.into(), node.get("name").unwrap_or(node).scalar()?))
        };
        FlatEntity {
            id: entry
                .get("id")
                .and_then(JsonNode::scalar)
                .and_then(|id| id.as_str().map(String::from)),
            props: ALL_PROPS.into_iter().filter_map(prop).collect(),
            ..self
        }
    }
}

impl Reading {
    /// Returns the level as a file in our own format, with its patterns expanded.
    pub fn to_json(&self) -> String {
        json::write(&self.flatten())
    }

    /// The result has the oldest version that can hold the level. A word that the file's own
    /// version ignored is dropped if it would have a meaning there.
    pub(super) fn flatten(&self) -> FlatLevel {
        let version = Version::needed_by(&self.level);
        let is_same_kind = |word: &str| {
            let kind = version.level_kinds().find(|kind: &LevelKind| kind.name() == word);
            kind.unwrap_or_default() == self.level.kind
        };
        let metadata =
            self.metadata.iter().filter(|(key, word)| *key != "kind" || is_same_kind(word));
        let is_kept = |it: &&FlatEntity| !it.is_version_dependent || version == Version::FIRST;
        FlatLevel {
            version,
            metadata: metadata.cloned().collect(),
            width: self.level.width() as usize,
            tiles: self.level.tiles.clone(),
            layers: self.level.layers.iter().map(PackedLayer::unpack).collect(),
            main_layer: None,
            entities: self.entities.iter().filter(is_kept).cloned().collect(),
        }
    }
}

/// Truncates text to one character over the limit, so that the reader still rejects it as too long.
pub(super) fn truncated(text: &str) -> Value {
    text.chars().take(MAX_WORD_LEN + 1).collect::<String>().into()
}
