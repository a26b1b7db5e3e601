//! Puts doors into the collision map, and finds those that could trap a player.

use std::collections::VecDeque;

use super::objects::{Objects, Placed};
use crate::core::{Cell, Facing, Rect, Size};
use crate::level::{Behavior, Checkpoint, Spawn, TileMap};

/// The two cells that a door fills, the upper one first.
pub(super) fn door_cells(door: Placed) -> [Cell; 2] {
    let cell = Rect::new(door.position, Size::CELL).middle().cell();
    [cell.offset(0, -1), cell]
}

pub(super) fn paint_doors(map: &mut TileMap, objects: &Objects) {
    let doors = objects.creatures.iter().filter(|(kind, _)| kind.is_door());
    for cell in doors.flat_map(|&(_, placed)| door_cells(placed)) {
        if let Some(index) = map.index(cell) {
            map.cells[index] = Behavior::ClosedDoor;
        }
    }
    map.update_flags();
}

/// Gives a way out to each door that leads into a room with no checkpoint and no goal. Rooms are
/// visited outward from the start, so that the way out of each leads back.
pub(super) fn find_ways_out(
    map: &TileMap,
    spawns: &mut [Spawn],
    checkpoints: &[Checkpoint],
    goal: Option<Rect>,
) {
    let mut doors = Vec::from_iter(spawns.iter_mut().filter(|it| it.kind.is_door()));
    if doors.is_empty() {
        return;
    }
    let mut is_seen = vec![false; map.cells.len()];
    let safe_cells = checkpoints.iter().map(|it| it.area).chain(goal).flat_map(Rect::cells);
    flood(map, safe_cells, &mut is_seen);
    loop {
        let entered = doors.iter().enumerate().find_map(|(index, door)| {
            let side = |direction| map.index(door.position.cell().offset(0, 1).towards(direction));
            let leads_out = |out: &Facing| {
                side(*out).is_some_and(|it| is_seen[it])
                    && side(out.opposite()).is_some_and(|it| !is_seen[it])
            };
            Some((index, [Facing::Left, Facing::Right].into_iter().find(leads_out)?))
        });
        let Some((index, out)) = entered else { return };
        let door = doors.swap_remove(index);
        door.way_out = Some(out);
        flood(map, [door.position.cell().offset(0, 1).towards(out.opposite())], &mut is_seen);
    }
}

fn flood(map: &TileMap, from: impl IntoIterator<Item = Cell>, is_seen: &mut [bool]) {
    let mut frontier = VecDeque::from_iter(from);
    while let Some(cell) = frontier.pop_front() {
        if let Some(index) = map.index(cell).filter(|&it| !is_seen[it] && !map.is_solid(cell)) {
            is_seen[index] = true;
            frontier.extend(Facing::ALL.map(|direction| cell.towards(direction)));
        }
    }
}
