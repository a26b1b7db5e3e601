//! Moves frames between a socket and a session, through the simulated lag of `--lag`.

use std::time::Duration;

use super::backend::Socket;
use super::second_path::SecondPath;
use super::{Address, DelayLine, Lag, SocketEvent};
use crate::session::Session;
use crate::time;

/// An update stops handling frames after this long, however expensive a server makes them.
const MAX_DECODE_TIME: Duration = Duration::from_millis(100);

pub(super) struct DelayedSocket {
    socket: Socket,
    second_path: SecondPath,
    outgoing: DelayLine<Vec<u8>>,
    incoming: DelayLine<SocketEvent>,
    /// Whether the last update ran out of time. If so, the next reads nothing new from the socket.
    has_backlog: bool,
}

impl DelayedSocket {
    pub(super) fn new(socket: Socket, address: Address, lag: Lag, seed: u64) -> DelayedSocket {
        let (outgoing, incoming) = (DelayLine::new(lag, seed), DelayLine::new(lag, !seed));
        DelayedSocket {
            socket,
            second_path: SecondPath::new(address),
            outgoing,
            incoming,
            has_backlog: false,
        }
    }

    /// Receives, updates the session, and sends. The session's time counts from `epoch`.
    pub(super) fn update(&mut self, session: &mut Session, epoch: Duration) {
        let now = time::now() - epoch;
        if !std::mem::take(&mut self.has_backlog) {
            self.second_path.receive(&mut self.socket, now, |event| self.incoming.push(event, now));
        }
        while !self.has_backlog
            && let Some(event) = self.incoming.pop(now)
        {
            match event {
                SocketEvent::Frame(frame) => session.handle_frame(&frame, now),
                SocketEvent::Closed(reason) => session.close(reason),
            }
            self.has_backlog = time::now() - epoch > now + MAX_DECODE_TIME;
        }
        self.second_path.update(&mut self.socket, session, now);
        session.update(now);
        while let Some(frame) = session.poll_frame() {
            self.outgoing.push(frame, now);
        }
        self.second_path.send(&mut self.socket, std::iter::from_fn(|| self.outgoing.pop(now)));
    }

    pub(super) fn is_idle_for(&self, time: Duration) -> bool {
        self.socket.is_idle_for(time)
    }

    pub(super) fn close(self) {
        self.socket.close();
    }
}
