//! Public queries on an arena's entities.

use super::traits::{Curse, Fuse};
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
    /// Whether the action key throws a bomb that they stand on or face.
    pub can_throw: bool,
    /// Whether their bombs wait for the action key.
    pub has_remote: bool,
    /// Whether their flames go through crates.
    pub pierces: bool,
    /// Whether they will survive one hit.
    pub has_shield: bool,
    /// Whether a second press lays the rest of their bombs in a row.
    pub lays_lines: bool,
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
        let (layer, walk) = (self.traits.bomb_layer?, self.traits.grid_walk?);
        Some(BomberStats {
            bombs: layer.bombs,
            range: layer.range,
            speed: walk.step_time.speed_level(),
            can_kick: layer.can_kick,
            can_throw: layer.can_throw,
            has_remote: layer.has_remote,
            pierces: layer.pierces,
            has_shield: self.traits.arena_life?.has_spare_shield,
            lays_lines: layer.lays_lines,
        })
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

#[doc(hidden)]
impl Entity {
    /// For a player in an arena, the curse that they carry, and its ticks left.
    pub fn curse(&self) -> Option<(Curse, u32)> {
        let cursable = self.traits.cursable?;
        Some((cursable.curse?, cursable.left.0.into()))
    }

    /// Whether it is a bomb that its owner can set off.
    pub fn is_remote_bomb(&self) -> bool {
        self.traits.fuse.is_some_and(Fuse::awaits_signal)
    }

    /// Whether it is a bomb whose flame goes through crates.
    pub fn is_piercing_bomb(&self) -> bool {
        self.traits.fuse.is_some_and(|fuse| fuse.pierces)
    }

    /// For a thrown bomb, the cell that it left and how much of its flight is over, from 0 to 1. Its
    /// own cell is where it lands.
    pub fn flight(&self) -> Option<(Cell, f64)> {
        let fuse = self.traits.fuse.filter(|fuse| fuse.is_airborne())?;
        let ((right, down), cells) = (self.facing().step(), i32::from(fuse.thrown_cells));
        let left = f64::from(fuse.flight.0) / f64::from(Fuse::FLIGHT_TIME.0);
        Some((self.cell().offset(-cells * right, -cells * down), (1.0 - left).max(0.0)))
    }

    pub(crate) fn is_airborne(&self) -> bool {
        self.traits.fuse.is_some_and(Fuse::is_airborne)
    }

    /// The curse that acts on a player in the next tick.
    pub(crate) fn active_curse(&self) -> Option<Curse> {
        self.traits.cursable?.active()
    }

    /// The fuse of a bomb that this player lays now.
    pub(crate) fn next_fuse(&self) -> Option<Fuse> {
        Some(self.traits.bomb_layer?.fuse(self.active_curse()))
    }
}

impl Entities {
    /// The flame that burns in a cell.
    pub(crate) fn flame_in(&self, cell: Cell) -> Option<Flame> {
        self.find(EntityId::of_flame(cell)).filter(|it| it.body.is_alive())?.flame()
    }
}
