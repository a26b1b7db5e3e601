//! The font: the glyphs in the atlas, and their metrics.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use macroquad::texture::{Image, Texture2D};

use super::atlas::{ATLAS_SIZE, Atlas, Packer};
use super::canvas::INK;
use super::unifont::{self, Bitmap};
use crate::assets::Region;

/// The height of a line, in font pixels.
pub(crate) const LINE_HEIGHT: i32 = 11;
/// The size of an atlas slot for a Unifont glyph and its outline.
const SLOT_SIZE: u16 = 18;
const SLOTS_PER_ROW: u16 = ATLAS_SIZE / SLOT_SIZE;
const SLOT_ROWS: u16 = 16;
pub(super) const SLOTS_HEIGHT: u16 = SLOT_SIZE * SLOT_ROWS;

/// Unifont has twice the resolution of our own font, so it is drawn at half the zoom.
fn unifont_zoom(zoom: i32) -> i32 {
    (zoom / 2).max(1)
}

fn unifont_glyph(character: char) -> Option<Bitmap> {
    unifont::glyph(character).or_else(|| unifont::glyph(char::REPLACEMENT_CHARACTER))
}

/// Measures text without a window, in screen pixels. The default has only Unifont's glyphs.
#[derive(Clone, Default)]
pub(crate) struct FontMetrics {
    ascii: Rc<HashMap<char, Region>>,
}

impl FontMetrics {
    pub(crate) fn width(&self, text: &str, zoom: i32) -> i32 {
        text.chars().map(|character| self.advance(character, zoom)).sum::<i32>() + zoom
    }

    /// Breaks text into lines no wider than `width`, between words where it can, and otherwise after
    /// the punctuation of a link.
    pub(crate) fn wrap(&self, text: &str, width: i32, zoom: i32) -> Vec<String> {
        #[cfg(test)]
        super::text_log::wrapped(text, width, zoom);
        let mut lines = vec![String::new()];
        for character in text.chars() {
            let line = lines.last_mut().expect("there is always a line");
            line.push(character);
            if character != ' ' && self.width(line, zoom) > width {
                let fitting = &line[..line.len() - character.len_utf8()];
                let gap = fitting.rfind(' ').or_else(|| fitting.rfind(['/', ':', '.']));
                let rest = line.split_off(gap.map_or(fitting.len(), |gap| gap + 1));
                line.truncate(line.trim_end().len());
                lines.push(rest);
            }
        }
        lines
    }

    /// Our own glyphs overlap by one pixel of outline. Unifont's widths include their spacing.
    pub(super) fn advance(&self, character: char, zoom: i32) -> i32 {
        match self.ascii.get(&character) {
            Some(&[_, _, width, _]) => (i32::from(width) - 1) * zoom,
            None => {
                unifont_glyph(character).map_or(0, |it| i32::from(it.width)) * unifont_zoom(zoom)
            }
        }
    }
}

pub(super) struct Glyph {
    pub(super) region: Region,
    pub(super) zoom: i32,
    /// How far below the top of the line to draw it, in screen pixels.
    pub(super) drop: i32,
}

pub(crate) struct Font {
    pub(crate) metrics: FontMetrics,
    /// A glyph is added when it is first drawn. The cache is emptied when its slots run out.
    unifont_cache: RefCell<HashMap<char, Region>>,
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
        let metrics = FontMetrics { ascii: Rc::new(glyphs.collect()) };
        let slots = packer.reserve(ATLAS_SIZE, SLOTS_HEIGHT).unwrap_or_default();
        Font { metrics, unifont_cache: RefCell::default(), slots }
    }

    /// Returns a character's glyph, and uploads it to `texture` if it is not there yet.
    pub(super) fn glyph(&self, character: char, zoom: i32, texture: &Texture2D) -> Glyph {
        if let Some(&region) = self.metrics.ascii.get(&character) {
            return Glyph { region, zoom, drop: 0 };
        }
        // The baseline is 8 pixels down in our font and 15 in Unifont, outlines included.
        let drop = 8 * zoom - 15 * unifont_zoom(zoom);
        Glyph { region: self.unifont_region(character, texture), zoom: unifont_zoom(zoom), drop }
    }

    fn unifont_region(&self, character: char, texture: &Texture2D) -> Region {
        let mut cache = self.unifont_cache.borrow_mut();
        if let Some(&region) = cache.get(&character) {
            return region;
        }
        let Some(glyph) = unifont_glyph(character) else { return Region::default() };
        if cache.len() == usize::from(SLOTS_PER_ROW * SLOT_ROWS) {
            cache.clear();
        }
        // Narrow glyphs are made bold to match our own font. Full-width ones are too dense for that.
        let is_set = |x: u16, y: u16| glyph.is_set(x, y);
        let is_bold = |x: u16, y: u16| glyph.width == 8 && is_set(x + 1, y);
        let image = outlined(glyph.width, 16, |x, y| is_set(x, y) || is_bold(x, y));
        let slot = cache.len() as u16;
        let left = slot % SLOTS_PER_ROW * SLOT_SIZE;
        let top = self.slots[1] + slot / SLOTS_PER_ROW * SLOT_SIZE;
        texture.update_part(
            &image,
            left.into(),
            top.into(),
            image.width.into(),
            image.height.into(),
        );
        *cache.entry(character).or_insert([left, top, image.width, image.height])
    }
}

/// Builds a white glyph with a dark outline one pixel wide.
fn outlined(width: u16, height: u16, is_set: impl Fn(u16, u16) -> bool) -> Image {
    let is_ink = |x: u16, y: u16| {
        (1..=width).contains(&x) && (1..=height).contains(&y) && is_set(x - 1, y - 1)
    };
    let pixel = |x: u16, y: u16| {
        if is_ink(x, y) {
            [255; 4]
        } else if (0..9).any(|n| is_ink((x + n % 3).wrapping_sub(1), (y + n / 3).wrapping_sub(1))) {
            INK.into()
        } else {
            [0; 4]
        }
    };
    let bytes =
        (0..height + 2).flat_map(|y| (0..width + 2).flat_map(move |x| pixel(x, y))).collect();
    Image { bytes, width: width + 2, height: height + 2 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_that_is_too_long_for_a_line_is_not_broken_inside_a_number() {
        let lines = FontMetrics::default().wrap("Join http://192.168.1.20:7660", 22 * 8, 1);
        assert_eq!(lines, ["Join", "http://192.168.1.20:", "7660"]);
    }
}
