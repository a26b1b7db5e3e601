//! A room: one world, the seats in it, and the connections that watch and steer it. No I/O.

mod admission;
mod bots;
mod broadcast;
mod feed;
mod inbound;
mod input_queue;
mod itinerary;
mod json;
mod seating;

use std::collections::{BTreeMap, VecDeque};

use fastrand::Rng;
use stompede_shared::pilot::Thought;
use stompede_shared::protocol::{self, Couch, Encoder};
use stompede_shared::{Level, Order, Point, SeatId, Stash, Tick, World};

use crate::Settings;
use bots::Bot;
use feed::Feed;
use itinerary::Itinerary;
use seating::Seating;

/// A connection that has not said hello after this many ticks is closed.
const HELLO_PATIENCE: i64 = 10 * Tick::PER_SECOND as i64;
/// The ticks between updates of the seats' pings.
const PING_REPORT_INTERVAL: u32 = 2 * Tick::PER_SECOND;

/// A room's name for one of its connections. It is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(u64);

/// Something for a connection's socket to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outgoing {
    /// Send a binary frame.
    Binary(Vec<u8>),
    /// Send a text frame.
    Text(String),
    /// Send a ping, and hand the pong's payload to [`Room::handle_pong`].
    Ping(Vec<u8>),
    /// Close, for this reason. The room has already forgotten the connection.
    Close(String),
}

/// Which protocol a connection speaks. Its first frame decides.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Binary,
    Json,
}

struct Connection {
    /// Unknown until its first frame.
    dialect: Option<Dialect>,
    stage: Stage,
}

enum Stage {
    Greeting { since: Tick, token: u128 },
    Joined { seats: Couch, feed: Feed, is_bot: bool },
}

/// One game. Call [`Room::tick`] 60 times a second, and after each call drain [`Room::poll_outgoing`].
pub struct Room {
    settings: Settings,
    itinerary: Itinerary,
    world: World,
    stash: Stash,
    chance: Rng,
    encoder: Encoder,
    connections: BTreeMap<ConnectionId, Connection>,
    connections_ever: u64,
    seating: Seating,
    bots: Vec<Bot>,
    thoughts: Vec<Thought>,
    /// For the next step.
    orders: Vec<Order>,
    outbox: VecDeque<(ConnectionId, Outgoing)>,
}

impl Room {
    /// An empty room on the first level of the playlist. `seed` is a random secret, which decides
    /// what the crates of its arenas hold.
    pub fn new(settings: Settings, seed: u64) -> Room {
        let ((itinerary, world), mut chance) = (Itinerary::new(&settings), Rng::with_seed(seed));
        Room {
            world,
            itinerary,
            stash: Stash::new(chance.u64(..)),
            chance,
            settings,
            encoder: Encoder::default(),
            connections: BTreeMap::new(),
            connections_ever: 0,
            seating: Seating::default(),
            bots: Vec::new(),
            thoughts: Vec::new(),
            orders: Vec::new(),
            outbox: VecDeque::new(),
        }
    }

    /// Steps the world once, and queues that tick's snapshot for everyone.
    pub fn tick(&mut self) {
        if self.world.is_over() {
            self.world = self.itinerary.move_on(&self.world, &self.settings);
            tracing::info!(level = self.level().name(), "next level");
        }
        // What a lone player has found in practice tells them nothing about the round.
        if self.world.clock() == 0 {
            self.stash = Stash::new(self.chance.u64(..));
        }
        self.orders.push(Order::Reveal(self.stash));
        if self.world.is_paused() && !self.is_one_couch() {
            self.orders.push(Order::Pause(false));
        }
        self.seat_bots();
        self.steer_bots();
        self.orders.extend(self.seating.inputs_for(self.world.tick().after(1)));
        self.report_pings();
        let events = self.world.step(&self.itinerary.course().level, &self.orders);
        self.orders.clear();
        self.broadcast(&events);
        self.drop_the_silent();
    }

    /// Takes on a new connection. `token` is a random secret with which it can later claim its seats.
    pub fn connect(&mut self, token: u128) -> ConnectionId {
        self.connections_ever += 1;
        let id = ConnectionId(self.connections_ever);
        let stage = Stage::Greeting { since: self.world.tick(), token };
        self.connections.insert(id, Connection { dialect: None, stage });
        id
    }

