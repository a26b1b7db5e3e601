//! One client's side of a game, with no I/O and no clock of its own.

mod chat;
mod chat_outbox;
mod couch;
mod inbound;
mod link;
mod options;
mod rejoin;
mod scene;
mod status;
mod viewer;

pub(crate) use link::SUSPICIOUS_SILENCE;
pub use options::Options;
pub use rejoin::Rejoin;
pub use scene::Scene;
pub use status::{LinkHealth, Stats, Status};
pub use viewer::Viewer;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use stompede_shared::bots::PlanJob;
use stompede_shared::protocol::{
    Chair, Command, Couch, Decoder, Ghost, Inputs, RULES_VERSION, Record, RoomState, ToServer,
    Welcome,
};
use stompede_shared::{Event, Keys, Level, SeatId, Tick, World};

use crate::netcode::{CouchInput, EventQueue, Frame, InputSender, InputSource, Presentation};
use chat::Inbox;
use chat_outbox::ChatOutbox;
use link::Link;
use rejoin::Admission;

/// After this long without a snapshot the game stands still, rather than guess its way into a pit.
const STALL: Duration = Duration::from_millis(500);
const MAX_BLINK: Duration = Duration::from_secs(1);
const SLOW_ROUND_TRIP: Duration = Duration::from_millis(200);
/// With no keys to send, snapshots are acknowledged in batches of this many.
const ACK_INTERVAL: i64 = 6;

/// A client as a state machine.
///
/// In each frame of the display: hand it what arrived, set the keys, call [`Session::update`], send
/// what [`Session::poll_frame`] gives, and draw [`Session::scene`]. Times count from any fixed moment.
///
/// It outlives its connection: whenever it [wants one](Session::wants_a_connection), open another.
pub struct Session {
    options: Options,
    status: Status,
    wants_a_password: bool,
    has_protocol_error: bool,
    link: Link,
    /// Whom it has asked seats for, by chair.
    names: [Option<String>; Chair::ALL.len()],
    colour: Option<u8>,
    room: RoomState,
    inbox: Inbox,
    chat_outbox: ChatOutbox,
    rejoin: Rejoin,
    admission: Option<Admission>,
    /// The password that it has asked for, until the server says that the room is locked.
    unconfirmed_lock: Option<String>,
    decoder: Decoder,
    welcome: Option<Welcome>,
    couch: Couch,
    refusals: [Option<String>; Chair::ALL.len()],
    level: Option<Arc<Level>>,
    records: Vec<Record>,
    ghost: Option<Ghost>,
    input: InputSource,
    sender: Option<InputSender>,
    presentation: Option<Presentation>,
    events: EventQueue,
    outbox: VecDeque<Vec<u8>>,
    newest: Tick,
    acknowledged: Tick,
    /// The time of the last update.
    now: Duration,
    heard_at: Duration,
    /// When it began to reconnect.
    dropped_at: Duration,
    unsteady_until: Duration,
    stats: Stats,
}

impl Session {
    /// A session whose connection opened at `now`. Its hello is ready to send.
    pub fn new(options: Options, now: Duration) -> Session {
        Session {
            link: Link::Greeting,
            names: Chair::ALL.map(|chair| options.hello.names.get(chair.index()).cloned()),
            colour: None,
            room: RoomState::default(),
            inbox: Inbox::default(),
            chat_outbox: ChatOutbox::default(),
            rejoin: options.rejoin.clone(),
            admission: None,
            unconfirmed_lock: None,
            status: Status::Joining,
            wants_a_password: false,
            has_protocol_error: false,
            decoder: Decoder::default(),
            welcome: None,
            couch: Couch::default(),
            refusals: Default::default(),
            level: None,
            records: Vec::new(),
            ghost: None,
            input: InputSource::new(options.pilot),
            sender: None,
            presentation: None,
            events: EventQueue::default(),
            outbox: [ToServer::Hello(options.hello.clone()).encode()].into(),
            newest: Tick(0),
            acknowledged: Tick(0),
            now,
            heard_at: now,
            dropped_at: now,
            unsteady_until: now,
            stats: Stats::default(),
            options,
        }
    }

    /// Says that exactly these keys are down. A key that goes down and up between two ticks counts.
    pub fn set_keys(&mut self, keys: Keys) {
        self.set_keys_of(Chair::default(), keys);
    }

    /// Asks to wear the colour with this number.
    pub fn wear(&mut self, colour: u8) {
        self.outbox.push_back(ToServer::Wear(*self.colour.insert(colour)).encode());
    }

    /// Asks for another name for the first seat. If it is not given, a line of chat says why.
    pub fn rename(&mut self, name: &str) {
        if let Some(own) = self.names.iter_mut().flatten().next() {
            *own = name.into();
            self.outbox.push_back(ToServer::Rename(name.into()).encode());
        }
    }

    /// Asks for something as the room's owner. If it is not done, a line of chat says why.
    pub fn command(&mut self, command: Command) {
        if let Command::Password(password) = &command {
            self.rejoin.has_set_a_password = password.is_some() && self.owns_the_room();
            let is_new_lock = self.rejoin.has_set_a_password && !self.room.is_locked;
            self.unconfirmed_lock = password.clone().filter(|_| is_new_lock);
        }
        self.outbox.push_back(ToServer::Command(command).encode());
    }

    /// What the server has told of the room.
    pub fn room(&self) -> &RoomState {
        &self.room
    }

