//! What a game is given for one tick, and what a trait is given for one entity.

use super::{Collected, Entity, Occupancy};
use crate::core::{
    Cell, Countdown, EntityId, Event, EventKind, Input, Phase, Power, RespawnTimers, Tick,
};
use crate::level::{Level, Spawn};
use crate::physics::{Body, Terrain};

/// What a game needs to know about the round. The mode fills it in.
#[derive(Clone, Copy)]
pub(crate) struct RoundInfo {
    pub(crate) phase: Phase,
    /// Ticks of play so far.
    pub(crate) clock: u32,
    /// The round's number in its match or party, from 0.
    pub(crate) number: u16,
    /// The time until enemies and bricks respawn. If it is stopped, they never do.
    pub(crate) respawn_delay: Countdown,
    /// Whether pipes and triggers lead to other levels.
    pub(crate) has_doors: bool,
    /// Every player respawns at this checkpoint or a later one.
    pub(crate) shared_checkpoint: u16,
    /// Whether a boss keeps the goal shut.
    pub(crate) is_goal_guarded: bool,
    /// How many of an arena's cells the closing walls have filled.
    pub(crate) closed_cells: u16,
}

#[derive(Clone, Copy)]
pub(crate) struct TickContext<'a> {
    pub(crate) level: &'a Level,
    pub(crate) tick: Tick,
    pub(crate) round: RoundInfo,
}

/// What a trait can read and change besides its entity's body.
pub(crate) struct EntityContext<'a> {
    pub(super) who: EntityId,
    /// This tick's input. It is empty for a player who is out of play. A creature's trait can set
    /// it, to drive a later trait as a player would.
    pub(super) input: Input,
    /// The entity's power as the tick began.
    pub(super) power: Power,
    /// Whether the entity could kick bombs as the tick began.
    pub(super) can_kick: bool,
    pub(super) level: &'a Level,
    pub(super) round: RoundInfo,
    /// The players, who have already moved. It is empty while a player is being updated.
    pub(super) players: &'a [Entity],
    pub(super) occupancy: &'a Occupancy,
    pub(super) collected: &'a mut Collected,
    pub(super) broken: &'a mut RespawnTimers<Cell>,
    pub(super) launches: &'a mut Vec<Launch>,
    pub(super) events: &'a mut Vec<Event>,
}

/// A request for a projectile. It appears as the tick ends, unless `by` has too many in flight.
pub(crate) struct Launch {
    pub(super) by: EntityId,
    /// The name of its recipe.
    pub(super) kind: &'static str,
    pub(super) from: Body,
}

impl EntityContext<'_> {
    #[inline]
    pub(super) fn terrain(&self) -> Terrain<'_> {
        Terrain { map: &self.level.map, broken: self.broken }
    }

    /// Where the level put this creature.
    pub(super) fn spawn(&self) -> Option<&Spawn> {
        self.level.spawns.get(self.who.spawn_index())
    }

    pub(super) fn emit(&mut self, kind: EventKind) {
        self.events.push(Event::new(self.who, kind));
    }

    pub(super) fn launch(&mut self, kind: &'static str, from: &Body) {
        self.launches.push(Launch { by: self.who, kind, from: *from });
    }
}
