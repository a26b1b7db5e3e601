//! Observers read each tick's output, and never affect the game: the replay recorder and the
//! leaderboard. They do no I/O, and queue requests for storage instead.

mod leaderboard;
mod recorder;
mod storage_requests;

pub(crate) use leaderboard::LeaderboardEvent;
pub(crate) use storage_requests::{
    BestTime, BoardKey, BoardResult, Finish, StorageRequest, StorageResponse,
};

use std::collections::VecDeque;
use std::sync::Arc;

use stompede_shared::protocol::{Encoder, RunReport, Snapshot};
use stompede_shared::{Event, EventKind, SeatId, World};

use crate::playlist::CachedLevel;
use leaderboard::Leaderboard;
use recorder::Recorder;

/// A page has no archive. Testing this leaves the recorder out of its download.
const CAN_RECORD: bool = cfg!(not(target_family = "wasm"));

type Requests = VecDeque<StorageRequest>;

/// Everything that one tick produced.
pub(crate) struct TickOutput<'a> {
    pub(crate) world: &'a World,
    pub(crate) level: &'a Arc<CachedLevel>,
    pub(crate) events: &'a [Event],
    pub(crate) delta: &'a Snapshot,
    /// Makes this tick's full snapshot, for whoever needs one.
    pub(crate) encoder: &'a Encoder,
    pub(crate) owner: Option<SeatId>,
    pub(crate) round: RoundStatus,
}

/// What a tick meant for the round, beyond what the world shows.
#[derive(Clone, Copy, Default)]
pub(crate) struct RoundStatus {
    /// How many times the room has changed level.
    pub(crate) level_changes: usize,
    /// Whether a round began in this tick.
    pub(crate) is_new: bool,
    /// Whether players entered the level in its middle, as they do on returning through a door.
    pub(crate) began_midway: bool,
    /// Whether the host program teleported a player in this tick.
    pub(crate) has_teleport: bool,
}

impl TickOutput<'_> {
    /// Returns the seats that reached the goal in this tick.
    fn finishers(&self) -> impl Iterator<Item = SeatId> {
        let finishes = self.events.iter().filter(|event| event.deed == EventKind::Finished);
        finishes.filter_map(|event| event.who.seat())
    }
}

pub(crate) struct Observers {
    /// `None` if replays are turned off.
    recorder: Option<Recorder>,
    leaderboard: Leaderboard,
    requests: Requests,
}

impl Observers {
    pub(crate) fn new(is_recording: bool) -> Observers {
        Observers {
            recorder: is_recording.then(Recorder::default),
            leaderboard: Leaderboard::default(),
            requests: Requests::new(),
        }
    }

    pub(crate) fn observe(&mut self, tick: &TickOutput) {
        // The recorder goes first, so that a replay exists before a record refers to it.
        if CAN_RECORD && let Some(recorder) = &mut self.recorder {
            recorder.observe(tick, &mut self.requests);
        }
        self.leaderboard.observe(tick, &mut self.requests);
    }

    /// Queues the end of the replay in progress.
    pub(crate) fn finish(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.stop(&mut self.requests);
        }
    }

    pub(crate) fn poll_request(&mut self) -> Option<StorageRequest> {
        self.requests.pop_front()
    }

    /// Returns what a player is to be told of their own run.
    pub(crate) fn poll_run_report(&mut self) -> Option<RunReport> {
        self.leaderboard.reports.pop_front()
    }

    /// Returns what the room's members should be told.
    pub(crate) fn handle_board(
        &mut self,
        round: u64,
        result: BoardResult,
    ) -> Vec<LeaderboardEvent> {
        self.leaderboard.handle_result(round, result)
    }

    /// Returns the best time that this name has run in the room, and asks storage for a better one.
    pub(crate) fn look_up_best(
        &mut self,
        board: BoardKey,
        name: String,
        asker: u64,
    ) -> Option<u32> {
        let known = self.leaderboard.room_best(&board, &name);
        self.requests.push_back(StorageRequest::LoadBest { asker, board, name, known });
        known
    }
}
