//! Puts doors into the collision map, and finds those that could trap a player.

use std::collections::{BTreeMap, VecDeque};

use super::objects::{Objects, Placed};
use crate::core::{Cell, Facing, Kind, Rect, Size};
use crate::formats::warnings::Warnings;
use crate::level::{Behavior, Checkpoint, Layer, Slot, Spawn, Tile, TileMap};

/// The two cells that a door fills, the upper one first.
pub(super) fn door_cells(door: Placed) -> [Cell; 2] {
    let cell = Rect::new(door.position, Size::CELL).middle().cell();
    [cell.offset(0, -1), cell]
}

/// Fills each door's cells, and removes from `objects` the doors that have no room.
pub(super) fn paint_doors(
    objects: &mut Objects,
    map: &mut TileMap,
    layers: &mut [Layer],
    tiles: &[Tile],
    warnings: &mut Warnings,
) {
    let is_replaced = |behavior: Behavior| !behavior.is_passive();
    let mut paint = |door: Placed| {
        let cells @ [_, foot] = door_cells(door);
        let mut warn = |cause: &str| {
            let message = || format!("the door at cell ({}, {}) {cause}", foot.x, foot.y);
            warnings.count(cause, None, || door.node.warning(message()));
        };
        if map.index(foot).is_none() {
            warn("is outside the level; it is left out");
            return false;
        }
        if cells.iter().any(|&cell| map.behavior(cell) == Behavior::ClosedDoor) {
            warn("overlaps another door; it is left out");
            return false;
        }
        if cells.iter().any(|&cell| is_replaced(map.behavior(cell))) {
            warn("is in a wall or another tile, and replaces it; clear its cell and the one above");
        }
        for index in cells.map(|cell| map.index(cell)).into_iter().flatten() {
            map.cells[index] = Behavior::ClosedDoor;
            for slot in layers.iter_mut().map(|layer| &mut layer.cells[index]) {
                if slot.index().is_some_and(|tile| is_replaced(tiles[tile].behavior)) {
                    *slot = Slot::EMPTY;
                }
            }
        }
        true
    };
    objects.creatures.retain(|&(kind, placed): &(Kind, Placed)| !kind.is_door() || paint(placed));
}

/// Gives a way out to each door that leads into a room with no checkpoint and no goal. Rooms are
/// visited outward from the start, so that the way out of each leads back.
pub(super) fn find_ways_out(
    map: &TileMap,
    spawns: &mut [Spawn],
    checkpoints: &[Checkpoint],
    goal: Option<Rect>,
) {
    let doors = spawns.iter().enumerate().filter(|(_, spawn)| spawn.kind.is_door());
    let doors =
        BTreeMap::from_iter(doors.map(|(index, it)| (it.position.cell().offset(0, 1), index)));
    if doors.is_empty() {
        return;
    }
    let mut rooms = Rooms { map, is_seen: vec![false; map.cells.len()] };
    let safe_areas = checkpoints.iter().map(|it| it.area).chain(goal);
    let safe_rooms = Vec::from_iter(safe_areas.map(|area| rooms.flood(area.cells())));
    for mut sides in safe_rooms {
        while let Some((cell, inward)) = sides.pop_front() {
            let Some(&index) = doors.get(&cell).or(doors.get(&cell.offset(0, 1))) else { continue };
            let door = &mut spawns[index];
            let beyond = [0, 1].map(|down| door.position.cell().offset(0, down).towards(inward));
            if door.way_out.is_none() && !beyond.iter().any(|&cell| rooms.has_seen(cell)) {
                door.way_out = Some(inward.opposite());
                sides.extend(rooms.flood(beyond));
                // Another door may stand directly behind this one.
                sides.extend(beyond.map(|cell| (cell, inward)));
            }
        }
    }
}

/// The open cells that have been visited.
struct Rooms<'a> {
    map: &'a TileMap,
    is_seen: Vec<bool>,
}

impl Rooms<'_> {
    fn has_seen(&self, cell: Cell) -> bool {
        self.map.index(cell).is_some_and(|index| self.is_seen[index])
    }

    /// Visits the new cells that these connect to. Returns each door's cell that is beside one of
    /// them, with the direction into the door.
    fn flood(&mut self, from: impl IntoIterator<Item = Cell>) -> VecDeque<(Cell, Facing)> {
        let (map, mut frontier, mut doors) = (self.map, VecDeque::from_iter(from), VecDeque::new());
        while let Some(cell) = frontier.pop_front() {
            if let Some(index) =
                map.index(cell).filter(|&it| !self.is_seen[it] && !map.is_solid(cell))
            {
                self.is_seen[index] = true;
                frontier.extend(Facing::ALL.map(|direction| cell.towards(direction)));
                let sides = [Facing::Left, Facing::Right].map(|it| (cell.towards(it), it));
                doors.extend(
                    sides.into_iter().filter(|it| map.behavior(it.0) == Behavior::ClosedDoor),
                );
            }
        }
        doors
    }
}
