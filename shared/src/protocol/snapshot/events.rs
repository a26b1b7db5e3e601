//! The wire format of an event: a number for its kind, the entity that it is about, and one detail.

use crate::core::{Cell, EntityId, Event, EventKind, Item, RaceItem};
use crate::level::MAX_HEIGHT;

pub(super) type WireEvent = (u8, u32, u32);

/// Generates both directions from one table, so that they cannot disagree.
macro_rules! wire_events {
    ($($number:literal => $kind:ident $(($name:ident: $type:ty))?,)*) => {
        pub(super) fn to_wire(event: &Event) -> WireEvent {
            match event.deed {
                $(EventKind::$kind $(($name))? => {
                    ($number, event.who.0, Detail::encode(($($name)?)))
                })*
            }
        }

        /// Returns `None` for a kind of event or an item from a later release.
        pub(super) fn from_wire((number, who, detail): WireEvent) -> Option<Event> {
            let kind = match number {
                $($number => EventKind::$kind $((<$type>::decode(detail)?))?,)*
                _ => return None,
            };
            Some(Event::new(EntityId(who), kind))
        }
    };
}

// The numbers are on the wire, and must never change.
wire_events! {
    0 => Jumped,
    1 => Stomped(enemy: EntityId),
    2 => Bounced,
    3 => TookCoin(cell: Cell),
    4 => ReachedCheckpoint(checkpoint: u16),
    5 => KilledBy(killer: EntityId),
    6 => Fell,
    7 => Respawned,
    8 => Finished,
    9 => TookDoor(door: u16),
    10 => Bumped(cell: Cell),
    11 => Broke(cell: Cell),
    12 => Revealed(cell: Cell),
    13 => TookItem(item: Item),
    14 => Shrank,
    15 => Launched(projectile: EntityId),
    16 => Kicked(shell: EntityId),
    17 => Defeated(enemy: EntityId),
    18 => Wounded(boss: EntityId),
    19 => Sprang(spring: EntityId),
    20 => Swam,
    21 => Splashed,
    22 => EnteredPipe,
    23 => Spiked,
    24 => Burned,
    25 => Planted(cell: Cell),
    26 => Exploded(cell: Cell),
    27 => BlastedBy(owner: EntityId),
    28 => Crushed,
    29 => Voted(ballot: u8),
    30 => Readied(is_ready: bool),
    31 => GaveUp,
    32 => WoundUp,
    33 => Pounded(cell: Cell),
    34 => Slid,
    35 => Cracked(cell: Cell),
    36 => Crumbled(cell: Cell),
    37 => Switched(is_on: bool),
    38 => TookGem(gem: EntityId),
    39 => StompedRival(rival: EntityId),
    40 => Stunned(by: EntityId),
    41 => Blocked,
    42 => GotRaceItem(item: RaceItem),
    43 => UsedRaceItem(item: RaceItem),
    44 => Targeted(by: EntityId),
    45 => Floated,
    46 => Rescued(friend: EntityId),
    47 => PickedUp(objective: EntityId),
    48 => Dropped(objective: EntityId),
    49 => Captured(flag: EntityId),
    50 => Returned,
    51 => Eliminated,
    60 => SetOff(bomb: EntityId),
    61 => CursedBy(carrier: EntityId),
    62 => Teleported(cell: Cell),
    70 => Picked(card: u8),
    71 => Placed(cell: Cell),
    72 => Refused,
    73 => Trapped(by: EntityId),
}

/// The value that a kind of event carries, as one integer.
trait Detail: Sized {
    fn encode(self) -> u32;
    fn decode(wire: u32) -> Option<Self>;
}

macro_rules! detail {
    ($type:ty, |$value:pat_param| $to:expr, |$wire:pat_param| $from:expr) => {
        impl Detail for $type {
            fn encode(self) -> u32 {
                let $value = self;
                $to
            }

            fn decode($wire: u32) -> Option<$type> {
                $from
            }
        }
    };
}

detail!((), |()| 0, |_| Some(()));
detail!(bool, |truth| truth.into(), |wire| Some(wire != 0));
detail!(u8, |number| number.into(), |wire| Some(wire as u8));
detail!(u16, |number| number.into(), |wire| Some(wire as u16));
detail!(EntityId, |id| id.0, |wire| Some(EntityId(wire)));
detail!(Cell, |cell| cell_to_wire(cell), |wire| Some(cell_from_wire(wire)));
detail!(Item, |item| item as u32, |wire| Item::ALL.get(wire as usize).copied());
detail!(RaceItem, |item| item as u32, |wire| RaceItem::ALL.get(wire as usize).copied());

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
