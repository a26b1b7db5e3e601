//! The empty levels that the editor starts from.

use serde_json::json;

use super::Document;
use crate::formats::Reader;
use crate::level::LevelKind;

impl Document {
    /// A small playable level to start from.
    pub fn template(kind: LevelKind, name: &str) -> Document {
        let (look, rows) = match kind {
            LevelKind::Platform => ("meadow", side_view("...S", '.', "G...", 40)),
            LevelKind::Versus => ("meadow", side_view("..P.S", 'W', "S.P..", 27)),
            LevelKind::Arena => ("garden", Vec::from_iter((0..13).map(arena_row))),
        };
        let file = json!({"version": 2, "kind": kind.name(), "look": look, "rows": rows});
        let reading = Reader::new("template.json").read_document(file.to_string().as_bytes());
        let mut document = reading.expect("the templates are valid");
        document.rename(name);
        document
    }
}

/// Flat ground under the sky, with markers at its left end, in its middle and at its right end.
fn side_view(left: &str, middle: char, right: &str, width: usize) -> Vec<String> {
    let gap = width - left.len() - right.len();
    let mut rows = vec![".".repeat(width); 12];
    rows.push(format!("{left}{middle:.^gap$}{right}"));
    rows.extend(vec!["#".repeat(width); 2]);
    rows
}

/// A wall around a grid of pillars, with a start in each corner.
fn arena_row(y: usize) -> String {
    let symbol = |x: usize| match (x, y) {
        (0 | 14, _) | (_, 0 | 12) => '#',
        (1 | 13, 1 | 11) => 'S',
        _ if x.is_multiple_of(2) && y.is_multiple_of(2) => '#',
        _ => '.',
    };
    (0..15).map(symbol).collect()
}
