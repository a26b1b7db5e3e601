//! A session on a real socket.

mod address;
mod delay;
mod socket;

pub use address::Address;
pub use delay::{DelayLine, Lag};

use std::thread::{self, JoinHandle};
use std::time::{Instant, SystemTime};

use crate::{Options, Session, Status};
use socket::{Arrival, Socket};

/// A [`Session`] joined to a server. No call waits, and it needs no runtime: call
/// [`Client::update`] once a frame.
pub struct Client {
    link: Link,
    session: Session,
    up: DelayLine<Vec<u8>>,
    down: DelayLine<Arrival>,
}

enum Link {
    Connecting(JoinHandle<Result<Socket, String>>),
    /// The session's time counts from `since`.
    Open {
        socket: Box<Socket>,
        since: Instant,
    },
    Unreachable(Status),
    Closed,
}

impl Client {
    /// Begins to connect. `lag` is added to whatever the real link has.
    pub fn connect(address: &Address, options: Options, lag: Lag) -> Client {
        let address = address.clone();
        let link = match thread::Builder::new().spawn(move || Socket::connect(&address)) {
            Ok(thread) => Link::Connecting(thread),
            Err(error) => Link::Unreachable(Status::Unreachable(error.to_string())),
        };
        let seed = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_nanos().into());
        let session = Session::new(options, Default::default());
        Client { link, session, up: DelayLine::new(lag, seed), down: DelayLine::new(lag, !seed) }
    }

    /// Reads what has arrived, moves the session on to the present, and sends what it has to say.
    pub fn update(&mut self) {
        self.link = match std::mem::replace(&mut self.link, Link::Closed) {
            Link::Connecting(thread) if thread.is_finished() => {
                match thread.join().unwrap_or_else(|_| Err("the attempt crashed".into())) {
                    Ok(socket) => Link::Open { socket: Box::new(socket), since: Instant::now() },
                    Err(reason) => Link::Unreachable(Status::Unreachable(reason)),
                }
            }
            Link::Open { .. } if self.session.status().has_ended() => Link::Closed,
            link => link,
        };
        let Link::Open { socket, since } = &mut self.link else { return };
        let now = since.elapsed();
        socket.receive(|arrival| self.down.push(arrival, now));
        while let Some(arrival) = self.down.pop(now) {
            match arrival {
                Arrival::Frame(frame) => self.session.handle_frame(&frame, now),
                Arrival::Closed(reason) => self.session.handle_close(&reason),
            }
        }
        self.session.update(now);
        while let Some(frame) = self.session.poll_frame() {
            self.up.push(frame, now);
        }
        socket.send(std::iter::from_fn(|| self.up.pop(now)));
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
        match &self.link {
            Link::Unreachable(status) => status,
            _ => self.session.status(),
        }
    }
}
