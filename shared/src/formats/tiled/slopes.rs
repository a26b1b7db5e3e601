//! Matches sloped outlines to our slopes, and turns a behaviour with its tile.

use std::ops::Range;

use super::geometry::{Area, Vertex};
use crate::core::{Cell, Facing};
use crate::level::{Behavior, Flip, Slope};

/// An outline is measured at these fractions of a cell's width.
const SAMPLES: [f32; 2] = [0.25, 0.75];
/// A height may be off by this fraction of a cell, which is less than half of the difference
/// between any two of our shapes.
const TOLERANCE: f32 = 0.1;

/// How an outline fills one cell along a vertical line, in fractions of the cell.
#[derive(Clone, Copy, Default)]
struct Fill {
    covered: f32,
    /// The height of the highest covered point.
    height: f32,
}

/// The cells of an outline.
#[derive(Default)]
pub(super) struct Traced {
    pub(super) areas: Vec<(Area, Behavior)>,
    /// Whether some cell matched none of our shapes, and was rounded to ground or to nothing.
    pub(super) is_rounded: bool,
}

impl Traced {
    /// Adds the cells inside a polygon, or those under a line of two points, within `bounds`.
    pub(super) fn add(&mut self, outline: &[Vertex], bounds: Area) {
        let rows = bounds.first.y..bounds.first.y + bounds.height;
        for x in bounds.first.x..bounds.first.x + bounds.width {
            let [left, right] = SAMPLES.map(|at| column(outline, x as f32 + at, rows.clone()));
            let behavior = |(left, right): (Fill, Fill)| {
                shape([left, right]).unwrap_or_else(|| {
                    self.is_rounded = true;
                    let is_solid = outline.len() == 2 || left.covered + right.covered >= 1.0;
                    if is_solid { Behavior::Ground } else { Behavior::Scenery }
                })
            };
            let (cells, mut y) =
                (Vec::from_iter(left.into_iter().zip(right).map(behavior)), rows.start);
            for run in cells.chunk_by(Behavior::eq) {
                let area = Area { first: Cell { x, y }, width: 1, height: run.len() as i32 };
                self.areas.extend((run[0] != Behavior::Scenery).then_some((area, run[0])));
                y += area.height;
            }
        }
    }
}

/// Returns how an outline fills each of these rows at `x`, by the even-odd rule.
fn column(outline: &[Vertex], x: f32, rows: Range<i32>) -> Vec<Fill> {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let crossings = edges.filter(|(a, b)| (a.0 <= x) != (b.0 <= x));
    let mut crossings =
        Vec::from_iter(crossings.map(|(a, b)| a.1 + (b.1 - a.1) * (x - a.0) / (b.0 - a.0)));
    crossings.sort_by(f32::total_cmp);
    let mut fills = vec![Fill::default(); rows.len()];
    for pair in crossings.chunks_exact(2) {
        // A line is the surface of the cell that it runs through.
        let (top, bottom) = (
            pair[0],
            if outline.len() == 2 { (pair[0] + TOLERANCE).floor() + 1.0 } else { pair[1] },
        );
        for y in (top.floor() as i32).max(rows.start)..(bottom.ceil() as i32).min(rows.end) {
            let (fill, floor) = (&mut fills[(y - rows.start) as usize], (y + 1) as f32);
            let top = top.max(y as f32);
            fill.covered += bottom.min(floor) - top;
            fill.height = fill.height.max(floor - top);
        }
    }
    fills
}

/// Returns the slope, the ground or the scenery that fills a cell in this way.
fn shape(fills: [Fill; 2]) -> Option<Behavior> {
    let matches = |slope: Slope| {
        fills.iter().zip(SAMPLES).all(|(fill, at)| {
            let height = (slope.left as f32 + (slope.right - slope.left) as f32 * at) / 16.0;
            (fill.covered - height).abs() <= TOLERANCE
                && (height == 0.0 || (fill.height - height).abs() <= TOLERANCE)
        })
    };
    let level = [(Behavior::Scenery, 0), (Behavior::Ground, 16)]
        .map(|(it, top)| (it, Slope { left: top, right: top }));
    let sloped = Behavior::paintable().filter_map(|it| Some((it, it.slope()?)));
    level.into_iter().chain(sloped).find(|&(_, slope)| matches(slope)).map(|(behavior, _)| behavior)
}

/// Returns the slope or the ground that a tile's collision polygon is, once it is flipped. The
/// polygon is in fractions of the tile.
pub(super) fn of_tile(polygon: &[Vertex], flip: Flip) -> Option<Behavior> {
    let polygon = Vec::from_iter(polygon.iter().map(|&(x, y)| {
        let (x, y) = if flip.diagonal { (y, x) } else { (x, y) };
        (if flip.horizontal { 1.0 - x } else { x }, if flip.vertical { 1.0 - y } else { y })
    }));
    shape(SAMPLES.map(|x| column(&polygon, x, 0..1)[0])).filter(|it| it.is_floor())
}

/// Returns what a tile does once it is flipped, so that it does what it shows. Returns `None` for a
/// slope that becomes a ceiling or too steep.
pub(super) fn flipped(behavior: Behavior, flip: Flip) -> Option<Behavior> {
    if let Some(Slope { left, right }) = behavior.slope() {
        let [left, right] = [left, right].map(|height| 1.0 - height as f32 / 16.0);
        return of_tile(&[(0.0, left), (1.0, right), (1.0, 1.0), (0.0, 1.0)], flip);
    }
    let Some(direction) = behavior.push() else { return Some(behavior) };
    let step = |direction: Facing| Cell::default().towards(direction);
    let Cell { x, y } = step(direction);
    let (x, y) = if flip.diagonal { (y, x) } else { (x, y) };
    let turned =
        Cell { x: if flip.horizontal { -x } else { x }, y: if flip.vertical { -y } else { y } };
    Behavior::paintable().find(|it| it.push().map(step) == Some(turned))
}
