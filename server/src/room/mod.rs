//! A room: one world, the seats in it, and the connections that watch and steer it. No I/O.

mod admission;
mod attendance;
mod bots;
mod capacity;
mod census;
mod chat;
mod connection;
mod filming;
mod inbound;
mod itinerary;
mod json;
mod moderation;
mod names;
mod netcode;
mod seating;
mod timekeeping;

pub(crate) use census::{Census, Tally};
pub use connection::{ConnectionId, Outgoing};
pub use json::snapshot as snapshot_as_json;

use std::collections::VecDeque;
use std::time::Duration;

use fastrand::Rng;
use stompede_shared::bots::PlanJob;
use stompede_shared::protocol::{Encoder, RoomState, Token};
use stompede_shared::{Event, HiddenLoot, Level, Phase, Point, SeatId, Tick, World, WorldCommand};

use crate::Settings;
use crate::allowance::Allowance;
use crate::gate::Ban;
use bots::Bots;
use connection::Connections;
use filming::Film;
use itinerary::Itinerary;
use seating::Seating;
use timekeeping::Timekeeper;

/// The ticks between updates of the seats' pings.
const PING_REPORT_INTERVAL: u32 = 2 * Tick::PER_SECOND;

/// One game. Call [`Room::tick`] 60 times a second, and after each call drain [`Room::poll_outgoing`].
pub struct Room {
    settings: Settings,
    /// Set by an owner, in place of the server's.
    own_password: Option<String>,
    itinerary: Itinerary,
    world: World,
    /// The settings have another game, which the next tick begins.
    is_called_off: bool,
    /// Those of the last tick.
    events: Vec<Event>,
    stash: HiddenLoot,
    chance: Rng,
    encoder: Encoder,
    /// As it was last sent.
    state: RoomState,
    connections: Connections,
    seating: Seating,
    bots: Bots,
    thoughts: Vec<PlanJob>,
    /// For the next step.
    orders: Vec<WorldCommand>,
    outbox: VecDeque<(ConnectionId, Outgoing)>,
    /// The owner's, each with the token of the connection to close once it is saved.
    bans: Vec<(Ban, Token)>,
    tally: Tally,
    chatter: Allowance,
    /// The moves of the itinerary, and the phase, as of the last tick.
    last_seen: (usize, Phase),
    film: Option<Film>,
    timekeeper: Option<Timekeeper>,
}

impl Room {
    /// An empty room on the first level of the playlist. `seed` is a random secret, which decides
    /// what the crates of its arenas hold.
    pub fn new(settings: Settings, seed: u64) -> Room {
        let ((itinerary, world), mut chance) = (Itinerary::new(&settings), Rng::with_seed(seed));
        Room {
            world,
            is_called_off: false,
            events: Vec::new(),
            itinerary,
            stash: HiddenLoot::new(chance.u64(..)),
            chance,
            bots: Bots::new(&settings),
            settings,
            own_password: None,
            encoder: Encoder::default(),
            state: RoomState::default(),
            connections: Connections::default(),
            seating: Seating::default(),
            thoughts: Vec::new(),
            orders: Vec::new(),
            outbox: VecDeque::new(),
            bans: Vec::new(),
            tally: Tally::default(),
            chatter: Allowance::default(),
            last_seen: Default::default(),
            film: None,
            timekeeper: None,
        }
    }

    /// Steps the world once, and queues that tick's snapshot for everyone.
    pub fn tick(&mut self) {
        if std::mem::take(&mut self.is_called_off) {
            self.world = self.itinerary.begin(&self.world, &self.settings);
        } else if self.world.is_over() {
            self.world = self.itinerary.move_on(&self.world, &self.settings);
            tracing::info!(level = self.level().name(), "next level");
        }
        // What a lone player has found in practice tells them nothing about the round.
        if self.world.clock() == 0 {
            self.stash = HiddenLoot::new(self.chance.u64(..));
        }
        self.orders.push(WorldCommand::Reveal(self.stash));
        if self.world.is_paused() && !self.is_one_couch() {
            self.orders.push(WorldCommand::Pause(false));
        }
        self.seat_bots();
        self.steer_bots();
        self.seating.give_orders(self.world.tick().after(1), &mut self.orders);
        self.report_pings();
        let events = self.world.step(&self.itinerary.course().level, &self.orders);
        self.note_a_new_round();
        self.note_any_help();
        self.orders.clear();
        let delta = self.encoder.advance(&self.world, &events);
        self.broadcast_the_state();
        self.broadcast(&delta);
        self.film(&delta);
        self.keep_time(&events);
        self.give_up_on_the_silent();
        self.events = events;
    }

    /// The next thing for a socket to do.
    pub fn poll_outgoing(&mut self) -> Option<(ConnectionId, Outgoing)> {
        self.outbox.pop_front()
    }

    /// Puts a seat's player somewhere on the next tick, after which the round sets no record. No
    /// message can ask for this.
    pub fn place(&mut self, seat: SeatId, position: Point) {
        self.orders.push(WorldCommand::Place(seat, position));
    }

    /// Stops the game or lets it go on. It stays stopped only while all its people share one
    /// connection. No message can ask for this.
    pub fn pause(&mut self, is_paused: bool) {
        self.orders.push(WorldCommand::Pause(is_paused && self.is_one_couch()));
    }

    /// Takes on the levels of these settings. If the one being played has changed, the round
    /// [goes on in it](World::revised_to).
    pub fn revise_levels(&mut self, settings: &Settings) {
        self.settings.revise_levels(settings);
        if let Some(world) = self.itinerary.revise(&self.world, &self.settings) {
            self.world = world;
        }
    }

    /// The world as of the last tick.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// What happened in the last tick.
    #[doc(hidden)]
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.itinerary.course().level
    }

    /// One begins with each level, and with a countdown that ends a lone player's practice.
    fn note_a_new_round(&mut self) {
        let (moves, phase) = (self.itinerary.moves(), self.world.phase());
        let before = std::mem::replace(&mut self.last_seen, (moves, phase));
        if before.0 != moves || (phase == Phase::Countdown && before.1 != phase) {
            (self.film, self.timekeeper) = (None, self.new_timekeeper());
        }
    }

    fn now(&self) -> Duration {
        Tick::PERIOD * self.world.tick().0
    }

    fn is_one_couch(&self) -> bool {
        self.connections.members().filter(|(_, member)| member.has_people()).count() == 1
    }

    fn report_pings(&mut self) {
        if !self.world.tick().0.is_multiple_of(PING_REPORT_INTERVAL) {
            return;
        }
        for (_, member) in self.connections.members_mut() {
            if let Some(millis) = member.stream().and_then(|stream| stream.take_ping()) {
                self.orders
                    .extend(member.seats.seats().map(|seat| WorldCommand::Ping(seat, millis)));
            }
        }
    }
}
