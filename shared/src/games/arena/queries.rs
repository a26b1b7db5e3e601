//! Public queries on an arena's entities.

use crate::core::{Cell, EntityId, Facing, Item};
use crate::games::{Entities, Entity};
use crate::physics::Life;

/// What a player in an arena has collected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BomberStats {
    /// How many of their bombs can lie in the arena at once.
    pub bombs: u8,
    /// The cells that each arm of a flame covers.
    pub range: u8,
    /// The speed level, from 1.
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
    /// Whether it continues into the next cell in this direction.
    pub fn joins(self, direction: Facing) -> bool {
        self.links & 1 << direction as u8 != 0
    }
}

impl Entity {
    /// The cell that holds its centre. On the line between two cells, the one that it faces.
    pub fn cell(&self) -> Cell {
        self.body.cell()
    }

    /// For a player in an arena, what they have collected.
    pub fn bomber_stats(&self) -> Option<BomberStats> {
        let (bomb_layer, walk) = (self.traits.bomb_layer?, self.traits.grid_walk?);
        let (bombs, range, can_kick) = (bomb_layer.bombs, bomb_layer.range, bomb_layer.can_kick);
        Some(BomberStats { bombs, range, speed: walk.step_time.speed_level(), can_kick })
    }

    /// For a bomb, the ticks until it explodes.
    pub fn fuse(&self) -> Option<u32> {
        self.traits.fuse.map(|fuse| fuse.left.0.into())
    }

    /// For a bomb, the cells that each arm of its flame covers.
    pub fn blast_range(&self) -> Option<u8> {
        self.traits.fuse.map(|fuse| fuse.range)
    }

    /// Its state, if it is a flame.
    pub fn flame(&self) -> Option<Flame> {
        self.traits.flame_cell.map(|flame_cell| flame_cell.flame())
    }

    /// What it gives, if it is a power-up that lies in an arena.
    pub fn pickup(&self) -> Option<Item> {
        self.traits.pickup.map(|pickup| pickup.item)
    }

    /// Whether it is a dead player who walks on the arena's rim.
    pub fn is_haunting(&self) -> bool {
        self.body.life == Life::OnRim
    }

    /// For a dead player in an arena, the bomb's owner or the monster that killed them. `None` for
    /// the closing walls.
    pub fn killer(&self) -> Option<EntityId> {
        self.traits.arena_life?.killer
    }
}

impl Entities {
    /// The flame that burns in a cell.
    pub(crate) fn flame_in(&self, cell: Cell) -> Option<Flame> {
        self.find(EntityId::of_flame(cell)).filter(|it| it.body.is_alive())?.flame()
    }
}
