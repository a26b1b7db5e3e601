//! Entities' numbers. Each follows from the level and the seats, so prediction gives the same ones.

use std::fmt;

use crate::level::{LARGEST_ARENA, MOST_CREATURES};
use crate::traits::Sapper;
use crate::{Cell, SeatId};

/// An entity's number in its world. A player has the number of their seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntityId(pub(crate) u32);

const FIRST_CREATURE: u32 = SeatId::MOST as u32 + 1;
const FIRST_MISSILE: u32 = 1 << 14;
/// How many missiles one entity can have in the air.
const MISSILES_EACH: u32 = 2;
const FIRST_BOMB: u32 = FIRST_MISSILE * (1 + MISSILES_EACH);
const BOMBS_EACH: u32 = Sapper::MOST_BOMBS as u32;
const ARENA_CELLS: u32 = LARGEST_ARENA.pow(2) as u32;
const FIRST_PICKUP: u32 = FIRST_BOMB + FIRST_CREATURE * BOMBS_EACH;
const FIRST_FLAME: u32 = FIRST_PICKUP + ARENA_CELLS;
const _: () = assert!(FIRST_CREATURE + MOST_CREATURES as u32 <= FIRST_MISSILE);

impl EntityId {
    /// The number, as the JSON protocol gives it.
    pub fn number(self) -> u32 {
        self.0
    }

    /// The seat that steers this entity, if it is a player.
    pub fn seat(self) -> Option<SeatId> {
        SeatId::new(self.0.try_into().ok()?)
    }

    /// The id of the creature with this place among a level's spawns.
    pub(crate) fn of_spawn(index: usize) -> EntityId {
        EntityId(FIRST_CREATURE + index as u32)
    }

    pub(crate) fn spawn_index(self) -> usize {
        self.0.wrapping_sub(FIRST_CREATURE) as usize
    }

    /// The ids that this entity's missiles may have.
    pub(crate) fn missiles(self) -> impl Iterator<Item = EntityId> {
        let first = FIRST_MISSILE + self.0 % FIRST_MISSILE * MISSILES_EACH;
        (first..first + MISSILES_EACH).map(EntityId)
    }

    /// The ids that this player's bombs may have.
    pub(crate) fn bombs(self) -> impl Iterator<Item = EntityId> {
        let first = FIRST_BOMB + self.0 % FIRST_CREATURE * BOMBS_EACH;
        (first..first + BOMBS_EACH).map(EntityId)
    }

    pub(crate) fn of_pickup(cell: Cell) -> EntityId {
        EntityId(FIRST_PICKUP + place_in_arena(cell))
    }

    pub(crate) fn of_flame(cell: Cell) -> EntityId {
        EntityId(FIRST_FLAME + place_in_arena(cell))
    }

    /// Who threw or laid this, if it is a missile or a bomb.
    pub fn thrower(self) -> Option<EntityId> {
        match self.0 {
            FIRST_MISSILE..FIRST_BOMB => Some(EntityId((self.0 - FIRST_MISSILE) / MISSILES_EACH)),
            FIRST_BOMB..FIRST_PICKUP => Some(EntityId((self.0 - FIRST_BOMB) / BOMBS_EACH)),
            _ => None,
        }
    }
}

fn place_in_arena(cell: Cell) -> u32 {
    (cell.y * LARGEST_ARENA + cell.x) as u32 % ARENA_CELLS
}

impl fmt::Display for EntityId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
