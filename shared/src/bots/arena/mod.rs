//! A computer player in an arena. It makes one decision for each cell, just before it gets there.
//!
//! A decision takes about a tenth of a millisecond, so it is made inline and not in a `PlanJob`.

mod cell_set;
mod decision;
mod forecast;
mod objective;
mod paths;
mod risk;
mod view;

use std::iter::repeat_n;

use decision::Move;
use view::{ArenaView, step_time_of};

use super::input_plan::InputPlan;
use super::pilot::Bot;
use super::sub_world;
use crate::core::{Facing, Input, Keys, SeatId, Subpixels, Tick};
use crate::games::Entity;
use crate::level::Level;
use crate::world::{World, WorldCommand};

/// A bot releases its key this many ticks before a cell, so that a late input does not overshoot.
const RELEASE_EARLY_TICKS: u32 = 3;
/// After this many idle decisions a bot stops avoiding the bombs that rivals could lay.
const MAX_IDLE_DECISIONS: u32 = 12;
/// A bot considers the entities within this many cells, and the nearest rivals at any distance.
const VIEW_CELLS: u32 = 16;
const MAX_RIVALS: usize = 4;
/// A dead bot tosses a bomb from the rim if it would land within this many cells of a player.
const MAX_TOSS_MISS: u32 = 2;

#[derive(Default)]
pub(super) struct Planner {
    /// The consecutive decisions in which the bot has done nothing.
    idle_decisions: u32,
}

impl Planner {
    /// Makes one decision, and adds its keys to the bot's plan. The next is due when they end.
    pub(super) fn update(&mut self, bot: &mut Bot, world: &World, seat: SeatId, level: &Level) {
        let (params, since) = (bot.skill.arena_params(), bot.committed.max(world.tick));
        let Some(world) = predict_next_cell(world, level, seat, &bot.plan, since) else { return };
        let Some(me) = world.entity(seat.entity()) else { return };
        let view = ArenaView::new(&world, level, me, &params);
        let predicts_rivals = params.predicts_rivals && self.idle_decisions < MAX_IDLE_DECISIONS;
        let chosen = if me.body.is_alive() {
            decision::choose(&view, &params, predicts_rivals)
        } else {
            ghost_move(&view)
        };
        let skips = chosen.is_safe && bot.rng.u32(..100) < params.idle_percent;
        let Move { lays_bomb, direction, .. } = if skips { Move::default() } else { chosen };
        let is_idle = direction.is_none() && !lays_bomb;
        self.idle_decisions = if is_idle { self.idle_decisions + 1 } else { 0 };

        let key = direction.map_or(Keys::NONE, Facing::key);
        let bomb_key = if lays_bomb { Keys::ACTION } else { Keys::NONE };
        let ticks = match direction {
            Some(_) => u32::from(step_time_of(me).0).saturating_sub(RELEASE_EARLY_TICKS),
            None => params.check_interval,
        };
        let keys = repeat_n(key, world.tick.since(since).max(0) as usize)
            .chain([key | bomb_key])
            .chain(repeat_n(key, ticks.saturating_sub(1) as usize));
        bot.plan.splice(InputPlan { since, keys: keys.collect(), expected_distance: None });
    }
}

/// Returns the part of the world that a bot considers, so that a crowded arena costs no more than a
/// small one.
fn nearby_world(world: &World, me: &Entity) -> World {
    let distance = |other: &Entity| other.cell().steps_to(me.cell());
    let mut living = Vec::from_iter(world.players().iter().filter(|it| it.body.is_alive()));
    living.sort_by_cached_key(|&player| distance(player));
    let is_relevant = |it: &&Entity| {
        if it.kind.is_player() {
            it.id == me.id || living.iter().take(1 + MAX_RIVALS).any(|near| near.id == it.id)
        } else {
            distance(it) <= VIEW_CELLS || it.id.thrower() == Some(me.id) || living.len() == 1
        }
    };
    sub_world::with_only(world, world.entities().iter().filter(is_relevant).copied().collect())
}

/// Simulates until the committed keys have been applied and the bot has finished its current step.
fn predict_next_cell(
    world: &World,
    level: &Level,
    seat: SeatId,
    plan: &InputPlan,
    committed: Tick,
) -> Option<World> {
    let mut world = nearby_world(world, world.entity(seat.entity())?);
    for _ in 0..committed.since(world.tick).max(0) + i64::from(u8::MAX) {
        let me = world.entity(seat.entity()).filter(|me| me.body.is_alive() || me.is_haunting())?;
        if world.tick >= committed && me.body.past_cell() == Subpixels::ZERO {
            return Some(world);
        }
        let mut input = Input::holding(me.keys());
        input.hold(plan.at(world.tick.after(1)));
        world.step(level, &[WorldCommand::Input(seat, input)]);
    }
    None
}

/// Moves a dead bot along the rim toward the nearest player.
fn ghost_move(view: &ArenaView) -> Move {
    let (here, level) = (view.me.cell(), view.level);
    let distance = |cell| view.rivals().map(Entity::cell).map(|rival| rival.steps_to(cell)).min();
    let target = view.world.toss_target(level, view.me);
    let nearer = |direction: &Facing| {
        level.is_on_rim(here.towards(*direction))
            && distance(here.towards(*direction)) < distance(here)
    };
    Move {
        lays_bomb: target.and_then(distance).is_some_and(|miss| miss <= MAX_TOSS_MISS),
        direction: Facing::ALL.into_iter().find(nearer),
        is_safe: true,
    }
}
