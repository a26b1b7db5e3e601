//! The open rooms by their codes. A room opens for the first client that it admits, and closes once
//! it is deserted.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use stompede_shared::protocol::RoomCode;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::sync::{oneshot, watch};
use tokio_tungstenite::tungstenite::Message;
use tracing::Instrument;

use super::ban_queue::{self, BanRequest};
use super::metrics::{Gauges, Metrics};
use super::pending;
use super::room_task::{Command, Refused, RoomTask};
use super::site::Site;
use super::socket::Socket;
use super::ticker::Conductor;
use super::timer_resolution::FineTimer;
use crate::gate::Gate;
use crate::refusal::{Cause, Refusal};
use crate::room::{Census, Tally};
use crate::{BotPool, Room, Settings};

/// For the last replays to be closed.
const DISK_PATIENCE: Duration = Duration::from_millis(250);

pub(super) struct Lobby {
    /// For the next room to open.
    settings: Mutex<Settings>,
    pub(super) gate: Arc<Gate>,
    pub(super) conductor: Conductor,
    pub(super) metrics: Metrics,
    _timer_resolution: Option<FineTimer>,
    pub(super) thinkers: BotPool,
    pub(super) site: Site,
    /// Commands are only sent under this lock.
    rooms: Mutex<Rooms>,
    bans_to_save: mpsc::Sender<BanRequest>,
    /// The reason, once the server is shutting down. Each task that has a socket holds a receiver.
    shutdown: watch::Sender<Option<Refusal>>,
}

type Rooms = BTreeMap<RoomCode, Door>;

struct Door {
    commands: UnboundedSender<Command>,
    /// As of the room's last tick.
    census: watch::Receiver<Option<Census>>,
}

impl Door {
    fn close(self, refusal: Refusal) {
        let _ = self.commands.send(Command::Call(Box::new(move |room| room.close(&refusal))));
    }
}

impl Lobby {
    /// Call it on the runtime.
    pub(super) fn new(settings: Settings) -> Arc<Lobby> {
        let (bans_to_save, requests) = mpsc::channel(ban_queue::CAPACITY);
        let lobby = Arc::new(Lobby {
            gate: Gate::new(&settings),
            site: Site::new(&settings.web_files),
            settings: settings.into(),
            conductor: Conductor::new(),
            metrics: Metrics::default(),
            _timer_resolution: FineTimer::request(),
            thinkers: BotPool::default(),
            rooms: Mutex::default(),
            bans_to_save,
            shutdown: watch::Sender::new(None),
        });
        tokio::spawn(ban_queue::run(Arc::downgrade(&lobby), requests, lobby.gate.bans.all()));
        lobby
    }

    pub(super) fn check_room_for(&self, code: &RoomCode) -> Result<(), Refusal> {
        let rooms = self.rooms();
        if rooms.contains_key(code) { Ok(()) } else { self.space_for_another(&rooms).map(drop) }
    }

    /// At the limit, it gives the room that has to close: the one that has been abandoned longest.
    fn space_for_another(&self, rooms: &Rooms) -> Result<Option<RoomCode>, Refusal> {
        self.shutdown.borrow().clone().map_or(Ok(()), Err)?;
        let most = self.gate.limits.rooms;
        if rooms.len() < most.get().into() {
            return Ok(None);
        }
        let abandoned = rooms
            .iter()
            .filter_map(|(code, door)| Some((door.census.borrow().as_ref()?.abandoned_for?, code)));
        abandoned.max().map(|(_, code)| Some(code.clone())).ok_or_else(|| {
            Cause::Rooms.because(format!(
                "the server has all the rooms that it takes ({most}); join one that is open"
            ))
        })
    }

