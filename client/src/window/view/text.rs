//! Text: our own outlined font for ASCII, and GNU Unifont's bitmaps for every other script.

use std::cell::RefCell;
use std::collections::HashMap;

use macroquad::color::Color;
use macroquad::texture::Image;

use super::atlas::{Atlas, Packer, SIDE};
use super::canvas::Flip;
use super::canvas::{Canvas, INK};
use crate::assets::Region;

/// The height of a line, in font pixels.
pub(super) const LINE: i32 = 11;
/// A Unifont glyph with its outline.
const SLOT: u16 = 18;
const SLOTS_IN_A_ROW: u16 = SIDE / SLOT;
const SLOT_ROWS: u16 = 16;

pub(super) struct Font {
    ascii: HashMap<char, Region>,
    /// Filled as characters are first drawn, and emptied when its part of the atlas is full.
    others: RefCell<HashMap<char, Region>>,
    slots: Region,
}

impl Font {
    pub(super) fn new(atlas: &Atlas, packer: &mut Packer) -> Font {
        let glyphs = atlas.coloured("font", 0).iter().filter_map(|(name, clip)| {
            let [left, top, width, height] = clip.frames[0];
            let is_set = |x: u16, y: u16| {
                packer.image.get_pixel((left + x).into(), (top + y).into()).a > 0.5
            };
            let glyph = outlined(width, height, is_set);
            Some((name.parse().ok()?, packer.add(&glyph)?))
        });
        let ascii = glyphs.collect();
        Font {
            ascii,
            others: RefCell::default(),
            slots: packer.reserve(SIDE, SLOT * SLOT_ROWS).unwrap_or_default(),
        }
    }
}

/// A white glyph with a dark edge one pixel wide all round.
fn outlined(width: u16, height: u16, is_set: impl Fn(u16, u16) -> bool) -> Image {
    let is_ink = |x: u16, y: u16| {
        (1..=width).contains(&x) && (1..=height).contains(&y) && is_set(x - 1, y - 1)
    };
    let pixel = |x: u16, y: u16| match () {
        _ if is_ink(x, y) => [255; 4],
        _ if (0..9).any(|n| is_ink((x + n % 3).wrapping_sub(1), (y + n / 3).wrapping_sub(1))) => {
            INK.into()
        }
        _ => [0; 4],
    };
    let bytes =
        (0..height + 2).flat_map(|y| (0..width + 2).flat_map(move |x| pixel(x, y))).collect();
    Image { bytes, width: width + 2, height: height + 2 }
}

/// How a line of text looks.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    /// Screen pixels to a font pixel.
    pub(super) zoom: i32,
    pub(super) colour: Color,
}

impl Canvas {
    /// A pen at the zoom of the art.
    pub(super) fn pen(&self, colour: Color) -> Pen {
        Pen { zoom: self.viewport.zoom, colour }
    }

    /// A finer pen, where the screen has the pixels for one.
    pub(super) fn small_pen(&self, colour: Color) -> Pen {
        Pen { zoom: (2 * self.viewport.zoom + 2) / 3, colour }
    }

    pub(super) fn text_width(&self, text: &str, pen: Pen) -> i32 {
        self.glyphs(text, pen).map(|(region, zoom)| advance(region, zoom)).sum::<i32>() + pen.zoom
    }

    pub(super) fn text(&self, text: &str, mut left: i32, top: i32, pen: Pen) {
        for (region, zoom) in self.glyphs(text, pen) {
            let [width, height] = [region[2], region[3]].map(|pixels| i32::from(pixels) * zoom);
            // Capitals end 8 pixels down in our font and 15 in Unifont, outlines included.
            let drop = if region[3] == SLOT { 8 * pen.zoom - 15 * zoom } else { 0 };
            self.stretch(region, [left, top + drop, width, height], Flip::NONE, pen.colour);
            left += advance(region, zoom);
        }
    }

