//! Writes a flat level as a JSON file, with its layers as rows of text.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::legend::{self, Symbol};
use crate::formats::flat_level::{FlatEntity, FlatLevel, TRIGGER};
use crate::level::{Flip, Tile};

const BLANK: char = '.';

pub(crate) fn write(level: &FlatLevel) -> String {
    let mut legend = Legend::new();
    let symbols = Vec::from_iter(level.tiles.iter().map(|tile| legend.symbol_of_tile(tile)));
    let mut layers = Vec::from_iter(level.layers.iter().map(|layer| {
        let cells = layer.cells.iter().map(|slot| slot.index().map_or(BLANK, |it| symbols[it]));
        (layer.foreground, Vec::from_iter(cells))
    }));
    let (mut entities, mut triggers) = (Vec::new(), Vec::new());
    for entity in &level.entities {
        match entity.cell.zip(level.main_layer) {
            _ if entity.name == TRIGGER => triggers.push(trigger(entity)),
            Some((cell, main)) => {
                // An entity whose cell is taken goes on an extra layer.
                let index = cell.y as usize * level.width + cell.x as usize;
                let mut candidates = [main].into_iter().chain(level.layers.len()..layers.len());
                let free = candidates.find(|&it| layers[it].1[index] == BLANK);
                let layer = free.unwrap_or_else(|| {
                    layers.push((false, vec![BLANK; layers[main].1.len()]));
                    layers.len() - 1
                });
                layers[layer].1[index] = legend.symbol_of_entity(entity);
            }
            None => entities.extend(serde_json::to_string(entity)),
        }
    }
    // The main layer's rows give the level its size, so the others can stop at their last tile.
    let rows = |index: usize| {
        let is_trimmed = level.main_layer.is_some_and(|main| main != index);
        let rows = layers[index].1.chunks(level.width.max(1)).map(|row| {
            let row = String::from_iter(row);
            json!(if is_trimmed { row.trim_end_matches(BLANK) } else { &row }).to_string()
        });
        multiline('[', rows, ']')
    };
    let layer = |index: usize| {
        let foreground = if layers[index].0 { "\"foreground\": true, " } else { "" };
        format!("{{{foreground}\"rows\": {}}}", rows(index))
    };
    let drawing = match layers[..] {
        [(false, _)] if level.main_layer.is_some() => ("rows", rows(0)),
        _ => ("layers", multiline('[', (0..layers.len()).map(layer), ']')),
    };
    let metadata = level.metadata.iter().map(|(key, word)| (*key, json!(word).to_string()));
    let members = [("version", level.version.0.to_string())].into_iter().chain(metadata).chain([
        ("legend", multiline('{', legend.lines.into_iter(), '}')),
        drawing,
        ("entities", multiline('[', entities.into_iter(), ']')),
        ("triggers", multiline('[', triggers.into_iter(), ']')),
    ]);
    let members = members.filter(|(_, value)| !matches!(&**value, "[]" | "{}"));
    multiline('{', members.map(|(key, value)| format!("\"{key}\": {value}")), '}') + "\n"
}

fn trigger(FlatEntity { pos, props, .. }: &FlatEntity) -> String {
    let mut trigger = json!({"type": TRIGGER, "pos": pos});
    for (key, value) in props {
        trigger[key] = value.clone();
    }
    trigger.to_string()
}

/// Gives each tile and entity a character: its built-in one, or else one with a line in the legend.
struct Legend {
    spare: Box<dyn Iterator<Item = char>>,
    symbols: BTreeMap<String, char>,
    lines: Vec<String>,
}

impl Legend {
    fn new() -> Legend {
        let spare = ('a'..='z').chain('A'..='Z').chain('!'..='@').chain('À'..='ʯ').chain('一'..);
        let spare = spare.filter(|&it| it != '"' && legend::built_in(it).is_none());
        Legend { spare: Box::new(spare), symbols: BTreeMap::new(), lines: Vec::new() }
    }

    fn symbol_of_tile(&mut self, Tile { style, behavior, flip }: &Tile) -> char {
        let mut entry = json!({"style": style, "behavior": behavior.name()});
        let is_plain = *flip == Flip::default();
        if !is_plain {
            entry["flip"] = flip.letters().into();
        }
        self.symbol(entry, |built_in| {
            is_plain
                && matches!(built_in, Symbol::Tile(name, it) if (name, it) == (style, *behavior))
        })
    }

    fn symbol_of_entity(&mut self, FlatEntity { name, id, props, .. }: &FlatEntity) -> char {
        let mut entry = json!({"entity": name});
        if id.is_some() {
            entry["id"] = json!(id);
        }
        if !props.is_empty() {
            entry["props"] = json!(props);
        }
        let is_plain = id.is_none() && props.is_empty();
        self.symbol(entry, |built_in| {
            is_plain && matches!(built_in, Symbol::Entity(it) if it == name)
        })
    }

    fn symbol(&mut self, entry: Value, is_same: impl Fn(Symbol) -> bool) -> char {
        *self.symbols.entry(entry.to_string()).or_insert_with(|| {
            let built_in = (' '..='~').find(|&it| legend::built_in(it).is_some_and(&is_same));
            built_in.unwrap_or_else(|| {
                let symbol = self.spare.next().expect("there are more characters than entries");
                self.lines.push(format!("\"{symbol}\": {entry}"));
                symbol
            })
        })
    }
}

/// Formats a list or an object with one item on each line, so that rows line up.
fn multiline(open: char, items: impl Iterator<Item = String>, close: char) -> String {
    let items: Vec<String> = items.map(|item| format!("\n{item}").replace('\n', "\n  ")).collect();
    format!("{open}{}{}{close}", items.join(","), if items.is_empty() { "" } else { "\n" })
}
