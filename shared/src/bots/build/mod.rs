//! A bot in a building round. It picks and places by tapping keys, as a person does, and races with the
//! platformer's planner.

mod choice;
mod slips;

use std::iter::repeat_n;

use super::pilot::Bot;
use crate::core::{Cell, Keys, Seat, SeatId};
use crate::level::Level;
use crate::modes::build::{Build, Contestant, Offer, Run, Stage, Task, clamped};
use crate::world::World;
use choice::Memory;
use slips::Slips;

/// A tap holds its key for this many ticks, and then none for as many.
const TAP_TICKS: usize = 3;
/// The ticks for which a bot looks at its choice before it confirms that, so that people can follow.
const CONFIRM_DELAY: usize = 18;
/// With this much of the time left, a bot no longer waits for people to pick.
const LAST_PICK_TICKS: u32 = 5 * 60;

#[derive(Default)]
pub(super) struct Planner {
    memory: Memory,
    slips: Slips,
    /// The stage in the last tick.
    stage: Stage,
}

impl Planner {
    /// Returns true if the bot should go on by searching for a route.
    pub(super) fn update(
        &mut self,
        bot: &mut Bot,
        world: &World,
        seat: SeatId,
        level: &Level,
    ) -> bool {
        let build = world.build().unwrap_or_default();
        if std::mem::replace(&mut self.stage, build.stage) != build.stage {
            self.begin_stage(bot, world, build);
        }
        let Some(me) = world.site.contestant(seat) else { return build.stage == Stage::Trial };
        let is_ready = world.tick >= bot.plan.end().max(bot.next_check);
        let keys = match (build.stage, me.task) {
            (Stage::Race, _) => {
                self.memory.watch(world, me);
                return me.run == Run::Running && !self.slips.update(bot, world, seat);
            }
            (Stage::Pick, Task::Picking) if is_ready && !is_deferring(world) => {
                self.pick(bot, world, build, me)
            }
            (Stage::Place, Task::Placing) if is_ready => self.place(bot, world, level, build, me),
            _ => return false,
        };
        bot.plan.replace_after(bot.committed, keys);
        bot.next_check = bot.plan.end().after(bot.skill.platformer_params().check_interval);
        false
    }

    fn begin_stage(&mut self, bot: &mut Bot, world: &World, build: Build) {
        let delay = match build.stage {
            Stage::Pick | Stage::Place => bot.rng.u32(30..75),
            Stage::Race => {
                (self.memory, self.slips) = Default::default();
                return;
            }
            _ => 0,
        };
        if build.outcome.is_none() {
            self.memory = Memory::default();
        }
        bot.plan.end_at(bot.committed);
        bot.next_check = world.tick.after(delay);
    }

    fn pick(&self, bot: &mut Bot, world: &World, build: Build, me: &Contestant) -> Vec<Keys> {
        let Some(card) = self.memory.choose_card(bot, world, build) else { return Vec::new() };
        let place = |card: u8| Cell {
            x: (card % Offer::COLUMNS).into(),
            y: (card / Offer::COLUMNS).into(),
        };
        confirmed(taps(place(me.card), place(card)).collect())
    }

    fn place(
        &self,
        bot: &mut Bot,
        world: &World,
        level: &Level,
        build: Build,
        me: &Contestant,
    ) -> Vec<Keys> {
        let piece = build.offer.card(me.card).unwrap_or_default();
        let Some(target) = self.memory.choose_place(bot, world, level, me, piece) else {
            return Vec::new();
        };
        // Turning can push the cursor away from an edge.
        let start = clamped(me.cursor, piece.form(target.turns), level);
        let turn = tap(Keys::ACTION).filter(|_| target.turns != me.turns);
        confirmed(turn.chain(taps(start, target.cursor)).collect())
    }
}

/// Whether a person has yet to pick, and there is still time to let them go first.
fn is_deferring(world: &World) -> bool {
    let is_picking = |seat: &Seat| {
        !seat.is_idle && world.site.contestant(seat.id).is_some_and(|it| it.task == Task::Picking)
    };
    world.ticks_left() > Some(LAST_PICK_TICKS) && world.people().any(is_picking)
}

fn tap(keys: Keys) -> impl Iterator<Item = Keys> {
    repeat_n(keys, TAP_TICKS).chain(repeat_n(Keys::NONE, TAP_TICKS))
}

/// The keys that move a cursor, on both axes at once.
fn taps(from: Cell, to: Cell) -> impl Iterator<Item = Keys> {
    let (right, down) = (to.x - from.x, to.y - from.y);
    let key = |step: i32, distance: i32, less, more| match distance {
        _ if step >= distance.abs() => Keys::NONE,
        ..0 => less,
        _ => more,
    };
    (0..right.abs().max(down.abs())).flat_map(move |step| {
        tap(key(step, right, Keys::LEFT, Keys::RIGHT) | key(step, down, Keys::UP, Keys::DOWN))
    })
}

fn confirmed(mut keys: Vec<Keys>) -> Vec<Keys> {
    keys.extend(repeat_n(Keys::NONE, CONFIRM_DELAY).chain(tap(Keys::JUMP)));
    keys
}
