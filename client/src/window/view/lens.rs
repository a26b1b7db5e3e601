//! The canvas as seen through the camera: from places in the level to places on screen.

use macroquad::input::mouse_position;
use macroquad::window::screen_dpi_scale;
use stompede_shared::{Cell, Level, Rect};

use super::canvas::{Area, Canvas, INK};
use crate::Figure;

/// More than a level can place, and a fifth of what a server can send.
const MAX_FIGURES: usize = 12_000;

pub(in crate::window) struct Lens<'a> {
    pub(super) canvas: &'a Canvas,
    pub(super) origin: (i32, i32),
}

impl Lens<'_> {
    /// Where a point, in level pixels, is on screen.
    pub(super) fn at(&self, x: f64, y: f64) -> (i32, i32) {
        let view = self.canvas.viewport;
        (view.scale(x) - self.origin.0, view.scale(y) - self.origin.1)
    }

    pub(super) fn area(&self, rect: Rect) -> Area {
        let (left, top) = self.at(rect.left.pixels(), rect.top.pixels());
        let (right, bottom) = self.at(rect.right.pixels(), rect.bottom.pixels());
        [left, top, right - left, bottom - top]
    }

    /// Whether a sprite that stands at this point, in level pixels, could show.
    pub(super) fn shows(&self, (x, y): (f64, f64)) -> bool {
        let ((x, y), view) = (self.at(x, y), self.canvas.viewport);
        let margin = 48 * view.zoom;
        (-margin..view.width + margin).contains(&x) && (-margin..view.height + margin).contains(&y)
    }

    /// The figures that could show. Players come first, so they are never left out.
    pub(super) fn showing<'f>(&self, figures: &'f [Figure]) -> impl Iterator<Item = &'f Figure> {
        figures.iter().filter(|figure| self.shows(figure.feet())).take(MAX_FIGURES)
    }

    /// The mouse, in level pixels.
    pub(in crate::window) fn mouse(&self) -> (f64, f64) {
        let in_level = |logical: f32, origin: i32| {
            (f64::from(logical * screen_dpi_scale()) + f64::from(origin))
                / f64::from(self.canvas.viewport.zoom)
        };
        (in_level(mouse_position().0, self.origin.0), in_level(mouse_position().1, self.origin.1))
    }

    /// Every cell that shows, with its top left corner on screen.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Cell, (i32, i32))> {
        let ((left, top), view) = (self.origin, self.canvas.viewport);
        let side = 16 * view.zoom;
        let showing = move |from: i32, length: i32| {
            from.div_euclid(side)..(from + length - 1).div_euclid(side) + 1
        };
        showing(top, view.height).flat_map(move |y| {
            showing(left, view.width)
                .map(move |x| (Cell { x, y }, (x * side - left, y * side - top)))
        })
    }

    /// How far the bottom of the view is above the bottom of the level, in screen pixels.
    pub(super) fn height_above_floor(&self, level: &Level) -> i32 {
        self.at(0.0, f64::from(level.height()) * 16.0).1 - self.canvas.viewport.height
    }

    /// Darkens the sides of a view that is wider than its level, where there are walls.
    pub(super) fn shade_beyond(&self, level: &Level) {
        let view = self.canvas.viewport;
        let (left, right) = (self.at(0.0, 0.0).0, self.at(f64::from(level.width()) * 16.0, 0.0).0);
        self.canvas.fill([0, 0, left, view.height], INK);
        self.canvas.fill([right, 0, view.width - right, view.height], INK);
    }
}
