//! State keys: hashes that decide which states the search treats as the same.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::action::{Action, CREATURE_RANGE};
use super::boss_fight::{BossKey, guarding_boss};
use super::heuristic::feet_cell;
use crate::core::{Keys, State, Subpixels};
use crate::games::Entity;
use crate::level::Level;
use crate::world::World;

/// The position of a lift within this distance is part of the key.
const LIFT_RANGE: Subpixels = Subpixels::from_pixels(7 * 16);
const LIFT_BUCKET_CELLS: i32 = 3;
const DOOR_BUCKETS: f32 = 7.0;
const SHORT_BUCKET_TICKS: u32 = 24;
const LONG_BUCKET_TICKS: u32 = 120;

/// Three hashes of one state, from coarse to fine.
#[derive(Clone, Copy, Default)]
pub(super) struct StateKey {
    /// The player's cell, approximate velocity and power, and the state of any boss or device.
    pub(super) place: u64,
    /// `place`, the approximate time, the positions of nearby lifts, and what the player has set off.
    pub(super) place_and_time: u64,
    /// The state at the search's resolution. Only one state with this hash is expanded.
    pub(super) exact: u64,
}

impl StateKey {
    /// `action` is the one that led to `world`. Positions are rounded to multiples of `pixels`.
    pub(super) fn of(
        world: &World,
        level: &Level,
        action: Action,
        changes: u8,
        pixels: i32,
    ) -> StateKey {
        let (player, creatures) = (world.first_player(), &world.entities()[1..]);
        let (position, velocity) = (player.position(), player.velocity());
        let speed = [velocity.x, velocity.y]
            .map(|speed| (speed.per_tick().whole_pixels() + 1).div_euclid(3).clamp(-1, 1));
        let boss = guarding_boss(world).map(BossKey);
        let mut place =
            hash((feet_cell(player), speed, player.is_grounded(), player.power(), boss));
        if level.map.has_special_tiles {
            let devices = creatures.iter().filter(|it| it.kind.is_device());
            let states = devices.map(|it| matches!(it.state(), State::On | State::Open));
            let stance = [State::Climb, State::Slide].map(|it| player.state() == it);
            place = states
                .fold(hash((place, stance)), |others, it| others.rotate_left(1) ^ u64::from(it));
        }

        let is_lift = |it: &&Entity| it.kind.is_moving_carrier();
        let lifts =
            creatures.iter().filter(is_lift).filter(|it| it.distance_to(player) <= LIFT_RANGE);
        let lifts = lifts.map(|lift| lift.position().cell()).fold(0, |others, cell| {
            hash((others, cell.x / LIFT_BUCKET_CELLS, cell.y / LIFT_BUCKET_CELLS))
        });
        // What a player has set off depends on the way that they came, and not only on the time.
        let busy = creatures.iter().filter(|it| {
            it.traits.routine.is_some_and(|it| it.is_busy()) && it.distance_to(player) <= LIFT_RANGE
        });
        let lifts = busy.fold(lifts, |others, it| hash((others, it.id, it.state())));
        let is_waiting = action.is_wait() && player.is_grounded();
        let bucket = if is_waiting { SHORT_BUCKET_TICKS } else { LONG_BUCKET_TICKS };
        let place_and_time = hash((place, lifts, is_waiting, world.tick.0 / bucket));

        let is_moving_near =
            |it: &Entity| !it.kind.is_inert() && it.distance_to(player) <= CREATURE_RANGE;
        let does_time_matter = is_waiting || creatures.iter().any(is_moving_near);
        let mut exact = hash((
            (place, lifts, changes),
            [position.x, position.y].map(|axis| axis.whole_pixels().div_euclid(pixels)),
            [velocity.x, velocity.y].map(|speed| (speed.per_tick() * 12).whole_pixels() / pixels),
            player.keys().contains(Keys::JUMP),
            does_time_matter.then_some(world.tick.0 / SHORT_BUCKET_TICKS),
        ));
        if let Some(threat) = player.threat() {
            exact = hash((exact, threat.ticks_left));
        }
        // Each step of a door's travel is a new state, so that the search can wait for the door.
        for openness in creatures.iter().filter_map(Entity::openness).filter(|it| it.fract() > 0.0)
        {
            exact = hash((exact, (openness * DOOR_BUCKETS) as u8));
        }
        StateKey { place, place_and_time, exact }
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