    pub(super) fn centred_text(&self, text: &str, middle: i32, top: i32, pen: Pen) {
        self.text(text, middle - self.text_width(text, pen) / 2, top, pen);
    }

    pub(super) fn right_text(&self, text: &str, right: i32, top: i32, pen: Pen) {
        self.text(text, right - self.text_width(text, pen), top, pen);
    }

    /// The text, or if it is wider than `width`, as much of it as fits before two dots.
    pub(super) fn fitted(&self, text: &str, width: i32, pen: Pen) -> String {
        if self.text_width(text, pen) <= width {
            return text.into();
        }
        let mut room = width - self.text_width("..", pen);
        let kept = text.chars().zip(self.glyphs(text, pen)).take_while(|&(_, (region, zoom))| {
            room -= advance(region, zoom);
            room >= 0
        });
        kept.map(|(character, _)| character).chain("..".chars()).collect()
    }

    /// The same for a name, whose end is kept: that is where two alike ones differ.
    pub(super) fn fitted_name(&self, name: &str, width: i32, pen: Pen) -> String {
        let (head, tail) = name.split_at(name.char_indices().nth_back(3).map_or(0, |it| it.0));
        match self.text_width(name, pen) <= width || head.is_empty() {
            true => name.into(),
            false => self.fitted(head, width - self.text_width(tail, pen), pen) + tail,
        }
    }

    /// Breaks text into lines no wider than `width`, between words where it can.
    pub(super) fn wrap(&self, text: &str, width: i32, pen: Pen) -> Vec<String> {
        let mut lines = vec![String::new()];
        for character in text.chars() {
            let line = lines.last_mut().expect("there is always a line");
            line.push(character);
            if character != ' ' && self.text_width(line, pen) > width {
                let rest = line.split_off(
                    line.rfind(' ').map_or(line.len() - character.len_utf8(), |space| space + 1),
                );
                line.truncate(line.trim_end().len());
                lines.push(rest);
            }
        }
        lines
    }

    /// Each character's picture and zoom. Unifont is twice as fine, so it is drawn at half the zoom.
    fn glyphs(&self, text: &str, pen: Pen) -> impl Iterator<Item = (Region, i32)> {
        text.chars().map(move |character| match self.font.ascii.get(&character) {
            Some(&region) => (region, pen.zoom),
            None => (self.unifont_glyph(character), (pen.zoom / 2).max(1)),
        })
    }

    fn unifont_glyph(&self, character: char) -> Region {
        let mut cache = self.font.others.borrow_mut();
        if let Some(&region) = cache.get(&character) {
            return region;
        }
        let Some(glyph) =
            unifont::get_glyph(character).or(unifont::get_glyph(char::REPLACEMENT_CHARACTER))
        else {
            return Region::default();
        };
        if cache.len() == usize::from(SLOTS_IN_A_ROW * SLOT_ROWS) {
            cache.clear();
        }
        // Doubling the strokes matches our own font's weight, but would blot the dense wide glyphs.
        let is_set = |x: u16, y: u16| glyph.get_pixel(x.into(), y.into());
        let is_bold = |x: u16, y: u16| !glyph.is_fullwidth() && is_set(x + 1, y);
        let image = outlined(glyph.get_width() as u16, 16, |x, y| is_set(x, y) || is_bold(x, y));
        let slot = cache.len() as u16;
        let (left, top) =
            (slot % SLOTS_IN_A_ROW * SLOT, self.font.slots[1] + slot / SLOTS_IN_A_ROW * SLOT);
        self.texture.update_part(
            &image,
            left.into(),
            top.into(),
            image.width.into(),
            image.height.into(),
        );
        *cache.entry(character).or_insert([left, top, image.width, image.height])
    }
}

/// Neighbours share the pixel of outline between them. Unifont has its spacing built in.
fn advance(region: Region, zoom: i32) -> i32 {
    (i32::from(region[2]) - if region[3] == SLOT { 2 } else { 1 }) * zoom
}
