//! The clock. `std::time` does not work in a browser, so each platform has its own.

#[cfg(feature = "window")]
pub(crate) use platform::sleep;
pub use platform::{now, seed};

/// Returns the day in UTC.
#[cfg(feature = "window")]
pub(crate) fn today() -> stompede_shared::generator::Date {
    stompede_shared::generator::Date::from_unix_seconds(macroquad::miniquad::date::now() as u64)
}

#[cfg(not(target_family = "wasm"))]
mod platform {
    use std::sync::LazyLock;
    #[cfg(feature = "window")]
    pub(crate) use std::thread::sleep;
    use std::time::{Duration, Instant, SystemTime};

    /// Returns the time since an arbitrary fixed moment.
    pub fn now() -> Duration {
        static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
        EPOCH.elapsed()
    }

    /// Returns a seed that differs between clients. It is not cryptographically secure.
    pub fn seed() -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_nanos().into())
    }
}

#[cfg(target_family = "wasm")]
mod platform {
    use std::time::Duration;

    use crate::page;

    /// Returns the time since the page was opened.
    pub fn now() -> Duration {
        Duration::from_secs_f64(page::page_milliseconds() / 1e3)
    }

    /// Returns a seed that differs between pages.
    pub fn seed() -> u64 {
        (page::page_random() * 1e15) as u64
    }

    /// The browser paces the frames itself, and a page may not block.
    pub(crate) fn sleep(_: Duration) {}
}
