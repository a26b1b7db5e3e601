//! One layer of a backdrop's scenery.
//!
//! The layers cover the screen more than twice, which is slow with software rendering. To avoid
//! that overdraw, each is cut into vertical strips, and a strip is drawn only from its skyline down to
//! where a nearer layer hides it.

use image::RgbaImage;
use macroquad::color::{Color, WHITE};

use crate::assets::Region;

const STRIP_WIDTH: u16 = 16;

pub(super) struct Layer {
    pub(super) scroll_factor: f64,
    pub(super) base: Picture,
    /// Repeats upwards from the top of the base.
    pub(super) above: Option<Picture>,
}

pub(super) struct Picture {
    pub(super) region: Region,
    strips: Vec<Strip>,
}

struct Strip {
    /// The first row with anything in it.
    skyline: u16,
    /// The first row from which it is opaque to the bottom.
    solid_from: u16,
}

/// A sprite to draw. Those that follow the camera less are drawn first.
pub(super) struct Piece {
    pub(super) scroll_factor: f64,
    pub(super) region: Region,
    pub(super) corner: (i32, i32),
    pub(super) tint: Color,
}

impl Picture {
    /// Returns `None` for an empty region.
    pub(super) fn new(image: &RgbaImage, region: Region) -> Option<Picture> {
        (region[2] > 0 && region[3] > 0).then(|| Picture { region, strips: strips(image, region) })
    }
}

fn strips(image: &RgbaImage, [left, top, width, height]: Region) -> Vec<Strip> {
    let strip = |from: u16| {
        let alphas = |y: u16| {
            (from..width.min(from + STRIP_WIDTH))
                .map(move |x| image[(u32::from(left + x), u32::from(top + y))][3])
        };
        let skyline = (0..height).find(|&y| alphas(y).any(|alpha| alpha > 0)).unwrap_or(height);
        let solid_from =
            (0..height).rfind(|&y| alphas(y).any(|alpha| alpha < 255)).map_or(0, |y| y + 1);
        Strip { skyline, solid_from }
    };
    (0..width).step_by(STRIP_WIDTH.into()).map(strip).collect()
}

impl Layer {
    /// Adds the strips that nearer layers do not hide, and records what this one hides. It is
    /// moved left by `shift` and stands on `bottom`, in screen pixels.
    pub(super) fn add_visible_strips(
        &self,
        shift: i32,
        bottom: i32,
        zoom: i32,
        hidden_from: &mut [i32],
        pieces: &mut Vec<Piece>,
    ) {
        let screen_width = hidden_from.len() as i32;
        let mut top = bottom;
        for (index, picture) in
            [&self.base].into_iter().chain(self.above.iter().cycle()).enumerate()
        {
            if top <= 0 {
                break;
            }
            let [x, y, full_width, rows] = picture.region;
            let width = i32::from(full_width) * zoom;
            top -= i32::from(rows) * zoom;
            for origin in (-shift.rem_euclid(width)..screen_width).step_by(width as usize) {
                for (from, strip) in (0..).step_by(STRIP_WIDTH.into()).zip(&picture.strips) {
                    let (left, strip_width) =
                        (origin + i32::from(from) * zoom, STRIP_WIDTH.min(full_width - from));
                    let [first, last] = [left, left + i32::from(strip_width) * zoom]
                        .map(|column| column.clamp(0, screen_width) as usize);
                    let columns = &mut hidden_from[first..last];
                    let Some(hidden) = columns.iter().max() else { continue };
                    let end = ((hidden - top + zoom - 1) / zoom).clamp(0, rows.into()) as u16;
                    if end > strip.skyline {
                        pieces.push(Piece {
                            scroll_factor: self.scroll_factor,
                            region: [x + from, y + strip.skyline, strip_width, end - strip.skyline],
                            corner: (left, top + i32::from(strip.skyline) * zoom),
                            tint: WHITE,
                        });
                    }
                    if index == 0 {
                        let solid = top + i32::from(strip.solid_from) * zoom;
                        columns.iter_mut().for_each(|row| *row = solid.min(*row));
                    }
                }
            }
        }
    }
}
