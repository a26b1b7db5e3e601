//! What can be asked of an entity in an arena.

use super::Life;
use crate::{Cell, Entity, EntityId, Facing, Item};

/// What a player in an arena has collected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kit {
    /// How many of their bombs can lie in the arena at once.
    pub bombs: u8,
    /// The cells that each arm of a flame covers.
    pub range: u8,
    /// From 1.
    pub speed: u8,
    /// Whether walking into a bomb sends it sliding.
    pub can_kick: bool,
}

/// One cell of an explosion.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flame {
    /// Whose bomb it came from.
    pub owner: EntityId,
    /// How far it has burnt down, from 0 to just under 1.
    pub spent: f64,
    /// Whether it is a crate that burns. The crate is gone when the flame is.
    pub is_crate: bool,
    pub(crate) links: u8,
}

impl Flame {
    /// Whether it goes on into the next cell that way.
    pub fn joins(self, way: Facing) -> bool {
        self.links & 1 << way as u8 != 0
    }
}

impl Entity {
    /// The cell that it counts as being in: that of its middle, and halfway, the one ahead.
    pub fn cell(&self) -> Cell {
        self.body.cell()
    }

    /// For a player in an arena, what they have collected.
    pub fn kit(&self) -> Option<Kit> {
        let (sapper, walk) = (self.traits.sapper?, self.traits.grid_walk?);
        let (bombs, range, can_kick) = (sapper.bombs, sapper.range, sapper.can_kick);
        Some(Kit { bombs, range, speed: walk.pace.rank(), can_kick })
    }

    /// For a bomb, the ticks until it explodes.
    pub fn fuse(&self) -> Option<u32> {
        self.traits.fuse.map(|fuse| fuse.left.0.into())
    }

    /// For a bomb, the cells that each arm of its flame covers.
    pub fn blast_range(&self) -> Option<u8> {
        self.traits.fuse.map(|fuse| fuse.range)
    }

    /// What it is like, if it is a flame.
    pub fn flame(&self) -> Option<Flame> {
        self.traits.blaze.map(|blaze| blaze.flame())
    }

    /// What it gives, if it is a power-up that lies in an arena.
    pub fn pickup(&self) -> Option<Item> {
        self.traits.pickup.map(|pickup| pickup.item)
    }

    /// Whether it is a dead player who goes round the arena's rim.
    pub fn is_haunting(&self) -> bool {
        self.body.life == Life::Haunting
    }

    /// For a dead player in an arena: the owner of the bomb, or the monster. Walls are nobody.
    pub fn killer(&self) -> Option<EntityId> {
        self.traits.haunt?.killer
    }
}
