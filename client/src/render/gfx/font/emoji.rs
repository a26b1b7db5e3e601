//! Chooses one picture for an emoji, with any skin tone, joined parts or tags that follow it.

use std::collections::HashMap;

use image::RgbaImage;

use super::glyphs::Symbol;

const KEYCAP: char = '\u{20e3}';
const AS_TEXT: char = '\u{fe0e}';
/// The letter A of the pairs that make flags.
const REGIONAL_A: u32 = 0x1f1e6;

#[derive(Default)]
pub(super) struct Emoji {
    pictures: Vec<RgbaImage>,
    by_character: HashMap<char, usize>,
    by_category: HashMap<String, usize>,
}

impl Emoji {
    pub(super) fn new(frames: Vec<(&str, RgbaImage)>) -> Emoji {
        let mut emoji = Emoji::default();
        for (index, (name, picture)) in frames.into_iter().enumerate() {
            emoji.pictures.push(picture);
            match name.strip_prefix("other-") {
                Some(category) => emoji.by_category.extend([(category.into(), index)]),
                None => emoji.by_character.extend(name.chars().map(|it| (it, index))),
            }
        }
        emoji
    }

    pub(super) fn picture(&self, index: usize) -> &RgbaImage {
        &self.pictures[index]
    }

    /// A sequence is drawn as its first part, except for two flags that are known by their last.
    pub(super) fn find(&self, cluster: &str) -> Option<Symbol> {
        let mut characters = cluster.chars();
        let first = characters.next()?;
        if first.is_ascii_graphic() && cluster.ends_with(KEYCAP) {
            return Some(Symbol::Plate(first, None));
        }
        if let Some(letter) = regional_letter(first) {
            return Some(Symbol::Plate(letter, characters.next().and_then(regional_letter)));
        }
        // Unifont has a plain glyph for each emoji of the basic plane.
        if first < '\u{2300}' || first.len_utf16() == 1 && cluster.contains(AS_TEXT) {
            return None;
        }
        let emblem = characters.find(|it| "🏳🏴".contains(first) && "🌈☠".contains(*it));
        let own = self.by_character.get(&emblem.unwrap_or(first));
        own.or_else(|| self.by_category.get(category(first)?)).copied().map(Symbol::Emoji)
    }
}

fn regional_letter(character: char) -> Option<char> {
    ('A'..='Z').nth(u32::from(character).checked_sub(REGIONAL_A)? as usize)
}

/// What stands in for an emoji that has no picture.
fn category(character: char) -> Option<&'static str> {
    Some(match u32::from(character) {
        0x1f600..=0x1f644 | 0x1f910..=0x1f917 | 0x1f920..=0x1f92f | 0x1f970..=0x1f97a => "face",
        0x1fae0..=0x1faef => "face",
        0x1f446..=0x1f450 | 0x1f590..=0x1f596 | 0x1f918..=0x1f91f | 0x1faf0..=0x1faff => "hand",
        0x1f464..=0x1f487 | 0x1f645..=0x1f64f | 0x1f930..=0x1f93e | 0x1f9cd..=0x1f9df => "person",
        0x1f385 | 0x1f575 | 0x1f9b8..=0x1f9b9 | 0x1fac2..=0x1fac5 => "person",
        0x1f400..=0x1f43f | 0x1f577 | 0x1f980..=0x1f9ae | 0x1fab0..=0x1fab3 => "animal",
        0x1f330..=0x1f344 | 0x1fab4..=0x1fabc => "plant",
        0x1f32d..=0x1f37f | 0x1f950..=0x1f96f | 0x1f9c0..=0x1f9cb | 0x1fad0..=0x1fadf => "food",
        0x1f3b1..=0x1f3b3 | 0x1f3bd..=0x1f3d3 | 0x1f93f..=0x1f94f => "sport",
        0x1f3d4..=0x1f3f0 | 0x1f5fa..=0x1f5ff | 0x1f680..=0x1f6ff => "travel",
        0x1f000..=0x1f32c | 0x1f500..=0x1f524 | 0x1f52f..=0x1f53d | 0x1f700..=0x1f8ff => "symbol",
        0x1f380..=0x1faff => "object",
        _ => return None,
    })
}
