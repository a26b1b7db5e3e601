//! The requests that observers make of storage, and its responses.

use std::sync::Arc;

use stompede_shared::Activity;
use stompede_shared::protocol::replay::{Header, ReplayChunk, Summary};

use crate::playlist::CachedLevel;

/// Storage must carry out a room's requests in order. A room records one replay at a time.
pub(crate) enum StorageRequest {
    BeginReplay(Header, ReplayChunk),
    AppendReplay(ReplayChunk),
    EndReplay(Summary),
    LoadBoard {
        round: u64,
        board: BoardKey,
    },
    /// The time is linked to the replay in progress. It gets no response if it is too slow for the
    /// board.
    SubmitTime {
        round: u64,
        board: BoardKey,
        finish: Finish,
    },
    /// It gets a response only if the board has a time of this name that beats `known`.
    LoadBest {
        /// Copied to the response.
        asker: u64,
        board: BoardKey,
        name: String,
        known: Option<u32>,
    },
}

/// Identifies one table of best times.
#[derive(Clone)]
pub(crate) struct BoardKey {
    pub(crate) level: Arc<CachedLevel>,
    pub(crate) activity: Activity,
}

impl PartialEq for BoardKey {
    fn eq(&self, other: &BoardKey) -> bool {
        Arc::ptr_eq(&self.level, &other.level) && self.activity == other.activity
    }
}

pub(crate) struct Finish {
    pub(crate) time: BestTime,
    /// The run's ghost, as a binary frame.
    pub(crate) ghost: Option<Vec<u8>>,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct BestTime {
    pub(crate) name: String,
    pub(crate) ticks: u32,
}

pub(crate) enum StorageResponse {
    Board {
        /// Copied from the request, so that a response that arrives after its round can be ignored.
        round: u64,
        result: BoardResult,
    },
    Best {
        asker: u64,
        /// The level's name.
        level: String,
        ticks: u32,
    },
}

/// Any `times` are already on the disk, and are sorted fastest first.
pub(crate) enum BoardResult {
    Loaded { times: Vec<BestTime>, best_ghost: Option<Arc<[u8]>> },
    Entered { times: Vec<BestTime>, new: BestTime },
    NotSaved,
}
