//! Oscillators, band-limited so that high notes do not alias.

use std::f32::consts::{PI, SQRT_2, TAU};

use crate::audio::score::{Instrument, Wave};
use crate::audio::units::{Fraction, Hertz, Seconds};

/// In cycles a frame. At 0.5, the Nyquist frequency, waves alias and the filter becomes unstable.
const MAX_PHASE_STEP: f32 = 0.45;
const MIN_FREQUENCY: Hertz = Hertz(8.0);

pub(super) struct Oscillator {
    wave: Wave,
    duty: Fraction,
    cutoff: Hertz,
    noise: fastrand::Rng,
    noise_gain: f32,
    /// In cycles.
    phase: f32,
    /// In cycles a frame.
    phase_step: f32,
    filter: Filter,
}

impl Oscillator {
    pub(super) fn new(instrument: &Instrument, seed: u64) -> Oscillator {
        Oscillator {
            wave: instrument.wave,
            duty: instrument.duty,
            cutoff: instrument.cutoff,
            noise: fastrand::Rng::with_seed(seed),
            noise_gain: 0.0,
            phase: 0.0,
            phase_step: 0.0,
            filter: Filter::default(),
        }
    }

    pub(super) fn set_frequency(&mut self, frequency: Hertz, sample_period: Seconds) {
        let phase_step =
            |Hertz(hertz)| (hertz.max(MIN_FREQUENCY.0) * sample_period.0).min(MAX_PHASE_STEP);
        self.phase_step = phase_step(frequency);
        if self.wave == Wave::Noise {
            // A lower band is narrower, and would be quieter without this gain.
            self.noise_gain = 0.5 / self.phase_step.sqrt();
            self.filter.set_frequency(self.phase_step);
        } else {
            self.filter.set_frequency(phase_step(self.cutoff));
        }
    }

    pub(super) fn sample(&mut self) -> f32 {
        let phase = self.phase;
        self.phase = wrap(phase + self.phase_step);
        let raw = match self.wave {
            Wave::Pulse => {
                let duty = self.duty.0;
                // These two levels average to zero, whatever the duty.
                let level = if phase < duty { 1.0 - duty } else { -duty };
                level + self.poly_blep(phase) - self.poly_blep(wrap(phase + 1.0 - duty))
            }
            Wave::Triangle => 1.0 - 4.0 * (wrap(phase + 0.25) - 0.5).abs(),
            Wave::Sine => (TAU * phase).sin(),
            Wave::Noise => (self.noise.f32() * 2.0 - 1.0) * self.noise_gain,
        };
        let (low, band) = self.filter.process(raw);
        if self.wave == Wave::Noise { band } else { low }
    }

    /// Returns the polyBLEP correction for a step of 1 at phase 0, which smooths it over two
    /// frames.
    fn poly_blep(&self, phase: f32) -> f32 {
        if phase < self.phase_step {
            let nearness = 1.0 - phase / self.phase_step;
            -0.5 * nearness * nearness
        } else if 1.0 - phase < self.phase_step {
            let nearness = 1.0 - (1.0 - phase) / self.phase_step;
            0.5 * nearness * nearness
        } else {
            0.0
        }
    }
}

fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

/// A two-pole state-variable filter, which stays stable while its frequency slides.
#[derive(Default)]
struct Filter {
    gain: f32,
    scale: f32,
    band: f32,
    low: f32,
}

impl Filter {
    fn set_frequency(&mut self, phase_step: f32) {
        self.gain = (PI * phase_step).tan();
        self.scale = 1.0 / (1.0 + self.gain * (self.gain + SQRT_2));
    }

    /// Returns the low-pass and the band-pass outputs.
    fn process(&mut self, input: f32) -> (f32, f32) {
        let band = (self.band + self.gain * (input - self.low)) * self.scale;
        let low = self.low + self.gain * band;
        self.band = 2.0 * band - self.band;
        self.low = 2.0 * low - self.low;
        (low, band)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_high_pulse_has_its_pitch_and_no_audible_alias() {
        let mut oscillator = Oscillator::new(&Instrument::default(), 0);
        oscillator.set_frequency(Hertz(2100.0), Seconds(1.0 / 48_000.0));
        let samples: Vec<f32> = (0..5280).map(|_| oscillator.sample()).skip(480).collect();
        let magnitude = |hertz: f32| {
            let (mut x, mut y) = (0.0, 0.0);
            for (index, sample) in samples.iter().enumerate() {
                let (sin, cos) = (TAU * hertz * index as f32 / 48_000.0).sin_cos();
                (x, y) = (x + sample * cos, y + sample * sin);
            }
            f32::hypot(x, y) * 2.0 / samples.len() as f32
        };
        assert!(magnitude(2100.0) > 0.5);
        // The frequencies that the 19th, 21st and 23rd harmonics would alias to.
        for alias in [8100.0, 3900.0, 300.0] {
            assert!(magnitude(alias) < 0.001, "{alias} Hz is at {}", magnitude(alias));
        }
    }
}
