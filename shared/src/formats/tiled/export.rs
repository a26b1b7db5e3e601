//! Exports a level as a TMX map.

use quick_xml::escape::escape;
use serde_json::Value;
use tiled::Tileset;

use super::images::IS_PREVIEW;
use super::import::VERSION;
use super::loader::load_tileset;
use super::{slopes, text};
use crate::core::{Kind, printable};
use crate::formats::entity_names::ORDER;
use crate::formats::files::Files;
use crate::formats::flat_level::{FlatEntity, FlatLevel, TRIGGER};
use crate::formats::version::Version;
use crate::formats::{Problem, Reading};
use crate::level::{Behavior, Flip, Tile};

/// A level as a map of the Tiled editor.
#[derive(Debug)]
#[non_exhaustive]
pub struct Tmx {
    /// The `.tmx` file.
    pub text: String,
    /// The tiles that the tileset lacks. The map expects an image that has them in one row.
    pub extras: Vec<Tile>,
}

impl Reading {
    /// Returns the level as a Tiled map that uses the tileset file `tsx_name`, whose content is
    /// `tsx`. `image` is the file name of the image for any [`Tmx::extras`].
    pub fn to_tmx(&self, tsx_name: &str, tsx: &[u8], image: &str) -> Result<Tmx, Problem> {
        let tileset = load_tileset(tsx, &mut Files::new(tsx_name.into()))?;
        let (flat, mut extras) = (self.flatten(), Vec::new());
        let first_extra = tileset.tiles().map(|(id, _)| id).max().unwrap_or(0).saturating_add(2);
        let gids: Vec<u32> =
            flat.tiles.iter().map(|tile| gid(tile, &tileset, first_extra, &mut extras)).collect();

        let (width, height) = (self.level.width(), self.level.height());
        let (layers, objects) = (flat.layers.len() + 2, flat.entities.len() + 1);
        let mut text = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"{width}\" \
             height=\"{height}\" tilewidth=\"16\" tileheight=\"16\" infinite=\"0\" \
             backgroundcolor=\"#78b4e6\" nextlayerid=\"{layers}\" nextobjectid=\"{objects}\">\n"
        );
        let version = (flat.version > Version::FIRST).then(|| (VERSION, flat.version.0.into()));
        let metadata = flat.metadata.iter().map(|(key, word)| (*key, word.as_str().into()));
        text += &properties(1, metadata.chain(version));
        text += &format!(" <tileset firstgid=\"1\" source=\"{}\"/>\n", quote(tsx_name));
        text += &extra_tileset(&extras, first_extra, image);
        text += &tile_layers(&flat, &gids, height);
        text += &object_layer(flat, &tileset);
        Ok(Tmx { text: text + "</map>\n", extras })
    }
}

/// Escapes an attribute's value. XML can hold no control characters other than these three.
fn quote(text: &str) -> String {
    let quoted = text.chars().map(|letter| match letter {
        '\t' | '\n' | '\r' => format!("&#{};", u32::from(letter)),
        _ => escape(&printable(&letter.to_string(), 1)).into(),
    });
    quoted.collect()
}

fn first_id(tileset: &Tileset, matches: impl Fn(&tiled::Tile) -> bool) -> Option<u32> {
    tileset.tiles().filter(|(_, tile)| matches(tile)).map(|(id, _)| id).min()
}

/// Returns a tile's global id, with its flips in the top bits. A tile that the tileset lacks is
/// added to `extras`.
fn gid(tile: &Tile, tileset: &Tileset, first_extra: u32, extras: &mut Vec<Tile>) -> u32 {
    // In a map a flip turns the behaviour too, and in a level file only the sprite.
    let before_flip = |it: &Behavior| slopes::flipped(*it, tile.flip) == Some(tile.behavior);
    let tile = &match Behavior::paintable().find(before_flip) {
        Some(behavior) => Tile { behavior, ..tile.clone() },
        None => Tile { flip: Flip::default(), ..tile.clone() },
    };
    let matches = |other: &tiled::Tile| {
        let behavior = text(&other.properties, "behavior").and_then(Behavior::named);
        (text(&other.properties, "style"), behavior) == (Some(&tile.style), Some(tile.behavior))
    };
    let number = first_id(tileset, matches).map(|id| id.saturating_add(1)).unwrap_or_else(|| {
        let unflipped = Tile { flip: Flip::default(), ..tile.clone() };
        let index = extras.iter().position(|extra| *extra == unflipped).unwrap_or(extras.len());
        if index == extras.len() {
            extras.push(unflipped);
        }
        first_extra.saturating_add(index as u32)
    });
    let Flip { horizontal, vertical, diagonal } = tile.flip;
    number | u32::from(horizontal) << 31 | u32::from(vertical) << 30 | u32::from(diagonal) << 29
}

