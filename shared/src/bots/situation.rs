//! When two states of a lone player count as alike.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::chart::footing;
use super::search::guard;
use super::stride::{SIGHT, Stride};
use crate::core::{Keys, State, Subpixels};
use crate::games::Entity;
use crate::world::World;

/// A lift within this distance makes another occasion for every few cells that it moves.
const LIFT_IN_REACH: Subpixels = Subpixels::from_pixels(7 * 16);
const CELLS_OF_A_LIFTS_STEP: i32 = 3;
const TICKS_OF_A_MOMENT: u32 = 24;
const TICKS_OF_AN_OCCASION: u32 = 120;

/// A state, seen ever more closely. Each is a hash.
#[derive(Clone, Copy, Default)]
pub(super) struct Situation {
    /// The player's cell, rough speed and power, and how a boss fares.
    pub(super) place: u64,
    /// That, the time, and the lifts in reach.
    pub(super) occasion: u64,
    /// That to the pixel. Of states that share this, only one is tried.
    pub(super) particulars: u64,
}

impl Situation {
    /// `stride` led to it. Positions are told apart by `pixels`.
    pub(super) fn of(world: &World, stride: Stride, changes: u8, pixels: i32) -> Situation {
        let (player, creatures) = (&world.entities()[0], &world.entities()[1..]);
        let (position, velocity) = (player.position(), player.velocity());
        let speed = [velocity.x, velocity.y]
            .map(|speed| (speed.per_tick().whole_pixels() + 1).div_euclid(3).clamp(-1, 1));
        let boss = guard(world).map(|boss| (boss.wounds(), boss.state() == State::Hurt));
        let place = hashed((footing(player), speed, player.is_grounded(), player.power(), boss));

        let is_lift =
            |it: &&Entity| it.traits.path_follower.is_some() && it.traits.carrier.is_some();
        let lifts =
            creatures.iter().filter(is_lift).filter(|it| it.distance_to(player) <= LIFT_IN_REACH);
        let lifts = lifts.map(|lift| lift.position().cell()).fold(0, |others, cell| {
            hashed((others, cell.x / CELLS_OF_A_LIFTS_STEP, cell.y / CELLS_OF_A_LIFTS_STEP))
        });
        let is_waiting = stride.is_wait() && player.is_grounded();
        let span = if is_waiting { TICKS_OF_A_MOMENT } else { TICKS_OF_AN_OCCASION };
        let occasion = hashed((place, lifts, is_waiting, world.tick.0 / span));

        let is_watched = is_waiting || creatures.iter().any(|it| it.distance_to(player) <= SIGHT);
        let particulars = hashed((
            (place, lifts, changes),
            [position.x, position.y].map(|at| at.whole_pixels().div_euclid(pixels)),
            [velocity.x, velocity.y].map(|speed| (speed.per_tick() * 12).whole_pixels() / pixels),
            player.keys().contains(Keys::JUMP),
            is_watched.then_some(world.tick.0 / TICKS_OF_A_MOMENT),
        ));
        Situation { place, occasion, particulars }
    }
}

fn hashed(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
