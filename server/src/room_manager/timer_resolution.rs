//! Raises the timer resolution on Windows. At the default of 15.6 ms, ticks that are 16.7 ms apart
//! would be uneven.

const PERIOD_MILLIS: u32 = 1;

/// A function of Windows' multimedia timer. It takes a period, and returns 0 on success.
type PeriodCall = extern "system" fn(u32) -> u32;

#[cfg(windows)]
#[allow(unsafe_code)]
#[link(name = "winmm")]
// SAFETY: these are the signatures in `timeapi.h`, and any period is a sound argument.
unsafe extern "system" {
    safe fn timeBeginPeriod(millis: u32) -> u32;
    safe fn timeEndPeriod(millis: u32) -> u32;
}

#[cfg(windows)]
const CALLS: Option<[PeriodCall; 2]> = Some([timeBeginPeriod, timeEndPeriod]);
#[cfg(not(windows))]
const CALLS: Option<[PeriodCall; 2]> = None;

/// Keeps the system's timer at 1 ms until it is dropped.
pub(super) struct TimerResolution {
    end: PeriodCall,
}

impl TimerResolution {
    /// Returns `None` on systems other than Windows, or if the request is refused.
    pub(super) fn request() -> Option<TimerResolution> {
        CALLS.and_then(TimerResolution::with)
    }

    fn with([begin, end]: [PeriodCall; 2]) -> Option<TimerResolution> {
        (begin(PERIOD_MILLIS) == 0).then(|| TimerResolution { end })
    }
}

impl Drop for TimerResolution {
    fn drop(&mut self) {
        (self.end)(PERIOD_MILLIS);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

    use super::*;

    #[test]
    fn a_period_that_was_granted_is_ended_once_and_one_that_was_refused_never() {
        static ENDED_MILLIS: AtomicU32 = AtomicU32::new(0);
        extern "system" fn grant(_: u32) -> u32 {
            0
        }
        extern "system" fn refuse(_: u32) -> u32 {
            97
        }
        extern "system" fn end(millis: u32) -> u32 {
            ENDED_MILLIS.fetch_add(millis, Relaxed)
        }
        assert!(TimerResolution::with([refuse, end]).is_none());
        let timer = TimerResolution::with([grant, end]);
        assert_eq!(ENDED_MILLIS.load(Relaxed), 0);
        drop(timer);
        assert_eq!(ENDED_MILLIS.load(Relaxed), 1);
    }
}
