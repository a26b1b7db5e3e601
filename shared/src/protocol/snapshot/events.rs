//! The wire format of an event: a number for its kind, the entity that it is about, and one detail.

use crate::core::{Cell, EntityId, Event, EventKind, Item, RaceItem};
use crate::level::MAX_HEIGHT;

pub(super) type WireEvent = (u8, u32, u32);

pub(super) fn to_wire(event: &Event) -> WireEvent {
    let (number, detail) = match event.deed {
        EventKind::Jumped => (0, 0),
        EventKind::Stomped(enemy) => (1, enemy.0),
        EventKind::Bounced => (2, 0),
        EventKind::TookCoin(cell) => (3, cell_to_wire(cell)),
        EventKind::ReachedCheckpoint(checkpoint) => (4, checkpoint.into()),
        EventKind::KilledBy(killer) => (5, killer.0),
        EventKind::Fell => (6, 0),
        EventKind::Respawned => (7, 0),
        EventKind::Finished => (8, 0),
        EventKind::TookDoor(door) => (9, door.into()),
        EventKind::Bumped(cell) => (10, cell_to_wire(cell)),
        EventKind::Broke(cell) => (11, cell_to_wire(cell)),
        EventKind::Revealed(cell) => (12, cell_to_wire(cell)),
        EventKind::TookItem(item) => (13, item as u32),
        EventKind::Shrank => (14, 0),
        EventKind::Launched(missile) => (15, missile.0),
        EventKind::Kicked(shell) => (16, shell.0),
        EventKind::Defeated(enemy) => (17, enemy.0),
        EventKind::Wounded(boss) => (18, boss.0),
        EventKind::Sprang(spring) => (19, spring.0),
        EventKind::Swam => (20, 0),
        EventKind::Splashed => (21, 0),
        EventKind::EnteredPipe => (22, 0),
        EventKind::Spiked => (23, 0),
        EventKind::Burned => (24, 0),
        EventKind::Planted(cell) => (25, cell_to_wire(cell)),
        EventKind::Exploded(cell) => (26, cell_to_wire(cell)),
        EventKind::BlastedBy(owner) => (27, owner.0),
        EventKind::Crushed => (28, 0),
        EventKind::Voted(ballot) => (29, ballot.into()),
        EventKind::Readied(is_ready) => (30, is_ready.into()),
        EventKind::GaveUp => (31, 0),
        EventKind::WoundUp => (32, 0),
        EventKind::Pounded(cell) => (33, cell_to_wire(cell)),
        EventKind::Slid => (34, 0),
        EventKind::Cracked(cell) => (35, cell_to_wire(cell)),
        EventKind::Crumbled(cell) => (36, cell_to_wire(cell)),
        EventKind::Switched(is_on) => (37, is_on.into()),
        EventKind::TookGem(gem) => (38, gem.0),
        EventKind::StompedRival(rival) => (39, rival.0),
        EventKind::Stunned(by) => (40, by.0),
        EventKind::Blocked => (41, 0),
        EventKind::GotRaceItem(item) => (42, item as u32),
        EventKind::UsedRaceItem(item) => (43, item as u32),
        EventKind::Targeted(by) => (44, by.0),
        EventKind::Floated => (45, 0),
        EventKind::Rescued(friend) => (46, friend.0),
        EventKind::PickedUp(objective) => (47, objective.0),
        EventKind::Dropped(objective) => (48, objective.0),
        EventKind::Captured(flag) => (49, flag.0),
        EventKind::Returned => (50, 0),
        EventKind::Eliminated => (51, 0),
        EventKind::SetOff(bomb) => (60, bomb.0),
        EventKind::CursedBy(carrier) => (61, carrier.0),
        EventKind::Teleported(cell) => (62, cell_to_wire(cell)),
        EventKind::Picked(card) => (70, card.into()),
        EventKind::Placed(cell) => (71, cell_to_wire(cell)),
        EventKind::Refused => (72, 0),
        EventKind::Trapped(by) => (73, by.0),
    };
    (number, event.who.0, detail)
}

