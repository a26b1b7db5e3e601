//! The pictures and widths of glyphs, from the sheets `font`, `letters` and `emoji`.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::RangeInclusive;

use image::{Rgba, RgbaImage, imageops};

use super::accents::Accents;
use super::emoji::Emoji;
use super::fallback::{self, Size};
use super::outline::outlined;
use crate::render::gfx::atlas::{ATLAS_SIZE, Atlas, Packer};

/// Printable ASCII, which is measured and drawn without shaping.
pub(super) const PLAIN: RangeInclusive<u8> = b' '..=b'~';
const PLATE_COLOUR: Rgba<u8> = Rgba([0x35, 0x69, 0xb0, 255]);
const PLATE_HEIGHT: u32 = 9;

/// The combining marks that are drawn on a character. Any more are left out.
pub(super) type Marks = [Option<char>; 2];

/// What is drawn as one glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Symbol {
    Letter(char, Marks),
    /// Holds the index of its picture.
    Emoji(usize),
    /// A keycap's character, or the two letters of a flag's country.
    Plate(char, Option<char>),
    Unifont(char, Marks),
}

impl Symbol {
    pub(super) fn letter(byte: u8) -> Symbol {
        Symbol::Letter(byte.into(), Marks::default())
    }
}

#[derive(Default)]
pub(super) struct Glyphs {
    /// White, with no outline. The first row is the one above a capital.
    letters: HashMap<char, RgbaImage>,
    accents: Accents,
    pub(super) emoji: Emoji,
    /// For each of [`PLAIN`], in font pixels. Empty if any is missing.
    plain_advances: Vec<i32>,
}

impl Glyphs {
    pub(super) fn new(atlas: &Atlas, packer: &Packer) -> Glyphs {
        let pixels = packer.image.get_image_data();
        let frames = |sheet: &str| {
            Vec::from_iter(atlas.coloured(sheet, 0).iter().map(|(name, clip)| {
                let [left, top, width, height] = clip.frames[0].map(u32::from);
                let pixel = |x: u32, y: u32| {
                    Rgba(pixels[((top + y) * u32::from(ATLAS_SIZE) + left + x) as usize])
                };
                (name.as_str(), RgbaImage::from_fn(width, height, pixel))
            }))
        };
        let mut glyphs = Glyphs { emoji: Emoji::new(frames("emoji")), ..Glyphs::default() };
        // A replaced `font` may have any character, so it comes last.
        for (name, mut image) in frames("letters").into_iter().chain(frames("font")) {
            image.pixels_mut().for_each(|it| it.0 = [if it[3] > 127 { 255 } else { 0 }; 4]);
            if name.starts_with(Accents::is_mark) {
                glyphs.accents.add(name, image);
            } else if let Ok(character) = name.parse() {
                let mut lowered = RgbaImage::new(image.width(), image.height() + 1);
                imageops::replace(&mut lowered, &image, 0, 1);
                glyphs.letters.insert(character, lowered);
            }
        }
        glyphs.accents.add_composed_letters(&mut glyphs.letters);
        let advance = |byte: u8| Some(glyphs.letters.get(&byte.into())?.width() as i32 + 1);
        glyphs.plain_advances = PLAIN.map(advance).collect::<Option<_>>().unwrap_or_default();
        glyphs
    }

    /// In font pixels. Returns `None` unless all of the text is [`PLAIN`].
    pub(super) fn plain_advance(&self, text: &str) -> Option<i32> {
        let index = |byte: u8| usize::from(byte.wrapping_sub(*PLAIN.start()));
        text.bytes().map(|byte| self.plain_advances.get(index(byte))).sum()
    }

    /// Our own letter if there is one that can take the marks, and otherwise Unifont's.
    pub(super) fn symbol(&self, character: char, marks: Marks) -> Symbol {
        match self.letter(character, marks) {
            Some(_) => Symbol::Letter(character, marks),
            None => Symbol::Unifont(character, marks),
        }
    }

    /// Whether it is one of Unifont's square glyphs, such as an ideograph.
    pub(super) fn is_wide(&self, symbol: Symbol) -> bool {
        matches!(symbol, Symbol::Unifont(character, _) if fallback::is_wide(character))
    }

    /// In screen pixels. Our own glyphs overlap by one pixel of outline.
    pub(super) fn advance(&self, symbol: Symbol, zoom: i32) -> i32 {
        let pixels = match symbol {
            Symbol::Letter(it, marks) => self.letter(it, marks).map_or(0, |it| it.width() + 1),
            Symbol::Emoji(index) => self.emoji.picture(index).width().saturating_sub(1),
            Symbol::Plate(first, second) => self.plate(first, second).width() + 1,
            Symbol::Unifont(..) => {
                let (size, scale) = Size::for_zoom(zoom);
                return size.width(self.is_wide(symbol)) as i32 * scale;
            }
        };
        pixels as i32 * zoom
    }

    /// With its outline. Only Unifont's glyphs depend on the zoom.
    pub(super) fn picture(&self, symbol: Symbol, zoom: i32) -> Option<RgbaImage> {
        match symbol {
            Symbol::Letter(it, marks) => self.letter(it, marks).map(|it| outlined(&it, 1)),
            Symbol::Emoji(index) => Some(self.emoji.picture(index).clone()),
            Symbol::Plate(first, second) => Some(outlined(&self.plate(first, second), 1)),
            Symbol::Unifont(it, marks) => fallback::picture(it, marks, Size::for_zoom(zoom).0),
        }
    }

    fn letter(&self, character: char, marks: Marks) -> Option<Cow<'_, RgbaImage>> {
        if marks == Marks::default() {
            return self.letters.get(&character).map(Cow::Borrowed);
        }
        self.accents.compose(&self.letters, character, marks).map(Cow::Owned)
    }

    fn plate(&self, first: char, second: Option<char>) -> RgbaImage {
        let letters = [Some(first), second].map(|it| self.letters.get(&it?));
        let width = letters.iter().flatten().map(|it| it.width() + 1).sum::<u32>() + 3;
        let mut plate = RgbaImage::from_fn(width, PLATE_HEIGHT, |x, y| {
            let is_corner = [0, width - 1].contains(&x) && [0, PLATE_HEIGHT - 1].contains(&y);
            if is_corner { Rgba([0; 4]) } else { PLATE_COLOUR }
        });
        let mut left = 2;
        for letter in letters.into_iter().flatten() {
            imageops::overlay(&mut plate, letter, left, 0);
            left += i64::from(letter.width()) + 1;
        }
        plate
    }
}
