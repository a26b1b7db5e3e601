//! Windows wakes sleepers on a grid of 15.6 ms unless a process asks for a finer one, and ticks that
//! are 16.7 ms apart would then come in uneven steps.

const PERIOD_MILLIS: u32 = 1;

/// A call of Windows' multimedia timer: it takes a period, and gives 0 on success.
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
pub(super) struct FineTimer {
    end: PeriodCall,
}

impl FineTimer {
    /// `None` on systems that need no asking.
    pub(super) fn request() -> Option<FineTimer> {
        CALLS.and_then(FineTimer::with)
    }

    fn with([begin, end]: [PeriodCall; 2]) -> Option<FineTimer> {
        (begin(PERIOD_MILLIS) == 0).then(|| FineTimer { end })
    }
}

impl Drop for FineTimer {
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
        assert!(FineTimer::with([refuse, end]).is_none());
        let timer = FineTimer::with([grant, end]);
        assert_eq!(ENDED_MILLIS.load(Relaxed), 0);
        drop(timer);
        assert_eq!(ENDED_MILLIS.load(Relaxed), 1);
    }
}
