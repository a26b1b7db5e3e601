//! What a game is given for one tick, and what a trait is given for one entity.

use super::arena::traits::Curse;
use super::{Collected, Entity, Occupancy};
use crate::core::{
    Cell, Countdown, EntityId, Event, EventKind, Facing, Input, ItemSet, Kind, Phase, Power,
    RespawnTimers, Speed, Subpixels, Tick,
};
use crate::level::{Behavior, Level, Spawn};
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
    /// Whether rivals can stun each other.
    pub(crate) has_combat: bool,
    pub(crate) items: ItemSet,
    /// Whether all players are friends.
    pub(crate) is_cooperative: bool,
    /// The kind of entity that the round is played for. A level's other objectives are left out.
    pub(crate) objective: Option<Kind>,
    /// The time between two traps from a player who is out.
    pub(crate) trap_cooldown: Countdown,
    /// The direction in which a herd runs, and the coordinate of its front.
    pub(crate) herd: Option<(Facing, Subpixels)>,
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
    /// The curse that acts on a player in an arena.
    pub(super) curse: Option<Curse>,
    /// Whether a bomb is in flight.
    pub(super) is_airborne: bool,
    pub(super) level: &'a Level,
    pub(super) round: RoundInfo,
    /// The players, who have already moved. It is empty while a player is being updated.
    pub(super) players: &'a [Entity],
    /// The creatures, which have not moved yet. It is empty while a creature is being updated.
    pub(super) creatures: &'a [Entity],
    pub(super) movement: Movement,
    pub(super) occupancy: &'a Occupancy,
    pub(super) collected: &'a mut Collected,
    pub(super) broken: &'a mut RespawnTimers<Cell>,
    pub(super) launches: &'a mut Vec<Launch>,
    pub(super) events: &'a mut Vec<Event>,
}

/// How an entity's earlier traits change what its later ones do, for one tick.
#[derive(Clone, Copy)]
pub(super) struct Movement {
    pub(super) has_gravity: bool,
    /// Whether the keys and friction set the horizontal speed.
    pub(super) has_steering: bool,
    pub(super) pace: Pace,
    /// Lowers the terminal velocity.
    pub(super) max_fall_speed: Option<Speed>,
    pub(super) foothold: Option<Foothold>,
    pub(super) is_pounding: bool,
}

impl Movement {
    pub(super) const NORMAL: Movement = Movement {
        has_gravity: true,
        has_steering: true,
        pace: Pace::Normal,
        max_fall_speed: None,
        foothold: None,
        is_pounding: false,
    };

    /// Leaves the velocity to the caller.
    pub(super) fn take_over(&mut self) {
        (self.has_gravity, self.has_steering) = (false, false);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    Normal,
    Boosted,
    /// Slowed by a crown or a flag.
    Carrying,
}

/// What a player can jump from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Foothold {
    /// It includes the coyote time after a ledge.
    Ground,
    Ladder,
    /// A grip wall in this direction.
    Wall(Facing),
}

/// A request for a projectile or a trap. It appears as the tick ends, unless `by` has too many in flight.
pub(crate) struct Launch {
    pub(super) by: EntityId,
    /// The name of its recipe.
    pub(super) kind: &'static str,
    pub(super) from: Body,
}

impl<'a> EntityContext<'a> {
    /// A context that is about no entity yet, and sees neither players nor creatures.
    #[inline]
    pub(super) fn new(
        tick: &TickContext<'a>,
        occupancy: &'a Occupancy,
        collected: &'a mut Collected,
        broken: &'a mut RespawnTimers<Cell>,
        launches: &'a mut Vec<Launch>,
        events: &'a mut Vec<Event>,
    ) -> EntityContext<'a> {
        EntityContext {
            who: EntityId::NOBODY,
            input: Input::default(),
            power: Power::Small,
            can_kick: false,
            curse: None,
            is_airborne: false,
            level: tick.level,
            round: tick.round,
            players: &[],
            creatures: &[],
            movement: Movement::NORMAL,
            occupancy,
            collected,
            broken,
            launches,
            events,
        }
    }

    #[inline]
    pub(super) fn terrain(&self) -> Terrain<'_> {
        Terrain { map: &self.level.map, broken: self.broken }
    }

    /// The tile that a body stands on, if the level has any that change how it moves.
    #[inline]
    pub(super) fn special_floor(&self, body: &Body) -> Option<Behavior> {
        let may_matter = body.grounded && self.level.map.has_special_tiles;
        may_matter.then(|| self.terrain().floor_under(body.bounds())).flatten()
    }

    /// Where the level put this creature.
    pub(super) fn spawn(&self) -> Option<&Spawn> {
        self.level.spawn_of(self.who)
    }

    pub(super) fn emit(&mut self, kind: EventKind) {
        self.events.push(Event::new(self.who, kind));
    }

    pub(super) fn launch(&mut self, kind: &'static str, from: &Body) {
        self.launches.push(Launch { by: self.who, kind, from: *from });
    }
}
