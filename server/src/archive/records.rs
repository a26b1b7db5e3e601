//! The best times: a board for each level's content and each way to play it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use redb::ReadableTable;
use serde::{Deserialize, Serialize};
use sha1::{Digest, Sha1};
use stompede_shared::protocol::Record;

use super::database::{self, Outcome, Purpose, Tables};
use super::{Alarm, Fixture};

/// Part of every board's key, so a new one empties every leaderboard. Raise it only for a change of
/// the rules that makes a recorded run impossible, which `tests/scenarios/rules.rs` detects.
/// `RULES_VERSION` changes far more often, and has no bearing on which times stand.
const LEADERBOARD_VERSION: u32 = 1;

/// After this long, what another server has entered is seen here too.
const MEMORY: Duration = Duration::from_secs(10);

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Board {
    /// As it was called when a time was last entered.
    level: String,
    activity: String,
    /// The rules version of the runs that name none of their own.
    rules: u32,
    /// The best first, and one for each name.
    pub(crate) runs: Vec<Run>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) name: String,
    pub(crate) ticks: u32,
    /// The name of its file.
    pub(super) replay: Option<String>,
    /// The `RULES_VERSION` that it was run under.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) rules: Option<u32>,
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
    /// From 1.
    pub place: usize,
    /// Who ran it.
    pub name: String,
    /// In ticks.
    pub time: u32,
    /// The name of its file in the folder of replays, if its round was recorded.
    pub replay: Option<String>,
}

impl Board {
    /// Of two equal times, the earlier stays ahead.
    fn place_for(&self, run: &Run) -> Option<usize> {
        let ahead = self.runs.partition_point(|other| other.ticks <= run.ticks);
        let has_done_better = self.runs[..ahead].iter().any(|other| other.name == run.name);
        (ahead < Record::MAX && !has_done_better).then_some(ahead)
    }
}

/// A board, and the ghost of its first.
type Known = (Arc<Board>, Option<Arc<[u8]>>);

pub(super) struct Records {
    path: PathBuf,
    known: BTreeMap<String, Known>,
    known_since: Instant,
    pub(super) alarm: Alarm,
}

impl Records {
    pub(super) fn new(folder: &Path) -> Records {
        let (known, alarm) = Default::default();
        Records { path: folder.join("records.redb"), known, known_since: Instant::now(), alarm }
    }

    pub(super) fn look_up(&mut self, fixture: &Fixture) -> Result<Known, String> {
        if self.known_since.elapsed() > MEMORY {
            (self.known, self.known_since) = (BTreeMap::new(), Instant::now());
        }
        let key = key_of(fixture);
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        let known = database::with(&self.path, Purpose::Read, |tables| tables.known(&key))?;
        Ok(self.known.entry(key).or_insert(known).clone())
    }

    /// Gives the board if the run has made it in.
    pub(super) fn enter(
        &mut self,
        fixture: &Fixture,
        run: &Run,
        ghost: Option<&[u8]>,
    ) -> Result<Option<Arc<Board>>, String> {
        if self.look_up(fixture)?.0.place_for(run).is_none() {
            return Ok(None);
        }
        let key = key_of(fixture);
        self.known.remove(&key);
        database::with(&self.path, Purpose::Write, |tables| {
            let mut board = tables.board(&key)?;
            let Some(place) = board.place_for(run) else { return Ok(None) };
            tables.remove_runs(&key, &mut board, |_, other| other.name == run.name)?;
            board.runs.insert(place, run.clone());
            tables.remove_runs(&key, &mut board, |place, _| place >= Record::MAX)?;
            if let Some(ghost) = ghost {
                tables.ghosts.insert(&*ghost_key(&key, run), ghost)?;
            }
            let (level, activity) =
                (fixture.course.level.name().into(), fixture.activity.name().into());
            let board = Board { level, activity, rules: LEADERBOARD_VERSION, ..board };
            tables.put(&key, &board)?;
            Ok(Some(board.into()))
        })
    }

    pub(super) fn strike(&mut self, name: &str) -> Result<usize, String> {
        if self.all()?.iter().all(|entry| entry.name != name) {
            return Ok(0);
        }
        self.known.clear();
        database::with(&self.path, Purpose::Write, |tables| {
            let mut count = 0;
            for (key, mut board) in tables.boards()? {
                count += tables.remove_runs(&key, &mut board, |_, run| run.name == name)?;
                tables.put(&key, &board)?;
            }
            Ok(count)
        })
    }

    pub(super) fn all(&self) -> Result<Vec<RecordEntry>, String> {
        let mut boards = database::with(&self.path, Purpose::Read, |tables| tables.boards())?;
        boards.sort_by_key(|(_, it)| (it.level.clone(), it.activity.clone()));
        let entries = |(_, Board { level, activity, rules, runs }): (_, Board)| {
            (1..).zip(runs).map(move |(place, Run { name, ticks: time, replay, rules: own })| {
                let (level, activity, rules) =
                    (level.clone(), activity.clone(), own.unwrap_or(rules));
                RecordEntry { level, activity, rules, place, name, time, replay }
            })
        };
        Ok(boards.into_iter().flat_map(entries).collect())
    }

    /// The names of the files that records were set in.
    pub(super) fn replays(&self) -> Result<BTreeSet<String>, String> {
        Ok(self.all()?.into_iter().filter_map(|entry| entry.replay).collect())
    }
}

impl Tables<'_> {
    fn board(&self, key: &str) -> Outcome<Board> {
        let json = self.boards.get(key)?;
        Ok(json.map(|json| serde_json::from_str(json.value())).transpose()?.unwrap_or_default())
    }

    fn boards(&self) -> Outcome<Vec<(String, Board)>> {
        let rows = self.boards.iter()?.map(|row| {
            let (key, json) = row?;
            Ok((key.value().into(), serde_json::from_str(json.value())?))
        });
        rows.collect()
    }

    fn known(&self, key: &str) -> Outcome<Known> {
        let board = self.board(key)?;
        let ghost = board.runs.first().map(|best| self.ghosts.get(&*ghost_key(key, best)));
        Ok((board.into(), ghost.transpose()?.flatten().map(|ghost| ghost.value().into())))
    }

    fn put(&mut self, key: &str, board: &Board) -> Outcome<()> {
        self.boards.insert(key, &*serde_json::to_string(board)?)?;
        Ok(())
    }

    /// With their ghosts. Says how many those were.
    fn remove_runs(
        &mut self,
        key: &str,
        board: &mut Board,
        is_out: impl Fn(usize, &Run) -> bool,
    ) -> Outcome<usize> {
        let mut places = 0..;
        let out = Vec::from_iter(
            board.runs.extract_if(.., |run| is_out(places.next().unwrap_or(0), run)),
        );
        out.iter().try_for_each(|run| self.ghosts.remove(&*ghost_key(key, run)).map(drop))?;
        Ok(out.len())
    }
}

fn key_of(Fixture { course, activity }: &Fixture) -> String {
    let content = course
        .fingerprint
        .get_or_init(|| format!("{:x}", Sha1::digest(course.level.canonical_bytes())));
    format!("{content}/{LEADERBOARD_VERSION}/{}", activity.name())
}

fn ghost_key(board: &str, run: &Run) -> String {
    format!("{board}/{}", run.name)
}
