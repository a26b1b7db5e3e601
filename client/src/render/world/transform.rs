//! The camera transform, which maps level coordinates to screen coordinates.

use stompede_shared::{Cell, Level, Rect};

use crate::geometry::Area;
use crate::netcode::Figure;
use crate::render::gfx::Canvas;

/// This is more than a level can place, and a fifth of what a server can send.
const MAX_FIGURES: usize = 12_000;

pub(crate) struct CameraTransform<'a> {
    pub(crate) canvas: &'a Canvas,
    pub(crate) origin: (i32, i32),
}

impl CameraTransform<'_> {
    /// Converts a point from level pixels to screen pixels.
    pub(crate) fn to_screen(&self, x: f64, y: f64) -> (i32, i32) {
        let view = self.canvas.viewport;
        (view.scale(x) - self.origin.0, view.scale(y) - self.origin.1)
    }

    pub(crate) fn area(&self, rect: Rect) -> Area {
        let (left, top) = self.to_screen(rect.left.pixels(), rect.top.pixels());
        let (right, bottom) = self.to_screen(rect.right.pixels(), rect.bottom.pixels());
        [left, top, right - left, bottom - top]
    }

    /// Whether a sprite that stands at this point, in level pixels, may be on screen.
    pub(crate) fn is_visible(&self, (x, y): (f64, f64)) -> bool {
        let ((x, y), view) = (self.to_screen(x, y), self.canvas.viewport);
        let margin = 48 * view.zoom;
        (-margin..view.width + margin).contains(&x) && (-margin..view.height + margin).contains(&y)
    }

    /// The figures that may be on screen. Players come first, so the limit never drops them.
    pub(crate) fn visible<'f>(&self, figures: &'f [Figure]) -> impl Iterator<Item = &'f Figure> {
        figures.iter().filter(|figure| self.is_visible(figure.feet())).take(MAX_FIGURES)
    }

    /// Every visible cell, with the screen position of its top left corner.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Cell, (i32, i32))> {
        let ((left, top), view) = (self.origin, self.canvas.viewport);
        let side = view.scale(16.0);
        let visible = move |from: i32, length: i32| {
            from.div_euclid(side)..(from + length - 1).div_euclid(side) + 1
        };
        visible(top, view.height).flat_map(move |y| {
            visible(left, view.width)
                .map(move |x| (Cell { x, y }, (x * side - left, y * side - top)))
        })
    }

    /// How far the bottom of the view is above the bottom of the level, in screen pixels.
    pub(crate) fn height_above_floor(&self, level: &Level) -> i32 {
        self.to_screen(0.0, f64::from(level.height()) * 16.0).1 - self.canvas.viewport.height
    }
}
