//! The default device of Windows or macOS, through cpal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Error, ErrorKind, OutputCallbackInfo};

use super::{Failure, Mix, Stop};

const TIME_BETWEEN_CHECKS: Duration = Duration::from_millis(200);

pub(super) fn play(mix: &Mix, stop: &Stop) -> Result<(), Failure> {
    let device = cpal::default_host().default_output_device().ok_or(Failure::NoDevice)?;
    let config = device.default_output_config().map_err(|_| Failure::NoDevice)?.config();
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
    let stream =
        device.build_output_stream(config, mix, on_error, None).map_err(|_| Failure::NoDevice)?;
    stream.play().map_err(|_| Failure::NoDevice)?;

    while !stop.comes_within(TIME_BETWEEN_CHECKS) {
        if lost.load(Ordering::Relaxed) {
            return Err(Failure::DeviceLost);
        }
    }
    Ok(())
}
