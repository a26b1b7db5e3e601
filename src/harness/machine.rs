//! One simulated client: a session, its display and clock, and its link to the room.

use std::time::Duration;

use stompede_client::{DelayLine, Lag, Session};
use stompede_server::{ConnectionId, Outgoing, Room};
use stompede_shared::protocol::Chat;
use stompede_shared::{Event, Keys, Tick};

use super::Player;

type Pilot = Box<dyn FnMut(&Session) -> Keys>;
type Observer = Box<dyn FnMut(&Session)>;
type Tamperer = Box<dyn FnMut(&mut Vec<u8>)>;

pub(super) struct Machine {
    pub(super) connection: ConnectionId,
    pub(super) session: Session,
    pub(super) events: Vec<Event>,
    pub(super) chat: Vec<Chat>,
    pub(super) next_frame: Duration,
    pub(super) pilot: Option<Pilot>,
    pub(super) observer: Option<Observer>,
    pub(super) tamperer: Option<Tamperer>,
    frame_time: Duration,
    clock_rate: f64,
    held: Keys,
    lag: Lag,
    stalled_until: Duration,
    /// Since when it has been opening a new connection.
    dialling_since: Option<Duration>,
    /// Nothing crosses the connection any more, and neither end has been told.
    is_half_open: bool,
    up: DelayLine<Up>,
    down: DelayLine<Outgoing>,
}

enum Up {
    Frame(Vec<u8>),
    Left,
    Broken,
}

impl Machine {
    pub(super) fn new(
        player: Player,
        connection: ConnectionId,
        now: Duration,
        chance: &mut fastrand::Rng,
    ) -> Machine {
        let next_frame = now + player.frame_time.mul_f64(chance.f64());
        Machine {
            connection,
            session: Session::new(player.options, next_frame.mul_f64(player.clock_rate)),
            events: Vec::new(),
            chat: Vec::new(),
            next_frame,
            pilot: None,
            observer: None,
            tamperer: None,
            frame_time: player.frame_time.div_f64(player.clock_rate),
            clock_rate: player.clock_rate,
            held: Keys::NONE,
            lag: player.lag,
            stalled_until: now,
            dialling_since: None,
            is_half_open: false,
            up: DelayLine::new(player.lag, chance.u64(..)),
            down: DelayLine::new(player.lag, chance.u64(..)),
        }
    }

    pub(super) fn run_until(&mut self, time: Duration) {
        while self.next_frame < time && !self.session.status().has_ended() {
            self.frame(self.next_frame);
            self.next_frame += self.frame_time;
        }
    }

    /// What the window does in a frame, less the drawing.
    fn frame(&mut self, now: Duration) {
        let own_time = now.mul_f64(self.clock_rate);
        if let Some(pilot) = &mut self.pilot {
            self.held = pilot(&self.session);
            self.session.set_keys(self.held);
        }
        while let Some(outgoing) = self.down.pop(now) {
            match outgoing {
                Outgoing::Binary(mut frame) => {
                    self.tamperer.iter_mut().for_each(|change| change(&mut frame));
                    self.session.handle_frame(&frame, own_time);
                }
                Outgoing::Close(reason) => self.session.handle_close(&reason),
                _ => {}
            }
        }
        self.session.update(own_time);
        while let Some(frame) = self.session.poll_frame() {
            self.send(frame, now);
        }
        self.events.extend(std::iter::from_fn(|| self.session.poll_event()));
        self.chat.extend(std::iter::from_fn(|| self.session.poll_chat()));
        self.observer.iter_mut().for_each(|observer| observer(&self.session));
        if self.session.status().has_ended() {
            self.send_up(Up::Left, now);
        }
    }

    pub(super) fn send(&mut self, frame: Vec<u8>, now: Duration) {
        self.send_up(Up::Frame(frame), now);
    }

    fn send_up(&mut self, up: Up, now: Duration) {
        if !self.is_half_open {
            self.up.push(up, now);
        }
    }

    pub(super) fn leave(&mut self, now: Duration) {
        self.session.end("it left");
        self.send_up(Up::Left, now);
    }

    /// Both ends learn of it.
    pub(super) fn break_off(&mut self, now: Duration) {
        self.send_up(Up::Broken, now);
        self.send_down(Outgoing::Close("the connection to the server broke off".into()), now);
        self.cut();
    }

    pub(super) fn lose_what_it_sent(&mut self) {
        self.up = DelayLine::new(self.lag, 0);
    }

    pub(super) fn cut(&mut self) {
        self.is_half_open = true;
    }

    /// What [`Client`](stompede_client::Client) does. The handshakes take two round trips and the
    /// server's next tick, and no stall lets them through. True if it has a new connection.
    pub(super) fn redial(
        &mut self,
        room: &mut Room,
        now: Duration,
        chance: &mut fastrand::Rng,
    ) -> bool {
        let is_wanted = self.session.wants_a_connection() && now >= self.stalled_until;
        self.dialling_since = is_wanted.then(|| self.dialling_since.unwrap_or(now));
        let handshakes = 2 * (self.lag.round_trip() + Tick::PERIOD);
        if self
            .dialling_since
            .take_if(|since| now >= *since + handshakes && self.down.is_empty())
            .is_none()
        {
            return false;
        }
        (self.connection, self.is_half_open) = (room.connect(chance.u128(..)), false);
        self.up = DelayLine::new(self.lag, chance.u64(..));
        self.session.handle_open(now.mul_f64(self.clock_rate));
        true
    }

    pub(super) fn deliver_up(&mut self, room: &mut Room, now: Duration) {
        while let Some(arrival) = self.up.pop(now) {
            match arrival {
                Up::Frame(frame) => room.handle_binary(self.connection, &frame),
                Up::Left => room.leave(self.connection),
                Up::Broken => room.disconnect(self.connection),
            }
        }
    }

    pub(super) fn send_down(&mut self, outgoing: Outgoing, now: Duration) {
        if !self.is_half_open {
            self.down.push(outgoing, now);
        }
    }

    /// Whether it has read all that it will.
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
