//! Events on the wire: a number for the deed, whom it is about, and one detail.

use crate::level::TALLEST;
use crate::{Cell, Deed, EntityId, Event, Item};

pub(super) type WireEvent = (u8, u32, u32);

pub(super) fn to_wire(event: &Event) -> WireEvent {
    let (number, detail) = match event.deed {
        Deed::Jumped => (0, 0),
        Deed::Stomped(enemy) => (1, enemy.0),
        Deed::Bounced => (2, 0),
        Deed::TookCoin(cell) => (3, cell_to_wire(cell)),
        Deed::ReachedCheckpoint(checkpoint) => (4, checkpoint.into()),
        Deed::KilledBy(killer) => (5, killer.0),
        Deed::Fell => (6, 0),
        Deed::Respawned => (7, 0),
        Deed::Finished => (8, 0),
        Deed::TookDoor(door) => (9, door.into()),
        Deed::Bumped(cell) => (10, cell_to_wire(cell)),
        Deed::Broke(cell) => (11, cell_to_wire(cell)),
        Deed::Revealed(cell) => (12, cell_to_wire(cell)),
        Deed::TookItem(item) => (13, item as u32),
        Deed::Shrank => (14, 0),
        Deed::Launched(missile) => (15, missile.0),
        Deed::Kicked(shell) => (16, shell.0),
        Deed::Defeated(enemy) => (17, enemy.0),
        Deed::Wounded(boss) => (18, boss.0),
        Deed::Sprang(spring) => (19, spring.0),
        Deed::Swam => (20, 0),
        Deed::Splashed => (21, 0),
        Deed::EnteredPipe => (22, 0),
        Deed::Spiked => (23, 0),
        Deed::Burned => (24, 0),
        Deed::Planted(cell) => (25, cell_to_wire(cell)),
        Deed::Exploded(cell) => (26, cell_to_wire(cell)),
        Deed::BlastedBy(owner) => (27, owner.0),
        Deed::Crushed => (28, 0),
        Deed::Voted(ballot) => (29, ballot.into()),
        Deed::Readied(is_ready) => (30, is_ready.into()),
        Deed::GaveUp => (31, 0),
    };
    (number, event.who.0, detail)
}

/// A deed from a later release gives `None`.
pub(super) fn from_wire((number, who, detail): WireEvent) -> Option<Event> {
    let deed = match number {
        0 => Deed::Jumped,
        1 => Deed::Stomped(EntityId(detail)),
        2 => Deed::Bounced,
        3 => Deed::TookCoin(cell_from_wire(detail)),
        4 => Deed::ReachedCheckpoint(detail as u16),
        5 => Deed::KilledBy(EntityId(detail)),
        6 => Deed::Fell,
        7 => Deed::Respawned,
        8 => Deed::Finished,
        9 => Deed::TookDoor(detail as u16),
        10 => Deed::Bumped(cell_from_wire(detail)),
        11 => Deed::Broke(cell_from_wire(detail)),
        12 => Deed::Revealed(cell_from_wire(detail)),
        13 => Deed::TookItem(*Item::ALL.get(detail as usize)?),
        14 => Deed::Shrank,
        15 => Deed::Launched(EntityId(detail)),
        16 => Deed::Kicked(EntityId(detail)),
        17 => Deed::Defeated(EntityId(detail)),
        18 => Deed::Wounded(EntityId(detail)),
        19 => Deed::Sprang(EntityId(detail)),
        20 => Deed::Swam,
        21 => Deed::Splashed,
        22 => Deed::EnteredPipe,
        23 => Deed::Spiked,
        24 => Deed::Burned,
        25 => Deed::Planted(cell_from_wire(detail)),
        26 => Deed::Exploded(cell_from_wire(detail)),
        27 => Deed::BlastedBy(EntityId(detail)),
        28 => Deed::Crushed,
        29 => Deed::Voted(detail as u8),
        30 => Deed::Readied(detail != 0),
        31 => Deed::GaveUp,
        _ => return None,
    };
    Some(Event { who: EntityId(who), deed })
}

/// Cells are numbered down columns of this height, whatever the level's own, which is their order.
const COLUMN: u32 = 1 << 12;
const _: () = assert!(TALLEST as u32 <= COLUMN);

pub(super) fn cell_to_wire(cell: Cell) -> u32 {
    cell.x as u32 * COLUMN + cell.y as u32
}

pub(super) fn cell_from_wire(number: u32) -> Cell {
    Cell { x: (number / COLUMN) as i32, y: (number % COLUMN) as i32 }
}
