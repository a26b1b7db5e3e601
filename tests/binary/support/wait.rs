//! Polls for a condition, with a timeout.

use std::time::{Duration, Instant};

use crate::support::virtual_clock;

/// The real time after which any wait fails. No passing test comes near it.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(30);

/// Calls `attempt` until it returns something. On a virtual clock, a tick passes between calls.
#[track_caller]
pub(crate) fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(began.elapsed() < TIMEOUT, "gave up waiting for {what}");
        if virtual_clock::is_running() {
            virtual_clock::run_tick();
        } else {
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}
