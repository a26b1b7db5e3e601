//! The two games, and the entities that they are played with.
//!
//! An entity is a body plus traits, put together by a recipe. `platformer` and `arena` each have
//! their own traits, recipes and contacts, behind the [`Game`] trait. This folder has what both use.

mod active_zones;
pub(crate) mod arena;
mod collected;
mod context;
mod controlled;
mod damage;
mod entities;
mod entity;
mod game_state;
mod harmful;
mod hidden_loot;
mod killable;
mod kind;
mod occupancy;
pub(crate) mod platformer;
mod recipe;
mod traits;

use active_zones::ActiveZones;
pub(crate) use collected::Collected;
use context::{EntityContext, Foothold, Launch, Movement, Pace};
pub(crate) use context::{RoundInfo, TickContext};
use controlled::Controlled;
use damage::{Hit, HitResponse};
pub(crate) use entities::Entities;
pub use entity::Entity;
pub(crate) use game_state::GameState;
use game_state::Sleep;
use harmful::Harmful;
pub use hidden_loot::HiddenLoot;
use killable::Killable;
pub(crate) use occupancy::Occupancy;
pub(crate) use recipe::Placement;
use recipe::{MAX_SIZE, Recipe};
use traits::{Contact, Trait, Traits};

use crate::core::{Event, Input, Kind, Point, SeatId, Seats};
use crate::level::LevelKind;
use crate::physics::Body;

/// The rules that differ between the platformer and the arena, whatever the mode.
pub(crate) trait Game {
    /// The kind of entity that a seat controls.
    fn player(&self) -> Kind;

    /// The entity for a seat that joins or comes from another level. `None` if the seat must wait
    /// for [`Game::admit_players`].
    fn spawn_player(
        &self,
        _seat: SeatId,
        _at: SpawnAt,
        _state: &GameState,
        _ctx: &TickContext,
    ) -> Option<Entity> {
        None
    }

    /// Gives entities to waiting seats. Called as each tick begins.
    fn admit_players(&self, _state: &mut GameState, _seats: &Seats, _ctx: &TickContext) {}

    /// Returns `body` moved to `position`, unless that is inside a wall.
    fn teleport(
        &self,
        body: Body,
        position: Point,
        state: &GameState,
        ctx: &TickContext,
    ) -> Option<Body>;

    /// Runs every entity's traits and moves it. `inputs` has one entry for each player.
    fn move_entities(
        &self,
        state: &mut GameState,
        inputs: &[Input],
        ctx: &TickContext,
        events: &mut Vec<Event>,
    ) -> Vec<Launch>;

    /// Resolves what entities do to each other, once all have moved.
    fn resolve_contacts(
        &self,
        state: &mut GameState,
        seats: &Seats,
        loot: Option<HiddenLoot>,
        ctx: &TickContext,
        events: &mut Vec<Event>,
    );

    /// Estimates the comparisons that the next step makes.
    fn comparisons(&self, entities: &Entities) -> Comparisons;

    /// Whether a round can go on after its level has been edited. Otherwise it restarts.
    fn survives_level_edits(&self) -> bool;
}

/// The counts that a step's work depends on.
pub(crate) struct Comparisons {
    /// The entities that are compared with each other.
    pub(crate) pairwise: usize,
    /// The entities or cells that are compared with every entity.
    pub(crate) against_all: usize,
}

/// Where a player is to appear. The game moves a place that is not safe.
#[derive(Clone, Copy)]
pub(crate) enum SpawnAt {
    /// An index into [`Level::checkpoints`].
    Checkpoint(usize),
    /// The level's start, or another way into it.
    Entrance(Point),
}

impl LevelKind {
    pub(crate) fn game(self) -> &'static dyn Game {
        match self {
            LevelKind::Platform | LevelKind::Versus => &platformer::Platformer,
            LevelKind::Arena => &arena::Arena,
        }
    }
}
