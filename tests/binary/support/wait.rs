//! Polls for a condition, with a timeout.

use std::time::{Duration, Instant};

use crate::support::virtual_clock;

/// Any wait fails after this much real or virtual time. It is less than the minute after which a
/// dropped seat expires, so a test that waits for a seat to be freed cannot pass that way.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(30);

/// The start of a wait, on both clocks.
pub(crate) struct Deadline {
    real: Instant,
    virtual_time: Duration,
}

impl Deadline {
    pub(crate) fn start() -> Deadline {
        Deadline { real: Instant::now(), virtual_time: virtual_clock::elapsed() }
    }

    pub(crate) fn has_passed(&self) -> bool {
        self.real.elapsed().max(virtual_clock::elapsed() - self.virtual_time) >= TIMEOUT
    }
}

/// Calls `attempt` until it returns something. On a virtual clock, a tick passes between calls.
#[track_caller]
pub(crate) fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Deadline::start();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(!deadline.has_passed(), "gave up waiting for {what}");
        if virtual_clock::is_running() {
            virtual_clock::run_tick();
        } else {
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}
