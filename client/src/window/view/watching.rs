//! Whom the camera follows: the own player, or for a spectator or a finisher, someone still running.

use std::time::Duration;

use stompede_shared::{Keys, Phase, SeatId, State};

use crate::Scene;

/// The camera stays this long on someone who has finished.
const CHEERING_TIME: Duration = Duration::from_millis(1_500);

#[derive(Clone, Copy, Default)]
pub(super) struct Watching {
    seat: Option<SeatId>,
    cheered: Duration,
}

impl Watching {
    pub(super) fn choose(&mut self, seat: SeatId) {
        *self = Watching { seat: Some(seat), cheered: Duration::ZERO };
    }

    /// Left and right go from player to player.
    pub(super) fn follow(
        &mut self,
        scene: &Scene,
        own: Option<SeatId>,
        pressed: Keys,
        elapsed: Duration,
    ) -> Option<SeatId> {
        let world = scene.confirmed;
        let state = |seat: SeatId| world.entity(seat.entity()).map(|player| player.state());
        let is_running = |seat: &SeatId| state(*seat).is_some_and(|state| state != State::Finished);
        let current =
            own.filter(is_running).or(self.seat).or(own).filter(|&seat| state(seat).is_some());
        self.cheered = if current.as_ref().is_some_and(is_running) {
            Duration::ZERO
        } else {
            self.cheered + elapsed
        };
        let step =
            isize::from(pressed.contains(Keys::RIGHT)) - isize::from(pressed.contains(Keys::LEFT));
        let is_due =
            current.is_none() || (self.cheered > CHEERING_TIME && world.phase() != Phase::Results);
        self.seat = current;
        if !own.as_ref().is_some_and(is_running) && (is_due || step != 0) {
            let mut running: Vec<SeatId> =
                world.standings(scene.level).iter().map(|s| s.seat).filter(is_running).collect();
            let leader = running.first().copied();
            // Places change all the time, so stepping goes by seat.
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
