//! A lookahead limiter: the last stage of the mix, which lowers the gain just before a peak would
//! clip.

use kira::Frame;
use kira::info::Info;

/// One decibel below full scale, which leaves headroom for a device that resamples.
pub(super) const CEILING: f32 = 0.89;
/// The mix is delayed by this many frames, which is the time that the gain has to fall.
const LOOKAHEAD: usize = 64;
/// How much the gain recovers in each frame: from half to full in a quarter of a second.
const RELEASE_STEP: f32 = 2.0 / super::SAMPLE_RATE as f32;

pub(super) struct Limiter {
    delay_line: [Frame; LOOKAHEAD],
    oldest: usize,
    gain: f32,
    /// A gain at which no frame in the delay line clips.
    target: f32,
    /// How far the gain falls each frame on its way to the target.
    attack_step: f32,
    /// Frames until the target may rise.
    hold: usize,
}

impl Limiter {
    pub(super) fn new() -> Limiter {
        let delay_line = [Frame::ZERO; LOOKAHEAD];
        Limiter { delay_line, oldest: 0, gain: 1.0, target: 1.0, attack_step: 0.0, hold: 0 }
    }

    fn process_frame(&mut self, frame: Frame) -> Frame {
        let max_gain = CEILING / frame.left.abs().max(frame.right.abs());
        if max_gain < self.target {
            self.target = max_gain;
            self.attack_step = self.attack_step.max((self.gain - max_gain) / LOOKAHEAD as f32);
        }
        if max_gain < self.target + RELEASE_STEP * (LOOKAHEAD + 1) as f32 {
            self.hold = LOOKAHEAD;
        } else if self.hold > 0 {
            self.hold -= 1;
        } else {
            self.target = (self.target + RELEASE_STEP).min(1.0);
        }
        self.gain -= self.attack_step;
        if self.gain <= self.target {
            (self.gain, self.attack_step) = (self.target, 0.0);
        }
        let delayed = std::mem::replace(&mut self.delay_line[self.oldest], frame);
        self.oldest = (self.oldest + 1) % LOOKAHEAD;
        delayed * self.gain
    }
}

impl kira::effect::Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], _: f64, _: &Info) {
        for frame in frames {
            *frame = self.process_frame(*frame);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_peak_passes_the_ceiling_and_quiet_sound_comes_back_untouched() {
        let (mut limiter, mut rng) = (Limiter::new(), fastrand::Rng::with_seed(1));
        for _ in 0..2000 {
            let size = 1.0 + 20.0 * rng.f32().powi(30);
            for _ in 0..rng.usize(1..200) {
                let out = limiter.process_frame(Frame::new(rng.f32(), -rng.f32()) * size);
                assert!(out.left.max(-out.right) < CEILING + 1e-4, "{out:?}");
            }
        }
        let quiet = Frame::new(0.5, -0.25);
        assert_eq!((0..30_000).map(|_| limiter.process_frame(quiet)).last(), Some(quiet));
    }
}
