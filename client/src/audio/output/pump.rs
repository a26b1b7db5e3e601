//! Paces the writes to a non-blocking sound device, so that it neither underruns nor builds up
//! latency.

use std::time::{Duration, Instant};

use super::{OutputError, SharedRenderer, StopSignal};
use crate::audio::SAMPLE_RATE;

/// How far the mix runs ahead of the speakers.
pub(super) const LATENCY: Duration = Duration::from_millis(40);
/// How much is mixed at a time.
const BLOCK: Duration = Duration::from_millis(5);
const BLOCK_FRAMES: usize = SAMPLE_RATE as usize * BLOCK.as_millis() as usize / 1000;
/// A device that accepts nothing for this long is lost. Wireless ones take seconds to wake.
const STALL_TIMEOUT: Duration = Duration::from_secs(5);

/// Left and right.
pub(super) type StereoFrame = [i16; 2];

pub(super) trait Device {
    /// Returns how many frames were accepted, without blocking: 0 if it is full or after an
    /// underrun.
    fn write(&mut self, frames: &[StereoFrame]) -> Result<usize, OutputError>;

    /// The length of the audio that is queued and not yet played.
    fn backlog(&mut self) -> Duration;
}

pub(super) fn run(
    device: impl Device,
    mix: &SharedRenderer,
    stop: &StopSignal,
) -> Result<(), OutputError> {
    let mut pump = Pump::new(device, Instant::now());
    while !stop.wait_for(pump.step(Instant::now(), |samples| mix.fill(samples, 2))?) {}
    Ok(())
}

struct Pump<D> {
    device: D,
    block: [StereoFrame; BLOCK_FRAMES],
    /// How many frames of the block the device has accepted.
    written: usize,
    /// When everything written so far will have been played, by the system clock.
    drains_at: Instant,
    stalled_for: Duration,
}

impl<D: Device> Pump<D> {
    fn new(device: D, now: Instant) -> Pump<D> {
        let block = [[0; 2]; BLOCK_FRAMES];
        Pump { device, block, written: BLOCK_FRAMES, drains_at: now, stalled_for: Duration::ZERO }
    }

    /// Writes once, and returns how long to sleep.
    fn step(
        &mut self,
        now: Instant,
        mix: impl FnOnce(&mut [f32]),
    ) -> Result<Duration, OutputError> {
        if self.written == BLOCK_FRAMES {
            let mut samples = [0.0; 2 * BLOCK_FRAMES];
            mix(&mut samples);
            for (pcm, sample) in self.block.as_flattened_mut().iter_mut().zip(samples) {
                *pcm = (sample * f32::from(i16::MAX)).round() as i16;
            }
            self.written = 0;
        }
        let count = self.device.write(&self.block[self.written..])?;
        if count == 0 {
            self.stalled_for += BLOCK;
            return if self.stalled_for < STALL_TIMEOUT {
                Ok(BLOCK)
            } else {
                Err(OutputError::DeviceLost)
            };
        }
        self.written += count;
        self.stalled_for = Duration::ZERO;

        // A file accepts everything, so the system clock sets the pace. A real device has a backlog
        // and its own clock, which may be faster. So it is offered twice the rate, and sets the
        // pace by refusing writes.
        let length = BLOCK * count as u32 / BLOCK_FRAMES as u32;
        let length = if self.device.backlog() >= LATENCY / 2 { length / 2 } else { length };
        self.drains_at = self.drains_at.max(now) + length;
        Ok(self.drains_at.saturating_duration_since(now + LATENCY))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CAPACITY: usize = 1920;

    /// A sound card that plays `rate` frames a second once it has been filled. With no rate it is a
    /// file.
    #[derive(Default)]
    struct Card {
        rate: Option<f64>,
        queued: f64,
        running: bool,
        underruns: u32,
        output: Vec<i16>,
    }

    impl Device for Card {
        fn write(&mut self, frames: &[StereoFrame]) -> Result<usize, OutputError> {
            if self.queued < 0.0 {
                (self.queued, self.running) = (0.0, false);
                self.underruns += 1;
                return Ok(0);
            }
            let count = frames.len().min(CAPACITY - self.queued as usize);
            self.output.extend(frames[..count].iter().map(|[left, _]| left));
            self.queued += self.rate.map_or(0.0, |_| count as f64);
            self.running |= self.queued >= CAPACITY as f64;
            Ok(count)
        }

        fn backlog(&mut self) -> Duration {
            Duration::from_secs_f64(self.queued / f64::from(SAMPLE_RATE))
        }
    }

    /// Plays a counting signal for ten simulated seconds. One sleep is longer by `oversleep`.
    fn play(rate: Option<f64>, mut oversleep: Duration) -> Result<Card, OutputError> {
        let (start, mut time, mut count) = (Instant::now(), Duration::ZERO, 0);
        let mut pump = Pump::new(Card { rate, ..Card::default() }, start);
        while time < Duration::from_secs(10) {
            let mut sleep = pump.step(start + time, |samples| {
                for pair in samples.chunks_mut(2) {
                    pair.fill((count % 1000) as f32 / f32::from(i16::MAX));
                    count += 1;
                }
            })?;
            if time > Duration::from_secs(1) {
                sleep += std::mem::take(&mut oversleep);
            }
            if let Some(rate) = rate.filter(|_| pump.device.running) {
                pump.device.queued -= rate * sleep.as_secs_f64();
            }
            time += sleep;
        }
        let output = pump.device.output.iter();
        assert!(output.zip((0..1000).cycle()).all(|(&played, sent)| played == sent));
        Ok(pump.device)
    }

    #[test]
    fn a_file_is_written_at_the_speed_of_the_clock() {
        let frames = play(None, Duration::ZERO).unwrap().output.len();
        assert_eq!(frames, 10 * SAMPLE_RATE as usize + CAPACITY);
    }

    #[test]
    fn a_card_with_a_fast_or_a_slow_clock_never_underruns() {
        for rate in [47_500.0, 48_500.0] {
            assert_eq!(play(Some(rate), Duration::ZERO).unwrap().underruns, 0);
        }
    }

    #[test]
    fn a_card_is_refilled_after_an_underrun() {
        let card = play(Some(48_100.0), Duration::from_millis(300)).unwrap();
        assert_eq!(card.underruns, 1);
        assert!(card.queued > CAPACITY as f64 / 2.0);
    }

    #[test]
    fn a_card_that_stops_playing_counts_as_lost() {
        assert_eq!(play(Some(0.0), Duration::ZERO).err(), Some(OutputError::DeviceLost));
    }
}
