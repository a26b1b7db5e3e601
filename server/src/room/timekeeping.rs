//! A round's times on their way into the records, and the records on their way to the room.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use stompede_shared::protocol::{GhostRecorder, Record};
use stompede_shared::{Activity, Event, EventKind, Phase, Seat, SeatId, WorldCommand};

use super::connection::{Dialect, Outgoing};
use super::{Room, json};
use crate::archive::{Answer, Finish, Fixture};

/// For one round that has a goal.
pub(super) struct Timekeeper {
    fixture: Fixture,
    /// Everyone began at the start, and nobody has been put anywhere by hand or been carried by a
    /// computer player.
    is_fair: bool,
    trails: BTreeMap<SeatId, GhostRecorder>,
    table: Vec<Record>,
    /// As a frame. It stays for the round, also once it is beaten.
    ghost: Option<Arc<[u8]>>,
    answers: (Sender<Answer>, Receiver<Answer>),
}

impl Timekeeper {
    /// For someone who has just been sent the level.
    pub(super) fn frames(&self, dialect: Dialect) -> impl Iterator<Item = Outgoing> {
        let table = (!self.table.is_empty()).then(|| framed(&self.table, dialect));
        table.into_iter().chain(self.ghost.as_ref().and_then(|ghost| ghost_for(dialect, ghost)))
    }
}

impl Room {
    pub(super) fn new_timekeeper(&self) -> Option<Timekeeper> {
        let (course, activity) = (self.itinerary.course().clone(), self.world.activity());
        course.level.goal().filter(|_| matches!(activity, Activity::Coop | Activity::Race))?;
        let (fixture, answers) = (Fixture { course, activity }, mpsc::channel());
        self.settings.archive.ask_for_the_table(fixture.clone(), answers.0.clone());
        let is_fair = self.itinerary.began_at_the_start() || self.world.phase() == Phase::Countdown;
        let (trails, table, ghost) = Default::default();
        Some(Timekeeper { fixture, is_fair, trails, table, ghost, answers })
    }

    pub(super) fn keep_time(&mut self, events: &[Event]) {
        self.follow_the_racers();
        let finishes = events.iter().filter(|event| event.deed == EventKind::Finished);
        for seat in finishes.filter_map(|event| event.who.seat()) {
            self.submit(seat);
        }
        while let Some(answer) =
            self.timekeeper.as_ref().and_then(|it| it.answers.1.try_recv().ok())
        {
            self.take_in_the(answer);
        }
    }

    /// In co-op, the checkpoints that a computer player reaches and the enemies that it clears count
    /// for all.
    pub(super) fn note_any_help(&mut self) {
        let is_carried =
            self.world.activity() == Activity::Coop && self.world.seats().iter().any(Seat::is_bot);
        if is_carried || self.orders.iter().any(|order| matches!(order, WorldCommand::Place(..))) {
            self.timekeeper.iter_mut().for_each(|keeper| keeper.is_fair = false);
        }
    }

    fn follow_the_racers(&mut self) {
        let is_a_race = |it: &&mut Timekeeper| it.is_fair && it.fixture.activity == Activity::Race;
        let Some(Timekeeper { trails, .. }) = self.timekeeper.as_mut().filter(is_a_race) else {
            return;
        };
        let (world, clock) = (&self.world, self.world.clock());
        trails.retain(|&seat, _| world.seat(seat).is_some() && clock <= GhostRecorder::MAX_TICKS);
        let is_running = |time: Option<u32>| {
            clock <= GhostRecorder::MAX_TICKS && time.is_none_or(|it| it == clock)
        };
        for seat in world.people().filter(|seat| is_running(seat.time())) {
            let player = world.entity(seat.id().entity());
            player.inspect(|it| trails.entry(seat.id()).or_default().follow(it, clock));
        }
    }

    fn submit(&mut self, seat: SeatId) -> Option<()> {
        let round = self.hand_over_the_reel();
        let keeper = self.timekeeper.as_mut().filter(|it| it.is_fair)?;
        let seat = self.world.seat(seat).filter(|it| !it.is_bot())?;
        let ghost = keeper.trails.remove(&seat.id()).map(|trail| trail.encode(seat));
        let finish = Finish { name: seat.name().into(), ticks: seat.time()?, ghost, round };
        self.settings.archive.submit(keeper.fixture.clone(), finish, keeper.answers.0.clone());
        Some(())
    }

    fn take_in_the(&mut self, answer: Answer) {
        let Some(keeper) = &mut self.timekeeper else { return };
        let (board, run) = match answer {
            Answer::Table(board, ghost) => {
                keeper.ghost = ghost;
                (board, None)
            }
            Answer::Entered(board, run) => (board, Some(run)),
            Answer::NotSaved => return self.announce("The server could not save that time"),
        };
        let is_new = |name: &str, time| {
            run.as_ref().is_some_and(|run| run.name == name)
                || keeper.table.contains(&Record::new(name, time, true))
        };
        keeper.table = board
            .runs
            .iter()
            .map(|it| Record::new(&it.name, it.ticks, is_new(&it.name, it.ticks)))
            .collect();
        let (table, ghost) = (keeper.table.clone(), keeper.ghost.clone().filter(|_| run.is_none()));
        if !table.is_empty() {
            self.tell_everyone(|dialect| Some(framed(&table, dialect)));
        }
        if let Some(ghost) = ghost {
            self.tell_everyone(|dialect| ghost_for(dialect, &ghost));
        }
        if let Some(run) = run.filter(|run| board.runs.first() == Some(run)) {
            let seconds = json::seconds(run.ticks);
            tracing::info!(name = run.name, seconds, "a record");
            self.announce(&format!("{} has set a record: {seconds:.2} s", run.name));
        }
    }
}

fn framed(table: &[Record], dialect: Dialect) -> Outgoing {
    match dialect {
        Dialect::Binary => Outgoing::Binary(Record::encode(table)),
        Dialect::Json => Outgoing::Text(json::records(table)),
    }
}

fn ghost_for(dialect: Dialect, ghost: &[u8]) -> Option<Outgoing> {
    (dialect == Dialect::Binary).then(|| Outgoing::Binary(ghost.into()))
}
