//! Keeps the frame rate to the display's, or to the game's where the display sets no pace.

use std::time::Duration;

use macroquad::window::next_frame;
use stompede_shared::Tick;

use crate::time::{now, sleep};

const TRIAL_FRAMES: usize = 9;
/// No display is faster than this, so empty frames that are show that nothing holds them back.
const FASTEST_DISPLAY: Duration = Duration::from_micros(2_700);

pub(super) struct Pacer {
    shortest_frame: Duration,
    due: Duration,
    began: Duration,
    elapsed: Duration,
}

impl Pacer {
    /// Times a few empty frames to learn whether they wait for the display.
    pub(super) async fn calibrate() -> Pacer {
        let mut times = [Duration::ZERO; TRIAL_FRAMES];
        for time in &mut times {
            let began = now();
            next_frame().await;
            *time = now() - began;
        }
        times.sort();
        let shortest_frame =
            if times[TRIAL_FRAMES / 2] < FASTEST_DISPLAY { Tick::PERIOD } else { FASTEST_DISPLAY };
        Pacer { shortest_frame, due: now(), began: now(), elapsed: Tick::PERIOD }
    }

    /// The time from the start of the last frame to the start of this one.
    pub(super) fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// Waits until the frame is due, and shows it.
    pub(super) async fn next_frame(&mut self) {
        self.due = (self.due + self.shortest_frame).max(now().saturating_sub(self.shortest_frame));
        sleep(self.due.saturating_sub(now()));
        next_frame().await;
        self.elapsed = now() - self.began;
        self.began += self.elapsed;
    }
}
