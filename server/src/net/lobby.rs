//! The open rooms by their codes. A room opens for its first socket and closes after its last.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use stompede_shared::protocol::RoomCode;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tracing::Instrument;

use super::metrics::Metrics;
use super::room_task::{self, Command};
use super::socket::Socket;
use super::ticker::Conductor;
use crate::{Settings, Thinkers};

pub(super) struct Lobby {
    /// For the next room to open.
    settings: Mutex<Settings>,
    pub(super) conductor: Conductor,
    pub(super) metrics: Metrics,
    pub(super) thinkers: Thinkers,
    /// `None` once the server is shutting down. Commands are only sent under this lock.
    rooms: Mutex<Option<Rooms>>,
}

type Rooms = HashMap<RoomCode, UnboundedSender<Command>>;

impl Lobby {
    pub(super) fn new(settings: Settings) -> Lobby {
        Lobby {
            settings: settings.into(),
            conductor: Conductor::new(),
            metrics: Metrics::default(),
            thinkers: Thinkers::default(),
            rooms: Mutex::new(Some(Rooms::new())),
        }
    }

    pub(super) fn join(self: &Arc<Lobby>, code: RoomCode, socket: Socket) {
        let Some(rooms) = &mut *self.rooms() else { return };
        if rooms.get(&code).is_none_or(UnboundedSender::is_closed) {
            let (sender, commands) = mpsc::unbounded_channel();
            let span = tracing::info_span!("room", %code);
            let task =
                room_task::run(code.clone(), self.settings().clone(), self.clone(), commands);
            tokio::spawn(task.instrument(span));
            rooms.insert(code.clone(), sender);
        }
        // Only a room that has just crashed refuses this, and then the socket closes.
        let _ = rooms[&code].send(Command::Join(Box::new(socket)));
    }

    pub(super) fn tell(&self, code: &RoomCode, command: Command) {
        if let Some(room) = self.rooms().as_ref().and_then(|rooms| rooms.get(code)) {
            let _ = room.send(command);
        }
    }

    pub(super) fn revise_levels(&self, settings: &Settings) {
        let rooms = self.rooms();
        self.settings().playlist = settings.playlist.clone();
        for room in rooms.iter().flat_map(Rooms::values) {
            let settings = settings.clone();
            let _ = room.send(Command::Call(Box::new(move |room| room.revise_levels(&settings))));
        }
    }

    /// Takes a room off the list, unless someone is on their way in. True if it is off.
    pub(super) fn retire(&self, code: &RoomCode, commands: &UnboundedReceiver<Command>) -> bool {
        let mut rooms = self.rooms();
        if let Some(rooms) = rooms.as_mut().filter(|_| commands.is_empty()) {
            rooms.remove(code);
        }
        commands.is_empty()
    }

    pub(super) async fn shut_down(&self, reason: &str) {
        let rooms = self.rooms().take().unwrap_or_default();
        for room in rooms.values() {
            let _ = room.send(Command::CloseAll(reason.into()));
        }
        futures::future::join_all(rooms.values().map(UnboundedSender::closed)).await;
    }

    fn settings(&self) -> MutexGuard<'_, Settings> {
        self.settings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn rooms(&self) -> MutexGuard<'_, Option<Rooms>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
