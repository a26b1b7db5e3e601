//! The transport to a room on the client's own thread, as in a page. It has no socket.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::session::Session;
use crate::time;

/// A room that exchanges frames with a session directly.
pub trait LocalRoom: Send {
    /// Advances the room and the session by `elapsed`. The session's time began at zero.
    fn update(&mut self, session: &mut Session, elapsed: Duration);
}

/// The room's host keeps it too, to pause it. The lock is there because a client is `Send`.
pub type SharedRoom = Arc<Mutex<dyn LocalRoom>>;

pub(super) struct LocalTransport {
    room: SharedRoom,
    updated_at: Duration,
}

impl LocalTransport {
    pub(super) fn new(room: SharedRoom) -> LocalTransport {
        LocalTransport { room, updated_at: time::now() }
    }

    pub(super) fn update(&mut self, session: &mut Session) {
        let now = time::now();
        let elapsed = now - std::mem::replace(&mut self.updated_at, now);
        self.room.lock().expect("the room has not panicked").update(session, elapsed);
    }
}
