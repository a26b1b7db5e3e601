//! The transport to a server: a socket, which is replaced whenever the session needs to reconnect.

use std::time::Duration;

use super::backend::Socket;
use super::connector::Connector;
use super::delayed_socket::DelayedSocket;
use super::{Address, ConnectError, Lag};
use crate::session::{HALF_OPEN_TIMEOUT, Session};
use crate::time;

pub(super) struct RemoteTransport {
    connector: Connector,
    /// Why the first connection could not be made.
    pub(super) error: Option<ConnectError>,
    socket: Option<DelayedSocket>,
    lag: Lag,
    seed: u64,
    /// When the first connection opened. The session's time counts from here.
    epoch: Duration,
}

impl RemoteTransport {
    pub(super) fn connect(address: &Address, lag: Lag) -> RemoteTransport {
        let seed = time::seed();
        let mut connector = Connector::new(address.clone(), seed);
        let error = connector.start_attempt().err();
        RemoteTransport { connector, error, socket: None, lag, seed, epoch: time::now() }
    }

    pub(super) fn update(&mut self, session: &mut Session) {
        if let Some(socket) = &mut self.socket {
            socket.update(session, self.epoch);
        }
        let must_reconnect = session.wants_a_connection()
            && self.socket.as_ref().is_some_and(|socket| socket.is_idle_for(HALF_OPEN_TIMEOUT));
        match (self.connector.poll(), &self.socket) {
            (Some(Ok(socket)), None) => {
                self.epoch = time::now();
                self.attach(socket, session);
            }
            (Some(Err(error)), None) => self.error = Some(error),
            (Some(Ok(socket)), Some(_)) if must_reconnect => {
                session.handle_open(time::now() - self.epoch);
                self.attach(socket, session);
            }
            // An attempt that cannot start is retried like one that fails.
            _ if must_reconnect => drop(self.connector.start_attempt()),
            _ => {}
        }
    }

    pub(super) fn close(&mut self) {
        if let Some(socket) = self.socket.take() {
            socket.close();
        }
    }

    fn attach(&mut self, socket: Socket, session: &mut Session) {
        let address = self.connector.address.clone();
        let socket = self.socket.insert(DelayedSocket::new(socket, address, self.lag, self.seed));
        socket.update(session, self.epoch);
    }
}
