//! The side-scrolling game.

mod channels;
mod combat;
mod contacts;
mod crumbling;
mod drawing_queries;
mod floating;
mod objectives;
mod proximity;
mod queries;
mod recipes;
mod spawn_point;
mod start_line;
mod strikes;
pub(crate) mod traits;
mod updrafts;

pub(super) use recipes::RECIPES;
use spawn_point::SpawnPoints;
pub(crate) use start_line::{StartLine, start_line};
pub(crate) use strikes::{Shock, shocks};
pub use traits::Threat;
pub use traits::boss::{BossMove, BossStage};

use super::{
    ActiveZones, Comparisons, Entities, Entity, Game, GameState, HiddenLoot, Launch, Occupancy,
    Sleep, SpawnAt, TickContext,
};
use crate::core::{Event, Input, Kind, Point, SeatId, Seats};
use crate::games::platformer::traits::Striker;
use crate::physics::{Body, Terrain};

pub(super) struct Platformer;

impl Game for Platformer {
    fn player(&self) -> Kind {
        Kind::PLAYER
    }

    fn spawn_player(
        &self,
        seat: SeatId,
        at: SpawnAt,
        state: &GameState,
        ctx: &TickContext,
    ) -> Option<Entity> {
        let points = SpawnPoints::new(ctx.level, state.terrain(ctx.level), ctx.round.clock);
        let (position, checkpoint) = match at {
            SpawnAt::Checkpoint(index) => (points.at_checkpoint(index), index),
            SpawnAt::Entrance(position) => (points.at_entrance(position), 0),
        };
        let mut player = Entity::new(seat.entity(), Kind::PLAYER, position);
        player.traits.respawn.as_mut()?.reset_to(checkpoint as u16);
        Some(player)
    }

    fn teleport(
        &self,
        mut body: Body,
        position: Point,
        state: &GameState,
        ctx: &TickContext,
    ) -> Option<Body> {
        body.warp_to(position);
        state.terrain(ctx.level).is_free(body.bounds()).then_some(body)
    }

    fn move_entities(
        &self,
        state: &mut GameState,
        inputs: &[Input],
        ctx: &TickContext,
        events: &mut Vec<Event>,
    ) -> Vec<Launch> {
        state.update_entities(inputs, &Occupancy::default(), Sleep::WhenFar, ctx, events)
    }

    fn resolve_contacts(
        &self,
        state: &mut GameState,
        seats: &Seats,
        _: Option<HiddenLoot>,
        ctx: &TickContext,
        events: &mut Vec<Event>,
    ) {
        let (players, creatures) = state.entities.split_mut();
        let terrain = Terrain { map: &ctx.level.map, broken: &state.broken };
        strikes::resolve(players, creatures, events);
        if ctx.round.has_combat {
            combat::resolve(players, creatures, seats, events);
        }
        let are_friends = |one, other| ctx.round.is_cooperative || seats.are_allies(one, other);
        contacts::resolve(players, creatures, terrain, are_friends, events);
        updrafts::resolve(players, creatures, ctx.level, terrain);
        if ctx.round.objective.is_some() {
            objectives::resolve(players, creatures, seats, ctx, events);
        }
        floating::resolve(players, &mut state.collected, ctx.level, events);
        channels::resolve(state, ctx.level, events);
        if ctx.level.map.has_special_tiles {
            crumbling::resolve(state, ctx.level, events);
        }
    }

    fn comparisons(&self, entities: &Entities) -> Comparisons {
        let zones = ActiveZones::around(entities.players());
        let is_active = |it: &&Entity| {
            zones.contains(it) || Striker::attacker(it).is_some() || it.kind.version() > 1
        };
        Comparisons { pairwise: 0, against_all: entities.iter().filter(is_active).count() }
    }

    fn survives_level_edits(&self) -> bool {
        true
    }
}
