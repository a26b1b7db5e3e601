//! Best times: loads a level's board as a round begins, submits each finish with its ghost, and
//! reports what changed.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use stompede_shared::protocol::{GhostRecorder, Record, RunReport};
use stompede_shared::{Activity, EventKind, Phase, Seat, SeatId, World};

use super::{BestTime, BoardKey, BoardResult, Finish, Requests, StorageRequest, TickOutput};
use crate::playlist::Origin;

const MAX_ROOM_BESTS: usize = 4_096;

/// News for a room's members.
pub(crate) enum LeaderboardEvent {
    Table(Vec<Record>),
    /// The ghost to race against, as a binary frame. It lasts the round, even if it is beaten.
    Ghost(Arc<[u8]>),
    NewRecord(BestTime),
    NotSaved,
}

#[derive(Default)]
pub(super) struct Leaderboard {
    /// The number of the current round.
    round: u64,
    /// `None` if the current round has no finish times, or has combat. Combat cannot be turned on or
    /// off without starting a new round.
    timed: Option<TimedRound>,
    /// Each name's best times in this room, the oldest first. A board keeps only the ten fastest.
    room_bests: VecDeque<(BoardKey, BestTime)>,
    pub(super) reports: VecDeque<RunReport>,
}

struct TimedRound {
    board: BoardKey,
    /// Whether its times count: everyone began at the start, nobody has been teleported, and no
    /// computer player has helped.
    is_ranked: bool,
    ghosts: BTreeMap<SeatId, GhostRecorder>,
    /// In a time trial, each runner's [splits](RunReport::splits).
    splits: BTreeMap<SeatId, Vec<u32>>,
    table: Vec<Record>,
}

impl Leaderboard {
    pub(super) fn observe(&mut self, tick: &TickOutput, requests: &mut Requests) {
        if tick.round.is_new {
            self.round += 1;
            self.timed = TimedRound::new(tick);
            if let Some(timed) = &self.timed {
                let board = timed.board.clone();
                requests.push_back(StorageRequest::LoadBoard { round: self.round, board });
            }
        }
        let Some(timed) = &mut self.timed else { return };
        timed.is_ranked &= !tick.round.has_teleport && !is_helped_by_bots(tick.world);
        if !timed.is_ranked {
            return;
        }
        if !timed.board.activity.is_cooperative() {
            timed.record_ghosts(tick.world);
        }
        let is_trial = tick.world.activity() == Activity::Trial;
        if is_trial {
            timed.record_splits(tick, &mut self.reports);
        }
        for seat in tick.finishers().filter_map(|seat| tick.world.seat(seat)) {
            if let Some(finish) = timed.take_finish(seat) {
                self.reports.extend(is_trial.then(|| RunReport {
                    seat: seat.id(),
                    splits: timed.splits.remove(&seat.id()).unwrap_or_default(),
                    time: Some(finish.time.ticks),
                    ghost: finish.ghost.clone().unwrap_or_default(),
                }));
                let board = timed.board.clone();
                keep_best(&mut self.room_bests, &board, &finish.time);
                requests.push_back(StorageRequest::SubmitTime { round: self.round, board, finish });
            }
        }
    }

    pub(super) fn room_best(&self, board: &BoardKey, name: &str) -> Option<u32> {
        let found = self.room_bests.iter().find(|it| it.0 == *board && it.1.name == name);
        found.map(|(_, time)| time.ticks)
    }

    pub(super) fn handle_result(
        &mut self,
        round: u64,
        result: BoardResult,
    ) -> Vec<LeaderboardEvent> {
        let mut events = Vec::new();
        let Some(timed) = self.timed.as_mut().filter(|_| round == self.round) else {
            return events;
        };
        match result {
            BoardResult::Loaded { times, best_ghost } => {
                events.extend(timed.update_table(&times, None));
                events.extend(best_ghost.map(LeaderboardEvent::Ghost));
            }
            BoardResult::Entered { times, new } => {
                events.extend(timed.update_table(&times, Some(&new.name)));
                if times.first() == Some(&new) {
                    events.push(LeaderboardEvent::NewRecord(new));
                }
            }
            BoardResult::NotSaved => events.push(LeaderboardEvent::NotSaved),
        }
        events
    }
}

