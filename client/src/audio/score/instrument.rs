//! Instruments: a note's waveform, filter, envelope and effects.

use serde::Deserialize;

use crate::audio::units::{Fraction, Hertz, Pan, Seconds, Semitones};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Wave {
    Pulse,
    Triangle,
    Sine,
    /// Band-pass noise, centred on the note's pitch.
    Noise,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Instrument {
    pub(crate) wave: Wave,
    /// The duty cycle of a pulse wave.
    pub(crate) duty: Fraction,
    /// The cutoff of the low-pass filter. Noise ignores it.
    pub(crate) cutoff: Hertz,
    pub(crate) volume: Fraction,
    pub(crate) pan: Pan,
    pub(crate) attack: Seconds,
    /// The time constant of the fall to `sustain`.
    pub(crate) decay: Seconds,
    pub(crate) sustain: Fraction,
    /// The fraction of a note's written length after which it is released.
    pub(crate) hold: Fraction,
    pub(crate) release: Seconds,
    /// A pitch offset at the start of a note, which decays quickly, as in a drum.
    pub(crate) bend: Semitones,
    pub(crate) vibrato: Vibrato,
    pub(crate) echo: Echo,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Vibrato {
    pub(crate) depth: Semitones,
    pub(crate) rate: Hertz,
    /// The time to reach full depth.
    #[serde(default)]
    pub(crate) onset: Seconds,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Echo {
    pub(crate) delay: Seconds,
    /// The volume of each repeat, relative to the previous one.
    pub(crate) volume: Fraction,
}

impl Default for Instrument {
    fn default() -> Instrument {
        Instrument {
            wave: Wave::Pulse,
            duty: Fraction(0.5),
            cutoff: Hertz(5000.0),
            volume: Fraction(0.2),
            pan: Pan(0.0),
            attack: Seconds(0.0),
            decay: Seconds(0.1),
            sustain: Fraction(1.0),
            hold: Fraction(1.0),
            release: Seconds(0.03),
            bend: Semitones(0.0),
            vibrato: Vibrato::default(),
            echo: Echo::default(),
        }
    }
}
