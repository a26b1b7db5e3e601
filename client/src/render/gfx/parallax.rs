//! Parallax backgrounds: the sky, and layers of scenery that scroll more slowly than the level.

use std::collections::HashMap;

use macroquad::color::WHITE;
use macroquad::texture::Image;

use super::atlas::Atlas;
use super::canvas::{Canvas, Flip};
use crate::assets::{Region, looks};

/// The layers from back to front, with the fraction of the camera's movement that each follows.
const LAYERS: [(&str, f64); 3] = [("backdrop-1", 0.1), ("backdrop-2", 0.25), ("backdrop-3", 0.45)];
/// Layers are drawn in vertical strips of this width.
const STRIP_WIDTH: u16 = 16;

/// The backdrop of each look.
///
/// These layers cover the screen more than twice, which is slow with software rendering. To avoid
/// that overdraw, each strip is drawn only from its skyline down to where a nearer layer hides it.
pub(crate) struct Backdrops(HashMap<&'static str, (Option<Region>, Vec<Layer>)>);

struct Layer {
    region: Region,
    scroll_factor: f64,
    strips: Vec<Strip>,
}

struct Strip {
    /// The first row with anything in it.
    skyline: u16,
    /// The first row from which it is opaque to the bottom.
    solid_from: u16,
}

impl Backdrops {
    pub(crate) fn new(atlas: &Atlas, image: &Image) -> Backdrops {
        let backdrop = |look| {
            let layer = |(name, scroll_factor)| {
                let region = atlas.frame(look, name, 0.0).filter(|region| region[2] > 0)?;
                Some(Layer { region, scroll_factor, strips: strips(image, region) })
            };
            (
                look,
                (
                    atlas.frame(look, "backdrop-sky", 0.0),
                    LAYERS.into_iter().filter_map(layer).collect(),
                ),
            )
        };
        Backdrops(looks().map(backdrop).collect())
    }
}

fn strips(image: &Image, [left, top, width, height]: Region) -> Vec<Strip> {
    let strip = |from: u16| {
        let alphas = |y: u16| {
            (from..width.min(from + STRIP_WIDTH))
                .map(move |x| image.get_pixel((left + x).into(), (top + y).into()).a)
        };
        let skyline = (0..height).find(|&y| alphas(y).any(|alpha| alpha > 0.0)).unwrap_or(height);
        let solid_from =
            (0..height).rfind(|&y| alphas(y).any(|alpha| alpha < 1.0)).map_or(0, |y| y + 1);
        Strip { skyline, solid_from }
    };
    (0..width).step_by(STRIP_WIDTH.into()).map(strip).collect()
}

/// Draws a look's backdrop. `scrolled` and `climbed` are the view's offset from the level's bottom
/// left corner, in screen pixels.
pub(crate) fn draw(canvas: &Canvas, look: &str, scrolled: i32, climbed: i32) {
    let (view, (sky, layers)) = (canvas.viewport, &canvas.backdrops.0[look]);
    // Scenery does not have to line up with the tiles, so it keeps a whole zoom.
    let zoom = view.exact_zoom().round() as i32;
    let size_of =
        |[_, _, width, height]: Region| (i32::from(width) * zoom, i32::from(height) * zoom);
    let on_screen = |left: i32, width: i32| {
        left.clamp(0, view.width) as usize..(left + width).clamp(0, view.width) as usize
    };
    // For each column of the screen, the row from which it is hidden by the layers so far.
    let mut hidden_from = vec![view.height; view.width as usize];
    let mut pieces = Vec::new();
    for layer in layers.iter().rev() {
        let ([x, y, full_width, _], (width, height)) = (layer.region, size_of(layer.region));
        let scroll_factor = if canvas.reduced_motion { 0.0 } else { layer.scroll_factor };
        let follow = |distance: i32| (f64::from(distance) * scroll_factor).round() as i32;
        let top = view.height - height + follow(climbed.max(0)) + climbed.min(0);
        for origin in (-follow(scrolled).rem_euclid(width)..view.width).step_by(width as usize) {
            for (from, strip) in (0..).step_by(STRIP_WIDTH.into()).zip(&layer.strips) {
                let (left, strip_width) =
                    (origin + i32::from(from) * zoom, STRIP_WIDTH.min(full_width - from));
                let columns = &mut hidden_from[on_screen(left, i32::from(strip_width) * zoom)];
                let Some(bottom) = columns.iter().max() else { continue };
                let end =
                    ((bottom - top + zoom - 1) / zoom).clamp(0, layer.region[3].into()) as u16;
                let region =
                    [x + from, y + strip.skyline, strip_width, end.saturating_sub(strip.skyline)];
                pieces.push((region, left, top + i32::from(strip.skyline) * zoom));
                let solid = top + i32::from(strip.solid_from) * zoom;
                columns.iter_mut().for_each(|row| *row = solid.min(*row));
            }
        }
    }
    if let Some([x, y, width, rows]) = *sky {
        let open = hidden_from.iter().copied().max().unwrap_or(0).max(0);
        let shown = (open * i32::from(rows) / view.height + 1).min(rows.into());
        let bottom = shown * view.height / i32::from(rows.max(1));
        canvas.stretch(
            [x, y, width, shown as u16],
            [0, 0, view.width, bottom.max(open)],
            Flip::NONE,
            WHITE,
        );
    }
    for (region, left, top) in pieces.into_iter().rev() {
        let (width, height) = size_of(region);
        canvas.stretch(region, [left, top, width, height], Flip::NONE, WHITE);
    }
    // Below the level, where a pit shows it, the scenery goes on in the colour of its lowest row.
    if let Some(&Layer { region: [x, y, _, rows], .. }) = layers.last() {
        let below = [0, view.height + climbed, view.width, -climbed];
        canvas.stretch([x, y + rows.saturating_sub(1), 1, 1], below, Flip::NONE, WHITE);
    }
}