impl TimedRound {
    fn new(tick: &TickOutput) -> Option<TimedRound> {
        let activity = match tick.world.activity() {
            // It is a race with another start, so the times can be compared.
            Activity::Trial => Activity::Race,
            activity => activity,
        };
        let has_goal = tick.level.level.goal().is_some();
        let is_timed = activity.has_finish_times() && has_goal && !tick.world.has_combat();
        is_timed.then(|| TimedRound {
            board: BoardKey { level: tick.level.clone(), activity },
            // A countdown puts everyone back at the start.
            is_ranked: (!tick.round.began_midway || tick.world.phase() == Phase::Countdown)
                && tick.level.sets_records(),
            ghosts: BTreeMap::new(),
            splits: BTreeMap::new(),
            table: Vec::new(),
        })
    }

    fn record_ghosts(&mut self, world: &World) {
        let clock = world.clock();
        if clock > GhostRecorder::MAX_TICKS {
            self.ghosts.clear();
            return;
        }
        self.ghosts.retain(|&seat, _| world.seat(seat).is_some());
        for seat in world.people() {
            let is_running = seat.time().is_none_or(|finish| finish == clock);
            if is_running && let Some(player) = world.entity(seat.id().entity()) {
                self.ghosts.entry(seat.id()).or_default().follow(player, clock);
            }
        }
    }

    fn record_splits(&mut self, tick: &TickOutput, reports: &mut VecDeque<RunReport>) {
        self.splits.retain(|&seat, _| tick.world.seat(seat).is_some());
        for event in tick.events {
            if let EventKind::ReachedCheckpoint(number @ 1..) = event.deed
                && usize::from(number) <= RunReport::MAX_SPLITS
                && let Some(seat) = event.who.seat()
                && tick.world.seat(seat).is_some_and(can_set_records)
            {
                let splits = self.splits.entry(seat).or_default();
                splits.resize(usize::from(number) - 1, 0);
                splits.push(tick.world.clock());
                let splits = splits.clone();
                reports.push_back(RunReport { seat, splits, time: None, ghost: Vec::new() });
            }
        }
    }

    fn take_finish(&mut self, seat: &Seat) -> Option<Finish> {
        let ticks = seat.time().filter(|_| can_set_records(seat))?;
        let ghost = self.ghosts.remove(&seat.id()).map(|ghost| ghost.encode(seat));
        Some(Finish { time: BestTime { name: seat.name().into(), ticks }, ghost })
    }

    /// The row of `new_name` is marked as new, and rows that were marked earlier in the round stay so.
    fn update_table(
        &mut self,
        times: &[BestTime],
        new_name: Option<&str>,
    ) -> Option<LeaderboardEvent> {
        let row = |BestTime { name, ticks }: &BestTime| {
            let was_new = self.table.contains(&Record::new(name, *ticks, true));
            Record::new(name, *ticks, was_new || new_name == Some(name))
        };
        self.table = times.iter().map(row).collect();
        (!self.table.is_empty()).then(|| LeaderboardEvent::Table(self.table.clone()))
    }
}

fn can_set_records(seat: &Seat) -> bool {
    !seat.is_bot() && !seat.is_assisted()
}

fn keep_best(bests: &mut VecDeque<(BoardKey, BestTime)>, board: &BoardKey, time: &BestTime) {
    if let Some((_, best)) = bests.iter_mut().find(|it| it.0 == *board && it.1.name == time.name) {
        best.ticks = best.ticks.min(time.ticks);
        return;
    }
    // A key holds its whole level, and a room can stay open for many days.
    if let Origin::Daily(today) = board.level.origin {
        bests.retain(|(it, _)| !matches!(it.level.origin, Origin::Daily(date) if date < today));
    }
    if bests.len() == MAX_ROOM_BESTS {
        bests.pop_front();
    }
    bests.push_back((board.clone(), time.clone()));
}

/// In a team, the checkpoints that a computer player reaches and the enemies that it defeats help
/// everyone.
fn is_helped_by_bots(world: &World) -> bool {
    world.activity().is_cooperative() && world.seats().iter().any(Seat::is_bot)
}
