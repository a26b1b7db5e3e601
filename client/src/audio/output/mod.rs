//! Sends the mix to the sound device, on its own thread. `browser.rs` does that in a browser.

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
const CLOSE_TIMEOUT: Duration = Duration::from_millis(250);
/// The wait before a device is opened again.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// During that wait, the mix is rendered and discarded in blocks of this length.
const DISCARD_STEP: Duration = Duration::from_millis(100);

#[derive(Debug, PartialEq)]
pub(super) enum OutputError {
    #[cfg(target_os = "linux")]
    NoLibrary,
    NoDevice,
    DeviceLost,
}

/// The source of samples, which outlives each device that plays it.
#[derive(Clone)]
struct SharedRenderer(Arc<Mutex<Renderer>>);

impl SharedRenderer {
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

/// Plays on the default device until it is dropped, and reopens the device whenever it fails.
pub(super) struct Output {
    stop: Sender<()>,
    failure: Receiver<OutputError>,
}

impl Output {
    pub(super) fn open(renderer: Renderer) -> Output {
        let mix = SharedRenderer(Arc::new(renderer.into()));
        Output::spawn(move |stop, report| {
            play_with_retries(|| play(&mix, stop), || discard_until_retry(&mix, stop), report)
        })
    }

    fn spawn(run: impl FnOnce(&StopSignal, &Sender<OutputError>) + Send + 'static) -> Output {
        let (stop, stopped) = mpsc::channel();
        let (report, failure) = mpsc::channel();
        let report_no_thread = report.clone();
        let thread = thread::Builder::new()
            .name("sound".into())
            .spawn(move || run(&StopSignal(stopped), &report));
        if thread.is_err() {
            report_no_thread.send(OutputError::NoDevice).ok();
        }
        Output { stop, failure }
    }

    /// Returns the message id of an error, at most once.
    pub(super) fn poll(&mut self) -> Option<&'static str> {
        Some(match self.failure.try_recv().ok()? {
            #[cfg(target_os = "linux")]
            OutputError::NoLibrary => "sound-no-library",
            OutputError::NoDevice => "sound-no-device",
            OutputError::DeviceLost => "sound-device-lost",
        })
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.stop.send(()).ok();
        // The thread drops its sender once it has closed the device.
        while self.failure.recv_timeout(CLOSE_TIMEOUT).is_ok() {}
    }
}

/// A lost device is often just being replaced, as when headphones are plugged in. So only the first
/// failure to open one is reported. `wait` returns false when the thread must stop.
fn play_with_retries(
    mut play: impl FnMut() -> Result<(), OutputError>,
    mut wait: impl FnMut() -> bool,
    report: &Sender<OutputError>,
) {
    let mut report = Some(report);
    while let Err(failure) = play() {
        if let Some(report) = report.take_if(|_| failure != OutputError::DeviceLost) {
            report.send(failure).ok();
        }
        if !wait() {
            return;
        }
    }
}

/// Keeps rendering while there is no device. Otherwise every sound started in that time would play
/// at once later.
fn discard_until_retry(mix: &SharedRenderer, stop: &StopSignal) -> bool {
    let mut samples = vec![0.0; 2 * (DISCARD_STEP * SAMPLE_RATE).as_secs() as usize];
    mix.set_sample_rate(SAMPLE_RATE);
    (0..RETRY_INTERVAL.as_millis() / DISCARD_STEP.as_millis()).all(|_| {
        mix.fill(&mut samples, 2);
        !stop.wait_for(DISCARD_STEP)
    })
}

/// The audio thread's end of the stop channel.
struct StopSignal(Receiver<()>);

impl StopSignal {
    /// Waits up to `time` for the signal, and returns whether it came.
    fn wait_for(&self, time: Duration) -> bool {
        self.0.recv_timeout(time) != Err(RecvTimeoutError::Timeout)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs attempts with these results, and returns how many were made and the reported errors.
    fn run_attempts(outcomes: Vec<Result<(), OutputError>>) -> (usize, Vec<OutputError>) {
        let ((report, reported), count) = (mpsc::channel(), outcomes.len());
        let mut outcomes = outcomes.into_iter();
        play_with_retries(|| outcomes.next().unwrap(), || true, &report);
        (count - outcomes.len(), reported.try_iter().collect())
    }

    #[test]
    fn a_replaced_device_is_reopened_with_no_error() {
        assert_eq!(run_attempts(vec![Err(OutputError::DeviceLost), Ok(())]), (2, vec![]));
    }

    #[test]
    fn a_missing_device_is_reported_once_and_used_when_it_appears() {
        use OutputError::{DeviceLost, NoDevice};
        let outcomes = [DeviceLost, NoDevice, NoDevice, DeviceLost, NoDevice].map(Err);
        assert_eq!(
            run_attempts(outcomes.into_iter().chain([Ok(())]).collect()),
            (6, vec![NoDevice])
        );
    }

    #[test]
    fn dropping_the_output_stops_its_thread() {
        let (report, stopped) = mpsc::channel();
        drop(Output::spawn(move |stop, _| {
            report.send(stop.wait_for(Duration::from_secs(60))).unwrap();
        }));
        assert_eq!(stopped.recv(), Ok(true));
    }
}
