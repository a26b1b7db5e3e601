//! Output to the default device on Windows and macOS, through cpal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Error, ErrorKind, OutputCallbackInfo};

use super::{OutputError, SharedRenderer, StopSignal};

const POLL_INTERVAL: Duration = Duration::from_millis(200);

pub(super) fn play(mix: &SharedRenderer, stop: &StopSignal) -> Result<(), OutputError> {
    let device = cpal::default_host().default_output_device().ok_or(OutputError::NoDevice)?;
    let config = device.default_output_config().map_err(|_| OutputError::NoDevice)?.config();
    mix.set_sample_rate(config.sample_rate);

    let (mix, channels) = (mix.clone(), config.channels);
    let mix = move |samples: &mut [f32], _: &OutputCallbackInfo| mix.fill(samples, channels);
    let lost = Arc::new(AtomicBool::new(false));
    let report = lost.clone();
    // A new default device on Windows is a `StreamInvalidated`, and needs a new stream.
    let on_error = move |error: Error| match error.kind() {
        ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
        _ => report.store(true, Ordering::Relaxed),
    };
    let stream = device
        .build_output_stream(config, mix, on_error, None)
        .map_err(|_| OutputError::NoDevice)?;
    stream.play().map_err(|_| OutputError::NoDevice)?;

    while !stop.wait_for(POLL_INTERVAL) {
        if lost.load(Ordering::Relaxed) {
            return Err(OutputError::DeviceLost);
        }
    }
    Ok(())
}
