//! A session's picture of one unbroken run of snapshots: predicted or played back, and smoothed.

use std::time::Duration;

use stompede_shared::protocol::Couch;
use stompede_shared::{Level, Tick, World};

use super::effects::Effects;
use super::hands::Handful;
use super::playback::Playback;
use super::prediction::Prediction;
use super::stage::{Blend, Cause, Figure, Stage};
use super::status::Stats;
use super::uplink::Uplink;

pub(super) struct Outlook {
    source: Source,
    stage: Stage,
}

enum Source {
    Prediction { prediction: Box<Prediction>, couch: Couch, share: f64, is_stale: bool },
    Playback(Playback),
}

/// One frame's worth of what an outlook goes by.
pub(super) struct Frame<'a> {
    pub(super) now: Duration,
    pub(super) elapsed: Duration,
    pub(super) level: &'a Level,
    pub(super) confirmed: &'a World,
    pub(super) uplink: Option<&'a Uplink>,
    /// The inputs that were sent in this frame.
    pub(super) inputs: &'a [(Tick, Handful)],
}

impl Outlook {
    pub(super) fn predicted(world: &World, couch: Couch) -> Outlook {
        let prediction = Box::new(Prediction::new(couch, world));
        Outlook {
            source: Source::Prediction { prediction, couch, share: 1.0, is_stale: true },
            stage: Stage::default(),
        }
    }

    pub(super) fn played_back(world: &World, now: Duration) -> Outlook {
        Outlook { source: Source::Playback(Playback::new(world, now)), stage: Stage::default() }
    }

    /// Whether it predicts for just these seats, or with none, plays back.
    pub(super) fn is_for(&self, seats: Option<Couch>) -> bool {
        match self.source {
            Source::Prediction { couch, .. } => seats == Some(couch),
            Source::Playback(_) => seats.is_none(),
        }
    }

    /// Takes in the next snapshot. The work on it waits for the next frame.
    pub(super) fn observe(&mut self, world: &World, now: Duration, stats: &mut Stats) {
        match &mut self.source {
            Source::Prediction { prediction, is_stale, .. } => {
                stats.corrections += u64::from(prediction.is_corrected_by(world));
                *is_stale = true;
            }
            Source::Playback(playback) => playback.push(world, now),
        }
    }

    pub(super) fn update(&mut self, frame: Frame, effects: &mut Effects, stats: &mut Stats) {
        match (&mut self.source, frame.uplink) {
            (Source::Prediction { prediction, couch, share, is_stale }, Some(uplink)) => {
                // The old prediction goes on first. Where the new one differs from that at the same
                // moment is the correction, and exactly nothing if the guess was right.
                *share = uplink.share();
                prediction.extend(frame.level, frame.inputs.iter().map(|&(_, input)| Some(input)));
                if !self.stage.figures().is_empty() {
                    self.stage.shift(prediction.blend(*share), Cause::Movement);
                }
                let has_skipped = prediction.blend(*share).after.tick() < uplink.last_sent();
                if std::mem::take(is_stale) || has_skipped {
                    prediction.replay(
                        frame.confirmed,
                        frame.level,
                        uplink.inputs_after(frame.confirmed.tick()),
                    );
                    self.stage.shift(prediction.blend(*share), Cause::Correction);
                    stats.replays += 1;
                }
                self.stage.doubt_fates(frame.confirmed, *couch);
                effects.foresee(prediction.events(), frame.confirmed.tick());
            }
            (Source::Playback(playback), _) => {
                let has_leapt = playback.advance(frame.now, frame.elapsed);
                self.stage.shift(
                    playback.blend(),
                    if has_leapt { Cause::Correction } else { Cause::Movement },
                );
            }
            (Source::Prediction { .. }, None) => {}
        }
        self.stage.age(frame.elapsed);
    }

    pub(super) fn blend(&self) -> Blend<'_> {
        match &self.source {
            Source::Prediction { prediction, share, .. } => prediction.blend(*share),
            Source::Playback(playback) => playback.blend(),
        }
    }

    pub(super) fn figures(&self) -> &[Figure] {
        self.stage.figures()
    }
}
