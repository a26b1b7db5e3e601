//! A room and one session on one thread, which share a clock and hand each other their frames.

use std::sync::Arc;
use std::time::Duration;

use stompede_client::Session;
use stompede_client::window::LocalRoom;
use stompede_server::{ConnectionId, JobQueue, Outgoing, Room, Settings};
use stompede_shared::Tick;

use crate::content::today;

/// The game skips whatever a frame takes beyond this, as a server does.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);
/// The time that each tick may spend on computer players' plans.
const PLANNING_BUDGET: Duration = Duration::from_millis(4);
/// It replaces that while a player waits for a route check or a level.
const AWAITED_BUDGET: Duration = Duration::from_millis(8);

/// Times the jobs.
pub(super) type Clock = Arc<dyn Fn() -> Duration + Send + Sync>;

pub(super) struct LocalGame {
    pub(super) room: Room,
    connection: Option<ConnectionId>,
    jobs: JobQueue,
    clock: Clock,
    /// The time by which the jobs have overrun their budgets. Later ticks make up for it.
    overrun: Duration,
    /// The session's time. It stands still between updates.
    now: Duration,
    next_tick: Duration,
}

impl LocalRoom for LocalGame {
    /// Runs the ticks that are due. The session is updated at the time of each, so that its inputs are
    /// never late, however slow the frames are.
    fn update(&mut self, session: &mut Session, elapsed: Duration) {
        self.room.set_date(today());
        self.now += elapsed.min(MAX_CATCH_UP);
        while self.next_tick <= self.now {
            self.send(session, self.next_tick);
            self.room.tick();
            self.receive(session, self.next_tick);
            self.run_jobs();
            self.next_tick += Tick::PERIOD;
        }
        self.send(session, self.now);
        // The player may try again, with a session whose time begins anew.
        if let Some(connection) = self.connection.take_if(|_| session.status().has_ended()) {
            self.room.leave(connection);
            (self.now, self.next_tick) = Default::default();
        }
    }
}

impl LocalGame {
    pub(super) fn new(settings: Settings, seed: u64, clock: Clock) -> LocalGame {
        let (room, jobs) = (Room::new(settings, seed), JobQueue::default());
        let [overrun, now, next_tick] = [Duration::ZERO; 3];
        LocalGame { room, connection: None, jobs, clock, overrun, now, next_tick }
    }

    fn send(&mut self, session: &mut Session, now: Duration) {
        if session.wants_a_connection() {
            self.connection = None;
            session.handle_open(now);
        }
        // Nobody else can connect, so the token need not be a secret.
        let connection = *self.connection.get_or_insert_with(|| self.room.connect(now.as_nanos()));
        session.update(now);
        while let Some(frame) = session.poll_frame() {
            self.room.handle_binary(connection, &frame);
        }
    }

    fn receive(&mut self, session: &mut Session, now: Duration) {
        while let Some((to, outgoing)) = self.room.poll_outgoing() {
            match outgoing {
                _ if Some(to) != self.connection => {}
                Outgoing::Binary(frame) => session.handle_frame(&frame, now),
                Outgoing::Close(reason) => session.handle_close(&reason),
                _ => {}
            }
        }
    }

    fn run_jobs(&mut self) {
        self.jobs.take_from(&mut self.room);
        let budget = if self.jobs.is_awaited() { AWAITED_BUDGET } else { PLANNING_BUDGET };
        let (start, mut spent) = ((self.clock)(), self.overrun);
        while spent < budget && self.jobs.advance() {
            spent = self.overrun + ((self.clock)() - start);
        }
        // One long slice must not leave the computer players without plans for long.
        self.overrun = spent.saturating_sub(budget).min(2 * budget);
    }
}