    /// Whether the server takes its [commands](Session::command).
    pub fn owns_the_room(&self) -> bool {
        self.couch.seats().any(|seat| Some(seat) == self.room.owner)
    }

    /// Moves on to `now`: makes an input for each tick that is due, and brings the scene up to date.
    pub fn update(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        let silence = now.saturating_sub(self.heard_at);
        self.mind_the_link(elapsed);
        // What happened while nobody was looking is not acted out afterwards.
        if elapsed > MAX_BLINK {
            self.events.discard_waiting();
        }
        if self.status != Status::Playing {
            return;
        }
        let inputs = match &mut self.sender {
            Some(sender) if silence < STALL => {
                sender.advance(|tick| self.input.input_for(tick), self.newest, now)
            }
            _ => Vec::new(),
        };
        self.send(&inputs);
        self.send_chat();
        if self.input.is_piloted()
            && let (Some(world), Some(level), Some(seat)) =
                (self.decoder.world(), &self.level, self.seat())
        {
            self.input.observe(world, level, seat);
        }
        if let (Some(presentation), Some(level)) = (&mut self.presentation, &self.level)
            && let Some(confirmed) = self.decoder.world()
        {
            let frame = Frame {
                now,
                elapsed,
                level,
                confirmed,
                sender: self.sender.as_ref(),
                inputs: &inputs,
            };
            self.stats.replays += u64::from(presentation.update(&frame, &mut self.events));
        }
    }

    fn send(&mut self, inputs: &[(Tick, CouchInput)]) {
        let last = Chair::ALL.iter().rposition(|&chair| self.couch.seat(chair).is_some());
        let messages = inputs.iter().map(|(tick, by_chair)| {
            ToServer::Inputs(Inputs::new(*tick, self.newest, by_chair[..=last.unwrap_or(0)].into()))
        });
        let owed = self.newest.since(self.acknowledged);
        // The server resumes a paused client only once it has acknowledged the very last snapshot.
        let is_quiet = self.now.saturating_sub(self.heard_at) > 2 * Tick::PERIOD;
        let must_ack = inputs.is_empty() && (owed >= ACK_INTERVAL || (owed > 0 && is_quiet));
        for message in messages.chain(must_ack.then_some(ToServer::Ack(self.newest))) {
            self.outbox.push_back(message.encode());
            self.acknowledged = self.newest;
        }
        self.stats.inputs += inputs.len() as u64;
    }

    /// The next binary frame to send to the server.
    pub fn poll_frame(&mut self) -> Option<Vec<u8>> {
        self.outbox
            .pop_front_if(|_| self.link != Link::Closed)
            .inspect(|frame| self.stats.bytes_up += frame.len() as u64)
    }

    /// The next event to show or play. Each comes once: the own jumps, stomps and coins and all
    /// explosions as soon as they are predicted, and everything else when the server confirms it.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.poll()
    }

    /// Work that a [piloted](Options::piloted) session wants done, on any thread. If it is still
    /// here at the next update it is done there, which is repeatable but can take seconds.
    pub fn poll_plan_job(&mut self) -> Option<PlanJob> {
        self.input.poll_plan_job()
    }

    /// What to draw, as of the last update.
    pub fn scene(&self) -> Option<Scene<'_>> {
        let (presentation, level, confirmed) =
            (self.presentation.as_ref()?, self.level()?, self.world()?);
        let (blend, figures) = (presentation.blend(), presentation.figures());
        Some(Scene {
            level,
            world: blend.after,
            confirmed,
            figures,
            seat: self.seat(),
            couch: self.couch,
            seconds: blend.seconds(),
            records: &self.records,
            ghost: self.ghost.as_ref().and_then(|ghost| Some((ghost, ghost.at(blend.clock())?))),
        })
    }

    /// The newest world that the server has sent.
    pub fn world(&self) -> Option<&World> {
        self.decoder.world()
    }

    /// The level that the server has sent.
    pub fn level(&self) -> Option<&Level> {
        self.level.as_deref()
    }

    /// The first seat that the server gave. A spectator has none.
    pub fn seat(&self) -> Option<SeatId> {
        self.couch.first()
    }

    /// Where the session stands.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// Whether the server plays by other rules than this release, so that nothing is predicted.
    pub fn rules_differ(&self) -> bool {
        self.welcome.is_some() && !has_our_rules(&self.welcome)
    }

    /// How well the link is doing, as of the last update.
    pub fn link_health(&self) -> LinkHealth {
        match () {
            _ if matches!(self.status, Status::Reconnecting(_)) => LinkHealth::Stalled,
            _ if self.now.saturating_sub(self.heard_at) >= STALL => LinkHealth::Stalled,
            _ if self.now < self.unsteady_until => LinkHealth::Unsteady,
            _ if self.stats().round_trip >= SLOW_ROUND_TRIP => LinkHealth::Slow,
            _ => LinkHealth::Good,
        }
    }

    /// The ticks for which keys have been sent.
    pub fn ticks_played(&self) -> u64 {
        self.stats.inputs
    }

    /// Its running totals.
    pub fn stats(&self) -> Stats {
        self.sender.as_ref().map_or(self.stats, |sender| Stats {
            round_trip: sender.round_trip(),
            lead: sender.last_sent().since(self.newest),
            ..self.stats
        })
    }
}

fn has_our_rules(welcome: &Option<Welcome>) -> bool {
    welcome.as_ref().is_some_and(|welcome| welcome.rules == RULES_VERSION)
}
