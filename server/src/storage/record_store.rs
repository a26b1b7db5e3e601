//! Stores best times, in one board for each combination of a level's content and an activity.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use redb::ReadableTable;
use serde::{Deserialize, Serialize};
use sha1::{Digest, Sha1};
use stompede_shared::Activity;
use stompede_shared::generator::Seed;
use stompede_shared::protocol::Record;

use super::ThrottledLog;
use super::database::{self, DbAccess, DbResult, Tables};
use crate::observers::{BestTime, BoardKey};
use crate::playlist::CachedLevel;

/// This is part of every board's key, so raising it empties every leaderboard. Raise it only for a
/// change of the rules that makes a recorded run impossible, which `tests/scenarios/rules.rs`
/// detects. `RULES_VERSION` changes far more often, and does not invalidate any times.
const LEADERBOARD_VERSION: u32 = 1;

/// How long a board is cached, and so how long it can take to see the times that another server has
/// entered.
const CACHE_TTL: Duration = Duration::from_secs(10);

/// There is no end of generated levels, so only this many of their boards are kept: of daily levels,
/// and of the others.
const MAX_DAILY_BOARDS: usize = 1_000;
const MAX_SEED_BOARDS: usize = 50;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Board {
    /// The level's name when a time was last entered.
    level: String,
    activity: String,
    /// The rules version of any runs that do not have their own.
    rules: u32,
    /// Fastest first, with at most one run for each name.
    runs: Vec<Run>,
    /// For a generated level, it is higher on a newer board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    serial: Option<u64>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Run {
    pub(super) name: String,
    pub(super) ticks: u32,
    /// The file name of its replay.
    pub(super) replay: Option<String>,
    /// The `RULES_VERSION` that it was run under.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) rules: Option<u32>,
    /// Whether anyone may download its replay.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) public: bool,
}

/// One time in an [`Archive`](crate::Archive)'s records.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordEntry {
    /// The name that its level had.
    pub level: String,
    /// The [name](stompede_shared::Activity::name) of what was played.
    pub activity: String,
    /// The [version](stompede_shared::protocol::RULES_VERSION) of the rules that it was run under.
    pub rules: u32,
    /// Its rank, starting at 1.
    pub place: usize,
    /// The runner's name.
    pub name: String,
    /// The time, in ticks.
    pub time: u32,
    /// The name of its file in the folder of replays, if its round was recorded.
    pub replay: Option<String>,
    /// The [hash](RecordEntry::hash_of) of its level, which changes when that is edited.
    #[doc(hidden)]
    pub hash: String,
    /// Whether anyone may download its replay.
    pub(crate) is_public: bool,
}

impl RecordEntry {
    /// The hash that a level's times are stored under.
    #[doc(hidden)]
    pub fn hash_of(level: &stompede_shared::Level) -> String {
        format!("{:x}", Sha1::digest(level.canonical_bytes()))
    }
}

impl Board {
    pub(super) fn times(&self) -> Vec<BestTime> {
        self.runs.iter().map(|run| BestTime { name: run.name.clone(), ticks: run.ticks }).collect()
    }

    /// Returns the index at which a run belongs, or `None` if it does not qualify. Of two equal
    /// times, the earlier stays ahead.
    fn rank_for(&self, run: &Run) -> Option<usize> {
        let ahead = self.runs.partition_point(|other| other.ticks <= run.ticks);
        let has_done_better = self.runs[..ahead].iter().any(|other| other.name == run.name);
        (ahead < Record::MAX && !has_done_better).then_some(ahead)
    }
}

/// A board, and the ghost of its fastest run.
type CachedBoard = (Arc<Board>, Option<Arc<[u8]>>);

pub(super) struct RecordStore {
    path: PathBuf,
    cache: BTreeMap<String, CachedBoard>,
    cached_since: Instant,
    pub(super) log: ThrottledLog,
}

impl RecordStore {
    pub(super) fn new(folder: &Path) -> RecordStore {
        let (cache, log) = Default::default();
        RecordStore { path: folder.join("records.redb"), cache, cached_since: Instant::now(), log }
    }

    pub(super) fn look_up(&mut self, board_key: &BoardKey) -> Result<CachedBoard, String> {
        if self.cached_since.elapsed() > CACHE_TTL {
            (self.cache, self.cached_since) = (BTreeMap::new(), Instant::now());
        }
        let key = key_of(board_key);
        if let Some(cached) = self.cache.get(&key) {
            return Ok(cached.clone());
        }
        let loaded =
            database::with(&self.path, DbAccess::Read, |tables| tables.board_with_ghost(&key))?;
        Ok(self.cache.entry(key).or_insert(loaded).clone())
    }

    /// Saves a run if it qualifies, and then returns the new board.
    pub(super) fn enter(
        &mut self,
        board_key: &BoardKey,
        run: &Run,
        ghost: Option<&[u8]>,
    ) -> Result<Option<Arc<Board>>, String> {
        if self.look_up(board_key)?.0.rank_for(run).is_none() {
            return Ok(None);
        }
        let key = key_of(board_key);
        self.cache.remove(&key);
        database::with(&self.path, DbAccess::Write, |tables| {
            let mut board = tables.board(&key)?;
            let Some(place) = board.rank_for(run) else { return Ok(None) };
            tables.remove_runs(&key, &mut board, |_, other| other.name == run.name)?;
            board.runs.insert(place, run.clone());
            tables.remove_runs(&key, &mut board, |place, _| place >= Record::MAX)?;
            if let Some(ghost) = ghost {
                tables.ghosts.insert(&*ghost_key(&key, &run.name), ghost)?;
            }
            if let (None, Some(seed)) = (board.serial, Seed::of_level(board_key.level.level.name()))
            {
                board.serial = Some(tables.make_room_for(seed)?);
            }
            let (level, activity) =
                (board_key.level.level.name().into(), board_key.activity.name().into());
            let board = Board { level, activity, rules: LEADERBOARD_VERSION, ..board };
            tables.put(&key, &board)?;
            Ok(Some(board.into()))
        })
    }

