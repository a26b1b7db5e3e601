//! A session's way from one connection to the next: noticing that one is dead, and coming back.

use std::time::Duration;

use stompede_shared::protocol::{Chair, Command, Hello, ToServer};

use super::{Session, Status};

/// A connection that has been silent for this and a round trip may be half open. It is kept until
/// another has opened, so a link that has only stalled loses nothing by the suspicion.
pub(crate) const SUSPICIOUS_SILENCE: Duration = Duration::from_millis(750);
/// The same, while the answer to a hello is awaited.
const GREETING_PATIENCE: Duration = Duration::from_secs(5);
const MAX_SILENCE: Duration = Duration::from_secs(10);
/// Twice the time for which seats are kept, since a server may take that to restart.
const PERSISTENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    /// No snapshot has come over it yet.
    Greeting,
    Open,
    Closed,
}

impl Session {
    /// Whether, as of the last update, its connection has ended or seems dead. Open another, and if
    /// this still holds then, drop the old one without a close frame and call
    /// [`Session::handle_open`].
    pub fn wants_a_connection(&self) -> bool {
        let silence = self.now.saturating_sub(self.heard_at);
        self.would_come_back()
            && match self.link {
                Link::Closed => true,
                Link::Greeting => silence > GREETING_PATIENCE,
                Link::Open => {
                    silence > SUSPICIOUS_SILENCE
                        && silence > SUSPICIOUS_SILENCE + self.stats().round_trip
                }
            }
    }

    /// Says that a new connection has taken the old one's place. It asks for its seats back, or for
    /// new ones if the server no longer knows them.
    pub fn handle_open(&mut self, now: Duration) {
        self.handle_close("the server has gone silent");
        (self.link, self.heard_at) = (Link::Greeting, now);
        self.outbox.push_front(ToServer::Hello(self.hello_again()).encode());
    }

    /// Says that the connection has ended.
    pub fn handle_close(&mut self, reason: &str) {
        self.link = Link::Closed;
        self.abandon_chat_in_flight();
        match self.status {
            Status::Playing => {
                (self.status, self.dropped_at) = (Status::Reconnecting(reason.into()), self.now)
            }
            Status::Joining => self.end(reason),
            _ => {}
        }
    }

    /// Whether it has ended for want of the right password.
    pub fn wants_a_password(&self) -> bool {
        self.wants_a_password
    }

    /// Whether it has ended because either side could not decode a message from the other.
    #[doc(hidden)]
    pub fn has_protocol_error(&self) -> bool {
        self.has_protocol_error
    }

    /// Ends the session for good, for this reason.
    pub fn end(&mut self, reason: &str) {
        if !self.status.has_ended() {
            self.status = Status::Lost(reason.into());
        }
    }

    /// The time for which a tab was hidden, or a laptop shut, was not spent trying.
    pub(super) fn mind_the_link(&mut self, elapsed: Duration) {
        if elapsed > MAX_SILENCE {
            self.dropped_at = self.now;
        }
        if self.link != Link::Closed && self.now.saturating_sub(self.heard_at) > MAX_SILENCE {
            self.handle_close("the server has not answered for 10 s");
        }
        if let Status::Reconnecting(reason) = &self.status
            && self.now.saturating_sub(self.dropped_at) > PERSISTENCE
        {
            self.status = Status::Lost(reason.clone());
        }
    }

    /// What was asked for on the old connection may have been lost with it.
    pub(super) fn catch_up_on_wishes(&mut self) {
        self.stats.reconnections += 1;
        for chair in Chair::ALL {
            match (self.names[chair.index()].clone(), self.couch.seat(chair)) {
                (Some(name), None) => self.sit(chair, &name),
                (None, Some(_)) => self.rise(chair),
                _ => {}
            }
        }
        self.colour.into_iter().for_each(|colour| self.wear(colour));
        if let Some(password) = self.unconfirmed_lock.take() {
            self.command(Command::Password(Some(password)));
        }
    }

    fn would_come_back(&self) -> bool {
        matches!(self.status, Status::Playing | Status::Reconnecting(_))
    }

    fn hello_again(&self) -> Hello {
        let mut hello = self.options.hello.clone();
        let named = Chair::ALL.into_iter().zip(self.names.clone());
        (hello.chairs, hello.names) =
            named.filter_map(|(chair, name)| Some((chair, name?))).unzip();
        hello.token = self.rejoin.token();
        hello
    }
}
