//! Draws a switchback: two corridors, one over the other, in a cliff or a keep.

use super::canvas::{Canvas, Layer, Tile};
use super::coins;
use super::random::Random;
use super::stretch::Stretch;
use super::themes::{Look, Roof};
use crate::core::Cell;
use crate::editing::{Area, Object};
use crate::level::Behavior::{Coin, Ground, Platform, SlopeDown, SlopeUp, Spikes};

/// The rows from the lower corridor's floor to the top.
pub(super) const HEIGHT: i32 = 17;
const SHAFT_WIDTH: i32 = 5;

/// Draws over level ground, and returns the width. `foot` is where a player stands in its first column.
/// The lower corridor opens to the left if it `climbs`, and otherwise to the right.
pub(super) fn draw(
    canvas: &mut Canvas,
    foot: Cell,
    climbs: bool,
    Stretch { motif, difficulty, .. }: &Stretch,
    look: &Look,
    random: &mut Random,
) -> i32 {
    let (is_built, is_indoors) = (look.is_built(), look.roof == Roof::Solid);
    // An open one is two ledges on a cliff. Any other has a wall at its face.
    let is_open = !is_built && !is_indoors && random.percent(12);
    let face = if is_open { 0 } else { random.within(if is_indoors { 5..=8 } else { 2..=6 }) };
    let width = random.within(if is_open { 20..=30 } else { 30..=48 });
    // These count columns in from the face, and rows up from the foot.
    let cell = |x: i32, up: i32| foot.offset(if climbs { x } else { width - 1 - x }, -up);
    let area = |x: i32, up: i32, columns: i32, rows: i32| {
        Area::spanning(cell(x, up), cell(x + columns - 1, up + rows - 1)).cells()
    };
    let hollow = |canvas: &mut Canvas, cell: Cell| {
        canvas.erase(Layer::Course, cell);
        if !is_open {
            canvas.put(cell, &Tile::scenery("wall"));
        }
    };
    // The wall rises as a tower, so that its top does not look like a short cut. Indoors it meets the roof.
    let tower = if is_indoors { 9 } else { random.pick(&[2, 2, 3, 5, 8]) };
    for x in 0..width {
        let worn = if is_built || is_indoors { 0 } else { (2 - x).max(0) };
        canvas.fill(area(x, 0, 1, HEIGHT - worn + if x < face { tower } else { 0 }), Ground);
    }
    let mound = face + SHAFT_WIDTH + random.within(2..=5);
    for up in 0..if is_built { 0 } else { random.within(0..=4).min((width - mound - 5) / 2) } {
        let ends = [mound + up, width - 1 - up].map(|x| cell(x, HEIGHT + up));
        canvas.fill(Area::spanning(ends[0], ends[1]).cells(), Ground);
        canvas.put(ends[0].min(ends[1]), &SlopeUp.into());
        canvas.put(ends[0].max(ends[1]), &SlopeDown.into());
    }
    let middle = random.within(8..=9);
    // Each shaft's top platform is on the side that leads on.
    let storeys = [(0..middle, 0, width - SHAFT_WIDTH, 0), (middle..HEIGHT, face, face, 3)];
    for (rows, mut x, shaft, mut side) in storeys {
        let (floor, height) = (rows.start, rows.end - rows.start);
        while x < width {
            let columns = random.within(4..=9).min(width - x);
            let roof = if is_built { 2 } else { random.within(2..=height - 5) };
            area(x, floor, columns, height - roof).for_each(|it| hollow(canvas, it));
            if x > face + SHAFT_WIDTH && x + columns < width - SHAFT_WIDTH {
                let (left, half) = (cell(x, floor).min(cell(x + columns - 1, floor)), columns / 2);
                if random.percent(25) {
                    canvas.fill(area(x + 1, floor, columns - 2, 1), Ground);
                } else {
                    if columns > 4 && random.percent(12 * (i32::from(difficulty.level) - 1)) {
                        canvas.put(left.offset(half, 0), &Spikes.into());
                    } else {
                        motif.put(canvas, left, columns, Some(height - roof));
                    }
                    if columns > 4 && random.percent(55) {
                        let arc = coins::arc(left.offset(half - 2, -1), 5);
                        canvas.fill(arc.into_iter(), Coin);
                    }
                }
            }
            x += columns;
        }
        area(shaft, floor, SHAFT_WIDTH, height).for_each(|it| hollow(canvas, it));
        for up in rows.rev().step_by(3) {
            canvas.fill(area(shaft + side, up, 2, 1), Platform);
            canvas.put(cell(shaft + side, up + 1), &Coin.into());
            side = 3 - side;
        }
    }
    let gem = cell(width - 2, middle + 2);
    canvas.objects.insert(gem, Object::new("gem", gem));
    width
}
