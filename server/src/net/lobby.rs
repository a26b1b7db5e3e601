//! The open rooms by their codes. A room opens for its first socket, and closes once it is deserted.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use stompede_shared::protocol::{GuestId, RoomCode};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::sync::{oneshot, watch};
use tracing::Instrument;

use super::metrics::{Gauges, Metrics};
use super::room_task::{self, Command};
use super::site::Site;
use super::socket::Socket;
use super::ticker::Conductor;
use crate::gate::{Ban, Gate};
use crate::refusal::{Cause, Refusal};
use crate::room::Census;
use crate::{Room, Settings, Thinkers};

/// For the last replays to be closed.
const DISK_PATIENCE: Duration = Duration::from_millis(250);

pub(super) struct Lobby {
    /// For the next room to open.
    settings: Mutex<Settings>,
    pub(super) gate: Arc<Gate>,
    pub(super) conductor: Conductor,
    pub(super) metrics: Metrics,
    pub(super) thinkers: Thinkers,
    pub(super) site: Site,
    /// `None` once the server is shutting down. Commands are only sent under this lock.
    rooms: Mutex<Option<Rooms>>,
}

type Rooms = BTreeMap<RoomCode, Door>;

struct Door {
    commands: UnboundedSender<Command>,
    /// As of the room's last tick.
    census: watch::Receiver<Option<Census>>,
}

impl Lobby {
    pub(super) fn new(settings: Settings) -> Lobby {
        Lobby {
            gate: Gate::new(&settings),
            site: Site::new(&settings.web_files),
            settings: settings.into(),
            conductor: Conductor::new(),
            metrics: Metrics::default(),
            thinkers: Thinkers::default(),
            rooms: Mutex::new(Some(Rooms::new())),
        }
    }

    pub(super) fn check_room_for(&self, code: &RoomCode) -> Result<(), Refusal> {
        self.rooms().iter().try_for_each(|rooms| self.check(rooms, code))
    }

    fn check(&self, rooms: &Rooms, code: &RoomCode) -> Result<(), Refusal> {
        let most = self.gate.limits.rooms;
        match rooms.len() < most.get().into() || rooms.contains_key(code) {
            true => Ok(()),
            false => Err(Cause::Rooms.because(format!(
                "the server has all the rooms that it takes ({most}); join one that is open"
            ))),
        }
    }

    /// A socket that has lost a race for the last room, or against a shutdown, is closed.
    pub(super) fn join(self: &Arc<Lobby>, socket: Socket) {
        let code = socket.pass.room.clone();
        let mut rooms = self.rooms();
        let Some(rooms) = rooms.as_mut().filter(|rooms| self.check(rooms, &code).is_ok()) else {
            return;
        };
        let door = rooms.entry(code.clone()).or_insert_with(|| {
            let ((commands, inbox), (report, census)) =
                (mpsc::unbounded_channel(), watch::channel(None));
            let span = tracing::error_span!("room", %code);
            let task = room_task::run(code, self.settings().clone(), self.clone(), inbox, report);
            tokio::spawn(task.instrument(span));
            Door { commands, census }
        });
        let _ = door.commands.send(Command::Join(Box::new(socket)));
    }

    pub(super) fn tell(&self, code: &RoomCode, command: Command) {
        if let Some(room) = self.rooms().as_ref().and_then(|rooms| rooms.get(code)) {
            let _ = room.commands.send(command);
        }
    }

    /// Has a room do something just before its next tick. No answer comes if it is not open.
    pub(super) fn ask<T: Send + 'static>(
        &self,
        code: &RoomCode,
        act: impl FnOnce(&mut Room) -> T + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let (answer, answered) = oneshot::channel();
        self.tell(code, Command::Call(Box::new(|room| drop(answer.send(act(room))))));
        answered
    }

    /// Saves a ban, which waits for the disk, and only then sends away whom it was meant for.
    pub(super) fn ban(&self, ban: Ban, code: &RoomCode, who: GuestId) -> Result<(), String> {
        let explanation = ban.explanation();
        let saved = self.gate.bans.add(ban);
        self.ask(code, move |room| room.kick(who, &explanation));
        saved
    }

    pub(super) fn revise_levels(&self, settings: &Settings) {
        let rooms = self.rooms();
        self.settings().revise_levels(settings);
        for room in rooms.iter().flat_map(Rooms::values) {
            let settings = settings.clone();
            let _ = room
                .commands
                .send(Command::Call(Box::new(move |room| room.revise_levels(&settings))));
        }
    }

    pub(super) fn codes(&self) -> Vec<RoomCode> {
        self.rooms().iter().flat_map(Rooms::keys).cloned().collect()
    }

    /// Of the rooms that have let someone in, in order of their codes.
    pub(super) fn censuses(&self) -> Vec<(RoomCode, Census)> {
        let census =
            |(code, door): (&RoomCode, &Door)| Some((code.clone(), door.census.borrow().clone()?));
        self.rooms().iter().flatten().filter_map(census).collect()
    }

    pub(super) fn metrics_page(&self) -> String {
        let (rooms, connections) = (self.codes().len(), self.gate.connections() as usize);
        self.metrics.page(&Gauges { rooms, connections, censuses: self.censuses() })
    }

    /// Takes a room off the list, unless someone is on their way in. True if it is off.
    pub(super) fn retire(&self, code: &RoomCode, commands: &UnboundedReceiver<Command>) -> bool {
        let mut rooms = self.rooms();
        if let Some(rooms) = rooms.as_mut().filter(|_| commands.is_empty()) {
            rooms.remove(code);
        }
        commands.is_empty()
    }

    /// Takes a room that has crashed off the list.
    pub(super) fn condemn(&self, code: &RoomCode) {
        self.rooms().as_mut().map(|rooms| rooms.remove(code));
    }

    pub(super) async fn shut_down(&self, refusal: Refusal) {
        let rooms = self.rooms().take().unwrap_or_default();
        for room in rooms.values() {
            let refusal = refusal.clone();
            let _ = room.commands.send(Command::Call(Box::new(move |room| room.close(&refusal))));
        }
        futures::future::join_all(rooms.values().map(|room| room.commands.closed())).await;
        let archive = self.settings().archive.clone();
        let _ = tokio::time::timeout(DISK_PATIENCE, archive.settle()).await;
    }

    pub(super) fn settings(&self) -> MutexGuard<'_, Settings> {
        self.settings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn rooms(&self) -> MutexGuard<'_, Option<Rooms>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
