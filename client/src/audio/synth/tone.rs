//! One sounding note: its envelope, its pitch over time and its echoes.

use std::f32::consts::TAU;

use kira::{Frame, Panning};

use super::oscillator::Oscillator;
use crate::audio::score::Note;
use crate::audio::units::{Pan, Seconds, Semitones};

/// A shorter attack or release would click.
const MIN_ATTACK: Seconds = Seconds(0.002);
const MIN_RELEASE: Seconds = Seconds(0.008);
const BEND_TIME: Seconds = Seconds(0.02);
const ECHO_PANS: [Pan; 3] = [Pan(-0.6), Pan(0.6), Pan(-0.3)];
/// An amplitude below the resolution of 16-bit audio.
const INAUDIBLE: f32 = 1e-5;

pub(super) struct Tone {
    note: Note,
    oscillator: Oscillator,
    gains: Frame,
    /// In seconds. It is negative until a delayed echo starts.
    age: f64,
    level: f32,
}

impl Tone {
    /// Returns the tone of a note, and then those of its echoes. `seed` is for the noise generator.
    pub(super) fn with_echoes(note: Note, seed: u64) -> impl Iterator<Item = Tone> {
        let echo = note.instrument.echo;
        let pans = [note.instrument.pan].into_iter().chain(ECHO_PANS);
        (0..).zip(pans).map_while(move |(repeat, pan)| {
            let volume = note.instrument.volume.0 * echo.volume.0.powi(repeat);
            (volume > INAUDIBLE).then(|| Tone {
                note,
                oscillator: Oscillator::new(&note.instrument, seed),
                gains: Frame::from_mono(volume).panned(Panning(pan.0)),
                age: -f64::from(echo.delay.0) * f64::from(repeat),
                level: 0.0,
            })
        })
    }

    /// Adds its samples to `out`, at a constant pitch and with a linear ramp of the level.
    pub(super) fn add_to(&mut self, out: &mut [Frame], sample_period: Seconds) {
        self.age += f64::from(sample_period.0) * out.len() as f64;
        if self.age <= 0.0 {
            return;
        }
        let age = Seconds(self.age as f32);
        let level = self.envelope(age);
        let change = (level - self.level) / out.len() as f32;
        self.oscillator.set_frequency(self.pitch(age).frequency(), sample_period);
        for frame in out {
            self.level += change;
            let sample = self.oscillator.sample() * self.level;
            frame.left += sample * self.gains.left;
            frame.right += sample * self.gains.right;
        }
        self.level = level;
    }

    pub(super) fn is_finished(&self) -> bool {
        self.age > f64::from(self.attack().0) && self.level < INAUDIBLE
    }

    fn attack(&self) -> Seconds {
        Seconds(self.note.instrument.attack.0.max(MIN_ATTACK.0))
    }

    fn envelope(&self, Seconds(age): Seconds) -> f32 {
        let (instrument, attack) = (&self.note.instrument, self.attack().0);
        let rise = (age / attack).min(1.0);
        let decay = (-(age - attack).max(0.0) / instrument.decay.0.max(MIN_RELEASE.0)).exp();
        let body = instrument.sustain.0 + (1.0 - instrument.sustain.0) * decay;
        let released_for = age - self.note.length.0 * instrument.hold.0;
        let tail = 1.0 - released_for / instrument.release.0.max(MIN_RELEASE.0);
        rise * body * tail.clamp(0.0, 1.0).powi(2)
    }

    fn pitch(&self, Seconds(age): Seconds) -> Semitones {
        let Note { pitch, end_pitch, length, instrument, .. } = &self.note;
        let slide = (end_pitch.0 - pitch.0) * (age / length.0).min(1.0);
        let bend = instrument.bend.0 * (-age / BEND_TIME.0).exp();
        let vibrato = instrument.vibrato;
        let depth = vibrato.depth.0 * (age / vibrato.onset.0).min(1.0);
        Semitones(pitch.0 + slide + bend + depth * (TAU * vibrato.rate.0 * age).sin())
    }
}
