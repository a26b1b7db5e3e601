//! Traces a piece's jumps and slopes with coins, where it has none.

use super::canvas::{Canvas, Layer};
use super::pieces::Piece;
use super::random::Random;
use crate::core::Cell;
use crate::editing::Area;
use crate::level::Behavior::{self, *};

/// The widest gap that gets an arc.
const MAX_GAP: i32 = 5;
/// A new line of coins keeps this many columns from any other coin.
const SPACING: i32 = 1;

pub(super) fn trace(piece: &mut Piece, random: &mut Random) {
    let (canvas, area) = (&piece.canvas, piece.area);
    let course = canvas.tiles(Layer::Course).map(|(cell, _)| cell);
    // What is nearer to the top of a piece is a roof.
    let course = course.filter(|&it| it.y >= area.first.y + 5 && is_floor(canvas, it));
    let floors = Vec::from_iter(course);
    for floor in floors {
        let (is_on_the_way, canvas) = (piece.is_near_an_end(floor.y - 1), &mut piece.canvas);
        if let Some(arc) = jump_from(canvas, floor) {
            add(canvas, &arc);
        } else if matches!(canvas.behavior(floor), SlopeUp | SlopeDown | SlopeUp2 | SlopeDown1) {
            add(canvas, &[floor.offset(0, -2)]);
        } else if is_on_the_way && random.percent(20) {
            // A hop over level ground is only for where there is nothing else to collect.
            let (width, step) = random.pick(&[(4, 1), (5, 2), (7, 2), (7, 2)]);
            let mut near =
                Area::spanning(floor.offset(-3, -6), floor.offset(width + 2, -1)).cells();
            if (0..width).all(|it| is_floor(canvas, floor.offset(it, 0)))
                && near.all(|it| !matches!(canvas.behavior(it), Coin | Prize | PowerPrize))
            {
                add(
                    canvas,
                    &Vec::from_iter(arc(floor.offset(0, -2), width).into_iter().step_by(step)),
                );
            }
        }
    }
}

/// The cells of a jump that begins at `first`, and ends at the same height.
pub(super) fn arc(first: Cell, columns: i32) -> Vec<Cell> {
    let height = |right: i32| right.min(columns - 1 - right).min((columns - 1) / 3);
    (0..columns).map(|right| first.offset(right, -height(right))).collect()
}

fn is_footing(behavior: Behavior) -> bool {
    let is_slope =
        matches!(behavior, SlopeUp | SlopeDown | SlopeUp1 | SlopeUp2 | SlopeDown1 | SlopeDown2);
    is_slope || matches!(behavior, Ground | Platform | Ice | Crumble | ConveyorLeft | ConveyorRight)
}

/// Whether a player can stand on it with room to jump.
fn is_floor(canvas: &Canvas, cell: Cell) -> bool {
    let is_open = |up: i32| matches!(canvas.behavior(cell.offset(0, -up)), Scenery | Coin);
    is_footing(canvas.behavior(cell)) && (1..=4).all(is_open)
}

/// The arc from a floor's right edge to the next floor, if that is near and about as high.
fn jump_from(canvas: &Canvas, edge: Cell) -> Option<Vec<Cell>> {
    let landing = |right| (-1..=1).find(|&down| is_floor(canvas, edge.offset(right, down)));
    let (right, down) = (1..=MAX_GAP + 1).find_map(|it| Some((it, landing(it)?)))?;
    let (gap, row) = (right - 1, down.min(0) - 2);
    // A floor that only passes under blocks is no gap.
    let is_gap = gap >= 2 && !is_footing(canvas.behavior(edge.offset(1, 0)));
    is_gap.then(|| arc(edge.offset(0, row), gap + 2))
}

/// Adds all of the coins, or none.
fn add(canvas: &mut Canvas, cells: &[Cell]) {
    let fits = |&cell: &Cell| {
        let mut near = Area::spanning(cell.offset(-SPACING, -2), cell.offset(SPACING, 2)).cells();
        let is_free = |it| !canvas.has(Layer::Course, it) && !canvas.objects.contains_key(&it);
        let is_in_sight = !canvas.has(Layer::Cover, cell) && !canvas.has(Layer::Water, cell);
        is_in_sight
            && is_free(cell)
            && !canvas.has(Layer::Course, cell.offset(0, 1))
            && near.all(|it| canvas.behavior(it) != Coin)
    };
    if cells.iter().all(fits) {
        canvas.fill(cells.iter().copied(), Coin);
    }
}
