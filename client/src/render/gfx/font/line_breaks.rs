//! Wraps and shortens text. It is cut in the order in which it is read, and between grapheme clusters.

use super::FontMetrics;
use super::direction::{closed, context};
use super::glyphs::Symbol;
use super::shaping::Shaped;
use crate::messages::isolation::{STARTS, has_right_to_left};

const ELLIPSIS: &str = "..";
const ZERO_WIDTH_SPACE: char = '\u{200b}';
const NO_BREAK: &str = "\u{a0}\u{202f}";
/// What a line of Japanese or Chinese does not begin with.
const CLOSING: &str = ".,:;!?%)]}’”»…‥、。，．：；！？％）］｝」』】〕〉》・ー〜～々ゝゞヽヾ\
                       ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";
/// What it does not end with.
const OPENING: &str = "([{‘“«（［｛「『【〔〈《";

/// The places where a line may end, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Break {
    BetweenWords,
    /// After a hyphen, or the punctuation of a link.
    AfterPunctuation,
    InWord,
}

impl FontMetrics {
    /// Breaks text into lines no wider than `width`, at the best places that there are.
    pub(crate) fn wrap(&self, text: &str, width: i32, zoom: i32) -> Vec<String> {
        #[cfg(test)]
        crate::render::gfx::text_log::wrapped(text, width, zoom);
        if self.width(text, zoom) <= width {
            return vec![text.into()];
        }
        let (shaped, mut starts) = (self.shape(text), vec![0]);
        let mut rest = &shaped[..];
        while let Some(index) = self.first_break(text, rest, width, zoom) {
            rest = &rest[index..];
            starts.push(text[..rest[0].start].trim_end_matches(STARTS).len());
        }
        let needs_context = starts.len() > 1 && has_right_to_left(text);
        let line = |(index, &start): (usize, &usize)| {
            let line = match starts.get(index + 1) {
                Some(&end) => text[start..end].trim_end_matches(' '),
                None => &text[start..],
            };
            if needs_context { closed(context(text, start) + line) } else { line.into() }
        };
        starts.iter().enumerate().map(line).collect()
    }

    /// Shortens text that is wider than `width`, and ends it with two dots.
    pub(crate) fn ellipsize(&self, text: &str, width: i32, zoom: i32) -> String {
        if self.width(text, zoom) <= width {
            return text.into();
        }
        let mut room = width - self.width(ELLIPSIS, zoom);
        let first_cut = self.shape(text).iter().copied().find(|glyph| {
            room -= self.glyphs.advance(glyph.symbol, zoom);
            room < 0
        });
        closed([&text[..first_cut.map_or(0, |it| it.start)], ELLIPSIS].concat())
    }

    /// Returns the index of the glyph that begins the second line, if there is one.
    fn first_break(&self, text: &str, glyphs: &[Shaped], width: i32, zoom: i32) -> Option<usize> {
        let mut room = width - zoom;
        let overflow = glyphs.iter().position(|glyph| {
            room -= self.glyphs.advance(glyph.symbol, zoom);
            // A line has at least one cluster, however narrow it is.
            room < 0 && glyph.start > glyphs[0].start && !is_space(glyph.symbol)
        })?;
        let places = (1..=overflow).rev().filter(|&it| glyphs[it - 1].start < glyphs[it].start);
        places.min_by_key(|&it| break_between(text, glyphs[it - 1], glyphs[it]))
    }
}

fn break_between(text: &str, one: Shaped, next: Shaped) -> Break {
    let [before, after] = [one, next].map(|it| text[it.start..].chars().next().unwrap_or(' '));
    let is_word = |glyph: Shaped, character| {
        matches!(glyph.symbol, Symbol::Emoji(_)) || is_written_without_spaces(character)
    };
    let is_bound = OPENING.contains(before) || CLOSING.contains(after) || NO_BREAK.contains(before);
    let is_spaced = before == ' ' || text[one.start..next.start].contains(ZERO_WIDTH_SPACE);
    if after == ' ' || NO_BREAK.contains(after) {
        Break::InWord
    } else if is_spaced || !is_bound && (is_word(one, before) || is_word(next, after)) {
        Break::BetweenWords
    } else if "/:.-".contains(before) {
        Break::AfterPunctuation
    } else {
        Break::InWord
    }
}

fn is_space(symbol: Symbol) -> bool {
    matches!(symbol, Symbol::Letter(' ', [None, _]) | Symbol::Unifont(' ', [None, _]))
}

/// Ideographs, kana and their punctuation.
fn is_written_without_spaces(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ff9f}')
}
