//! Puts glyphs in the order in which they stand on the screen, by Unicode's bidirectional algorithm.

use unicode_bidi::{Direction, ParagraphBidiInfo, get_base_direction};

use super::FontMetrics;
use super::glyphs::Symbol;
use super::shaping::Shaped;
use crate::messages::isolation::{END, STARTS, has_right_to_left};

/// Pairs that change places in right-to-left text.
const MIRRORED: [char; 12] = ['(', ')', '[', ']', '{', '}', '<', '>', '«', '»', '‹', '›'];

impl FontMetrics {
    pub(super) fn in_visual_order(&self, text: &str) -> Vec<Shaped> {
        let shaped = self.shape(text);
        if !has_right_to_left(text) {
            return shaped.to_vec();
        }
        let levels = ParagraphBidiInfo::new(text, None).reordered_levels(0..text.len());
        let levels = Vec::from_iter(shaped.iter().map(|it| levels[it.start]));
        let placed = |index: usize| match (shaped[index], levels[index].is_rtl()) {
            (it, true) => Shaped { symbol: mirrored(it.symbol), is_right_to_left: true, ..it },
            (it, false) => it,
        };
        ParagraphBidiInfo::reorder_visual(&levels).into_iter().map(placed).collect()
    }

    /// How far from the left of a line the caret is, when it follows the first `bytes` of the text.
    pub(crate) fn caret(&self, text: &str, bytes: usize, zoom: i32) -> i32 {
        let mut right = zoom;
        let edges = Vec::from_iter(self.in_visual_order(text).into_iter().map(|glyph| {
            let left = right;
            right += self.glyphs.advance(glyph.symbol, zoom);
            (glyph.start, if glyph.is_right_to_left { [right, left] } else { [left, right] })
        }));
        let previous = edges.iter().filter(|it| it.0 < bytes).max_by_key(|it| it.0);
        let first = || edges.iter().min_by_key(|it| it.0).map_or(zoom, |it| it.1[0]);
        previous.map_or_else(first, |it| it.1[1])
    }
}

fn mirrored(symbol: Symbol) -> Symbol {
    let Symbol::Letter(character, marks) = symbol else { return symbol };
    let index = MIRRORED.iter().position(|&it| it == character);
    Symbol::Letter(index.map_or(character, |index| MIRRORED[index ^ 1]), marks)
}

/// The invisible characters that make the part of `text` from `start` run as it does in the whole.
pub(super) fn context(text: &str, start: usize) -> String {
    let mark = if get_base_direction(text) == Direction::Rtl { '\u{200f}' } else { '\u{200e}' };
    [mark].into_iter().chain(open_isolates(&text[..start])).collect()
}

/// Ends the isolates that cutting a text has left open.
pub(super) fn closed(mut text: String) -> String {
    text.extend(open_isolates(&text).into_iter().map(|_| END));
    text
}

fn open_isolates(text: &str) -> Vec<char> {
    let mut open = Vec::new();
    for character in text.chars() {
        if STARTS.contains(&character) {
            open.push(character);
        } else if character == END {
            open.pop();
        }
    }
    open
}
