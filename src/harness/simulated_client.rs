//! One simulated client: a session, its display and clock, and its link to the room.

use std::time::Duration;

use stompede_client::{Lag, Session};
use stompede_server::{ConnectionId, Outgoing, Room};
use stompede_shared::protocol::Chat;
use stompede_shared::protocol::datagram::PathKind;
use stompede_shared::{Event, Keys, Tick};

use super::Player;
use super::link::{Link, Message};

type Pilot = Box<dyn FnMut(&Session) -> Keys>;
type Observer = Box<dyn FnMut(&Session)>;
type FrameFilter = Box<dyn FnMut(&mut Vec<u8>)>;

pub(super) struct SimulatedClient {
    pub(super) connection: ConnectionId,
    pub(super) session: Session,
    pub(super) events: Vec<Event>,
    pub(super) chat: Vec<Chat>,
    pub(super) next_frame: Duration,
    pub(super) pilot: Option<Pilot>,
    pub(super) observer: Option<Observer>,
    pub(super) frame_filter: Option<FrameFilter>,
    frame_time: Duration,
    clock_rate: f64,
    held: Keys,
    lag: Lag,
    stalled_until: Duration,
    /// When it started to open a new connection.
    connecting_since: Option<Duration>,
    /// Whether the connection drops everything, without either end knowing.
    is_half_open: bool,
    /// The kind of second path that it opens when it sees packet loss.
    pub(super) second_path: Option<PathKind>,
    /// When the current connection's second path opens, once it has asked for one.
    second_path_from: Option<Duration>,
    up: Link<Departure>,
    /// It ends with the reason for closing.
    down: Link<String>,
}

enum Departure {
    /// The client closed the connection.
    Left,
    /// The connection was reset.
    Broken,
}

impl SimulatedClient {
    pub(super) fn new(
        player: Player,
        connection: ConnectionId,
        now: Duration,
        rng: &mut fastrand::Rng,
    ) -> SimulatedClient {
        let next_frame = now + player.frame_time.mul_f64(rng.f64());
        SimulatedClient {
            connection,
            session: Session::new(player.options, next_frame.mul_f64(player.clock_rate)),
            events: Vec::new(),
            chat: Vec::new(),
            next_frame,
            pilot: None,
            observer: None,
            frame_filter: None,
            frame_time: player.frame_time.div_f64(player.clock_rate),
            clock_rate: player.clock_rate,
            held: Keys::NONE,
            lag: player.lag,
            stalled_until: now,
            connecting_since: None,
            is_half_open: false,
            second_path: player.second_path,
            second_path_from: None,
            up: Link::new(player.lag, rng.u64(..)),
            down: Link::new(player.lag, rng.u64(..)),
        }
    }

    pub(super) fn run_until(&mut self, time: Duration) {
        while self.next_frame < time && !self.session.status().has_ended() {
            self.frame(self.next_frame);
            self.next_frame += self.frame_time;
        }
    }

    /// Runs one frame as the window does, without the drawing.
    fn frame(&mut self, now: Duration) {
        let local_time = now.mul_f64(self.clock_rate);
        if let Some(pilot) = &mut self.pilot {
            self.held = pilot(&self.session);
            self.session.set_keys(self.held);
        }
        while let Some(message) = self.down.pop(now) {
            match message {
                Message::Frame(mut frame) => {
                    if let Some(filter) = &mut self.frame_filter {
                        filter(&mut frame);
                    }
                    self.session.handle_frame(&frame, local_time);
                }
                Message::End(reason) => self.session.handle_close(&reason),
            }
        }
        self.update_second_path(now, local_time);
        self.session.update(local_time);
        while let Some(frame) = self.session.poll_frame() {
            self.send(frame, now);
        }
        self.events.extend(std::iter::from_fn(|| self.session.poll_event()));
        self.chat.extend(std::iter::from_fn(|| self.session.poll_chat()));
        if let Some(observer) = &mut self.observer {
            observer(&self.session);
        }
        if self.session.status().has_ended() {
            self.send_up(Message::End(Departure::Left), now);
        }
    }

