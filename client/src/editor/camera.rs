//! The editor's camera, which pans and zooms freely over the document.

use stompede_shared::Cell;
use stompede_shared::editing::Area as CellArea;

use super::toolbar::Toolbar;
use crate::geometry::{Area, ScreenPoint};

/// The sides that a cell can have on the screen, in font pixels.
const CELL_SIDES: [i32; 10] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
/// A level is first shown at one of these.
const OPENING_SIDES: [i32; 3] = [8, 12, 16];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Camera {
    /// The point of the document that is at the window's top left corner, in cells.
    corner: [f64; 2],
    /// The side of a cell, in screen pixels.
    pub(super) side: i32,
}

impl Camera {
    /// The camera of a game's pane, whose level begins at the document's cell `first`.
    pub(super) fn of_pane(origin: (i32, i32), side: i32, first: Cell) -> Camera {
        let along = |pixels, cell| f64::from(pixels) / f64::from(side) + f64::from(cell);
        Camera { corner: [along(origin.0, first.x), along(origin.1, first.y)], side }
    }

    /// Shows the whole height of a level in `view` if it can, and its width or else what is around `start`.
    pub(super) fn opening(bounds: CellArea, start: Cell, view: Area, zoom: i32) -> Camera {
        let sides = OPENING_SIDES.map(|it| it * zoom);
        let fitting = sides.into_iter().rfind(|side| side * bounds.height() <= view[3]);
        let mut camera = Camera { corner: [0.0; 2], side: fitting.unwrap_or(sides[1]) };
        camera.show([start.x, start.y].map(f64::from), bounds, view);
        camera
    }

    /// Centres `view` on a point, in cells, but shows at most one cell beyond an edge of the level.
    /// A level that is smaller than the view is centred.
    pub(super) fn show(&mut self, [x, y]: [f64; 2], bounds: CellArea, view: Area) {
        let along = |at: f64, first: i32, end: i32, pixels: i32| {
            let half = f64::from(pixels) / f64::from(self.side) / 2.0;
            let (low, high) = (f64::from(first) + half - 1.0, f64::from(end) - half + 1.0);
            if low < high { at.clamp(low, high) } else { (low + high) / 2.0 }
        };
        let x = along(x, bounds.first.x, bounds.end.x, view[2]);
        let y = along(y, bounds.first.y, bounds.end.y, view[3]);
        self.anchor([x, y], middle(view));
    }

    /// Zooms out until all of `bounds` is in `view`, as far as it can.
    pub(super) fn fit(&mut self, bounds: CellArea, view: Area, zoom: i32) {
        let fits =
            |side: &i32| side * bounds.width() <= view[2] && side * bounds.height() <= view[3];
        let sides = CELL_SIDES.map(|it| it * zoom);
        self.side = sides.into_iter().rfind(fits).unwrap_or(sides[0]);
        self.show(self.point_at(middle(view)), bounds, view);
    }

    /// Puts a point, in cells, at a point of the screen.
    pub(super) fn anchor(&mut self, [x, y]: [f64; 2], at: ScreenPoint) {
        let side = f64::from(self.side);
        self.corner = [x - f64::from(at.0) / side, y - f64::from(at.1) / side];
    }

    /// After the window is resized, keeps the same point in the middle and scales with the buttons.
    pub(super) fn adapt(&mut self, old: &Toolbar, new: &Toolbar) {
        let point = self.point_at(middle(old.view));
        self.side = (self.side * new.zoom / old.zoom.max(1)).max(1);
        self.anchor(point, middle(new.view));
    }

    /// Moves the view by this many screen pixels.
    pub(super) fn pan(&mut self, right: f64, down: f64) {
        let side = f64::from(self.side);
        self.corner = [self.corner[0] + right / side, self.corner[1] + down / side];
    }

    /// Zooms in by `steps`, or out, and keeps what is under `at` there.
    pub(super) fn zoom(&mut self, steps: i32, at: ScreenPoint, zoom: i32) {
        let sides = CELL_SIDES.map(|it| it * zoom).into_iter();
        let next = match steps {
            0 => None,
            1.. => sides.clone().find(|&it| it > self.side),
            _ => sides.clone().rfind(|&it| it < self.side),
        };
        self.set_side(next.unwrap_or(self.side), at, zoom);
    }

