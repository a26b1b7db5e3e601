//! What a trait can see and do in its entity's part of a tick, besides changing the body.

use crate::collision::{Board, Occupancy, Terrain};
use crate::entities::Body;
use crate::level::Spawn;
use crate::modes::Round;
use crate::world::{Absences, Taken};
use crate::{Cell, Deed, Entity, EntityId, Event, Input, Level, Power};

pub(crate) struct Turn<'a> {
    pub(crate) who: EntityId,
    /// This tick's keys. A player who is out of play has none, and a creature only if a trait of
    /// its own holds some.
    pub(crate) input: Input,
    /// How far the entity had grown as the tick began.
    pub(crate) power: Power,
    pub(crate) level: &'a Level,
    pub(crate) round: &'a Round,
    /// The players, who have already moved. A player sees none.
    pub(crate) players: &'a [Entity],
    /// Whether it could kick bombs as the tick began.
    pub(crate) can_kick: bool,
    pub(crate) occupancy: &'a Occupancy,
    pub(crate) taken: &'a mut Taken,
    pub(crate) broken: &'a mut Absences<Cell>,
    pub(crate) launches: &'a mut Vec<Launch>,
    pub(crate) events: &'a mut Vec<Event>,
}

/// A missile that is to appear as the tick ends, unless its thrower has too many in the air.
pub(crate) struct Launch {
    pub(crate) by: EntityId,
    pub(crate) kind: &'static str,
    pub(crate) from: Body,
}

impl Turn<'_> {
    #[inline]
    pub(crate) fn terrain(&self) -> Terrain<'_> {
        Terrain { map: &self.level.map, broken: self.broken }
    }

    pub(super) fn board(&self) -> Board<'_> {
        Board { level: self.level, broken: self.broken, walled: self.round.walled }
    }

    /// Whether a step can begin that leads into this cell of an arena.
    pub(super) fn is_clear(&self, cell: Cell) -> bool {
        self.board().is_open(cell) && self.occupancy.bomb_in(cell).is_none()
    }

    /// Whether a bomb can slide into this cell.
    pub(super) fn is_empty(&self, cell: Cell) -> bool {
        self.is_clear(cell) && !self.occupancy.has_body_in(cell)
    }

    /// Where the level put this creature.
    pub(super) fn spawn(&self) -> Option<&Spawn> {
        self.level.spawns.get(self.who.spawn_index())
    }

    pub(super) fn report(&mut self, deed: Deed) {
        self.events.push(Event { who: self.who, deed });
    }

    pub(super) fn launch(&mut self, kind: &'static str, from: &Body) {
        self.launches.push(Launch { by: self.who, kind, from: *from });
    }
}
