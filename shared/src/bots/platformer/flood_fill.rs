//! What the flood fills for traps need to know: the highest jumps, and doors.

use std::collections::BTreeSet;

use super::distance_field::has_special_foothold;
use super::grid::{Grid, all_cells};
use crate::core::Cell;
use crate::level::{Behavior, Level, Spawn, TileMap};

// The maximum rise in cells: from the ground, from anything else but a spring, and from a spring.
pub(super) const JUMP_RISE: u8 = 5;
const ASSISTED_RISE: u8 = 6;
pub(super) const SPRING_RISE: u8 = 9;

/// Repeats a fill, with the doors open whose triggers it has reached, until it opens no more.
pub(super) fn fill_through_doors(
    level: &Level,
    fill: impl Fn(&TileMap) -> Option<Grid<bool>>,
) -> Option<Grid<bool>> {
    let (mut map, mut shut) = (level.map.clone(), Vec::from_iter(doors(level)));
    loop {
        let reached = fill(&map)?;
        let is_reached = |it: &&Spawn| it.kind.is_trigger() && reached.at(it.position.cell());
        let channels =
            BTreeSet::from_iter(level.spawns.iter().filter(is_reached).map(|it| it.group));
        let opens = |door: &mut &Spawn| {
            let inside =
                door.way_out.map(|out| door.position.cell().offset(0, 1).towards(out.opposite()));
            channels.contains(&door.group) || inside.is_some_and(|cell| reached.at(cell))
        };
        let opened = Vec::from_iter(shut.extract_if(.., opens));
        if opened.is_empty() {
            return Some(reached);
        }
        open_doors(&mut map, opened);
    }
}

pub(super) fn doors(level: &Level) -> impl Iterator<Item = &Spawn> {
    level.spawns.iter().filter(|it| it.kind.is_door())
}

pub(super) fn open_doors<'a>(map: &mut TileMap, doors: impl IntoIterator<Item = &'a Spawn>) {
    for cell in doors.into_iter().flat_map(|it| it.bounds().cells()) {
        if let Some(index) = map.index(cell) {
            map.cells[index] = Behavior::Scenery;
        }
    }
}

/// Whether a cell is open, or can be broken or made to crumble.
pub(super) fn is_passable(map: &TileMap, cell: Cell) -> bool {
    !map.is_solid(cell) || map.behavior(cell).is_breakable() || map.behavior(cell).crumbles()
}

/// Returns, for each cell, how many cells a player can rise by pushing off there.
pub(super) fn rise_available(level: &Level) -> Grid<u8> {
    let (map, mut rises) = (&level.map, Grid::new(&level.map, 0));
    for cell in all_cells(map) {
        if map.is_wet(cell) || has_special_foothold(map, cell) || map.is_slope(cell.offset(0, 1)) {
            rises.set(cell, ASSISTED_RISE);
        } else if map.is_standable(cell) {
            rises.set(cell, JUMP_RISE);
        }
    }
    for spawn in level.spawns.iter().filter(|it| it.kind.is_carrier() || it.kind.is_spring()) {
        let rise = if spawn.kind.is_spring() { SPRING_RISE } else { ASSISTED_RISE };
        for cell in cells_near(spawn) {
            rises.set(cell, rise.max(rises.at(cell)));
        }
    }
    rises
}

/// Returns the cells that an entity covers along its path, and those just above.
pub(super) fn cells_near(spawn: &Spawn) -> impl Iterator<Item = Cell> {
    let (body, has_path) = (spawn.bounds(), spawn.kind.follows_path());
    spawn.path_offsets().take(if has_path { usize::MAX } else { 1 }).flat_map(move |(x, y)| {
        body.cells().flat_map(move |cell| [cell.offset(x, y), cell.offset(x, y - 1)])
    })
}
