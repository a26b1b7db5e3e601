//! A computer player in an arena. It makes one decision for each cell, just before it gets there.
//!
//! A decision takes about a tenth of a millisecond, so it is made inline and not in a `PlanJob`.

mod cell_set;
mod decision;
mod floors;
mod forecast;
mod objective;
mod paths;
mod risk;
mod safe_moves;
mod tricks;
mod view;

use std::iter::repeat_n;

use decision::Move;
use view::{ArenaView, is_ally, step_time_of};

use super::input_plan::InputPlan;
use super::pilot::Bot;
use super::sub_world;
use crate::core::{Cell, Facing, Input, Keys, SeatId, Subpixels, Tick};
use crate::games::Entity;
use crate::games::arena::traits::{Curse, Rider};
use crate::level::Level;
use crate::world::{World, WorldCommand};

/// A bot releases its key this many ticks before a cell, so that a late input does not overshoot.
const RELEASE_EARLY_TICKS: u32 = 3;
/// After this many idle decisions a bot stops avoiding the bombs that rivals could lay.
const MAX_IDLE_DECISIONS: u32 = 12;
/// A bot considers the entities within this many cells, and the nearest rivals at any distance.
const VIEW_CELLS: u32 = 16;
const MAX_RIVALS: usize = 4;
const MAX_TEAMMATES: usize = 2;
/// It looks as far from the exits of this many teleporters, the nearest.
const MAX_TELEPORTERS: usize = 3;
/// A dead bot tosses a bomb from the rim if it would land within this many cells of a rival.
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
            rim_move(&view)
        };
        let skips = chosen.is_safe && bot.rng.u32(..100) < params.idle_percent;
        let chosen = if skips { Move::default() } else { chosen };
        let is_idle =
            chosen.direction.is_none() && chosen.button == Keys::NONE && chosen.trick.is_empty();
        self.idle_decisions = if is_idle { self.idle_decisions + 1 } else { 0 };

        let wait = world.tick.since(since).max(0) as usize;
        let keys =
            keys_for(chosen, &view, wait, params.check_interval).zip(0..).map(|(keys, tick)| {
                let ahead = u32::saturating_sub(tick, wait as u32);
                let curse = me.traits.cursable.and_then(|it| it.active_after(ahead));
                if curse == Some(Curse::Reversed) { Curse::reverse(keys) } else { keys }
            });
        bot.plan.replace_after(since, keys);
    }
}

/// The keys of a move that begins after `wait` ticks. With no step, it lasts for `idle_ticks`.
fn keys_for(
    chosen: Move,
    view: &ArenaView,
    wait: usize,
    idle_ticks: u32,
) -> impl Iterator<Item = Keys> + use<> {
    let (usual, floor) = (step_time_of(view.me), view.level.behavior(view.me.cell()));
    let (key, ticks) = match chosen.direction {
        Some(_) if chosen.is_carried => (Keys::NONE, usual),
        Some(direction) if view.me.body.is_alive() => {
            (direction.key(), Rider::walking_time(floor, direction, usual))
        }
        direction => (direction.map_or(Keys::NONE, Facing::key), usual),
    };
    let ticks = match chosen.direction {
        Some(_) => u32::from(ticks.0).saturating_sub(RELEASE_EARLY_TICKS),
        None => idle_ticks,
    };
    let mut keys = chosen.trick;
    if keys.is_empty() {
        keys.push(key | chosen.button);
        keys.extend(repeat_n(key, ticks.saturating_sub(1) as usize));
    }
    repeat_n(key, wait).chain(keys)
}

/// Returns the part of the world that a bot considers, so that a crowded arena costs no more than a
/// small one.
fn nearby_world(world: &World, level: &Level, me: &Entity) -> World {
    let mut teleporters = level.map.teleporters.clone();
    teleporters.sort_by_key(|it| it.steps_to(me.cell()));
    let exits =
        teleporters.into_iter().take(MAX_TELEPORTERS).filter_map(|it| level.teleporter_exit(it));
    let origins = Vec::from_iter(exits.chain([me.cell()]));
    let distance = |other: &Entity| {
        origins.iter().map(|&it| other.cell().steps_to(it)).min().unwrap_or(u32::MAX)
    };
    let mut living = Vec::from_iter(world.players().iter().filter(|it| it.body.is_alive()));
    living.sort_by_cached_key(|&player| distance(player));
    let (allies, rivals): (Vec<_>, Vec<_>) = living.iter().partition(|it| is_ally(world, me, it));
    let near = allies.iter().take(1 + MAX_TEAMMATES).chain(rivals.iter().take(MAX_RIVALS));
    let is_relevant = |it: &&Entity| {
        if it.kind.is_player() {
            it.id == me.id || near.clone().any(|near: &&Entity| near.id == it.id)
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
    let mut world = nearby_world(world, level, world.entity(seat.entity())?);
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

/// Moves a dead bot along the rim toward the nearest rival.
fn rim_move(view: &ArenaView) -> Move {
    let (here, level) = (view.me.cell(), view.level);
    let distance = |cell| view.rivals().map(Entity::cell).map(|rival| rival.steps_to(cell)).min();
    let target = view.world.toss_target(level, view.me);
    let is_on_target = |cell: Cell| {
        distance(cell).is_some_and(|miss| miss <= MAX_TOSS_MISS)
            && view.teammates().all(|it| it.cell().steps_to(cell) > MAX_TOSS_MISS)
    };
    let nearer = |direction: &Facing| {
        level.is_on_rim(here.towards(*direction))
            && distance(here.towards(*direction)) < distance(here)
    };
    Move {
        button: if target.is_some_and(is_on_target) { Keys::JUMP } else { Keys::NONE },
        direction: Facing::ALL.into_iter().find(nearer),
        is_safe: true,
        ..Move::default()
    }
}
