//! Finds the gems, crowns and flags that players cannot get to.
//!
//! Its flood fill overestimates the players, so it can miss one, but reports no false one.

use std::collections::VecDeque;

use super::flood_fill::{
    ASSISTED_RISE, SPRING_RISE, all_cells, cells_near, fill_through_doors, is_passable,
    rise_available,
};
use super::grid::Grid;
use crate::core::{Cell, Kind, Point, Rect};
use crate::level::{Damage, Level, PipeDestination, Spawn, TileMap};

/// The rise in cells off a friend who holds down.
const SPRINGBOARD_RISE: u8 = 7;
/// No jump covers more cells across than this, and one more for each cell that it falls.
const MAX_JUMP_LENGTH: u8 = 13;

/// The cells that a player can still go up and across before they need a foothold.
#[derive(Clone, Copy)]
struct Jump {
    rise: u8,
    length: u8,
}

/// Returns a warning for each gem that is out of reach even with a friend's help, and for each crown
/// or flag that is out of reach from any of the starts.
pub fn reach_warnings(level: &Level) -> Vec<String> {
    let (mut warnings, starts) =
        (Vec::new(), level.checkpoints.iter().map(|it| cell_of(it.position)));
    let place = |it: &Spawn| {
        let Cell { x, y } = it.position.cell();
        format!("the {} at cell ({x}, {y})", it.kind.name())
    };
    let mut gems = Vec::from_iter(level.spawns.iter().filter(|it| it.kind.is_gem()));
    if !gems.is_empty() {
        let returns = level.passages.doors.iter().filter_map(|door| door.back_at).map(cell_of);
        let (entrances, rises) = (starts.clone().chain(returns), rises(level, true));
        let reached = fill_through_doors(level, |map| fill(map, level, &rises, entrances.clone()));
        gems.retain(|gem| !is_touched(gem, &reached));
    }
    warnings.extend(gems.into_iter().map(|gem| {
        format!(
            "{} cannot be reached, even with a second player's help; add a way to it",
            place(gem)
        )
    }));
    let mut objectives = Vec::from_iter(level.spawns.iter().filter(|it| it.kind.is_objective()));
    if objectives.is_empty() {
        return warnings;
    }
    let rises = rises(level, false);
    for start in starts {
        let reached = fill_through_doors(level, |map| fill(map, level, &rises, [start]));
        warnings.extend(objectives.extract_if(.., |it| !is_touched(it, &reached)).map(|it| {
            let Cell { x, y } = start;
            format!("{} cannot be reached from the start at ({x}, {y}); add a way to it", place(it))
        }));
    }
    warnings
}

fn cell_of(player: Point) -> Cell {
    Rect::new(player, Kind::PLAYER.size()).middle().cell()
}

/// A player's head reaches into the cell above the highest one that their feet do.
fn is_touched(spawn: &Spawn, reached: &Grid<bool>) -> bool {
    let mut cells = Rect::new(spawn.position, spawn.kind.size()).cells();
    cells.any(|cell| reached.at(cell) || reached.at(cell.offset(0, 1)))
}

/// Adds bounces off enemies, their shots and a friend to [`rise_available`].
fn rises(level: &Level, has_friend: bool) -> Grid<u8> {
    let (map, mut rises) = (&level.map, rise_available(level));
    for cell in all_cells(map).filter(|_| has_friend) {
        if rises.at(cell) > 0 {
            rises.set(cell, rises.at(cell).max(SPRINGBOARD_RISE));
        }
    }
    for spawn in level.spawns.iter().filter(|it| !it.kind.is_inert()) {
        let row = spawn.position.cell().y;
        let shots = (0..map.width).map(|x| Cell { x, y: row }).filter(|_| spawn.kind.shoots());
        for cell in cells_near(spawn).chain(shots) {
            rises.set(cell, rises.at(cell).max(ASSISTED_RISE));
        }
    }
    rises
}

/// Marks every cell that a player could pass through.
fn fill(
    map: &TileMap,
    level: &Level,
    rises: &Grid<u8>,
    entrances: impl IntoIterator<Item = Cell>,
) -> Grid<bool> {
    // The longest jump that has reached each cell, for each rise that it had left.
    let mut best = Grid::new(map, [None; SPRING_RISE as usize + 1]);
    let mut reached = Grid::new(map, false);
    let (fall, pipes) = (Jump { rise: 0, length: MAX_JUMP_LENGTH }, &level.passages.pipes);
    let mut open = VecDeque::from_iter(entrances.into_iter().map(|cell| (cell, fall)));
    while let Some((cell, arrival)) = open.pop_front() {
        let kills = matches!(map.behavior(cell).damage(), Some(Damage::Kills(_)));
        if !best.contains(cell) || !is_passable(map, cell) || kills {
            continue;
        }
        let rise = arrival.rise.max(rises.at(cell));
        let length = if rises.at(cell) > 0 { MAX_JUMP_LENGTH } else { arrival.length };
        let mut known = best.at(cell);
        if known[usize::from(rise)..].iter().any(|&it| it >= Some(length)) {
            continue;
        }
        known[usize::from(rise)] = Some(length);
        best.set(cell, known);
        reached.set(cell, true);
        if rise > 0 {
            open.push_back((cell.offset(0, -1), Jump { rise: rise - 1, length }));
        }
        if length > 0 {
            open.extend([-1, 1].map(|x| (cell.offset(x, 0), Jump { rise, length: length - 1 })));
        }
        if !map.behavior(cell.offset(0, 1)).is_one_way() {
            open.push_back((cell.offset(0, 1), Jump { rise: 0, length: length.saturating_add(1) }));
        }
        for pipe in pipes.iter().filter(|pipe| cell_of(pipe.stand) == cell) {
            if let PipeDestination::ToPipe(end) = pipe.leads {
                open.push_back((cell_of(pipes[usize::from(end)].stand), fall));
            }
        }
    }
    reached
}
