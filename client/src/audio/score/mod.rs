//! Scores: which instrument plays what pitch, and when.

mod file;
mod instrument;
mod notation;

pub(super) use file::{parse_effects, parse_tune};
pub(super) use instrument::{Instrument, Wave};

use std::time::Duration;

use super::units::{Seconds, Semitones};

#[derive(Debug)]
pub(crate) struct Score {
    /// Sorted by start time.
    pub(super) notes: Vec<Note>,
    /// The time to the end of the last step. Releases and echoes continue past it.
    pub(super) length: Duration,
    pub(super) loops: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub(super) start: Duration,
    pub(super) length: Seconds,
    pub(super) pitch: Semitones,
    /// The note slides from `pitch` to this.
    pub(super) end_pitch: Semitones,
    pub(super) instrument: Instrument,
}
