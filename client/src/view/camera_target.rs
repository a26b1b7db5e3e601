//! Chooses whom a camera follows: the local player or, for a spectator or a player who has
//! finished, someone who is still playing.

use std::time::Duration;

use stompede_shared::{Entity, Keys, Phase, SeatId, State};

use crate::session::Scene;

/// The camera stays this long on someone who has finished.
const LINGER_TIME: Duration = Duration::from_millis(1_500);

#[derive(Clone, Copy, Default)]
pub(super) struct CameraTarget {
    seat: Option<SeatId>,
    time_since_finish: Duration,
}

impl CameraTarget {
    pub(super) fn set(&mut self, seat: SeatId) {
        *self = CameraTarget { seat: Some(seat), time_since_finish: Duration::ZERO };
    }

    /// Returns the seat to follow in this frame. Left and right switch to another player.
    pub(super) fn update(
        &mut self,
        scene: &Scene,
        own: Option<SeatId>,
        pressed: Keys,
        elapsed: Duration,
    ) -> Option<SeatId> {
        let world = scene.confirmed;
        let state = |seat: SeatId| world.entity(seat.entity()).map(|player| player.state());
        let is_running = |seat: &SeatId| state(*seat).is_some_and(|state| state != State::Finished);
        let is_out = |seat: SeatId| world.entity(seat.entity()).is_some_and(Entity::is_out);
        let current =
            own.filter(is_running).or(self.seat).or(own).filter(|&seat| state(seat).is_some());
        // A player who is out of a stampede still flies, but there is no reason to watch them.
        let is_worth_following =
            |seat: SeatId| is_running(&seat) && (!is_out(seat) || current == own);
        self.time_since_finish = if current.is_some_and(is_worth_following) {
            Duration::ZERO
        } else {
            self.time_since_finish + elapsed
        };
        let step =
            isize::from(pressed.contains(Keys::RIGHT)) - isize::from(pressed.contains(Keys::LEFT));
        let should_switch = current.is_none()
            || (self.time_since_finish > LINGER_TIME && world.phase() != Phase::Results);
        self.seat = current;
        if !own.as_ref().is_some_and(is_running) && (should_switch || step != 0) {
            let mut running: Vec<SeatId> =
                world.standings(scene.level).iter().map(|s| s.seat).filter(is_running).collect();
            running.retain(|&seat| !is_out(seat));
            let leader = running.first().copied();
            // The ranking changes all the time, so left and right go by seat number.
            running.sort();
            let place = running.iter().position(|&seat| Some(seat) == current);
            let next = place.map(|place| {
                running[(place as isize + step).rem_euclid(running.len() as isize) as usize]
            });
            self.seat = next.or(leader).or(current);
        }
        self.seat
    }
}
