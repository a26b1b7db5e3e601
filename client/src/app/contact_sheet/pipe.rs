//! The queues between a session and the crowd's room, which run on a virtual clock.

use std::time::Duration;

use stompede_shared::protocol::Command;

use crate::session::Session;
use crate::transport::LocalRoom;

#[derive(Default)]
pub(super) struct Pipe {
    pub(super) now: Duration,
    /// Frames, and at the end the reason for closing.
    pub(super) down: Vec<Result<Vec<u8>, String>>,
    pub(super) up: Vec<Vec<u8>>,
    /// Whether its player is at the keys, and so never becomes idle.
    pub(super) is_attended: bool,
    /// The client sends them as if its player had chosen them.
    pub(super) commands: Vec<Command>,
}

impl LocalRoom for Pipe {
    /// Only the crowd's ticks advance the time.
    fn update(&mut self, session: &mut Session, _: Duration) {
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
