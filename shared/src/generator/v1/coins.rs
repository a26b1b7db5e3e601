//! Varies a piece's coins: thins its arcs, traces some jumps and slopes, and fills its secret.

use super::canvas::{Canvas, Layer};
use super::pieces::Piece;
use super::random::Random;
use crate::core::Cell;
use crate::editing::{Area, Object};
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
    let is_inside = |arc: &[Cell]| arc.iter().all(|it| (0..area.end.x).contains(&it.x));
    let (traces_jumps, traces_slopes) = (random.percent(65), random.percent(45));
    for floor in floors {
        let (is_on_the_way, canvas) = (piece.is_near_an_end(floor.y - 1), &mut piece.canvas);
        if let Some(arc) = jump_from(canvas, floor).filter(|it| traces_jumps && is_inside(it)) {
            add(canvas, &arc);
        } else if traces_slopes
            && matches!(canvas.behavior(floor), SlopeUp | SlopeDown | SlopeUp2 | SlopeDown1)
        {
            add(canvas, &[floor.offset(0, -2)]);
        } else if is_on_the_way && random.percent(15) {
            // A hop over level ground is only for where there is nothing else to collect.
            let width = random.pick(&[5, 7, 7, 9]);
            let mut near =
                Area::spanning(floor.offset(-3, -6), floor.offset(width + 2, -1)).cells();
            if (0..width).all(|it| is_floor(canvas, floor.offset(it, 0)))
                && near.all(|it| !matches!(canvas.behavior(it), Coin | Prize | PowerPrize))
            {
                add(canvas, &arc(floor.offset(0, -2), width));
            }
        }
    }
}

/// Spreads out or removes each arc or slanting line that has a coin in every column.
pub(super) fn thin(Piece { canvas, area, .. }: &mut Piece, random: &mut Random) {
    for first in cells(canvas) {
        let next = |cell: &Cell| {
            [0, -1, 1]
                .map(|down| cell.offset(1, down))
                .into_iter()
                .find(|&it| canvas.behavior(it) == Coin)
        };
        let line = Vec::from_iter(std::iter::successors(Some(first), next));
        if canvas.behavior(first) != Coin || line.len() < 3 || line.iter().all(|it| it.y == first.y)
        {
            continue;
        }
        let peak = line.iter().fold(first.y, |peak, it| peak.min(it.y));
        let (ends, width) = (first.y.min(line[line.len() - 1].y), line.len() as i32);
        let is_arc = peak < ends;
        let removed = line.iter().skip(usize::from(!is_arc)).step_by(if is_arc { 1 } else { 2 });
        removed.for_each(|&it| canvas.erase(Layer::Course, it));
        if is_arc && first.x > 0 && first.x + width < area.end.x && random.percent(65) {
            // It is no higher than it was drawn, so that it stays in reach.
            let columns = (width + 1) | 1;
            let start = Cell { x: first.x - width % 2, y: ends.max(peak + (columns - 1) / 3) };
            add(canvas, &arc(start, columns));
        }
    }
}

/// Adds coins behind a piece's cover: to every cell, to some in a pattern, or to none.
pub(super) fn fill_secret(canvas: &mut Canvas, random: &mut Random) {
    let Some(step) = random.pick(&[None, Some(1), Some(2), Some(3)]) else { return };
    let hidden = canvas.tiles(Layer::Cover).map(|(cell, _)| cell);
    let free =
        Vec::from_iter(hidden.filter(|&it| is_free(canvas, it) && (it.x + it.y) % step == 0));
    canvas.fill(free.into_iter(), Coin);
}

/// Makes a gem of the highest coin.
pub(super) fn turn_one_into_gem(canvas: &mut Canvas) {
    let cell = cells(canvas).into_iter().min_by_key(|it| (it.y, it.x));
    let cell = cell.expect("a landmark has a gem or a coin");
    canvas.erase(Layer::Course, cell);
    canvas.objects.insert(cell, Object::new("gem", cell));
}

fn cells(canvas: &Canvas) -> Vec<Cell> {
    canvas
        .tiles(Layer::Course)
        .filter(|(_, it)| it.behavior == Coin)
        .map(|(cell, _)| cell)
        .collect()
}

fn is_free(canvas: &Canvas, cell: Cell) -> bool {
    !canvas.has(Layer::Course, cell) && !canvas.objects.contains_key(&cell)
}

/// Every second cell of a jump from `first` to the same height. `columns` is odd.
pub(super) fn arc(first: Cell, columns: i32) -> Vec<Cell> {
    let height = |right: i32| right.min(columns - 1 - right).min((columns - 1) / 3);
    (0..columns).step_by(2).map(|right| first.offset(right, -height(right))).collect()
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
    is_gap.then(|| arc(edge.offset(-(gap % 2), row), (gap + 3) | 1))
}

/// Adds all of the coins, or none.
fn add(canvas: &mut Canvas, cells: &[Cell]) {
    let fits = |&cell: &Cell| {
        let mut near = Area::spanning(cell.offset(-SPACING, -2), cell.offset(SPACING, 2)).cells();
        let is_in_sight = !canvas.has(Layer::Cover, cell) && !canvas.has(Layer::Water, cell);
        is_in_sight
            && is_free(canvas, cell)
            && !canvas.has(Layer::Course, cell.offset(0, 1))
            && near.all(|it| canvas.behavior(it) != Coin)
    };
    if cells.iter().all(fits) {
        canvas.fill(cells.iter().copied(), Coin);
    }
}