    /// Forgets a connection whose socket has closed, and frees its seats.
    pub fn disconnect(&mut self, id: ConnectionId) {
        if let Some(Connection { stage: Stage::Joined { seats, .. }, .. }) =
            self.connections.remove(&id)
        {
            seats.seats().for_each(|seat| self.vacate(seat));
        }
    }

    /// Tells a connection why it is being closed, and forgets it.
    pub fn refuse(&mut self, id: ConnectionId, reason: &str) {
        let Some(connection) = self.connections.get(&id) else { return };
        tracing::info!(reason, "closing a connection");
        match connection.dialect {
            Some(Dialect::Binary) => {
                self.outbox.push_back((id, Outgoing::Binary(protocol::goodbye(reason))))
            }
            Some(Dialect::Json) => {
                self.outbox.push_back((id, Outgoing::Text(json::refused(reason))))
            }
            None => {}
        }
        self.outbox.push_back((id, Outgoing::Close(reason.into())));
        self.disconnect(id);
    }

    /// The next thing for a socket to do.
    pub fn poll_outgoing(&mut self) -> Option<(ConnectionId, Outgoing)> {
        self.outbox.pop_front()
    }

    /// Puts a seat's player somewhere on the next tick. No message can ask for this.
    pub fn place(&mut self, seat: SeatId, position: Point) {
        self.orders.push(Order::Place(seat, position));
    }

    /// Stops the game or lets it go on. It stays stopped only while all its people share one
    /// connection. No message can ask for this.
    pub fn pause(&mut self, is_paused: bool) {
        self.orders.push(Order::Pause(is_paused && self.is_one_couch()));
    }

    /// Takes on the levels of these settings. If the one being played has changed, the round
    /// [goes on in it](World::revised_to).
    pub fn revise_levels(&mut self, settings: &Settings) {
        self.settings.playlist = settings.playlist.clone();
        if let Some(world) = self.itinerary.revise(&self.world, &self.settings) {
            self.world = world;
        }
    }

    /// The world as of the last tick.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.itinerary.course().level
    }

    fn is_one_couch(&self) -> bool {
        let has_people = |connection: &&Connection| match connection.stage {
            Stage::Joined { seats, is_bot, .. } => !is_bot && seats.first().is_some(),
            Stage::Greeting { .. } => false,
        };
        self.connections.values().filter(has_people).count() == 1
    }

    fn vacate(&mut self, seat: SeatId) {
        tracing::info!(%seat, "left");
        self.seating.vacate(seat);
        self.orders.push(Order::Leave(seat));
    }

    fn report_pings(&mut self) {
        if !self.world.tick().0.is_multiple_of(PING_REPORT_INTERVAL) {
            return;
        }
        for connection in self.connections.values_mut() {
            if let Stage::Joined { seats, feed, .. } = &mut connection.stage
                && let Some(millis) = feed.take_ping()
            {
                self.orders.extend(seats.seats().map(|seat| Order::Ping(seat, millis)));
            }
        }
    }

    fn drop_the_silent(&mut self) {
        let now = self.world.tick();
        let complaint = |(&id, connection): (_, &Connection)| match &connection.stage {
            Stage::Greeting { since, .. } if now.since(*since) > HELLO_PATIENCE => {
                Some((id, "no hello came within 10 s"))
            }
            Stage::Joined { feed, .. } if feed.is_abandoned() => {
                Some((id, "this client read nothing for 10 s"))
            }
            _ => None,
        };
        for (id, reason) in self.connections.iter().filter_map(complaint).collect::<Vec<_>>() {
            self.refuse(id, reason);
        }
    }
}

fn joined(
    connections: &mut BTreeMap<ConnectionId, Connection>,
    id: ConnectionId,
) -> Result<(&mut Couch, &mut Feed), String> {
    match connections.get_mut(&id).map(|connection| &mut connection.stage) {
        Some(Stage::Joined { seats, feed, .. }) => Ok((seats, feed)),
        _ => Err("the first message must be a hello".into()),
    }
}
