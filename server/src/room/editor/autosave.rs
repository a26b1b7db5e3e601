//! Saves the document soon after each change, one save at a time.

use stompede_shared::Tick;
use stompede_shared::protocol::SaveState;

use super::SharedDocument;
use crate::room::jobs::{Jobs, Pending, Priority};

/// The ticks from a change to its save, in which further changes join it.
const DELAY: u32 = Tick::PER_SECOND / 2;
const RETRY_DELAY: u32 = 3 * Tick::PER_SECOND;

pub(super) struct Autosave {
    pub(super) shared: SharedDocument,
    /// The ticks until the next save, if there is a change that no save has taken.
    wait: Option<u32>,
    running: Option<Pending<SaveState>>,
    last: SaveState,
}

impl Autosave {
    pub(super) fn new(shared: SharedDocument) -> Autosave {
        Autosave { shared, wait: None, running: None, last: SaveState::Saved }
    }

    pub(super) fn handle_change(&mut self) {
        self.wait.get_or_insert(DELAY);
    }

    /// Returns the outcome of a save that has ended otherwise than the one before.
    pub(super) fn tick(&mut self, jobs: &mut Jobs) -> Option<&SaveState> {
        self.wait = self.wait.map(|ticks| ticks.saturating_sub(1));
        if self.wait == Some(0) && self.running.is_none() {
            let shared = self.shared.clone();
            self.running = Some(jobs.spawn(Priority::Prompt, move || shared.save()));
            self.wait = None;
        }
        let outcome = self.running.as_ref()?.poll()?;
        self.running = None;
        if matches!(outcome, SaveState::Failed(_)) {
            self.wait.get_or_insert(RETRY_DELAY);
        }
        (std::mem::replace(&mut self.last, outcome) != self.last).then_some(&self.last)
    }

    pub(super) fn state(&self) -> SaveState {
        match self.last {
            SaveState::Saved if self.is_behind() => SaveState::Saving,
            _ => self.last.clone(),
        }
    }

    fn is_behind(&self) -> bool {
        self.wait.is_some() || self.running.is_some()
    }
}

/// The room is closing, or has crashed, so no tick is held up by this save.
impl Drop for Autosave {
    fn drop(&mut self) {
        if self.is_behind()
            && let SaveState::Failed(cause) = self.shared.save()
        {
            tracing::error!(cause, "the level's last changes are not saved");
        }
    }
}