    /// Hands a socket and its first message to their room, or opens that if it admits them.
    pub(super) fn join(
        self: &Arc<Lobby>,
        mut socket: Box<Socket>,
        hello: Message,
    ) -> Result<(), Refused> {
        let (code, mut rooms) = (socket.pass.room.clone(), self.rooms());
        if let Some(door) = rooms.get(&code) {
            let _ = door.commands.send(Command::Join(socket, hello));
            return Ok(());
        }
        let displaced = match self.space_for_another(&rooms) {
            Ok(displaced) => displaced,
            Err(refusal) => {
                let mut tally = Tally::default();
                pending::refuse(&mut socket, &refusal, &mut tally);
                return Err((socket, tally).into());
            }
        };
        let (span, settings) = (tracing::error_span!("room", %code), self.settings().clone());
        let task = span.in_scope(|| RoomTask::open(settings, socket, &hello))?;
        if let Some(door) = displaced.and_then(|code| rooms.remove(&code)) {
            door.close(
                Cause::Rooms.because("the room was closed to make way for another").for_now(),
            );
        }
        let ((commands, inbox), (report, census)) =
            (mpsc::unbounded_channel(), watch::channel(None));
        rooms.insert(code, Door { commands, census });
        if rooms.len() == usize::from(self.gate.limits.rooms.get()) {
            tracing::info!(rooms = rooms.len(), "the limit on rooms is reached");
        }
        let (running, shutdown) = (task.run(self.clone(), inbox, report), self.shutdown_signal());
        tokio::spawn(async move {
            running.instrument(span).await;
            drop(shutdown);
        });
        Ok(())
    }

    pub(super) fn tell(&self, code: &RoomCode, command: Command) {
        if let Some(room) = self.rooms().get(code) {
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

    /// Has a ban saved, and only then applied.
    pub(super) fn queue_ban(&self, request: BanRequest) {
        if let Err(error) = self.bans_to_save.try_send(request) {
            tracing::error!("the disk is too slow, so an owner's ban is only a kick");
            self.apply_ban(error.into_inner());
        }
    }

    pub(super) fn apply_ban(&self, BanRequest { ban, room, target }: BanRequest) {
        self.ask(&room, move |room| room.apply_ban(&ban, Some(target)));
    }

    pub(super) fn revise_levels(&self, settings: &Settings) {
        let rooms = self.rooms();
        self.settings().revise_levels(settings);
        for room in rooms.values() {
            let settings = settings.clone();
            let _ = room
                .commands
                .send(Command::Call(Box::new(move |room| room.revise_levels(&settings))));
        }
    }

    pub(super) fn codes(&self) -> Vec<RoomCode> {
        self.rooms().keys().cloned().collect()
    }

    /// Of the rooms that have let someone in, in order of their codes.
    pub(super) fn censuses(&self) -> Vec<(RoomCode, Census)> {
        let census =
            |(code, door): (&RoomCode, &Door)| Some((code.clone(), door.census.borrow().clone()?));
        self.rooms().iter().filter_map(census).collect()
    }

    pub(super) fn metrics_page(&self) -> String {
        let (rooms, connections) = (self.codes().len(), self.gate.connections() as usize);
        self.metrics.page(&Gauges { rooms, connections, censuses: self.censuses() })
    }

    /// Takes a room off the list, unless someone is on their way in. True if it is off.
    pub(super) fn retire(
        &self,
        code: &RoomCode,
        commands: &mut UnboundedReceiver<Command>,
    ) -> bool {
        let mut rooms = self.rooms();
        let is_idle = commands.is_empty();
        if is_idle {
            unlist(&mut rooms, code, commands);
        }
        is_idle
    }

    /// Takes a room that has crashed off the list.
    pub(super) fn condemn(&self, code: &RoomCode, commands: &mut UnboundedReceiver<Command>) {
        unlist(&mut self.rooms(), code, commands);
    }

    /// [`Lobby::shut_down`] waits until every one of these is dropped.
    pub(super) fn shutdown_signal(&self) -> watch::Receiver<Option<Refusal>> {
        self.shutdown.subscribe()
    }

    pub(super) async fn shut_down(&self, refusal: Refusal) {
        self.shutdown.send_replace(Some(refusal.clone()));
        std::mem::take(&mut *self.rooms())
            .into_values()
            .for_each(|door| door.close(refusal.clone()));
        self.shutdown.closed().await;
        let archive = self.settings().archive.clone();
        let _ = tokio::time::timeout(DISK_PATIENCE, archive.settle()).await;
    }

    pub(super) fn settings(&self) -> MutexGuard<'_, Settings> {
        self.settings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn rooms(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A room that was displaced is off the list already, and its code may be another's by now.
fn unlist(rooms: &mut Rooms, code: &RoomCode, commands: &mut UnboundedReceiver<Command>) {
    commands.close();
    if rooms.get(code).is_some_and(|door| door.commands.is_closed()) {
        rooms.remove(code);
    }
}
