//! Turns text into the glyphs that are drawn for it, in the order in which it is read.

use std::rc::Rc;

use stompede_shared::{is_invisible, is_skin_tone};
use unicode_bidi::{BidiClass, bidi_class};
use unicode_normalization::char::compose;
use unicode_segmentation::UnicodeSegmentation;

use super::glyphs::{Marks, Symbol};
use super::{FontMetrics, joining};

/// More texts than a frame has.
const MAX_CACHED_TEXTS: usize = 2_048;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Shaped {
    /// Where its grapheme cluster begins in the text. A syllable of an Indic script has several glyphs.
    pub(super) start: usize,
    pub(super) symbol: Symbol,
    /// It is set when glyphs are put in visual order.
    pub(super) is_right_to_left: bool,
}

impl FontMetrics {
    pub(super) fn shape(&self, text: &str) -> Rc<[Shaped]> {
        let at = |start, symbol| Shaped { start, symbol, is_right_to_left: false };
        if self.glyphs.plain_advance(text).is_some() {
            return text.bytes().enumerate().map(|it| at(it.0, Symbol::letter(it.1))).collect();
        }
        let mut cache = self.shaped.borrow_mut();
        if let Some(shaped) = cache.get(text) {
            return shaped.clone();
        }
        if cache.len() == MAX_CACHED_TEXTS {
            cache.clear();
        }
        let mut shaped = Vec::with_capacity(text.len());
        for (start, cluster) in text.grapheme_indices(true) {
            match self.glyphs.emoji.find(cluster) {
                Some(symbol) => shaped.push(at(start, symbol)),
                None => self.letters_of(cluster, |symbol| shaped.push(at(start, symbol))),
            }
        }
        cache.entry(text.into()).or_insert(joining::join(text, shaped).into()).clone()
    }

    fn letters_of(&self, cluster: &str, mut add: impl FnMut(Symbol)) {
        let is_drawn = |it: &char| !is_invisible(*it) && !is_skin_tone(*it);
        let mut characters = cluster.chars().filter(is_drawn).peekable();
        while let Some(mut base) = characters.next() {
            // Full normalisation would also reorder marks, but its tables are four times as large.
            while let Some(composed) = characters.peek().and_then(|&next| compose(base, next)) {
                base = composed;
                characters.next();
            }
            let marks = Marks::default().map(|_| characters.next_if(|&it| is_mark(it)));
            while characters.next_if(|&it| is_mark(it)).is_some() {}
            add(self.glyphs.symbol(base, marks));
        }
    }
}

/// Whether it is drawn over the character before it.
pub(super) fn is_mark(character: char) -> bool {
    bidi_class(character) == BidiClass::NSM
}