fn properties<'a>(depth: usize, all: impl IntoIterator<Item = (&'a str, Value)>) -> String {
    let indent = " ".repeat(depth);
    let line = |(key, value): (&str, Value)| {
        let (kind, value) = match value {
            Value::String(text) => ("", quote(&text)),
            Value::Bool(_) => (" type=\"bool\"", value.to_string()),
            _ if value.as_i64().is_some_and(|it| i32::try_from(it).is_ok()) => {
                (" type=\"int\"", value.to_string())
            }
            _ => (" type=\"float\"", value.as_f64().unwrap_or(0.0).to_string()),
        };
        format!("{indent} <property name=\"{}\"{kind} value=\"{value}\"/>\n", quote(key))
    };
    match all.into_iter().map(line).collect::<String>() {
        lines if lines.is_empty() => lines,
        lines => format!("{indent}<properties>\n{lines}{indent}</properties>\n"),
    }
}

fn extra_tileset(extras: &[Tile], first: u32, image: &str) -> String {
    let tiles = extras.iter().enumerate().map(|(id, Tile { style, behavior, .. })| {
        let style = if style.is_empty() { "air" } else { style };
        let words = properties(3, [("behavior", behavior.name().into()), ("style", style.into())]);
        format!("  <tile id=\"{id}\">\n{words}  </tile>\n")
    });
    match extras.len() {
        0 => String::new(),
        count => format!(
            " <tileset firstgid=\"{first}\" name=\"extras\" tilewidth=\"16\" tileheight=\"16\" \
             tilecount=\"{count}\" columns=\"{count}\">\n{}  <image source=\"{}\" width=\"{}\" \
             height=\"16\"/>\n{} </tileset>\n",
            properties(2, [(IS_PREVIEW, true.into())]),
            quote(image),
            16 * count,
            tiles.collect::<String>(),
        ),
    }
}

fn tile_layers(flat: &FlatLevel, gids: &[u32], height: i32) -> String {
    let layers = (1..).zip(&flat.layers).map(|(id, layer)| {
        let rows = layer.cells.chunks(flat.width).map(|row| {
            let cells =
                row.iter().map(|slot| slot.index().map_or(0, |tile| gids[tile]).to_string());
            cells.collect::<Vec<_>>().join(",")
        });
        format!(
            " <layer id=\"{id}\" name=\"Tiles {id}\" width=\"{}\" height=\"{height}\">\n{}  \
             <data encoding=\"csv\">\n{}\n</data>\n </layer>\n",
            flat.width,
            properties(2, layer.foreground.then(|| ("foreground", true.into()))),
            rows.collect::<Vec<_>>().join(",\n"),
        )
    });
    layers.collect()
}

fn object_layer(mut flat: FlatLevel, tileset: &Tileset) -> String {
    let checkpoints: Vec<_> =
        flat.entities.iter_mut().filter(|it| it.name == "checkpoint").collect();
    if !checkpoints.is_sorted_by_key(|checkpoint| checkpoint.pos) {
        for (order, checkpoint) in (1..).zip(checkpoints) {
            checkpoint.props.insert(ORDER.into(), order.into());
        }
    }
    let objects = (1..).zip(&flat.entities).map(
        |(number, FlatEntity { name, pos: [x, y], id, props, .. })| {
            let class = Kind::placed_as(name).map_or(&**name, |kind| kind.name());
            let shape = match first_id(tileset, |tile| tile.user_type == class) {
                Some(tile) => format!(
                    "gid=\"{}\" x=\"{x}\" y=\"{}\" width=\"16\" height=\"16\"",
                    tile.saturating_add(1),
                    y + 16
                ),
                None => format!(
                    "x=\"{x}\" y=\"{y}\" width=\"{0}\" height=\"{0}\"",
                    if name == TRIGGER { 64 } else { 16 }
                ),
            };
            let id = id.as_ref().map_or(String::new(), |id| format!(" name=\"{}\"", quote(id)));
            let start = format!("  <object id=\"{number}\"{id} type=\"{}\" {shape}", quote(name));
            match properties(3, props.iter().map(|(key, value)| (&**key, value.clone()))) {
                props if props.is_empty() => format!("{start}/>\n"),
                props => format!("{start}>\n{props}  </object>\n"),
            }
        },
    );
    let id = flat.layers.len() + 1;
    format!(
        " <objectgroup id=\"{id}\" name=\"Entities\">\n{} </objectgroup>\n",
        objects.collect::<String>()
    )
}
