//! Adds to a landmark's roofs and ledges, so that its outline differs from level to level.

use super::canvas::{Layer, Tile};
use super::pieces::Piece;
use super::random::Random;
use super::themes::Look;
use crate::core::Cell;
use crate::level::Behavior::{Ground, SlopeDown, SlopeUp};

/// The level columns that are left at each end of a roof, for a landing or a run-up.
const MARGIN: i32 = 1;
/// A roof is at least this many rows above the lower end of its piece.
const MIN_HEIGHT: i32 = 5;
const TOWER_WIDTH: i32 = 4;

/// Puts a mound, which can be walked over, or a tower, which is scenery, on each bare and level top.
pub(super) fn vary(piece: &mut Piece, look: &Look, random: &mut Random) {
    let tops = Vec::from_iter((0..piece.area.width()).map(|x| (x, bare_top(piece, x))));
    for run in tops.chunk_by(|a, b| a.1 == b.1) {
        let ((x, Some(y)), room) = (run[0], run.len() as i32 - 2 * MARGIN) else { continue };
        if room < TOWER_WIDTH || random.percent(20) {
            continue;
        }
        let width = if look.is_built() { TOWER_WIDTH } else { random.within(room / 2 + 2..=room) };
        let foot = Cell { x: x + MARGIN + random.within(0..=room - width), y: y - 1 };
        let height = random.within(3..=8).min(if look.is_built() { 8 } else { (width - 1) / 2 });
        for (right, up) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            let tile = match look.is_built() {
                true if up == height - 1 => Tile::scenery("castle-top"),
                true if right == 1 && up % 3 == 1 => Tile::scenery("castle-window"),
                true => Tile::scenery("castle-wall"),
                false if right < up || right > width - 1 - up => continue,
                false if right == up => SlopeUp.into(),
                false if right == width - 1 - up => SlopeDown.into(),
                false => Ground.into(),
            };
            piece.canvas.put(foot.offset(right, -up), &tile);
        }
        // Ground in the top row would count as a roof.
        piece.area.first.y = piece.area.first.y.min(foot.y - height - 3);
    }
}

/// The row of a column's highest ground, if that is high and has nothing above it.
fn bare_top(Piece { canvas, area, entry, exit }: &Piece, x: i32) -> Option<i32> {
    let layers = [Layer::Course, Layer::Scenery, Layer::Cover, Layer::Water, Layer::BackWall];
    let is_taken = |cell: &Cell| {
        canvas.objects.contains_key(cell) || layers.iter().any(|&it| canvas.has(it, *cell))
    };
    let top = (area.first.y..area.end.y).map(|y| Cell { x, y }).find(is_taken)?;
    (canvas.is_ground(top) && top.y <= entry.y.max(exit.y) - MIN_HEIGHT).then_some(top.y)
}
