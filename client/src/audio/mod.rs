//! Effects and music: scores read from JSON, synthesised as they play, and mixed for the speakers.

mod effect;
mod limiter;
mod mixer;
#[cfg_attr(target_family = "wasm", path = "output/browser.rs")]
mod output;
mod score;
mod sounds;
mod synth;
#[cfg(test)]
mod tests;
mod units;

pub(crate) use effect::Effect;
pub(crate) use sounds::{SoundError, Sounds};

use mixer::Mixer;
use output::Output;

/// Frames a second, unless the device needs another rate.
const SAMPLE_RATE: u32 = 48_000;

/// The game's sound. No call blocks on the device, and every call works without one.
pub(crate) struct Audio {
    mixer: Mixer,
    output: Output,
}

impl Audio {
    /// Opens the default device in the background, at full volume.
    pub(crate) fn open(sounds: Sounds) -> Audio {
        let (mixer, renderer) = Mixer::new(sounds);
        Audio { mixer, output: Output::open(renderer) }
    }

    /// Call this once a frame. If sound has failed, it returns the message id of the cause, once.
    pub(crate) fn update(&mut self) -> Option<&'static str> {
        self.output.poll()
    }

    /// `loudness` is an amplitude from 0 to 1, and `pan` goes from -1 (left) to 1 (right).
    pub(crate) fn play(&mut self, effect: Effect, loudness: f32, pan: f32) {
        self.mixer.play(effect, loudness, pan);
    }

    /// Cross-fades to a tune, unless it is already playing. `None` or an unknown name means
    /// silence.
    pub(crate) fn play_tune(&mut self, name: Option<&str>) {
        self.mixer.play_tune(name);
    }

    /// Each volume goes from 0 (silent) to 1, on a perceptual scale.
    pub(crate) fn set_volumes(&mut self, music: f32, effects: f32) {
        self.mixer.set_volumes(music, effects);
    }
}
