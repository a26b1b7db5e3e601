//! Plays a replay at any speed and from any moment, with no I/O and no clock of its own.

use std::time::Duration;

use stompede_shared::protocol::replay::{Ending, Playhead, Replay};
use stompede_shared::{Event, World};

use crate::netcode::{Blend, Change, Smoother, in_ticks};
use crate::session::Scene;

/// A keyframe is a saved playhead, from which a seek can start.
const MAX_KEYFRAMES: u32 = 32;
const MIN_KEYFRAME_INTERVAL: u32 = 120;
/// A longer seek is spread over several frames.
const MAX_TICKS_PER_FRAME: u32 = 3_600;

/// Plays a replay, and gives scenes and events as a [`Session`](crate::Session) does. Times are in
/// ticks from the start of the replay.
pub struct Viewer {
    replay: Replay,
    ending: Ending,
    last_tick: u32,
    time: f64,
    head: Playhead,
    /// The world one tick before the playhead. After a rewind it is the playhead's own world.
    before: World,
    /// At even intervals, up to the furthest point that has been played.
    keyframes: Vec<Playhead>,
    is_seeking: bool,
    smoother: Smoother,
}

impl Viewer {
    /// Returns a viewer at the first snapshot.
    pub fn new(replay: Replay) -> Viewer {
        let head = replay.start();
        let mut viewer = Viewer {
            ending: replay.ending().clone(),
            last_tick: replay.length() - 1,
            time: 0.0,
            before: head.world().clone(),
            keyframes: vec![head.clone()],
            head,
            replay,
            is_seeking: false,
            smoother: Smoother::default(),
        };
        viewer.play(Duration::ZERO);
        viewer
    }

    /// Advances by this much replay time, and returns the events in it.
    pub fn play(&mut self, time: Duration) -> Vec<Event> {
        self.time = (self.time + in_ticks(time)).min(self.last_tick.into());
        let (target, mut events) = (self.time.ceil() as u32, Vec::new());
        for _ in 0..target.saturating_sub(self.head.position()).min(MAX_TICKS_PER_FRAME) {
            if self.head.position() + 1 == target {
                self.before = self.head.world().clone();
            }
            if let Err(error) = self.head.advance(&self.replay) {
                (self.last_tick, self.ending) =
                    (self.head.position(), Ending::Damaged(error.to_string()));
                self.rewind();
                return self.play(Duration::ZERO);
            }
            events.extend(self.head.events().iter().filter(|_| !self.is_seeking));
            if self.head.position() == self.keyframes.len() as u32 * self.keyframe_interval() {
                self.keyframes.push(self.head.clone());
            }
        }
        if std::mem::replace(&mut self.is_seeking, self.head.position() < target) {
            self.smoother = Smoother::default();
        }
        let mut smoother = std::mem::take(&mut self.smoother);
        smoother.move_to(self.blend(), Change::Movement);
        smoother.end_frame(time);
        self.smoother = smoother;
        events
    }

    /// Seeks to `time` in the next [`Viewer::play`], or the next few if it is minutes away. The
    /// events in between are skipped.
    pub fn seek(&mut self, time: f64) {
        (self.time, self.is_seeking) = (time.clamp(0.0, self.last_tick.into()), true);
        let nearest = self.nearest_keyframe().position();
        if !(nearest..self.time.ceil() as u32).contains(&self.head.position()) {
            self.rewind();
        }
    }

    /// The current position.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// The time of the last snapshot.
    pub fn end(&self) -> u32 {
        self.last_tick
    }

    /// How the replay ends. Damage may be found only when playback reaches it.
    pub fn ending(&self) -> &Ending {
        &self.ending
    }

    /// What to draw.
    pub fn scene(&self) -> Scene<'_> {
        Scene {
            figures: self.smoother.figures(),
            seconds: self.blend().seconds(),
            ..Scene::of(self.head.level(), self.head.world())
        }
    }

    fn rewind(&mut self) {
        (self.time, self.is_seeking) = (self.time.min(self.last_tick.into()), true);
        self.head = self.nearest_keyframe().clone();
        self.before = self.head.world().clone();
    }

    /// Returns the last keyframe strictly before `time`, so that there is a tick to interpolate
    /// from.
    fn nearest_keyframe(&self) -> &Playhead {
        let index = (self.time.ceil() as u32).saturating_sub(1) / self.keyframe_interval();
        &self.keyframes[(index as usize).min(self.keyframes.len() - 1)]
    }

    fn keyframe_interval(&self) -> u32 {
        (self.replay.length() / MAX_KEYFRAMES).max(MIN_KEYFRAME_INTERVAL)
    }

    fn blend(&self) -> Blend<'_> {
        let alpha = (1.0 + self.time - f64::from(self.head.position())).min(1.0);
        Blend { before: &self.before, after: self.head.world(), alpha }
    }
}
