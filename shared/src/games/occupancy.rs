//! Records which cells hold a bomb or a body as a tick begins.
//!
//! Every entity on a grid moves against this record and not against the others' moves, so that a
//! low seat number is no advantage.

use super::Entity;
use crate::core::{Cell, EntityId};

#[derive(Default)]
pub(crate) struct Occupancy {
    /// A sliding bomb is in both of the cells that it touches.
    bombs: Vec<(Cell, EntityId)>,
    airborne_bombs: Vec<EntityId>,
    bodies: Vec<Cell>,
}

impl Occupancy {
    pub(crate) fn of(entities: &[Entity]) -> Occupancy {
        let mut occupancy = Occupancy::default();
        for entity in entities.iter().filter(|entity| entity.body.is_alive()) {
            if entity.is_airborne() {
                occupancy.airborne_bombs.push(entity.id);
            } else if entity.traits.fuse.is_some() {
                occupancy.bombs.extend(entity.bounds().cells().map(|cell| (cell, entity.id)));
            } else if entity.traits.grid_walk.is_some() {
                occupancy.bodies.extend(entity.bounds().cells());
            }
        }
        occupancy
    }

    pub(crate) fn bomb_in(&self, cell: Cell) -> Option<EntityId> {
        self.bombs.iter().find(|(at, _)| *at == cell).map(|&(_, bomb)| bomb)
    }

    /// The bomb in a cell, unless it is sliding.
    pub(crate) fn resting_bomb_in(&self, cell: Cell) -> Option<EntityId> {
        self.bomb_in(cell)
            .filter(|&id| self.bombs.iter().filter(|(_, bomb)| *bomb == id).count() == 1)
    }

    pub(crate) fn has_body_in(&self, cell: Cell) -> bool {
        self.bodies.contains(&cell)
    }

    pub(crate) fn bombs_of(&self, owner: EntityId) -> usize {
        let is_lying = |own: &EntityId| self.bombs.iter().any(|(_, bomb)| bomb == own);
        owner.bomb_ids().filter(|own| is_lying(own) || self.airborne_bombs.contains(own)).count()
    }
}
