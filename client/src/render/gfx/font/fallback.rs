//! Scales Unifont's glyphs, which are 16 pixels high, to our line at any zoom.

use image::{Rgba, RgbaImage, imageops};

use super::glyphs::Marks;
use super::outline::outlined;
use crate::render::gfx::unifont::{self, Bitmap};

const HEIGHT: u32 = 16;
/// At zoom 1, a glyph is reduced to this many pixels, which leaves a row between lines.
const REDUCED: [u32; 2] = [11, 10];
/// How much brighter than its area a reduced stroke is, in percent. It would otherwise be grey.
const GAIN: u32 = 140;

/// The zoom that a picture is made for. Unifont's own pixels are those of zoom 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Size(u32);

impl Size {
    /// Returns the size to use, and the screen pixels to each of its pixels.
    pub(super) fn for_zoom(zoom: i32) -> (Size, i32) {
        match zoom {
            ..=1 => (Size(1), 1),
            // At larger odd zooms, rounding down is not noticed.
            3 | 5 => (Size(zoom as u32), 1),
            _ => (Size(2), zoom / 2),
        }
    }

    /// With the glyph's spacing, and without its outline.
    pub(super) fn width(self, is_wide: bool) -> u32 {
        match (self.0, is_wide) {
            (1, true) => REDUCED[0],
            (1, false) => 8,
            (zoom, true) => 8 * zoom,
            (zoom, false) => 4 * zoom,
        }
    }

    /// How far below the top of the line the outline begins. Narrow glyphs stand on our baseline,
    /// and square ones are centred on our capitals.
    pub(super) fn top(self, is_wide: bool) -> i32 {
        let ink = if is_wide || self.0 == 1 { self.0 / 2 } else { self.0 };
        ink as i32 - self.outline() as i32
    }

    /// One font pixel, as for our own glyphs.
    fn outline(self) -> u32 {
        self.0
    }

    /// The outline is thinner on the left, where it overlaps the glyph before it. Unifont leaves only
    /// one of its own pixels between two glyphs.
    fn left_outline(self) -> u32 {
        (self.0 / 2).max(1)
    }
}

fn bitmap(character: char) -> Option<Bitmap> {
    unifont::glyph(character).or_else(|| unifont::glyph(char::REPLACEMENT_CHARACTER))
}

pub(super) fn is_wide(character: char) -> bool {
    bitmap(character).is_some_and(|it| it.width > 8)
}

/// Arabic and the scripts of South Asia, whose letters touch and have small loops and dots.
fn is_cursive(character: char) -> bool {
    matches!(character, '\u{600}'..='\u{109f}' | '\u{fb50}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

pub(super) fn picture(character: char, marks: Marks, size: Size) -> Option<RgbaImage> {
    let (base, marks) = (bitmap(character)?, marks.map(|it| unifont::glyph(it?)));
    let is_ink = |x: u16, y: u16| {
        let is_marked = |it: &Bitmap| it.is_set((x + it.width / 2).wrapping_sub(base.width / 2), y);
        base.is_set(x, y) || marks.iter().flatten().any(is_marked)
    };
    // Narrow glyphs are made bold to match our own font. The others are too dense for that.
    let is_bold = base.width == 8 && size == Size(2) && !is_cursive(character);
    let points = (0..HEIGHT as u16).flat_map(|y| (0..base.width).map(move |x| (x, y)));
    let ink = points.filter(|&(x, y)| is_ink(x, y) || is_bold && is_ink(x + 1, y));
    let ink = Vec::from_iter(ink.map(|(x, y)| [x, y].map(u32::from)));
    let width = size.width(base.width > 8);
    let image = match size.0 {
        1 => reduced(&ink, base.width.into(), width),
        zoom => enlarged(&ink, zoom, width),
    };
    Some(with_outline(&image, size, is_cursive(character)))
}

fn with_outline(image: &RgbaImage, size: Size, is_cursive: bool) -> RgbaImage {
    let (thickness, left) = (size.outline(), size.left_outline());
    let thick = outlined(image, thickness);
    let mut whole = RgbaImage::new(left + image.width() + thickness, thick.height());
    imageops::replace(&mut whole, &outlined(image, left), 0, (thickness - left).into());
    let without_left = imageops::crop_imm(&thick, thickness, 0, thick.width(), thick.height());
    imageops::replace(&mut whole, &*without_left, left.into(), 0);
    if is_cursive {
        // The outline would cut the stroke that joins the letter to the one on its left.
        for y in (0..image.height()).filter(|&y| image[(0, y)][3] > 0) {
            (0..left).for_each(|x| whole.put_pixel(x, y + thickness, Rgba([0; 4])));
        }
    }
    whole
}

/// Every stroke gets the same thickness, although at an odd zoom their distances are rounded.
fn enlarged(ink: &[[u32; 2]], zoom: u32, width: u32) -> RgbaImage {
    let (mut image, stroke) = (RgbaImage::new(width, HEIGHT * zoom / 2), zoom.div_ceil(2));
    for [x, y] in ink {
        for n in 0..stroke * stroke {
            image.put_pixel(x * zoom / 2 + n % stroke, y * zoom / 2 + n / stroke, Rgba([255; 4]));
        }
    }
    image
}

/// Each pixel is as bright as the part of it that is covered.
fn reduced(ink: &[[u32; 2]], old_width: u32, width: u32) -> RgbaImage {
    let overlap = |old: u32, new: u32, old_side: u32, side: u32| {
        ((old + 1) * side)
            .min((new + 1) * old_side)
            .saturating_sub((old * side).max(new * old_side))
    };
    RgbaImage::from_fn(width, REDUCED[1], |x, y| {
        let covered = ink.iter().map(|&[old_x, old_y]| {
            overlap(old_x, x, old_width, width) * overlap(old_y, y, HEIGHT, REDUCED[1])
        });
        let alpha = covered.sum::<u32>() * 255 * GAIN / 100 / (old_width * HEIGHT);
        Rgba([255, 255, 255, alpha.min(255) as u8])
    })
}
