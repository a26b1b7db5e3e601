//! Writes a flat level as a JSON file, with its layers as rows of text.

use serde_json::json;

use super::legend::{self, Symbol};
use crate::formats::flat_level::{FlatEntity, FlatLevel, TRIGGER};
use crate::level::{Flip, Tile};

pub(in crate::formats) fn write(level: &FlatLevel) -> String {
    let (symbols, legend) = legend(&level.tiles);
    let layers = level.layers.iter().map(|layer| {
        let rows = layer.cells.chunks(level.width.max(1)).map(|row| {
            let row = row.iter().map(|slot| slot.index().map_or('.', |tile| symbols[tile]));
            json!(row.collect::<String>()).to_string()
        });
        let foreground = if layer.foreground { "\"foreground\": true, " } else { "" };
        format!("{{{foreground}\"rows\": {}}}", multiline('[', rows, ']'))
    });
    let (triggers, entities): (Vec<_>, Vec<_>) =
        level.entities.iter().partition(|entity| entity.name == TRIGGER);
    let entities = entities.iter().filter_map(|entity| serde_json::to_string(entity).ok());
    let triggers = triggers.iter().map(|FlatEntity { pos, props, .. }| {
        let mut trigger = json!({"type": TRIGGER, "pos": pos});
        for (key, value) in props {
            trigger[key] = value.clone();
        }
        trigger.to_string()
    });
    let metadata = level.metadata.iter().map(|(key, word)| (*key, json!(word).to_string()));
    let members = [("version", level.version.0.to_string())].into_iter().chain(metadata).chain([
        ("legend", multiline('{', legend.into_iter(), '}')),
        ("layers", multiline('[', layers, ']')),
        ("entities", multiline('[', entities, ']')),
        ("triggers", multiline('[', triggers, ']')),
    ]);
    let members = members.filter(|(_, value)| !matches!(&**value, "[]" | "{}"));
    multiline('{', members.map(|(key, value)| format!("\"{key}\": {value}")), '}') + "\n"
}

/// Returns a character for each tile, and a legend line for each tile that is not built in.
fn legend(tiles: &[Tile]) -> (Vec<char>, Vec<String>) {
    let ascii = || ('a'..='z').chain('A'..='Z').chain('!'..='@');
    let spare = ascii().chain('À'..='ʯ').chain('一'..);
    let mut spare = spare.filter(|&it| it != '"' && legend::built_in(it).is_none());
    let mut lines = Vec::new();
    let symbol = |Tile { style, behavior, flip }: &Tile| {
        let matches = |&symbol: &char| match legend::built_in(symbol) {
            Some(Symbol::Tile(name, other)) => (name, other) == (style, *behavior),
            _ => false,
        };
        let built_in = (' '..='~').find(matches).filter(|_| *flip == Flip::default());
        built_in.unwrap_or_else(|| {
            let symbol = spare.next().expect("there are more characters than tiles");
            let mut entry = json!({"style": style, "behavior": behavior.name()});
            if *flip != Flip::default() {
                entry["flip"] = flip.letters().into();
            }
            lines.push(format!("\"{symbol}\": {entry}"));
            symbol
        })
    };
    (tiles.iter().map(symbol).collect(), lines)
}

/// Formats a list or an object with one item on each line, so that rows line up.
fn multiline(open: char, items: impl Iterator<Item = String>, close: char) -> String {
    let items: Vec<String> = items.map(|item| format!("\n{item}").replace('\n', "\n  ")).collect();
    format!("{open}{}{}{close}", items.join(","), if items.is_empty() { "" } else { "\n" })
}
