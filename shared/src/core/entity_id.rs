//! Entity ids and kinds. An id is computed from a seat, a spawn or a cell and never taken from a
//! counter, so a predicting client gives a new entity the same id as the server does.

use std::fmt;

use super::{Cell, SeatId, field};

/// An entity's id in its world. A player's id is their seat's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntityId(pub(crate) u32);

/// A type of entity, such as `player` or `walker`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Kind(
    /// An index into the list of recipes.
    pub(crate) u8,
);

/// The most creatures that a level can place.
pub(crate) const MAX_CREATURES: usize = 10_000;
/// The largest width or height of an arena, in cells.
pub(crate) const MAX_ARENA_SIDE: i32 = 64;
/// The most bombs that one player can have in an arena at once.
pub(crate) const MAX_BOMBS: u8 = 8;

const FIRST_CREATURE: u32 = SeatId::MAX as u32 + 1;
const FIRST_PROJECTILE: u32 = 1 << 14;
/// How many projectiles one entity can have in the air.
const PROJECTILES_EACH: u32 = 2;
const FIRST_BOMB: u32 = FIRST_PROJECTILE * (1 + PROJECTILES_EACH);
const BOMBS_EACH: u32 = MAX_BOMBS as u32;
const ARENA_CELLS: u32 = MAX_ARENA_SIDE.pow(2) as u32;
const FIRST_PICKUP: u32 = FIRST_BOMB + FIRST_CREATURE * BOMBS_EACH;
const FIRST_FLAME: u32 = FIRST_PICKUP + ARENA_CELLS;
const FIRST_BOSS_SHOT: u32 = FIRST_FLAME + ARENA_CELLS;
const BOSS_SHOTS_EACH: u32 = 8;
const END_OF_BOSS_SHOTS: u32 = FIRST_BOSS_SHOT + FIRST_PROJECTILE * BOSS_SHOTS_EACH;
const _: () = assert!(FIRST_CREATURE + MAX_CREATURES as u32 <= FIRST_PROJECTILE);

impl EntityId {
    /// No entity has this id.
    pub(crate) const NOBODY: EntityId = EntityId(0);

    /// The number, as the JSON protocol gives it.
    pub fn number(self) -> u32 {
        self.0
    }

    /// The seat that controls this entity, if it is a player.
    pub fn seat(self) -> Option<SeatId> {
        SeatId::new(self.0.try_into().ok()?)
    }

    /// The id of the creature with this index in a level's spawns.
    pub(crate) fn of_spawn(index: usize) -> EntityId {
        EntityId(FIRST_CREATURE + index as u32)
    }

    pub(crate) fn spawn_index(self) -> usize {
        self.0.wrapping_sub(FIRST_CREATURE) as usize
    }

    /// The ids that this entity's projectiles may have.
    pub(crate) fn projectile_ids(self) -> impl Iterator<Item = EntityId> {
        let first = FIRST_PROJECTILE + self.0 % FIRST_PROJECTILE * PROJECTILES_EACH;
        (first..first + PROJECTILES_EACH).map(EntityId)
    }

    /// The ids that this boss's shots may have.
    pub(crate) fn boss_shot_ids(self) -> impl Iterator<Item = EntityId> {
        let first = FIRST_BOSS_SHOT + self.0 % FIRST_PROJECTILE * BOSS_SHOTS_EACH;
        (first..first + BOSS_SHOTS_EACH).map(EntityId)
    }

    /// The ids that this player's bombs or traps may have.
    pub(crate) fn bomb_ids(self) -> impl Iterator<Item = EntityId> {
        let first = FIRST_BOMB + self.0 % FIRST_CREATURE * BOMBS_EACH;
        (first..first + BOMBS_EACH).map(EntityId)
    }

    pub(crate) fn of_pickup(cell: Cell) -> EntityId {
        EntityId(FIRST_PICKUP + arena_cell_index(cell))
    }

    pub(crate) fn of_flame(cell: Cell) -> EntityId {
        EntityId(FIRST_FLAME + arena_cell_index(cell))
    }

    /// Who threw or laid this, if it is a projectile, a bomb or a trap.
    pub fn thrower(self) -> Option<EntityId> {
        match self.0 {
            FIRST_PROJECTILE..FIRST_BOMB => {
                Some(EntityId((self.0 - FIRST_PROJECTILE) / PROJECTILES_EACH))
            }
            FIRST_BOMB..FIRST_PICKUP => Some(EntityId((self.0 - FIRST_BOMB) / BOMBS_EACH)),
            FIRST_BOSS_SHOT..END_OF_BOSS_SHOTS => {
                Some(EntityId((self.0 - FIRST_BOSS_SHOT) / BOSS_SHOTS_EACH))
            }
            _ => None,
        }
    }
}

fn arena_cell_index(cell: Cell) -> u32 {
    (cell.y * MAX_ARENA_SIDE + cell.x) as u32 % ARENA_CELLS
}

field!(EntityId, |id| id.0 as i32, |wire| EntityId(wire as u32));

impl fmt::Display for EntityId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
