//! The synthesiser: plays a score on the output's thread, a few frames at a time.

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

/// Notes start, and pitches and envelopes are worked out, once in this many frames.
const SLICE: usize = 32;
/// Of one score at one time, echoes included. Further ones are left out.
const MAX_TONES: usize = 64;

/// A score, and how to play it.
pub(super) struct Cue {
    pub(super) score: Arc<Score>,
    pub(super) loudness: Fraction,
    pub(super) pan: Pan,
    pub(super) fade_in: Seconds,
    pub(super) fade_out: Seconds,
}

/// Keeps a cue playing. Dropping it fades the cue out.
pub(super) struct Playing(Arc<Progress>);

#[derive(Default)]
struct Progress {
    microseconds: AtomicU64,
    stopping: AtomicBool,
    finished: AtomicBool,
}

impl Playing {
    pub(super) fn elapsed(&self) -> Duration {
        Duration::from_micros(self.0.microseconds.load(Relaxed))
    }

    pub(super) fn is_finished(&self) -> bool {
        self.0.finished.load(Relaxed)
    }
}

impl Drop for Playing {
    fn drop(&mut self) {
        self.0.stopping.store(true, Relaxed);
    }
}

impl SoundData for Cue {
    type Error = Infallible;
    type Handle = Playing;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Playing), Infallible> {
        let progress = Arc::<Progress>::default();
        let performance = Performance {
            cue: self,
            progress: progress.clone(),
            tones: Vec::with_capacity(MAX_TONES),
            now: Duration::ZERO,
            lap_start: Duration::ZERO,
            next_note: 0,
            fade: Fraction(0.0),
        };
        Ok((Box::new(performance), Playing(progress)))
    }
}

struct Performance {
    cue: Cue,
    progress: Arc<Progress>,
    tones: Vec<Tone>,
    now: Duration,
    lap_start: Duration,
    next_note: usize,
    fade: Fraction,
}

impl Performance {
    /// Tones outlive the lap that they start in, which is what hides the seam of a loop.
    fn start_due_notes(&mut self) {
        let score = &self.cue.score;
        while let Some(note) = score.notes.get(self.next_note)
            && self.lap_start + note.start <= self.now
        {
            let room = MAX_TONES - self.tones.len();
            self.tones.extend(Tone::with_echoes(*note, self.next_note as u64).take(room));
            self.next_note += 1;
            if score.loops && self.next_note == score.notes.len() {
                self.next_note = 0;
                self.lap_start += score.length;
            }
        }
    }

    /// Fades follow a quarter sine, so that two tunes crossing keep their power.
    fn shape(&mut self, out: &mut [Frame], frame_time: Seconds, stopping: bool) {
        let Cue { loudness, pan, fade_in, fade_out, .. } = self.cue;
        let gains = Frame::from_mono(loudness.0).panned(Panning(pan.0));
        let change = frame_time.0 / if stopping { -fade_out.0 } else { fade_in.0 };
        for frame in out {
            self.fade = Fraction::clamped(self.fade.0 + change);
            let fade = if self.fade.0 < 1.0 { (self.fade.0 * FRAC_PI_2).sin() } else { 1.0 };
            *frame = Frame::new(frame.left * gains.left, frame.right * gains.right) * fade;
        }
    }
}

impl Sound for Performance {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let frame_time = Seconds(dt as f32);
        out.fill(Frame::ZERO);
        for slice in out.chunks_mut(SLICE) {
            self.start_due_notes();
            self.tones.retain_mut(|tone| {
                tone.add_to(slice, frame_time);
                !tone.is_over()
            });
            self.now += Duration::from_secs_f64(dt * slice.len() as f64);
        }
        let stopping = self.progress.stopping.load(Relaxed);
        self.shape(out, frame_time, stopping);

        let played_out = self.next_note == self.cue.score.notes.len() && self.tones.is_empty();
        let faded_out = stopping && self.fade == Fraction(0.0);
        self.progress.finished.store(played_out || faded_out, Relaxed);
        self.progress.microseconds.store(self.now.as_micros() as u64, Relaxed);
    }

    fn finished(&self) -> bool {
        self.progress.finished.load(Relaxed)
    }
}
