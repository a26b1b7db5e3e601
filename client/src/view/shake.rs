//! The screen shake of one pane.

use std::f64::consts::PI;

/// A shake falls to a third in this many seconds.
const DECAY_SECONDS: f64 = 0.16;
const SHAKES_PER_SECOND: f64 = 13.0;

#[derive(Default)]
pub(super) struct Shake {
    /// In level pixels.
    strength: f64,
    seconds: f64,
}

impl Shake {
    /// `impulse` is the strength of a shake that begins in this frame, or 0.
    pub(super) fn update(&mut self, impulse: f64, elapsed: f64) {
        self.strength = impulse.max(self.strength * (-elapsed / DECAY_SECONDS).exp());
        self.seconds += elapsed;
    }

    /// How far the view is lifted, in level pixels. It never dips, which would show what is under
    /// the level.
    pub(super) fn lift(&self, reduced_motion: bool) -> f64 {
        let swing = (self.seconds * SHAKES_PER_SECOND * PI).sin().abs();
        if reduced_motion { 0.0 } else { self.strength * swing }
    }
}
