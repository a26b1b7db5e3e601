//! Limits the frame rate: to the display's if there is vsync, and to the tick rate if not. The
//! environment can set a lower limit.

use std::num::NonZero;
use std::time::Duration;

use macroquad::window::next_frame;
use stompede_shared::Tick;

use crate::time::{now, sleep};

const CALIBRATION_FRAMES: usize = 9;
/// No display refreshes faster than this, so an empty frame that takes less shows that vsync is
/// off.
const MIN_REFRESH_PERIOD: Duration = Duration::from_micros(2_700);

pub(crate) struct FramePacer {
    min_frame_time: Duration,
    due: Duration,
    frame_start: Duration,
    elapsed: Duration,
}

impl FramePacer {
    /// Times a few empty frames to learn whether they wait for the display.
    pub(crate) async fn calibrate() -> FramePacer {
        let mut times = [Duration::ZERO; CALIBRATION_FRAMES];
        for time in &mut times {
            let frame_start = now();
            next_frame().await;
            *time = now() - frame_start;
        }
        times.sort();
        let min_frame_time = if times[CALIBRATION_FRAMES / 2] < MIN_REFRESH_PERIOD {
            Tick::PERIOD
        } else {
            MIN_REFRESH_PERIOD
        };
        let min_frame_time = min_frame_time.max(requested_frame_time().unwrap_or_default());
        FramePacer { min_frame_time, due: now(), frame_start: now(), elapsed: Tick::PERIOD }
    }

    /// The time from the start of the last frame to the start of this one.
    pub(crate) fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// Waits until the frame is due, and shows it.
    pub(crate) async fn next_frame(&mut self) {
        self.due = (self.due + self.min_frame_time).max(now().saturating_sub(self.min_frame_time));
        sleep(self.due.saturating_sub(now()));
        next_frame().await;
        self.elapsed = now() - self.frame_start;
        self.frame_start += self.elapsed;
    }
}

fn requested_frame_time() -> Option<Duration> {
    let text = std::env::var("STOMPEDE_MAX_FPS").ok()?;
    let rate = text.parse::<NonZero<u32>>().inspect_err(|_| {
        eprintln!("warning: STOMPEDE_MAX_FPS is {text:?}, and must be a whole number above 0");
    });
    Some(Duration::from_secs(1) / rate.ok()?.get())
}
