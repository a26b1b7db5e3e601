//! The bomb game, seen from above.

mod board;
mod contacts;
mod explosions;
mod flaws;
mod queries;
mod recipes;
mod starts;
pub(crate) mod traits;

pub(crate) use board::Board;
pub use board::Square;
pub use flaws::Flaw;
pub use queries::{BomberStats, Flame};
pub(super) use recipes::RECIPES;
pub(crate) use starts::rotate_queue;

use super::{Entities, Game, GameState, HiddenLoot, Launch, Occupancy, Sleep, TickContext};
use crate::core::{Event, Input, Kind, Point, Seats};
use crate::physics::Body;

pub(super) struct Arena;

impl Game for Arena {
    fn player(&self) -> Kind {
        Kind::BOMBER
    }

    fn admit_players(&self, state: &mut GameState, seats: &Seats, ctx: &TickContext) {
        starts::fill(&mut state.entities, seats, ctx);
    }

    fn teleport(
        &self,
        mut body: Body,
        position: Point,
        state: &GameState,
        ctx: &TickContext,
    ) -> Option<Body> {
        body.warp_to(Point { x: position.x.snapped(), y: position.y.snapped() });
        Board::of(state, ctx).is_open(body.cell()).then_some(body)
    }

    fn move_entities(
        &self,
        state: &mut GameState,
        inputs: &[Input],
        ctx: &TickContext,
        events: &mut Vec<Event>,
    ) -> Vec<Launch> {
        state.update_entities(inputs, &Occupancy::of(&state.entities), Sleep::Never, ctx, events)
    }

    fn resolve_contacts(
        &self,
        state: &mut GameState,
        _: &Seats,
        loot: Option<HiddenLoot>,
        ctx: &TickContext,
        events: &mut Vec<Event>,
    ) {
        explosions::resolve(state, loot, ctx, events);
        contacts::resolve(state, ctx, events);
    }

    fn comparisons(&self, entities: &Entities) -> (usize, usize) {
        let walkers = entities.iter().filter(|it| it.traits.grid_walk.is_some()).count();
        // Only a faulty or hostile server puts the platformer's entities in an arena.
        let foreign = entities.iter().filter(|it| !it.kind.level_kind().is_grid()).count();
        (walkers, foreign + entities.iter().map(explosions::cells_about_to_burn).sum::<usize>())
    }

    fn survives_level_edits(&self) -> bool {
        false
    }
}
