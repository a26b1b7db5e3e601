//! A maneuver: one stride, climb, jump or pound. It steers to a place, so the same maneuver works
//! from a range of positions and speeds.

use crate::bots::platformer::step;
use crate::core::{Event, Keys, State, Subpixels};
use crate::games::Entity;
use crate::level::Level;
use crate::world::World;

/// The ticks of holding jump for a hop, and for the highest jump.
pub(super) const HOP: u8 = 3;
pub(super) const LEAP: u8 = 19;
/// An aim this many cells away is never reached, so the player does not brake for it.
pub(super) const FAR: i32 = 14;

/// A maneuver on the ground ends after a cell, or after this long.
const MAX_STRIDE_TICKS: u32 = 20;
/// Long enough for a high fall, or a trip through a pipe.
const MAX_TICKS: u32 = 150;
/// Steering leaves the keys alone if the player would stop this near to the aim.
const TOLERANCE: Subpixels = Subpixels::from_pixels(3);
/// About the speed that steering sheds in a tick. An error only makes it correct itself later.
const BRAKING: i32 = 32;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Maneuver {
    /// The `x` that the player's middle steers to.
    pub(super) aim: Subpixels,
    /// The `x` to run to before the jump.
    pub(super) take_off: Option<Subpixels>,
    /// The ticks for which jump is held.
    pub(super) jump: u8,
    /// The ticks after take-off without steering, to rise past an overhang.
    pub(super) rise: u8,
    /// The ticks from take-off to a ground pound.
    pub(super) pound: Option<u8>,
    /// Keys that are held throughout.
    pub(super) held: Keys,
    /// It lasts at least this long, unless it ends in a landing.
    pub(super) min_ticks: u32,
}

impl Maneuver {
    pub(super) fn run_to(aim: Subpixels) -> Maneuver {
        Maneuver { aim, held: Keys::RUN, ..Maneuver::default() }
    }

    pub(super) fn jump_to(aim: Subpixels, jump: u8) -> Maneuver {
        Maneuver { jump, ..Maneuver::run_to(aim) }
    }

    /// Steps a one-player world through it, and shows `watch` the world after each tick. Returns
    /// false if the player dies, or is still in the air after a long time.
    pub(super) fn simulate(
        self,
        world: &mut World,
        level: &Level,
        mut watch: impl FnMut(&World, Keys, &[Event]),
    ) -> bool {
        let start = world.first_player().bounds().middle();
        let (mut since_take_off, mut has_flown) = (None, false);
        for tick in 1..=MAX_TICKS {
            let player = world.first_player();
            let is_ready = self.is_ready(player, start.x);
            since_take_off = since_take_off.map(|it| it + 1).or(is_ready.then_some(0));
            let keys = self.held | self.keys(player, since_take_off);
            has_flown |= !has_footing(player);
            let events = step(world, level, keys);
            watch(world, keys, &events);

            let player = world.first_player();
            let Some(at) = (player.state() != State::Dead).then(|| player.bounds().middle()) else {
                return false;
            };
            let has_moved = (at.x - start.x).abs().max((at.y - start.y).abs()) >= Subpixels::TILE;
            let is_stride_over = tick >= self.min_ticks
                && ((has_moved && since_take_off.is_some()) || tick >= self.max_stride_ticks());
            if has_footing(player) && (has_flown || is_stride_over) {
                return true;
            }
        }
        false
    }

    fn max_stride_ticks(self) -> u32 {
        if self.take_off.is_some() { 3 * MAX_STRIDE_TICKS } else { MAX_STRIDE_TICKS }
    }

    /// Whether the run-up is over, and the jump key is free for a fresh press.
    fn is_ready(self, player: &Entity, start: Subpixels) -> bool {
        let x = player.bounds().middle().x;
        let has_arrived = self.take_off.is_none_or(|it| (x - start).abs() >= (it - start).abs());
        !has_footing(player)
            || (has_arrived && (self.jump == 0 || !player.keys().contains(Keys::JUMP)))
    }

    fn keys(self, player: &Entity, since_take_off: Option<u8>) -> Keys {
        let Some(tick) = since_take_off else { return steer(player, self.aim) };
        let steering = if tick < self.rise { Keys::NONE } else { steer(player, self.aim) };
        match self.pound {
            Some(pound) if tick == pound => Keys::DOWN | Keys::JUMP,
            Some(pound) if tick + 1 >= pound => steering,
            _ if tick < self.jump => steering | Keys::JUMP,
            _ => steering,
        }
    }
}

/// Whether the player can begin a new maneuver with a jump.
pub(super) fn has_footing(player: &Entity) -> bool {
    match player.state() {
        State::Climb | State::Cling => true,
        State::Pipe | State::Pound | State::Dead => false,
        _ => player.is_grounded() || player.body.swimming,
    }
}

/// Where the player's middle would be once they had braked to a halt.
pub(super) fn stopping_point(player: &Entity) -> Subpixels {
    let speed = player.velocity().x.0;
    player.bounds().middle().x + Subpixels(speed.saturating_mul(speed.abs()) / (2 * BRAKING))
}

fn steer(player: &Entity, aim: Subpixels) -> Keys {
    match aim - stopping_point(player) {
        error if error > TOLERANCE => Keys::RIGHT,
        error if error < -TOLERANCE => Keys::LEFT,
        _ => Keys::NONE,
    }
}
