//! Keeps a device that is written to supplied with sound, no faster than sound is played.

use std::time::{Duration, Instant};

use super::{Failure, Mix, Stop};
use crate::audio::SAMPLE_RATE;

/// How far the mix runs ahead of the speakers.
pub(super) const LATENCY: Duration = Duration::from_millis(40);
/// How much is mixed at a time.
const BLOCK: Duration = Duration::from_millis(5);
const BLOCK_FRAMES: usize = SAMPLE_RATE as usize * BLOCK.as_millis() as usize / 1000;
/// A device that takes nothing for this long is lost. Wireless ones take seconds to wake.
const PATIENCE: Duration = Duration::from_secs(5);

/// Left and right.
pub(super) type Pair = [i16; 2];

pub(super) trait Device {
    /// Tells how many frames it took, without waiting: none if it is full or has just run dry.
    fn write(&mut self, frames: &[Pair]) -> Result<usize, Failure>;

    /// How much it has taken and not yet played.
    fn backlog(&mut self) -> Duration;
}

pub(super) fn run(device: impl Device, mix: &Mix, stop: &Stop) -> Result<(), Failure> {
    let mut pump = Pump::new(device, Instant::now());
    while !stop.comes_within(pump.turn(Instant::now(), |samples| mix.fill(samples, 2))?) {}
    Ok(())
}

struct Pump<D> {
    device: D,
    block: [Pair; BLOCK_FRAMES],
    /// How much of the block the device has.
    taken: usize,
    /// When, by the clock, all that was written will have been played.
    played_by: Instant,
    refused_for: Duration,
}

impl<D: Device> Pump<D> {
    fn new(device: D, now: Instant) -> Pump<D> {
        let block = [[0; 2]; BLOCK_FRAMES];
        Pump { device, block, taken: BLOCK_FRAMES, played_by: now, refused_for: Duration::ZERO }
    }

    /// Writes once, and tells how long to sleep.
    fn turn(&mut self, now: Instant, mix: impl FnOnce(&mut [f32])) -> Result<Duration, Failure> {
        if self.taken == BLOCK_FRAMES {
            let mut samples = [0.0; 2 * BLOCK_FRAMES];
            mix(&mut samples);
            for (whole, sample) in self.block.as_flattened_mut().iter_mut().zip(samples) {
                *whole = (sample * f32::from(i16::MAX)).round() as i16;
            }
            self.taken = 0;
        }
        let count = self.device.write(&self.block[self.taken..])?;
        if count == 0 {
            self.refused_for += BLOCK;
            return if self.refused_for < PATIENCE { Ok(BLOCK) } else { Err(Failure::DeviceLost) };
        }
        self.taken += count;
        self.refused_for = Duration::ZERO;

        // A file takes all it is given, so the clock sets the pace. A real device holds a backlog
        // and has a clock of its own, which may be the faster one: it gets room to set the pace.
        let length = BLOCK * count as u32 / BLOCK_FRAMES as u32;
        let length = if self.device.backlog() >= LATENCY / 2 { length / 2 } else { length };
        self.played_by = self.played_by.max(now) + length;
        Ok(self.played_by.saturating_duration_since(now + LATENCY))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: usize = 1920;

    /// A card that plays `rate` frames a second once it has been filled, or with no rate, a file.
    #[derive(Default)]
    struct Card {
        rate: Option<f64>,
        queued: f64,
        running: bool,
        underruns: u32,
        heard: Vec<i16>,
    }

    impl Device for Card {
        fn write(&mut self, frames: &[Pair]) -> Result<usize, Failure> {
            if self.queued < 0.0 {
                (self.queued, self.running) = (0.0, false);
                self.underruns += 1;
                return Ok(0);
            }
            let count = frames.len().min(ROOM - self.queued as usize);
            self.heard.extend(frames[..count].iter().map(|[left, _]| left));
            self.queued += self.rate.map_or(0.0, |_| count as f64);
            self.running |= self.queued >= ROOM as f64;
            Ok(count)
        }

        fn backlog(&mut self) -> Duration {
            Duration::from_secs_f64(self.queued / f64::from(SAMPLE_RATE))
        }
    }

    /// Plays a count for ten seconds of pretended time, oversleeping once by `hiccup`.
    fn play(rate: Option<f64>, mut hiccup: Duration) -> Result<Card, Failure> {
        let (start, mut time, mut count) = (Instant::now(), Duration::ZERO, 0);
        let mut pump = Pump::new(Card { rate, ..Card::default() }, start);
        while time < Duration::from_secs(10) {
            let mut sleep = pump.turn(start + time, |samples| {
                for pair in samples.chunks_mut(2) {
                    pair.fill((count % 1000) as f32 / f32::from(i16::MAX));
                    count += 1;
                }
            })?;
            if time > Duration::from_secs(1) {
                sleep += std::mem::take(&mut hiccup);
            }
            if let Some(rate) = rate.filter(|_| pump.device.running) {
                pump.device.queued -= rate * sleep.as_secs_f64();
            }
            time += sleep;
        }
        let heard = pump.device.heard.iter();
        assert!(heard.zip((0..1000).cycle()).all(|(&heard, sent)| heard == sent));
        Ok(pump.device)
    }

    #[test]
    fn a_file_is_written_at_the_speed_of_the_clock() {
        let frames = play(None, Duration::ZERO).unwrap().heard.len();
        assert_eq!(frames, 10 * SAMPLE_RATE as usize + ROOM);
    }

    #[test]
    fn a_card_with_a_fast_or_a_slow_clock_never_runs_dry() {
        for rate in [47_500.0, 48_500.0] {
            assert_eq!(play(Some(rate), Duration::ZERO).unwrap().underruns, 0);
        }
    }

    #[test]
    fn a_card_that_ran_dry_is_filled_again() {
        let card = play(Some(48_100.0), Duration::from_millis(300)).unwrap();
        assert_eq!(card.underruns, 1);
        assert!(card.queued > ROOM as f64 / 2.0);
    }

    #[test]
    fn a_card_that_stops_playing_is_given_up() {
        assert_eq!(play(Some(0.0), Duration::ZERO).err(), Some(Failure::DeviceLost));
    }
}
