//! Has a lone computer player play a platform level, to measure how long and how hard it is.

use super::platformer::{initial_world, step};
use super::{Guide, Pilot, Skill};
use crate::core::{Cell, Keys, SeatId, Tick};

/// A run that takes longer has got stuck.
const MAX_TICKS: u32 = 360 * Tick::PER_SECOND;
/// With late keys, one change of keys in this many is late.
const LATE_ONE_IN: u32 = 4;
const MAX_LATE_TICKS: u32 = 2;

/// The player of a playtest.
#[derive(Clone, Copy, Debug)]
pub struct Playtest {
    /// Its skill.
    pub skill: Skill,
    /// Whether some of its presses and releases come up to 33 ms late, as a person's do. With exact
    /// keys it hardly ever dies, on any level.
    pub has_late_keys: bool,
}

/// What happened in one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlaytestRun {
    /// The time, or else the cell in which the player was after six minutes.
    pub ticks: Result<u32, Cell>,
    /// Where it died.
    pub deaths: Vec<Cell>,
}

impl Playtest {
    /// Plays the guide's level in its mode. A seed always gives the same run.
    pub fn run(self, guide: &Guide, seed: u64) -> PlaytestRun {
        let (level, seat) = (&*guide.level, SeatId::FIRST);
        let (mut world, mut pilot) =
            (initial_world(level, guide.mode), Pilot::new(self.skill, seed));
        let (mut late_keys, mut deaths) = (LateKeys::new(seed), Vec::new());
        while world.seats[0].time().is_none() && world.tick.0 < MAX_TICKS {
            if let Some(job) = pilot.observe(&world, seat, guide) {
                job.finish();
            }
            let wanted = pilot.keys(world.tick.after(1));
            let keys = if self.has_late_keys { late_keys.follow(wanted) } else { wanted };
            let events = step(&mut world, level, keys);
            if events.iter().any(|it| it.who == seat.entity() && it.deed.is_death()) {
                deaths.push(world.players()[0].cell());
            }
        }
        PlaytestRun { ticks: world.seats[0].time().ok_or(world.players()[0].cell()), deaths }
    }
}

/// Holds back some changes of keys for a few ticks.
struct LateKeys {
    rng: fastrand::Rng,
    held: Keys,
    /// The ticks until the held keys follow the wanted ones, if they differ.
    delay: Option<u32>,
}

impl LateKeys {
    fn new(seed: u64) -> LateKeys {
        LateKeys { rng: fastrand::Rng::with_seed(!seed), held: Keys::NONE, delay: None }
    }

    fn follow(&mut self, wanted: Keys) -> Keys {
        if wanted != self.held {
            let delay = self.delay.unwrap_or_else(|| match self.rng.u32(..LATE_ONE_IN) {
                0 => self.rng.u32(1..=MAX_LATE_TICKS),
                _ => 0,
            });
            self.delay = delay.checked_sub(1);
            if delay == 0 {
                self.held = wanted;
            }
        }
        self.held
    }
}
