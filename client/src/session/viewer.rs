//! Plays a replay at any speed and from any moment, with no I/O and no clock of its own.

use std::time::Duration;

use stompede_shared::protocol::Couch;
use stompede_shared::protocol::replay::{Ending, Playhead, Replay};
use stompede_shared::{Event, World};

use super::Scene;
use crate::netcode::{Blend, Change, Smoother, in_ticks};

const MAX_BOOKMARKS: u32 = 32;
const LEAST_BOOKMARK_GAP: u32 = 120;
/// A longer way is gone over several frames.
const MAX_TICKS_AT_ONCE: u32 = 3_600;

/// What a [`Session`](crate::Session) is to a server, for a replay. Times are in ticks from its start.
pub struct Viewer {
    replay: Replay,
    ending: Ending,
    last: u32,
    time: f64,
    head: Playhead,
    /// The world of the tick before the head's, or else that one again.
    before: World,
    /// Evenly apart, as far as it has been played.
    bookmarks: Vec<Playhead>,
    is_seeking: bool,
    smoother: Smoother,
}

impl Viewer {
    /// On the first snapshot.
    pub fn new(replay: Replay) -> Viewer {
        let head = replay.start();
        let mut viewer = Viewer {
            ending: replay.ending().clone(),
            last: replay.length() - 1,
            time: 0.0,
            before: head.world().clone(),
            bookmarks: vec![head.clone()],
            head,
            replay,
            is_seeking: false,
            smoother: Smoother::default(),
        };
        viewer.play(Duration::ZERO);
        viewer
    }

    /// Moves on by this much of the replay's time, and gives what happened in it.
    pub fn play(&mut self, time: Duration) -> Vec<Event> {
        self.time = (self.time + in_ticks(time)).min(self.last.into());
        let (target, mut events) = (self.time.ceil() as u32, Vec::new());
        for _ in 0..target.saturating_sub(self.head.position()).min(MAX_TICKS_AT_ONCE) {
            if self.head.position() + 1 == target {
                self.before = self.head.world().clone();
            }
            if let Err(error) = self.head.advance(&self.replay) {
                (self.last, self.ending) =
                    (self.head.position(), Ending::Damaged(error.to_string()));
                self.rewind();
                return self.play(Duration::ZERO);
            }
            events.extend(self.head.events().iter().filter(|_| !self.is_seeking));
            if self.head.position() == self.bookmarks.len() as u32 * self.bookmark_gap() {
                self.bookmarks.push(self.head.clone());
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

    /// Goes to a moment with the next [`Viewer::play`], or the next few if it is minutes away. What
    /// happened on the way is passed over.
    pub fn seek(&mut self, time: f64) {
        (self.time, self.is_seeking) = (time.clamp(0.0, self.last.into()), true);
        let nearest = self.nearest_bookmark().position();
        if !(nearest..self.time.ceil() as u32).contains(&self.head.position()) {
            self.rewind();
        }
    }

    /// How far it has come.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// The time of its last snapshot.
    pub fn end(&self) -> u32 {
        self.last
    }

    /// How it ends. Damage may be found only on getting there.
    pub fn ending(&self) -> &Ending {
        &self.ending
    }

    /// What to draw.
    pub fn scene(&self) -> Scene<'_> {
        let world = self.head.world();
        Scene {
            level: self.head.level(),
            world,
            confirmed: world,
            figures: self.smoother.figures(),
            seat: None,
            couch: Couch::default(),
            seconds: self.blend().seconds(),
            records: &[],
            ghost: None,
        }
    }

    fn rewind(&mut self) {
        (self.time, self.is_seeking) = (self.time.min(self.last.into()), true);
        self.head = self.nearest_bookmark().clone();
        self.before = self.head.world().clone();
    }

    /// Before the time, so that there is a tick to blend from.
    fn nearest_bookmark(&self) -> &Playhead {
        let index = (self.time.ceil() as u32).saturating_sub(1) / self.bookmark_gap();
        &self.bookmarks[(index as usize).min(self.bookmarks.len() - 1)]
    }

    fn bookmark_gap(&self) -> u32 {
        (self.replay.length() / MAX_BOOKMARKS).max(LEAST_BOOKMARK_GAP)
    }

    fn blend(&self) -> Blend<'_> {
        let alpha = (1.0 + self.time - f64::from(self.head.position())).min(1.0);
        Blend { before: &self.before, after: self.head.world(), alpha }
    }
}