    pub(super) fn set_side(&mut self, side: i32, at: ScreenPoint, zoom: i32) {
        let point = self.point_at(at);
        self.side = side.clamp(CELL_SIDES[0] * zoom, CELL_SIDES[CELL_SIDES.len() - 1] * zoom);
        self.anchor(point, at);
    }

    /// Pans just far enough that a cell and a margin of two cells are in `view`.
    pub(super) fn reveal(&mut self, cell: Cell, [left, top, width, height]: Area) {
        let [x, y, side, _] = self.cell_area(cell);
        let beyond = |at: i32, from: i32, length: i32| {
            let margin = (2 * side).min((length - side) / 2);
            (at - from - margin).min(0) + (at + side + margin - from - length).max(0)
        };
        self.pan(beyond(x, left, width).into(), beyond(y, top, height).into());
    }

    /// Keeps a corner of the level in `view`, so that it cannot be scrolled out of sight.
    pub(super) fn stay_near(&mut self, bounds: CellArea, view: Area) {
        let [x, y] = self.point_at(middle(view));
        let along = |at: f64, first: i32, end: i32, pixels: i32| {
            let reach = (f64::from(pixels) / f64::from(self.side) / 2.0 - 2.0).max(0.0);
            (at.clamp(f64::from(first) - reach, f64::from(end) + reach) - at) * f64::from(self.side)
        };
        let right = along(x, bounds.first.x, bounds.end.x, view[2]);
        let down = along(y, bounds.first.y, bounds.end.y, view[3]);
        self.pan(right, down);
    }

    /// In cells.
    pub(super) fn point_at(&self, ScreenPoint(x, y): ScreenPoint) -> [f64; 2] {
        let (origin, side) = (self.origin(), f64::from(self.side));
        [f64::from(x + origin.0) / side, f64::from(y + origin.1) / side]
    }

    pub(super) fn cell_at(&self, point: ScreenPoint) -> Cell {
        let [x, y] = self.point_at(point).map(|it| it.floor() as i32);
        Cell { x, y }
    }

    /// Every cell that is at least partly in an area of the screen.
    pub(super) fn cells_in(&self, [left, top, width, height]: Area) -> CellArea {
        let last = self.cell_at(ScreenPoint(left + width - 1, top + height - 1));
        CellArea { first: self.cell_at(ScreenPoint(left, top)), end: last.offset(1, 1) }
    }

    /// Converts from the document's pixels.
    pub(super) fn to_screen(self, [x, y]: [f64; 2]) -> ScreenPoint {
        let origin = self.origin();
        ScreenPoint(self.scale(x) - origin.0, self.scale(y) - origin.1)
    }

    /// Converts a length from the document's pixels.
    pub(super) fn scale(&self, pixels: f64) -> i32 {
        // The limit is beyond any level, and leaves room for arithmetic without overflow.
        (pixels * f64::from(self.side) / 16.0).round().clamp(-1e8, 1e8) as i32
    }

    pub(super) fn cell_area(&self, cell: Cell) -> Area {
        let ScreenPoint(left, top) =
            self.to_screen([cell.x, cell.y].map(|it| f64::from(it) * 16.0));
        [left, top, self.side, self.side]
    }

    pub(super) fn area(&self, CellArea { first, end }: CellArea) -> Area {
        let ([left, top, ..], [right, bottom, ..]) = (self.cell_area(first), self.cell_area(end));
        [left, top, right - left, bottom - top]
    }

    /// In whole screen pixels, so that tiles meet without seams.
    fn origin(&self) -> (i32, i32) {
        let [x, y] = self.corner.map(|cells| self.scale(cells * 16.0));
        (x, y)
    }
}

pub(super) fn middle([left, top, width, height]: Area) -> ScreenPoint {
    ScreenPoint(left + width / 2, top + height / 2)
}
