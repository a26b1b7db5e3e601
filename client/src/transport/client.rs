//! A session with a socket, which it replaces whenever the session needs to reconnect.

use std::time::Duration;

use stompede_shared::protocol::Notice;

use super::backend::Socket;
use super::connector::Connector;
use super::delayed_socket::DelayedSocket;
#[cfg(all(test, feature = "window"))]
use super::pipe::is_piped;
use super::{Address, ConnectError, Lag};
use crate::session::{HALF_OPEN_TIMEOUT, Options, Session, Status};
use crate::time;

/// A [`Session`] that is connected to a server, and reconnects by itself. No call blocks, and it
/// needs no async runtime: call [`Client::update`] once a frame. Dropping it leaves the room.
pub struct Client {
    connector: Connector,
    /// Why the first connection could not be made.
    error: Option<ConnectError>,
    socket: Option<DelayedSocket>,
    session: Session,
    lag: Lag,
    seed: u64,
    /// When the first connection opened. The session's time counts from here.
    epoch: Duration,
}

impl Client {
    /// Starts connecting. `lag` is added to the real connection's own.
    pub fn connect(address: &Address, options: Options, lag: Lag) -> Client {
        let mut client = Client::unconnected(address, options, lag);
        if !is_piped(None) {
            client.error = client.connector.start_attempt().err();
        }
        client
    }

    /// Opens no socket. It is for a caller that carries the session's frames, and never updates this.
    pub(crate) fn unconnected(address: &Address, options: Options, lag: Lag) -> Client {
        let seed = time::seed();
        let connector = Connector::new(address.clone(), seed);
        let session = Session::new(options, Duration::ZERO);
        Client { connector, error: None, socket: None, session, lag, seed, epoch: time::now() }
    }

    /// Reads the frames that have arrived, updates the session, and sends its frames.
    pub fn update(&mut self) {
        if self.status().has_ended() {
            return self.leave();
        } else if is_piped(Some(&mut self.session)) {
            return;
        }
        if let Some(socket) = &mut self.socket {
            socket.pump(&mut self.session, self.epoch);
        }
        let must_reconnect = self.session.wants_a_connection()
            && self.socket.as_ref().is_some_and(|socket| socket.is_idle_for(HALF_OPEN_TIMEOUT));
        match (self.connector.poll(), &self.socket) {
            (Some(Ok(socket)), None) => {
                self.epoch = time::now();
                self.attach(socket);
            }
            (Some(Err(error)), None) => self.error = Some(error),
            (Some(Ok(socket)), Some(_)) if must_reconnect => {
                self.session.handle_open(time::now() - self.epoch);
                self.attach(socket);
            }
            // An attempt that cannot start is retried like one that fails.
            _ if must_reconnect => drop(self.connector.start_attempt()),
            _ => {}
        }
    }

    /// The session, for setting keys and polling events. The client handles its frames and its time.
    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    /// The session.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The session's status, or why the first connection could not be made.
    pub fn status(&self) -> &Status {
        self.error.as_ref().map_or(self.session.status(), |error| &error.value)
    }

    /// The notice for the reason in [`Client::status`], if that can be translated.
    #[doc(hidden)]
    pub fn status_notice(&self) -> Option<&Notice> {
        self.error.as_ref().map_or(self.session.status_notice(), |error| error.notice.as_ref())
    }

    fn attach(&mut self, socket: Socket) {
        let address = self.connector.address.clone();
        let socket = self.socket.insert(DelayedSocket::new(socket, address, self.lag, self.seed));
        socket.pump(&mut self.session, self.epoch);
    }

    fn leave(&mut self) {
        if let Some(socket) = self.socket.take() {
            socket.close();
        }
    }
}

#[cfg(not(all(test, feature = "window")))]
fn is_piped(_: Option<&mut Session>) -> bool {
    false
}

impl Drop for Client {
    fn drop(&mut self) {
        self.leave();
    }
}