    pub(super) fn strike(&mut self, name: &str) -> Result<usize, String> {
        if self.all()?.iter().all(|entry| entry.name != name) {
            return Ok(0);
        }
        self.cache.clear();
        database::with(&self.path, DbAccess::Write, |tables| {
            let mut count = 0;
            for (key, mut board) in tables.boards()? {
                count += tables.remove_runs(&key, &mut board, |_, run| run.name == name)?;
                tables.put(&key, &board)?;
            }
            Ok(count)
        })
    }

    pub(super) fn all(&self) -> Result<Vec<RecordEntry>, String> {
        let mut boards = database::with(&self.path, DbAccess::Read, |tables| tables.boards())?;
        boards.sort_by_key(|(_, it)| (it.level.clone(), it.activity.clone()));
        let mut entries = Vec::new();
        for (key, board) in boards {
            entries.extend((1..).zip(board.runs).map(|(place, run)| RecordEntry {
                level: board.level.clone(),
                activity: board.activity.clone(),
                rules: run.rules.unwrap_or(board.rules),
                place,
                name: run.name,
                time: run.ticks,
                replay: run.replay,
                is_public: run.public,
                hash: key.split('/').next().unwrap_or_default().into(),
            }));
        }
        Ok(entries)
    }

    pub(super) fn ghost_of(&self, hash: &str, name: &str) -> Result<Option<Vec<u8>>, String> {
        let key = ghost_key(&board_key(hash, Activity::Race.name()), name);
        database::with(&self.path, DbAccess::Read, |tables| {
            Ok(tables.ghosts.get(&*key)?.map(|ghost| ghost.value().to_vec()))
        })
    }

    /// Returns the file names of the replays that records refer to.
    pub(super) fn replay_names(&self) -> Result<BTreeSet<String>, String> {
        Ok(self.all()?.into_iter().filter_map(|entry| entry.replay).collect())
    }
}

impl Tables<'_> {
    fn board(&self, key: &str) -> DbResult<Board> {
        let json = self.boards.get(key)?;
        Ok(json.map(|json| serde_json::from_str(json.value())).transpose()?.unwrap_or_default())
    }

    fn boards(&self) -> DbResult<Vec<(String, Board)>> {
        let rows = self.boards.iter()?.map(|row| {
            let (key, json) = row?;
            Ok((key.value().into(), serde_json::from_str(json.value())?))
        });
        rows.collect()
    }

    fn board_with_ghost(&self, key: &str) -> DbResult<CachedBoard> {
        let board = self.board(key)?;
        let ghost = board.runs.first().map(|best| self.ghosts.get(&*ghost_key(key, &best.name)));
        Ok((board.into(), ghost.transpose()?.flatten().map(|ghost| ghost.value().into())))
    }

    fn put(&mut self, key: &str, board: &Board) -> DbResult<()> {
        self.boards.insert(key, &*serde_json::to_string(board)?)?;
        Ok(())
    }

    /// Removes the oldest boards that a new one for this level would take past their limit, and
    /// returns the serial for it.
    fn make_room_for(&mut self, seed: Seed) -> DbResult<u64> {
        let is_daily = |seed: Seed| seed.date().is_some();
        let mut boards = self.boards()?;
        boards.retain(|(_, it)| Seed::of_level(&it.level).map(is_daily) == Some(is_daily(seed)));
        boards.sort_by_key(|(_, board)| board.serial);
        let serial = boards.last().and_then(|(_, board)| board.serial).map_or(0, |last| last + 1);
        let limit = if is_daily(seed) { MAX_DAILY_BOARDS } else { MAX_SEED_BOARDS };
        for (key, mut board) in boards.drain(..(boards.len() + 1).saturating_sub(limit)) {
            self.remove_runs(&key, &mut board, |_, _| true)?;
            self.boards.remove(&*key)?;
        }
        Ok(serial)
    }

    /// Removes matching runs and their ghosts, and returns how many there were.
    fn remove_runs(
        &mut self,
        key: &str,
        board: &mut Board,
        should_remove: impl Fn(usize, &Run) -> bool,
    ) -> DbResult<usize> {
        let runs = std::mem::take(&mut board.runs);
        let count = runs.len();
        for (index, run) in runs.into_iter().enumerate() {
            if should_remove(index, &run) {
                self.ghosts.remove(&*ghost_key(key, &run.name))?;
            } else {
                board.runs.push(run);
            }
        }
        Ok(count - board.runs.len())
    }
}

/// [`RecordEntry::hash_of`], computed once for each level.
pub(crate) fn content_hash(cached: &CachedLevel) -> &str {
    cached.content_hash.get_or_init(|| RecordEntry::hash_of(&cached.level))
}

fn key_of(BoardKey { level, activity }: &BoardKey) -> String {
    board_key(content_hash(level), activity.name())
}

fn board_key(content: &str, activity: &str) -> String {
    format!("{content}/{LEADERBOARD_VERSION}/{activity}")
}

fn ghost_key(board: &str, name: &str) -> String {
    format!("{board}/{name}")
}
