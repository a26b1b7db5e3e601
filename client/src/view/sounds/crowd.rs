//! Keeps the sounds of other players in the background, however many players there are.

use super::Sound;

/// The time constant, in seconds, with which a sound stops counting.
const MEMORY: f64 = 0.5;
/// Sounds are turned down once their energy is above this. One at full loudness has an energy of 1.
const MAX_ENERGY: f32 = 1.0;

#[derive(Default)]
pub(super) struct Crowd {
    /// The sum of the squared loudness of recent sounds, before they were turned down.
    energy: f32,
    seconds: f64,
}

impl Crowd {
    /// Returns the loudest sound of each effect in a frame, all turned down alike if many have played
    /// lately.
    pub(super) fn limit(&mut self, mut sounds: Vec<Sound>, seconds: f64) -> Vec<Sound> {
        sounds.sort_by(|a, b| a.effect.cmp(&b.effect).then(b.loudness.total_cmp(&a.loudness)));
        sounds.dedup_by_key(|sound| sound.effect);

        // The time goes back when a replay is rewound.
        let elapsed = (seconds - std::mem::replace(&mut self.seconds, seconds)).abs();
        self.energy *= (-elapsed / MEMORY).exp() as f32;
        self.energy += sounds.iter().map(|sound| sound.loudness.powi(2)).sum::<f32>();
        let gain = (MAX_ENERGY / self.energy.max(MAX_ENERGY)).sqrt();
        for sound in &mut sounds {
            sound.loudness *= gain;
        }
        sounds
    }
}
