//! What a room asks of the archive. Each call returns at once.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::Sender;

use stompede_shared::Activity;
use stompede_shared::protocol::RULES_VERSION;
use stompede_shared::protocol::replay::{Header, ReplayChunk};

use super::records::{Board, Run};
use super::{Archive, Worth};
use crate::playlist::Course;

/// A room's name for a replay, whose file is named only later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RoundId(u64);

impl RoundId {
    pub(crate) fn new() -> RoundId {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        RoundId(NEXT.fetch_add(1, Relaxed))
    }
}

/// What is being run, which decides the table that its times go in.
#[derive(Clone)]
pub(crate) struct Fixture {
    pub(crate) course: Arc<Course>,
    pub(crate) activity: Activity,
}

pub(crate) struct Finish {
    pub(crate) name: String,
    pub(crate) ticks: u32,
    /// As a frame.
    pub(crate) ghost: Option<Vec<u8>>,
    pub(crate) round: Option<RoundId>,
}

/// All that it has is on the disk.
pub(crate) enum Answer {
    /// With the ghost of its first.
    Table(Arc<Board>, Option<Arc<[u8]>>),
    /// A finish has made it into the table, as this run.
    Entered(Arc<Board>, Run),
    NotSaved,
}

impl Archive {
    pub(crate) fn ask_for_the_table(&self, fixture: Fixture, answers: Sender<Answer>) {
        self.send(Worth::Record, 0, move |it| match it.records.look_up(&fixture) {
            Ok((board, ghost)) => drop(answers.send(Answer::Table(board, ghost))),
            Err(trouble) => it.records.alarm.warn(&trouble),
        });
    }

    /// There is no answer for one that is not good enough.
    pub(crate) fn submit(&self, fixture: Fixture, finish: Finish, answers: Sender<Answer>) {
        let (Finish { name, ticks, ghost, round }, fallback) = (finish, answers.clone());
        let is_taken = self.send(Worth::Record, ghost.as_ref().map_or(0, Vec::len), move |it| {
            let replay = round.and_then(|round| it.shelf.name_of(round));
            let run = Run { name, ticks, replay, rules: Some(RULES_VERSION) };
            let answer = match it.records.enter(&fixture, &run, ghost.as_deref()) {
                Ok(board) => board.map(|board| Answer::Entered(board, run)),
                Err(trouble) => {
                    it.records.alarm.warn(&trouble);
                    Some(Answer::NotSaved)
                }
            };
            answer.map(|answer| answers.send(answer));
        });
        if !is_taken && self.counter.is_some() {
            let _ = fallback.send(Answer::NotSaved);
        }
    }

    /// The first reel of a round comes with its heading. False if the disk is too far behind.
    pub(crate) fn append(
        &self,
        round: RoundId,
        heading: Option<Header>,
        reel: ReplayChunk,
    ) -> bool {
        self.send(Worth::Replay, reel.size(), move |it| {
            let is_wanted = heading.is_some() || it.shelf.name_of(round).is_some();
            if is_wanted && it.shelf.make_room(|| it.records.replays()) {
                it.shelf.append(round, heading, &reel);
            }
        })
    }

    pub(crate) fn close(&self, round: RoundId, is_whole: bool) {
        self.send(Worth::Essential, 0, move |it| it.shelf.close(round, is_whole));
    }
}
