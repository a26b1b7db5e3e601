//! What the server has sent about the room, other than snapshots.

use std::sync::Arc;

use stompede_shared::protocol::{Ghost, RULES_VERSION, Record, RoomState, RunReport, Welcome};
use stompede_shared::{Level, SeatId};

use super::previews::Previews;

/// The rules version that brought quick phrases and previews.
const PHRASES_AND_PREVIEWS: u32 = 3;

#[derive(Default)]
pub(super) struct RoomInfo {
    /// `None` until the server has first admitted the session.
    pub(super) welcome: Option<Welcome>,
    pub(super) state: RoomState,
    pub(super) level: Option<Arc<Level>>,
    /// The last level that was not a lobby, a vote or a podium.
    pub(super) last_played: Option<Arc<Level>>,
    pub(super) records: Vec<Record>,
    pub(super) ghost: Option<Ghost>,
    pub(super) run_report: Option<RunReport>,
    pub(super) unsteady_seats: Vec<SeatId>,
    pub(super) previews: Previews,
}

impl RoomInfo {
    /// Also drops the records and the ghost, which belong to the previous level.
    pub(super) fn set_level(&mut self, level: Arc<Level>) {
        self.level = Some(level);
        self.records.clear();
        (self.ghost, self.run_report) = (None, None);
        self.previews.mark_stale();
    }

    pub(super) fn has_phrases_and_previews(&self) -> bool {
        self.has_rules(PHRASES_AND_PREVIEWS)
    }

    pub(super) fn has_rules(&self, version: u32) -> bool {
        self.welcome.as_ref().is_some_and(|welcome| welcome.rules >= version)
    }

    /// Whether the server simulates exactly as this client does, which prediction needs.
    pub(super) fn has_same_rules(&self) -> bool {
        self.welcome.as_ref().is_some_and(|welcome| welcome.rules == RULES_VERSION)
    }
}
