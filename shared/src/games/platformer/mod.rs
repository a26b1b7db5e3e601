//! The side-scrolling game.

mod contacts;
mod recipes;
mod spawn_point;
mod strikes;
pub(crate) mod traits;

pub(super) use recipes::RECIPES;
use spawn_point::SpawnPoints;

use super::{
    ActiveZones, Entities, Entity, Game, GameState, HiddenLoot, Launch, Occupancy, Sleep, SpawnAt,
    TickContext,
};
use crate::core::{Event, Input, Kind, Point, SeatId};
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
        let position = match at {
            SpawnAt::Checkpoint(index) => points.at_checkpoint(index),
            SpawnAt::Entrance(position) => points.at_entrance(position),
        };
        Some(Entity::new(seat.entity(), Kind::PLAYER, position))
    }

    fn teleport(
        &self,
        mut body: Body,
        position: Point,
        _: &GameState,
        ctx: &TickContext,
    ) -> Option<Body> {
        body.warp_to(position);
        ctx.level.map.is_free(body.bounds()).then_some(body)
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
        _: Option<HiddenLoot>,
        ctx: &TickContext,
        events: &mut Vec<Event>,
    ) {
        let (players, creatures) = state.entities.split_mut();
        let terrain = Terrain { map: &ctx.level.map, broken: &state.broken };
        strikes::resolve(creatures, events);
        contacts::resolve(players, creatures, terrain, events);
    }

    fn comparisons(&self, entities: &Entities) -> (usize, usize) {
        let zones = ActiveZones::around(entities.players());
        let is_active = |it: &&Entity| zones.contain(it) || Striker::attacker(it).is_some();
        (0, entities.iter().filter(is_active).count())
    }

    fn survives_level_edits(&self) -> bool {
        true
    }
}