/// Returns `None` for a kind of event from a later release.
pub(super) fn from_wire((number, who, detail): WireEvent) -> Option<Event> {
    let kind = match number {
        0 => EventKind::Jumped,
        1 => EventKind::Stomped(EntityId(detail)),
        2 => EventKind::Bounced,
        3 => EventKind::TookCoin(cell_from_wire(detail)),
        4 => EventKind::ReachedCheckpoint(detail as u16),
        5 => EventKind::KilledBy(EntityId(detail)),
        6 => EventKind::Fell,
        7 => EventKind::Respawned,
        8 => EventKind::Finished,
        9 => EventKind::TookDoor(detail as u16),
        10 => EventKind::Bumped(cell_from_wire(detail)),
        11 => EventKind::Broke(cell_from_wire(detail)),
        12 => EventKind::Revealed(cell_from_wire(detail)),
        13 => EventKind::TookItem(*Item::ALL.get(detail as usize)?),
        14 => EventKind::Shrank,
        15 => EventKind::Launched(EntityId(detail)),
        16 => EventKind::Kicked(EntityId(detail)),
        17 => EventKind::Defeated(EntityId(detail)),
        18 => EventKind::Wounded(EntityId(detail)),
        19 => EventKind::Sprang(EntityId(detail)),
        20 => EventKind::Swam,
        21 => EventKind::Splashed,
        22 => EventKind::EnteredPipe,
        23 => EventKind::Spiked,
        24 => EventKind::Burned,
        25 => EventKind::Planted(cell_from_wire(detail)),
        26 => EventKind::Exploded(cell_from_wire(detail)),
        27 => EventKind::BlastedBy(EntityId(detail)),
        28 => EventKind::Crushed,
        29 => EventKind::Voted(detail as u8),
        30 => EventKind::Readied(detail != 0),
        31 => EventKind::GaveUp,
        32 => EventKind::WoundUp,
        33 => EventKind::Pounded(cell_from_wire(detail)),
        34 => EventKind::Slid,
        35 => EventKind::Cracked(cell_from_wire(detail)),
        36 => EventKind::Crumbled(cell_from_wire(detail)),
        37 => EventKind::Switched(detail != 0),
        38 => EventKind::TookGem(EntityId(detail)),
        39 => EventKind::StompedRival(EntityId(detail)),
        40 => EventKind::Stunned(EntityId(detail)),
        41 => EventKind::Blocked,
        42 => EventKind::GotRaceItem(*RaceItem::ALL.get(detail as usize)?),
        43 => EventKind::UsedRaceItem(*RaceItem::ALL.get(detail as usize)?),
        44 => EventKind::Targeted(EntityId(detail)),
        45 => EventKind::Floated,
        46 => EventKind::Rescued(EntityId(detail)),
        47 => EventKind::PickedUp(EntityId(detail)),
        48 => EventKind::Dropped(EntityId(detail)),
        49 => EventKind::Captured(EntityId(detail)),
        50 => EventKind::Returned,
        51 => EventKind::Eliminated,
        60 => EventKind::SetOff(EntityId(detail)),
        61 => EventKind::CursedBy(EntityId(detail)),
        62 => EventKind::Teleported(cell_from_wire(detail)),
        70 => EventKind::Picked(detail as u8),
        71 => EventKind::Placed(cell_from_wire(detail)),
        72 => EventKind::Refused,
        73 => EventKind::Trapped(EntityId(detail)),
        _ => return None,
    };
    Some(Event { who: EntityId(who), deed: kind })
}

/// Cells are numbered down columns of this height, whatever the level's height. The numbers then
/// sort in the same order as the cells.
const COLUMN_HEIGHT: u32 = 1 << 12;
const _: () = assert!(MAX_HEIGHT as u32 <= COLUMN_HEIGHT);

pub(super) fn cell_to_wire(cell: Cell) -> u32 {
    cell.x as u32 * COLUMN_HEIGHT + cell.y as u32
}

pub(super) fn cell_from_wire(number: u32) -> Cell {
    Cell { x: (number / COLUMN_HEIGHT) as i32, y: (number % COLUMN_HEIGHT) as i32 }
}
