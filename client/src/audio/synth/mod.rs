//! The synthesiser: renders a score on the audio thread, a few frames at a time.

mod oscillator;
mod tone;

use std::convert::Infallible;
use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, Panning};

use super::score::Score;
use super::units::{Fraction, Pan, Seconds};
use tone::Tone;

/// Notes start, and pitches and envelopes are updated, once in this many frames.
const CONTROL_BLOCK: usize = 32;
/// The polyphony of one score, including echoes. Further notes are dropped.
const MAX_TONES: usize = 64;

/// A score, and how to play it.
pub(super) struct PlayRequest {
    pub(super) score: Arc<Score>,
    pub(super) loudness: Fraction,
    pub(super) pan: Pan,
    pub(super) fade_in: Seconds,
    pub(super) fade_out: Seconds,
}

/// Keeps a score playing. Dropping it fades the score out.
pub(super) struct PlaybackHandle(Arc<Progress>);

#[derive(Default)]
struct Progress {
    microseconds: AtomicU64,
    stopping: AtomicBool,
    finished: AtomicBool,
}

impl PlaybackHandle {
    pub(super) fn elapsed(&self) -> Duration {
        Duration::from_micros(self.0.microseconds.load(Relaxed))
    }

    pub(super) fn is_finished(&self) -> bool {
        self.0.finished.load(Relaxed)
    }
}

impl Drop for PlaybackHandle {
    fn drop(&mut self) {
        self.0.stopping.store(true, Relaxed);
    }
}

impl SoundData for PlayRequest {
    type Error = Infallible;
    type Handle = PlaybackHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, PlaybackHandle), Infallible> {
        let progress = Arc::<Progress>::default();
        let playback = Playback {
            request: self,
            progress: progress.clone(),
            tones: Vec::with_capacity(MAX_TONES),
            now: Duration::ZERO,
            loop_start: Duration::ZERO,
            next_note: 0,
            fade: Fraction(0.0),
        };
        Ok((Box::new(playback), PlaybackHandle(progress)))
    }
}

struct Playback {
    request: PlayRequest,
    progress: Arc<Progress>,
    tones: Vec<Tone>,
    now: Duration,
    loop_start: Duration,
    next_note: usize,
    fade: Fraction,
}

impl Playback {
    /// Tones continue past the end of a loop, which hides the seam.
    fn start_due_notes(&mut self) {
        let score = &self.request.score;
        while let Some(note) = score.notes.get(self.next_note)
            && self.loop_start + note.start <= self.now
        {
            let free = MAX_TONES - self.tones.len();
            self.tones.extend(Tone::with_echoes(*note, self.next_note as u64).take(free));
            self.next_note += 1;
            if score.loops && self.next_note == score.notes.len() {
                self.next_note = 0;
                self.loop_start += score.length;
            }
        }
    }

    /// Applies loudness, pan and fade. Fades follow a quarter sine, for an equal-power cross-fade.
    fn apply_gain(&mut self, out: &mut [Frame], sample_period: Seconds, stopping: bool) {
        let PlayRequest { loudness, pan, fade_in, fade_out, .. } = self.request;
        let gains = Frame::from_mono(loudness.0).panned(Panning(pan.0));
        let change = sample_period.0 / if stopping { -fade_out.0 } else { fade_in.0 };
        for frame in out {
            self.fade = Fraction::clamped(self.fade.0 + change);
            let fade = if self.fade.0 < 1.0 { (self.fade.0 * FRAC_PI_2).sin() } else { 1.0 };
            *frame = Frame::new(frame.left * gains.left, frame.right * gains.right) * fade;
        }
    }
}

impl Sound for Playback {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let sample_period = Seconds(dt as f32);
        out.fill(Frame::ZERO);
        for block in out.chunks_mut(CONTROL_BLOCK) {
            self.start_due_notes();
            self.tones.retain_mut(|tone| {
                tone.add_to(block, sample_period);
                !tone.is_finished()
            });
            self.now += Duration::from_secs_f64(dt * block.len() as f64);
        }
        let stopping = self.progress.stopping.load(Relaxed);
        self.apply_gain(out, sample_period, stopping);

        let has_ended = self.next_note == self.request.score.notes.len() && self.tones.is_empty();
        let faded_out = stopping && self.fade == Fraction(0.0);
        self.progress.finished.store(has_ended || faded_out, Relaxed);
        self.progress.microseconds.store(self.now.as_micros() as u64, Relaxed);
    }

    fn finished(&self) -> bool {
        self.progress.finished.load(Relaxed)
    }
}
