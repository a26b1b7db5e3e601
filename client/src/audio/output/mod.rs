//! Carries the mix to the speakers, on a thread of its own. `browser.rs` does that in a browser.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_os = "linux"))]
mod cpal;
#[cfg(target_os = "linux")]
mod pump;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use kira::backend::Renderer;

#[cfg(target_os = "linux")]
use self::alsa::play;
#[cfg(not(target_os = "linux"))]
use self::cpal::play;

/// A device that hangs must not keep the game from closing.
const TIME_TO_CLOSE: Duration = Duration::from_millis(250);

#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum Failure {
    #[cfg(target_os = "linux")]
    #[error("the ALSA library, libasound.so.2, is not installed")]
    NoLibrary,
    #[error("no sound device could be opened")]
    NoDevice,
    #[error("the sound device stopped working")]
    DeviceLost,
}

/// Plays until it is dropped or the device fails.
pub(super) struct Output {
    stop: Sender<()>,
    failure: Receiver<Failure>,
}

impl Output {
    pub(super) fn open(renderer: Renderer) -> Output {
        Output::spawn(move |stop| play(renderer, stop))
    }

    fn spawn(play: impl FnOnce(&Stop) -> Result<(), Failure> + Send + 'static) -> Output {
        let (stop, stopped) = mpsc::channel();
        let (report, failure) = mpsc::channel();
        let report_no_thread = report.clone();
        let thread = thread::Builder::new().name("sound".into()).spawn(move || {
            if let Err(failure) = play(&Stop(stopped)) {
                report.send(failure).ok();
            }
        });
        if thread.is_err() {
            report_no_thread.send(Failure::NoDevice).ok();
        }
        Output { stop, failure }
    }

    /// There is at most one failure.
    pub(super) fn poll(&mut self) -> Option<Failure> {
        self.failure.try_recv().ok()
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.stop.send(()).ok();
        // The thread hangs up once it has closed the device.
        self.failure.recv_timeout(TIME_TO_CLOSE).ok();
    }
}

/// The thread's side of the order to stop.
struct Stop(Receiver<()>);

impl Stop {
    /// Sleeps for `time`, unless the order comes first.
    fn comes_within(&self, time: Duration) -> bool {
        self.0.recv_timeout(time) != Err(RecvTimeoutError::Timeout)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_is_told_once() {
        let mut output = Output::spawn(|_| Err(Failure::NoDevice));
        assert_eq!(output.failure.iter().collect::<Vec<_>>(), [Failure::NoDevice]);
        assert_eq!(output.poll(), None);
    }

    #[test]
    fn dropping_the_output_stops_its_thread() {
        let (report, stopped) = mpsc::channel();
        drop(Output::spawn(move |stop| {
            report.send(stop.comes_within(Duration::from_secs(60))).unwrap();
            Ok(())
        }));
        assert_eq!(stopped.recv(), Ok(true));
    }
}
