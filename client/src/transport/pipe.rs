//! Stands in for the socket of every [`Client`](super::Client) on this thread, so that a test can run
//! the whole application against a room in memory, on a virtual clock.

use std::cell::RefCell;
use std::time::Duration;

use stompede_shared::protocol::Command;

use crate::session::Session;

thread_local! {
    /// While it is `Some`, no client opens a socket.
    pub(crate) static PIPE: RefCell<Option<Pipe>> = const { RefCell::new(None) };
}

#[derive(Default)]
pub(crate) struct Pipe {
    pub(crate) now: Duration,
    /// Frames, and at the end the reason for closing.
    pub(crate) down: Vec<Result<Vec<u8>, String>>,
    pub(crate) up: Vec<Vec<u8>>,
    /// Whether its player is at the keys, and so never becomes idle.
    pub(crate) is_attended: bool,
    /// The client sends them as if its player had chosen them.
    pub(crate) commands: Vec<Command>,
}

impl Pipe {
    pub(crate) fn pump(&mut self, session: &mut Session) {
        for message in self.down.drain(..) {
            match message {
                Ok(frame) => session.handle_frame(&frame, self.now),
                Err(reason) => session.handle_close(&reason),
            }
        }
        self.commands.drain(..).for_each(|command| session.command(command));
        if self.is_attended {
            session.report_activity();
        }
        session.update(self.now);
        self.up.extend(std::iter::from_fn(|| session.poll_frame()));
    }
}

/// Whether this thread has a pipe. If so, it is pumped for the `session`.
pub(super) fn is_piped(session: Option<&mut Session>) -> bool {
    PIPE.with_borrow_mut(|pipe| {
        if let Some((pipe, session)) = pipe.as_mut().zip(session) {
            pipe.pump(session);
        }
        pipe.is_some()
    })
}
