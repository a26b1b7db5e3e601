//! The previews of levels that a session has asked for, and the pace at which it asks.

use std::sync::Arc;
use std::time::Duration;

use stompede_shared::Level;
use stompede_shared::protocol::{Preview, ToServer};

use super::outbox::Outbox;

/// Past this number, the preview that was wanted least recently is dropped.
const MAX_KEPT: usize = 64;
/// The server drops requests that come too fast, so few are unanswered at a time, and each is
/// repeated after a while.
const MAX_UNANSWERED: usize = 4;
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// What a ballot or a choice of level shows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LevelPreview {
    /// The level, or the part around its start if it is large.
    pub level: Arc<Level>,
    /// The first local player's best time on it, in ticks.
    pub best: Option<u32>,
}

pub(crate) struct Entry {
    name: String,
    preview: Option<LevelPreview>,
    /// Whether it has been answered since the room last changed level.
    is_fresh: bool,
    /// When it was asked for, until the answer comes.
    asked_at: Option<Duration>,
}

/// The entry that was wanted most recently is the last.
#[derive(Default)]
pub(super) struct Previews(pub(super) Vec<Entry>);

impl Previews {
    pub(super) fn request(&mut self, name: &str, now: Duration, outbox: &mut Outbox) {
        let is_waiting = |it: &Entry| it.asked_at.is_some_and(|then| now < then + RETRY_AFTER);
        let mut entry = match self.0.iter().position(|entry| entry.name == name) {
            Some(index) => self.0.remove(index),
            None => Entry { name: name.into(), preview: None, is_fresh: false, asked_at: None },
        };
        let unanswered = self.0.iter().filter(|other| is_waiting(other)).count();
        if !entry.is_fresh && !is_waiting(&entry) && unanswered < MAX_UNANSWERED {
            entry.asked_at = Some(now);
            outbox.push(ToServer::Preview(name.into()));
        }
        if self.0.len() == MAX_KEPT {
            self.0.remove(0);
        }
        self.0.push(entry);
    }

    pub(super) fn handle_answer(&mut self, Preview { name, level, best, .. }: Preview) {
        let Some(entry) = self.0.iter_mut().find(|entry| entry.name == name) else { return };
        (entry.is_fresh, entry.asked_at) = (true, None);
        match (level, &mut entry.preview) {
            // A stored time comes after the level, and must not vanish meanwhile.
            (Some(level), Some(old)) if *old.level == *level => {
                old.best = old.best.into_iter().chain(best).min();
            }
            (Some(level), preview) => *preview = Some(LevelPreview { level: level.into(), best }),
            (None, Some(preview)) => preview.best = best,
            (None, None) => {}
        }
    }

    /// Call it when a best time may have changed. Each preview stays until its new one has come.
    pub(super) fn mark_stale(&mut self) {
        for entry in &mut self.0 {
            entry.is_fresh = false;
        }
    }
}

pub(super) fn find<'a>(entries: &'a [Entry], name: &str) -> Option<&'a LevelPreview> {
    entries.iter().find(|entry| entry.name == name)?.preview.as_ref()
}
