//! A session on a real socket.

mod address;
#[cfg_attr(target_family = "wasm", path = "backend/browser.rs")]
mod backend;
mod delay;
mod dialler;

pub use address::Address;
#[cfg(feature = "window")]
pub(crate) use backend::Search;
pub use delay::{DelayLine, Lag};

use std::time::Duration;

use bytes::Bytes;

use crate::session::SUSPICIOUS_SILENCE;
use crate::{Options, Session, Status, time};
use backend::Socket;
use dialler::Dialler;

const BROKE_OFF: &str = "the connection to the server broke off";
/// A server that floods cannot keep one frame from ending.
const MAX_MESSAGES_AT_ONCE: usize = 1_024;
/// However dear a server makes its frames, an update spends about this long on them at most.
const READING_TIME: Duration = Duration::from_millis(100);

/// A [`Session`] joined to a server, which it reconnects to by itself. No call waits, and it needs no
/// runtime: call [`Client::update`] once a frame. Dropping it leaves the room.
pub struct Client {
    dialler: Dialler,
    /// Why the first connection could not be made.
    failure: Option<Status>,
    link: Option<Link>,
    session: Session,
    lag: Lag,
    seed: u64,
    /// The session's time counts from its first connection.
    epoch: Duration,
}

enum Arrival {
    Frame(Bytes),
    Closed(String),
}

/// The id of a server on this network, with its name and addresses unless it has gone.
#[cfg(feature = "window")]
pub(crate) type Tiding = (String, Option<(String, Vec<Address>)>);

struct Link {
    socket: Socket,
    up: DelayLine<Vec<u8>>,
    down: DelayLine<Arrival>,
    /// The last update did not get through all that had arrived.
    is_behind: bool,
}

impl Client {
    /// Begins to connect. `lag` is added to whatever the real link has.
    pub fn connect(address: &Address, options: Options, lag: Lag) -> Client {
        let seed = time::seed();
        let mut dialler = Dialler::new(address.clone(), seed);
        let (failure, session) = (dialler.dial().err(), Session::new(options, Duration::ZERO));
        Client { dialler, failure, link: None, session, lag, seed, epoch: time::now() }
    }

    /// Reads what has arrived, moves the session on to the present, and sends what it has to say.
    pub fn update(&mut self) {
        if self.status().has_ended() {
            return self.leave();
        }
        if let Some(link) = &mut self.link {
            link.exchange(&mut self.session, self.epoch);
        }
        let is_dead = |link: &Link| link.socket.is_quiet_for(SUSPICIOUS_SILENCE);
        let is_wanted =
            self.session.wants_a_connection() && self.link.as_ref().is_some_and(is_dead);
        match (self.dialler.poll(), &self.link) {
            (Some(Ok(socket)), None) => {
                self.epoch = time::now();
                self.take_up(socket);
            }
            (Some(Err(failure)), None) => self.failure = Some(failure),
            (Some(Ok(socket)), Some(_)) if is_wanted => {
                self.session.handle_open(time::now() - self.epoch);
                self.take_up(socket);
            }
            // A failure here is no different from that of the attempt, and is followed by another.
            _ if is_wanted => drop(self.dialler.dial()),
            _ => {}
        }
    }

    fn take_up(&mut self, socket: Socket) {
        let (up, down) =
            (DelayLine::new(self.lag, self.seed), DelayLine::new(self.lag, !self.seed));
        let link = self.link.insert(Link { socket, up, down, is_behind: false });
        link.exchange(&mut self.session, self.epoch);
    }

    fn leave(&mut self) {
        self.link.take().into_iter().for_each(|link| link.socket.leave());
    }

    /// The session, to give keys to and take events from. Its frames and its time are the client's.
    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    /// The session, to look at.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Where the client stands, which includes a failure to connect.
    pub fn status(&self) -> &Status {
        self.failure.as_ref().unwrap_or(self.session.status())
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.leave();
    }
}

impl Link {
    fn exchange(&mut self, session: &mut Session, epoch: Duration) {
        let now = time::now() - epoch;
        if !std::mem::take(&mut self.is_behind) {
            self.socket.receive(|arrival| self.down.push(arrival, now));
        }
        while let Some(arrival) = (!self.is_behind).then(|| self.down.pop(now)).flatten() {
            match arrival {
                Arrival::Frame(frame) => session.handle_frame(&frame, now),
                Arrival::Closed(reason) => session.handle_close(&reason),
            }
            self.is_behind = time::now() - epoch > now + READING_TIME;
        }
        session.update(now);
        while let Some(frame) = session.poll_frame() {
            self.up.push(frame, now);
        }
        self.socket.send(std::iter::from_fn(|| self.up.pop(now)));
    }
}
