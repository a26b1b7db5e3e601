//! The bomb game, seen from above.

mod board;
mod contacts;
mod curses;
mod explosions;
mod flaws;
mod queries;
mod recipes;
mod starts;
mod throws;
pub(crate) mod traits;

pub(crate) use board::Board;
pub use board::Square;
pub use flaws::Flaw;
pub use queries::{BomberStats, Flame};
pub(super) use recipes::RECIPES;
pub(crate) use starts::rotate_queue;
pub(crate) use throws::landing_cell;

use super::{
    Comparisons, Entities, Game, GameState, HiddenLoot, Launch, Occupancy, Sleep, TickContext,
};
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
        seats: &Seats,
        loot: Option<HiddenLoot>,
        ctx: &TickContext,
        events: &mut Vec<Event>,
    ) {
        starts::equip_respawned(&mut state.entities, ctx.level, events);
        throws::resolve(state, ctx, events);
        explosions::resolve(state, loot, ctx, events);
        contacts::resolve(state, seats, ctx, events);
        curses::resolve(&mut state.entities, ctx, events);
    }

    fn comparisons(&self, entities: &Entities) -> Comparisons {
        let walkers = entities.iter().filter(|it| it.traits.grid_walk.is_some()).count();
        // Only a faulty or hostile server puts the platformer's entities in an arena.
        let foreign = entities.iter().filter(|it| !it.kind.level_kind().is_grid()).count();
        let cells = |it| explosions::cells_about_to_burn(it) + throws::cells_about_to_be_tried(it);
        let against_all = foreign + entities.iter().map(cells).sum::<usize>();
        Comparisons { pairwise: walkers, against_all }
    }

    fn survives_level_edits(&self) -> bool {
        false
    }
}
