//! The entities and the changes to the level, with the steps of a tick that both games share.

use super::{
    ActiveZones, Collected, Entities, Entity, EntityContext, Launch, Occupancy, TickContext,
};
use crate::core::{
    Cell, Countdown, EntityId, Event, EventKind, Input, Kind, Phase, Point, Rect, RespawnTimers,
    Subpixels, Velocity,
};
use crate::level::Level;
use crate::physics::{Life, Terrain};

/// Nothing respawns while a player is within this distance of its place.
const RESPAWN_CLEARANCE: Subpixels = Subpixels::from_pixels(3 * 16);

/// The part of a world that belongs to one level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameState {
    pub(crate) entities: Entities,
    pub(crate) collected: Collected,
    /// The solid cells that are open now: bricks, crates, crumbled blocks and doors.
    pub(crate) broken: RespawnTimers<Cell>,
    /// The blocks that have been stood on, each with the time until it crumbles.
    pub(crate) cracked: RespawnTimers<Cell>,
    /// The creatures that are going to respawn.
    pub(crate) defeated: RespawnTimers<EntityId>,
}

/// Whether creatures far from every player are skipped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sleep {
    Never,
    WhenFar,
}

impl GameState {
    pub(crate) fn terrain<'a>(&'a self, level: &'a Level) -> Terrain<'a> {
        Terrain { map: &level.map, broken: &self.broken }
    }

    /// Adds the creatures that the level places.
    pub(crate) fn spawn_creatures(&mut self, ctx: &TickContext) {
        let is_used = |kind: Kind| !kind.is_objective() || ctx.round.objective == Some(kind);
        for (index, spawn) in ctx.level.spawns.iter().enumerate().filter(|it| is_used(it.1.kind)) {
            self.entities.spawn(Entity::spawned(EntityId::of_spawn(index), spawn), ctx.tick);
        }
    }

    /// Advances the respawn timers, and restores the bricks and creatures that are due.
    pub(crate) fn respawn(&mut self, ctx: &TickContext, events: &mut Vec<Event>) {
        let entities = &self.entities;
        let is_clear = |area: Rect| {
            let area = area.expanded(RESPAWN_CLEARANCE);
            let is_near = |it: &Entity| it.bounds().overlaps(area) && !it.body.is_intangible();
            !entities.players().iter().any(is_near)
        };
        self.broken.tick(|cell| {
            let is_inside =
                |it: &Entity| it.bounds().overlaps(cell.bounds()) && !it.body.is_intangible();
            // A player may be waiting right beside a crumbled block for it to come back.
            (ctx.level.behavior(cell).crumbles() || is_clear(cell.bounds()))
                && !entities.iter().any(is_inside)
        });
        let mut respawned = Vec::new();
        self.defeated.tick(|id| {
            let creature = ctx.level.spawn_of(id).map(|it| Entity::spawned(id, it));
            let creature = creature.filter(|creature| is_clear(creature.bounds()));
            respawned.extend(creature);
            creature.is_some()
        });
        for creature in respawned {
            events.push(Event::new(creature.id, EventKind::Respawned));
            self.entities.spawn(creature, ctx.tick);
        }
    }

    /// Updates the players, and then the creatures.
    pub(super) fn update_entities(
        &mut self,
        inputs: &[Input],
        occupancy: &Occupancy,
        sleep: Sleep,
        tick: &TickContext,
        events: &mut Vec<Event>,
    ) -> Vec<Launch> {
        let GameState { entities, collected, broken, .. } = self;
        let (players, creatures) = entities.split_at_mut(inputs.len());
        let mut launches = Vec::new();
        let mut ctx = EntityContext::new(tick, occupancy, collected, broken, &mut launches, events);
        ctx.creatures = creatures;
        for (player, &input) in players.iter_mut().zip(inputs) {
            (ctx.who, ctx.input) = (player.id, input);
            player.update(&mut ctx);
        }
        let zones = ActiveZones::around(players);
        let mut ctx = EntityContext::new(tick, occupancy, collected, broken, &mut launches, events);
        ctx.players = players;
        for creature in creatures {
            if ctx.round.phase != Phase::Countdown
                && (sleep == Sleep::Never || zones.is_awake(creature))
            {
                ctx.who = creature.id;
                creature.update(&mut ctx);
            } else {
                // The codec guesses a body at rest correctly, so a sleeping one costs no bytes.
                creature.body.velocity = Velocity::default();
            }
        }
        launches
    }

    /// A projectile starts just ahead of its thrower, or inside the thrower if a wall is there.
    pub(crate) fn launch(
        &mut self,
        launches: &[Launch],
        ctx: &TickContext,
        events: &mut Vec<Event>,
    ) {
        for Launch { by, kind, from } in launches {
            let kind = Kind::named(kind).expect("projectiles are in the list of recipes");
            let (size, middle) = (kind.size(), from.bounds().middle());
            let inside =
                Point { x: middle.x - size.width.half(), y: middle.y - size.height.half() };
            let offset = (from.size.width + size.width).half() * from.facing.sign();
            let is_free = |at: &Point| self.terrain(ctx.level).is_free(Rect::new(*at, size));
            let position =
                [Point { x: inside.x + offset, ..inside }, inside].into_iter().find(is_free);
            let is_unused = |id: &EntityId| self.entities.find(*id).is_none();
            let id = match kind.recipe().traits.trap {
                Some(_) => by.bomb_ids().find(is_unused),
                None if kind.recipe().traits.boss_shot.is_some() => {
                    by.boss_shot_ids().find(is_unused)
                }
                None => by.projectile_ids().find(is_unused),
            };
            if let (Some(position), Some(id)) = (position, id) {
                let mut projectile = Entity::new(id, kind, position);
                projectile.body.facing = from.facing;
                if projectile.traits.projectile.is_some_and(|it| it.is_lobbed) {
                    projectile.body.velocity = from.velocity;
                }
                self.entities.spawn(projectile, ctx.tick);
                events.push(Event::new(*by, EventKind::Launched(id)));
            }
        }
    }

    /// Removes the entities that are gone, and starts the timers of those that will respawn.
    pub(crate) fn remove_dead(&mut self, ctx: &TickContext) {
        let delay = ctx.round.respawn_delay;
        self.entities.retain(|entity| {
            let is_gone = entity.body.life == Life::Gone;
            if is_gone
                && delay.is_running()
                && ctx.level.spawn_of(entity.id).is_some()
                && let Some(killable) = entity.traits.killable
            {
                // The delay counts from the death, so it includes the time as a corpse.
                self.defeated.add(entity.id, Countdown(delay.0 - killable.corpse_duration().0));
            }
            !is_gone
        });
    }
}
