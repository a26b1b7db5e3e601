//! A session, and the transport that carries its frames.

use std::time::Duration;

use stompede_shared::protocol::Notice;

#[cfg(feature = "window")]
use super::local::{LocalTransport, SharedRoom};
use super::remote::RemoteTransport;
use super::{Address, ConnectError, Lag};
use crate::session::{Options, Session, Status};

/// A [`Session`] that is connected to a server, and reconnects by itself. No call blocks, and it
/// needs no async runtime: call [`Client::update`] once a frame. Dropping it leaves the room.
pub struct Client {
    session: Session,
    transport: Transport,
}

enum Transport {
    Remote(Box<RemoteTransport>),
    #[cfg(feature = "window")]
    Local(LocalTransport),
}

impl Client {
    /// Starts connecting. `lag` is added to the real connection's own.
    pub fn connect(address: &Address, options: Options, lag: Lag) -> Client {
        let transport = Transport::Remote(RemoteTransport::connect(address, lag).into());
        Client { session: Session::new(options, Duration::ZERO), transport }
    }

    /// Joins a room that runs in [`Client::update`].
    #[cfg(feature = "window")]
    pub(crate) fn local(room: SharedRoom, options: Options) -> Client {
        let transport = Transport::Local(LocalTransport::new(room));
        Client { session: Session::new(options, Duration::ZERO), transport }
    }

    /// Reads the frames that have arrived, updates the session, and sends its frames.
    pub fn update(&mut self) {
        if self.status().has_ended() {
            return self.leave();
        }
        match &mut self.transport {
            Transport::Remote(remote) => remote.update(&mut self.session),
            #[cfg(feature = "window")]
            Transport::Local(local) => local.update(&mut self.session),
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
        self.connect_error().map_or(self.session.status(), |error| &error.value)
    }

    /// The notice for the reason in [`Client::status`], if that can be translated.
    #[doc(hidden)]
    pub fn status_notice(&self) -> Option<&Notice> {
        self.connect_error().map_or(self.session.status_notice(), |error| error.notice.as_ref())
    }

    fn connect_error(&self) -> Option<&ConnectError> {
        match &self.transport {
            Transport::Remote(remote) => remote.error.as_ref(),
            #[cfg(feature = "window")]
            Transport::Local(_) => None,
        }
    }

    fn leave(&mut self) {
        match &mut self.transport {
            Transport::Remote(remote) => remote.close(),
            #[cfg(feature = "window")]
            Transport::Local(_) => {}
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.leave();
    }
}
