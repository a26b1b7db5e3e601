//! A level as its maker placed it, in no format: what converting between formats goes through.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::Reading;
use super::document::At;
use super::legend::{self, Standard};
use crate::core::Point;
use crate::level::{Flip, Layer, MAX_WORD_LEN, Tile};

/// The name of a thing that is a trigger. Its prop `name` is the level that it leads to.
pub(super) const TRIGGER: &str = "goto";

/// The keys of a level that hold one word.
pub(super) const HEADING: [&str; 4] = ["title", "kind", "spriteSheet", "look"];

/// The props that any entity has. Only these are kept, since one entry may place thousands.
pub(super) const PROPS: [&str; 9] =
    ["dir", "right", "left", "down", "up", "text", "to", "goesTo", "backTo"];

#[derive(Default)]
pub(super) struct Draft {
    /// The words for some of [`HEADING`].
    pub(super) heading: Vec<(&'static str, String)>,
    pub(super) width: usize,
    pub(super) tiles: Vec<Tile>,
    pub(super) layers: Vec<Layer>,
    pub(super) things: Vec<Thing>,
}

/// An entity or a trigger.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Thing {
    pub(super) name: String,
    pub(super) pos: [i32; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) id: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) props: BTreeMap<String, Value>,
}

impl Thing {
    pub(super) fn new(name: &str, position: Point) -> Thing {
        let pos = [position.x, position.y].map(|at| at.whole_pixels());
        Thing { name: name.into(), pos, id: None, props: BTreeMap::new() }
    }

    /// With the `id` and the `props` of the entry that places it.
    pub(super) fn placed_by(self, entry: At) -> Thing {
        let prop = |key: &str| {
            let at = entry.get("props")?.get(key)?;
            Some((key.into(), at.get("name").unwrap_or(at).plain()?))
        };
        Thing {
            id: entry.get("id").and_then(At::plain).and_then(|id| id.as_str().map(String::from)),
            props: PROPS.into_iter().filter_map(prop).collect(),
            ..self
        }
    }
}

impl Reading {
    /// The level as a file in our own format, with its patterns painted out.
    pub fn to_json(&self) -> String {
        self.draft().to_json()
    }

    pub(super) fn draft(&self) -> Draft {
        Draft {
            heading: self.heading.clone(),
            width: self.level.width() as usize,
            tiles: self.level.tiles.clone(),
            layers: self.level.layers.clone(),
            things: self.things.clone(),
        }
    }
}

impl Draft {
    pub(super) fn to_json(&self) -> String {
        let (symbols, legend) = self.legend();
        let layers = self.layers.iter().map(|layer| {
            let rows = layer.cells.chunks(self.width.max(1)).map(|row| {
                let row = row.iter().map(|slot| slot.index().map_or('.', |tile| symbols[tile]));
                json!(row.collect::<String>()).to_string()
            });
            let front = if layer.foreground { "\"foreground\": true, " } else { "" };
            format!("{{{front}\"rows\": {}}}", block('[', rows, ']'))
        });
        let (triggers, entities): (Vec<_>, Vec<_>) =
            self.things.iter().partition(|thing| thing.name == TRIGGER);
        let entities = entities.iter().filter_map(|thing| serde_json::to_string(thing).ok());
        let triggers = triggers.iter().map(|Thing { pos, props, .. }| {
            let mut trigger = json!({"type": TRIGGER, "pos": pos});
            props.iter().for_each(|(key, value)| trigger[key] = value.clone());
            trigger.to_string()
        });
        let heading = self.heading.iter().map(|(key, word)| (*key, json!(word).to_string()));
        let members = [("version", "1".into())].into_iter().chain(heading).chain([
            ("legend", block('{', legend.into_iter(), '}')),
            ("layers", block('[', layers, ']')),
            ("entities", block('[', entities, ']')),
            ("triggers", block('[', triggers, ']')),
        ]);
        let members = members.filter(|(_, value)| !matches!(&**value, "[]" | "{}"));
        block('{', members.map(|(key, value)| format!("\"{key}\": {value}")), '}') + "\n"
    }

    /// A character for each tile, and the legend's lines for those that are not standard.
    fn legend(&self) -> (Vec<char>, Vec<String>) {
        let ascii = || ('a'..='z').chain('A'..='Z').chain('!'..='@');
        let spare = ascii().chain('À'..='ʯ').chain('一'..);
        let mut spare = spare.filter(|&it| it != '"' && legend::standard(it).is_none());
        let mut lines = Vec::new();
        let symbol = |Tile { style, behavior, flip }: &Tile| {
            let is_it = |&symbol: &char| match legend::standard(symbol) {
                Some(Standard::Tile(name, does)) => (name, does) == (style, *behavior),
                _ => false,
            };
            let standard = (' '..='~').find(is_it).filter(|_| *flip == Flip::default());
            standard.unwrap_or_else(|| {
                let symbol = spare.next().expect("there are more characters than tiles");
                let mut entry = json!({"style": style, "behavior": behavior.name()});
                if *flip != Flip::default() {
                    entry["flip"] = flip.letters().into();
                }
                lines.push(format!("\"{symbol}\": {entry}"));
                symbol
            })
        };
        (self.tiles.iter().map(symbol).collect(), lines)
    }
}

/// Text as a thing keeps it: no more than it takes to see that it is too long.
pub(super) fn kept(text: &str) -> Value {
    text.chars().take(MAX_WORD_LEN + 1).collect::<String>().into()
}

/// A list or an object with a line for each item, so that rows line up.
fn block(open: char, items: impl Iterator<Item = String>, close: char) -> String {
    let items: Vec<String> = items.map(|item| format!("\n{item}").replace('\n', "\n  ")).collect();
    format!("{open}{}{}{close}", items.join(","), if items.is_empty() { "" } else { "\n" })
}
