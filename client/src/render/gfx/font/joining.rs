//! Gives each letter of the Arabic script the form that joins it to its neighbours.

use std::sync::LazyLock;

use ar_reshaper::prelude::{ArabicReshaper, LigatureNames, ReshaperConfig};
use stompede_shared::is_invisible;

use super::glyphs::Symbol;
use super::shaping::{Shaped, is_mark};

const JOINER: char = '\u{200d}';

/// Its only ligatures are those of lam and alef, which are required.
static RESHAPER: LazyLock<ArabicReshaper> = LazyLock::new(|| {
    let mut config = ReshaperConfig::default();
    config.update_ligature(LigatureNames::ARABIC_LIGATURE_ALLAH, false);
    config.to_reshaper()
});

pub(super) fn join(text: &str, shaped: Vec<Shaped>) -> Vec<Shaped> {
    if !shaped.iter().any(|it| arabic_letter(it).is_some()) {
        return shaped;
    }
    let are_in_one_word = |one: &Shaped, next: &Shaped| {
        let is_parted = text[one.start..next.start].contains(|it| is_invisible(it) && it != JOINER);
        arabic_letter(one).and(arabic_letter(next)).is_some() && !is_parted
    };
    let mut joined = Vec::with_capacity(shaped.len());
    for word in shaped.chunk_by(are_in_one_word) {
        // The library is given no marks or joiners, so that its forms line up with the glyphs.
        let forms = RESHAPER.reshape(String::from_iter(word.iter().filter_map(arabic_letter)));
        let mut glyphs = word.iter().copied();
        for form in forms.chars() {
            if let Some(glyph @ Shaped { symbol: Symbol::Unifont(_, marks), .. }) = glyphs.next() {
                joined.push(Shaped { symbol: Symbol::Unifont(form, marks), ..glyph });
            }
            let is_lam_alef = ('\u{fef5}'..='\u{fefc}').contains(&form);
            if is_lam_alef {
                glyphs.next();
            }
        }
        joined.extend(glyphs);
    }
    joined
}

fn arabic_letter(glyph: &Shaped) -> Option<char> {
    match glyph.symbol {
        Symbol::Unifont(letter @ '\u{621}'..='\u{6d3}', _) if !is_mark(letter) => Some(letter),
        _ => None,
    }
}
