//! A computer player in an arena. It decides once for each cell, a moment before it gets there.
//!
//! A decision takes about a tenth of a millisecond, so it is made on the spot and is no `PlanJob`.

mod cells;
mod choice;
mod errand;
mod forecast;
mod odds;
mod sight;

use std::iter::repeat_n;

use choice::Move;
use sight::{Sight, pace_of};

use super::plan::Plan;
use super::skill::Tactics;
use crate::core::{Facing, Input, Keys, SeatId, Subpixels, Tick};
use crate::games::Entity;
use crate::level::Level;
use crate::world::{World, WorldCommand};

/// It lets go of a key this many ticks before the cell, so that a late input does not overshoot.
const LEAD: u32 = 3;
/// After standing for this many decisions, it stops fearing bombs that nobody has laid.
const PATIENCE: u32 = 12;
/// It sees things up to this many cells away, and this many rivals however far.
const SIGHT: u32 = 16;
const MAX_RIVALS: usize = 4;
/// From the rim, it tosses a bomb that lands this near to someone.
const WORTH_A_TOSS: u32 = 2;

#[derive(Default)]
pub(super) struct Bomber {
    /// The decisions in a row in which it has done nothing.
    stood: u32,
}

impl Bomber {
    /// The keys that follow those of `plan` up to `decided`. The next decision is due at their end.
    pub(super) fn plan_on(
        &mut self,
        (world, level, seat): (&World, &Level, SeatId),
        (plan, decided): (&Plan, Tick),
        tactics: &Tactics,
        chance: &mut fastrand::Rng,
    ) -> Option<Plan> {
        let world = at_the_next_cell(world, level, seat, plan, decided)?;
        let me = world.entity(seat.entity())?;
        let sight = Sight::new(&world, level, me, tactics);
        let chosen = match me.body.is_alive() {
            true => choice::choose(&sight, tactics, tactics.is_wary && self.stood < PATIENCE),
            false => arena_life(&sight),
        };
        let dawdles = chosen.is_at_ease && chance.u32(..100) < tactics.dawdles;
        let Move { lays_a_bomb, way, .. } = if dawdles { Move::default() } else { chosen };
        self.stood = if way.is_none() && !lays_a_bomb { self.stood + 1 } else { 0 };

        let (key, bomb) =
            (way.map_or(Keys::NONE, Facing::key), lays_a_bomb.then_some(Keys::ACTION));
        let lasts = way.map_or(tactics.glance, |_| u32::from(pace_of(me).0).saturating_sub(LEAD));
        let keys = repeat_n(key, world.tick.since(decided).max(0) as usize)
            .chain([key | bomb.unwrap_or_default()])
            .chain(repeat_n(key, lasts.saturating_sub(1) as usize));
        Some(Plan { since: decided, keys: keys.collect(), promise: None })
    }
}

/// The part of a world that it takes into account, so that a crowded arena costs no more than a
/// small one.
fn surroundings(world: &World, me: &Entity) -> World {
    let gap = |other: &Entity| other.cell().steps_to(me.cell());
    let mut living = Vec::from_iter(world.players().iter().filter(|it| it.body.is_alive()));
    living.sort_by_cached_key(|&player| gap(player));
    let matters = |it: &&Entity| match it.kind.is_player() {
        true => it.id == me.id || living.iter().take(1 + MAX_RIVALS).any(|near| near.id == it.id),
        false => gap(it) <= SIGHT || it.id.thrower() == Some(me.id) || living.len() == 1,
    };
    crate::bots::sub_world::with_only(
        world,
        world.entities().iter().filter(matters).copied().collect(),
    )
}

/// The world once the keys that were handed out have acted, and the step under way has ended.
fn at_the_next_cell(
    world: &World,
    level: &Level,
    seat: SeatId,
    plan: &Plan,
    decided: Tick,
) -> Option<World> {
    let mut world = surroundings(world, world.entity(seat.entity())?);
    for _ in 0..decided.since(world.tick).max(0) + i64::from(u8::MAX) {
        let me = world.entity(seat.entity()).filter(|me| me.body.is_alive() || me.is_haunting())?;
        if world.tick >= decided && me.body.past_cell() == Subpixels::ZERO {
            return Some(world);
        }
        let mut input = Input::holding(me.keys());
        input.hold(plan.at(world.tick.after(1)));
        world.step(level, &[WorldCommand::Input(seat, input)]);
    }
    None
}

/// Along the rim towards the nearest player.
fn arena_life(sight: &Sight) -> Move {
    let (here, level) = (sight.me.cell(), sight.level);
    let gap = |cell| sight.rivals().map(Entity::cell).map(|rival| rival.steps_to(cell)).min();
    let target = sight.world.toss_target(level, sight.me);
    let nearer =
        |way: &Facing| level.is_on_rim(here.towards(*way)) && gap(here.towards(*way)) < gap(here);
    Move {
        lays_a_bomb: target.and_then(gap).is_some_and(|gap| gap <= WORTH_A_TOSS),
        way: Facing::ALL.into_iter().find(nearer),
        is_at_ease: true,
    }
}