    /// A second path opens three round trips after the first loss: one to ask, and two to connect.
    fn update_second_path(&mut self, now: Duration, local_time: Duration) {
        if self.session.last_packet_loss().is_some() {
            self.second_path_from.get_or_insert(now + 3 * self.lag.round_trip());
        }
        let path =
            self.second_path.filter(|_| self.second_path_from.is_some_and(|from| now >= from));
        self.up.set_second_path(path);
        self.down.set_second_path(path);
        self.session.set_second_path(path, local_time);
    }

    pub(super) fn send(&mut self, frame: Vec<u8>, now: Duration) {
        self.send_up(Message::Frame(frame), now);
    }

    fn send_up(&mut self, message: Message<Departure>, now: Duration) {
        if !self.is_half_open {
            self.up.push(message, now);
        }
    }

    pub(super) fn leave(&mut self, now: Duration) {
        self.session.end("it left");
        self.send_up(Message::End(Departure::Left), now);
    }

    /// Resets the connection, which both ends notice.
    pub(super) fn break_off(&mut self, now: Duration) {
        self.send_up(Message::End(Departure::Broken), now);
        self.send_down(Outgoing::Close("the connection to the server broke off".into()), now);
        self.cut();
    }

    pub(super) fn drop_upstream(&mut self) {
        self.up = Link::new(self.lag, 0);
    }

    pub(super) fn cut(&mut self) {
        self.is_half_open = true;
    }

    /// Reconnects as [`Client`](stompede_client::Client) does, and returns whether there is a new
    /// connection. The handshakes take two round trips and two ticks, and wait for any stall to
    /// end.
    pub(super) fn reconnect(
        &mut self,
        room: &mut Room,
        now: Duration,
        rng: &mut fastrand::Rng,
    ) -> bool {
        let should_connect = self.session.wants_a_connection() && now >= self.stalled_until;
        self.connecting_since = should_connect.then(|| self.connecting_since.unwrap_or(now));
        let handshakes = 2 * (self.lag.round_trip() + Tick::PERIOD);
        let is_connected = self.connecting_since.is_some_and(|since| now >= since + handshakes);
        if !is_connected || !self.down.is_empty() {
            return false;
        }
        self.connecting_since = None;
        (self.connection, self.is_half_open) = (room.connect(rng.u128(..)), false);
        let seed = rng.u64(..);
        (self.up, self.down) = (Link::new(self.lag, seed), Link::new(self.lag, seed.swap_bytes()));
        self.second_path_from = None;
        self.session.handle_open(now.mul_f64(self.clock_rate));
        true
    }

    pub(super) fn deliver_up(&mut self, room: &mut Room, now: Duration) {
        while let Some(message) = self.up.pop(now) {
            match message {
                Message::Frame(frame) => room.handle_binary(self.connection, &frame),
                Message::End(Departure::Left) => room.leave(self.connection),
                Message::End(Departure::Broken) => room.disconnect(self.connection),
            }
        }
    }

    pub(super) fn send_down(&mut self, outgoing: Outgoing, now: Duration) {
        match outgoing {
            _ if self.is_half_open => {}
            Outgoing::Binary(frame) => self.down.push(Message::Frame(frame), now),
            Outgoing::Close(reason) => self.down.push(Message::End(reason), now),
            _ => {}
        }
    }

    /// Whether no frame is left for it to read.
    pub(super) fn has_caught_up(&self) -> bool {
        self.down.is_empty() || self.session.status().has_ended()
    }

    pub(super) fn hold(&mut self, keys: Keys) {
        (self.held, self.pilot) = (keys, None);
        self.session.set_keys(keys);
    }

    pub(super) fn tap(&mut self, keys: Keys) {
        self.session.set_keys(self.held | keys);
        self.session.set_keys(self.held);
    }

    pub(super) fn set_lag(&mut self, lag: Lag) {
        self.lag = lag;
        self.up.set_lag(lag);
        self.down.set_lag(lag);
    }

    pub(super) fn stall_until(&mut self, end: Duration) {
        self.stalled_until = self.stalled_until.max(end);
        self.up.stall_until(end);
        self.down.stall_until(end);
    }
}
