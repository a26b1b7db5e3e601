//! Carries the mix to the speakers, on a thread of its own. `browser.rs` does that in a browser.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_os = "linux"))]
mod cpal;
#[cfg(target_os = "linux")]
mod pump;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use kira::backend::Renderer;

#[cfg(target_os = "linux")]
use self::alsa::play;
#[cfg(not(target_os = "linux"))]
use self::cpal::play;
use super::SAMPLE_RATE;

/// A device that hangs must not keep the game from closing.
const TIME_TO_CLOSE: Duration = Duration::from_millis(250);
/// The wait before a device is opened again.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// Meanwhile, this much of the mix is thrown away at a time.
const DISCARD_STEP: Duration = Duration::from_millis(100);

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

/// The mix, which outlives each device that plays it.
#[derive(Clone)]
struct Mix(Arc<Mutex<Renderer>>);

impl Mix {
    fn set_sample_rate(&self, rate: u32) {
        self.renderer().on_change_sample_rate(rate);
    }

    fn fill(&self, samples: &mut [f32], channels: u16) {
        let mut renderer = self.renderer();
        renderer.on_start_processing();
        renderer.process(samples, channels);
    }

    fn renderer(&self) -> MutexGuard<'_, Renderer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Plays on the default device until it is dropped, and opens that again whenever it fails.
pub(super) struct Output {
    stop: Sender<()>,
    failure: Receiver<Failure>,
}

impl Output {
    pub(super) fn open(renderer: Renderer) -> Output {
        let mix = Mix(Arc::new(renderer.into()));
        Output::spawn(move |stop, report| {
            keep_playing(|| play(&mix, stop), || wait_in_silence(&mix, stop), report)
        })
    }

    fn spawn(run: impl FnOnce(&Stop, &Sender<Failure>) + Send + 'static) -> Output {
        let (stop, stopped) = mpsc::channel();
        let (report, failure) = mpsc::channel();
        let report_no_thread = report.clone();
        let thread =
            thread::Builder::new().name("sound".into()).spawn(move || run(&Stop(stopped), &report));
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
        while self.failure.recv_timeout(TIME_TO_CLOSE).is_ok() {}
    }
}

/// A lost device is often just replaced, as when headphones are plugged in, so only the first
/// failure to open one is reported. `wait` gives false once it is time to stop.
fn keep_playing(
    mut play: impl FnMut() -> Result<(), Failure>,
    mut wait: impl FnMut() -> bool,
    report: &Sender<Failure>,
) {
    let mut report = Some(report);
    while let Err(failure) = play() {
        if let Some(report) = report.take_if(|_| failure != Failure::DeviceLost) {
            report.send(failure).ok();
        }
        if !wait() {
            return;
        }
    }
}

/// The mix goes on unheard, or every sound that was started meanwhile would play at once later.
fn wait_in_silence(mix: &Mix, stop: &Stop) -> bool {
    let mut samples = vec![0.0; 2 * (DISCARD_STEP * SAMPLE_RATE).as_secs() as usize];
    mix.set_sample_rate(SAMPLE_RATE);
    (0..RETRY_INTERVAL.as_millis() / DISCARD_STEP.as_millis()).all(|_| {
        mix.fill(&mut samples, 2);
        !stop.comes_within(DISCARD_STEP)
    })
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

    /// The attempts that are made on a device that ends each in this way, and what is reported.
    fn play_through(outcomes: Vec<Result<(), Failure>>) -> (usize, Vec<Failure>) {
        let ((report, reported), count) = (mpsc::channel(), outcomes.len());
        let mut outcomes = outcomes.into_iter();
        keep_playing(|| outcomes.next().unwrap(), || true, &report);
        (count - outcomes.len(), reported.try_iter().collect())
    }

    #[test]
    fn a_device_that_is_replaced_is_opened_again_without_a_word() {
        assert_eq!(play_through(vec![Err(Failure::DeviceLost), Ok(())]), (2, vec![]));
    }

    #[test]
    fn a_missing_device_is_told_once_and_played_on_when_it_comes() {
        use Failure::{DeviceLost, NoDevice};
        let outcomes = [DeviceLost, NoDevice, NoDevice, DeviceLost, NoDevice].map(Err);
        assert_eq!(
            play_through(outcomes.into_iter().chain([Ok(())]).collect()),
            (6, vec![NoDevice])
        );
    }

    #[test]
    fn dropping_the_output_stops_its_thread() {
        let (report, stopped) = mpsc::channel();
        drop(Output::spawn(move |stop, _| {
            report.send(stop.comes_within(Duration::from_secs(60))).unwrap();
        }));
        assert_eq!(stopped.recv(), Ok(true));
    }
}
