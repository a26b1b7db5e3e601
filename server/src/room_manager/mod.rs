//! The open rooms, by their codes, and the tasks that run them. A room opens for the first client
//! that it admits, and closes once it is empty.

mod ban_queue;
mod bot_pool;
mod job_runner;
mod pending;
mod room_task;
mod tick_scheduler;
mod timer_resolution;

pub(crate) use ban_queue::BanRequest;
pub use bot_pool::BotPool;
pub(crate) use pending::await_hello;

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use stompede_shared::protocol::RoomCode;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::sync::{oneshot, watch};
use tokio_tungstenite::tungstenite::Message;
use tracing::Instrument;

use crate::access::AccessControl;
use crate::config::Settings;
use crate::hosted_room::Room;
use crate::metrics::{Gauges, Metrics};
use crate::notices::{Cause, Refusal, ServerText};
use crate::room::{Counters, RoomCore, RoomStats};
use crate::transport::{DatagramListener, Socket};
use job_runner::JobRunner;
use room_task::{Refused, RoomCommand, RoomTask};
use tick_scheduler::TickScheduler;
use timer_resolution::TimerResolution;

/// How long a shutdown waits for the last replays to be written.
const DISK_TIMEOUT: Duration = Duration::from_millis(250);

pub(crate) struct RoomManager {
    /// The settings for rooms that open from now on.
    settings: Mutex<Settings>,
    pub(crate) access: Arc<AccessControl>,
    datagrams: DatagramListener,
    scheduler: TickScheduler,
    pub(crate) metrics: Metrics,
    _timer_resolution: Option<TimerResolution>,
    bot_pool: BotPool,
    job_runner: JobRunner,
    /// Commands are sent only under this lock, so that none is sent to a room that is closing.
    rooms: Mutex<Rooms>,
    bans_to_save: mpsc::Sender<BanRequest>,
    /// The reason, once the server is shutting down. Each task that has a socket holds a receiver.
    shutdown: watch::Sender<Option<Refusal>>,
}

type Rooms = BTreeMap<RoomCode, RoomHandle>;

struct RoomHandle {
    commands: UnboundedSender<RoomCommand>,
    /// The room's stats as of its last tick.
    stats: watch::Receiver<Option<RoomStats>>,
}

impl RoomHandle {
    fn call(&self, act: impl FnOnce(&mut Room) + Send + 'static) {
        let _ = self.commands.send(RoomCommand::Call(Box::new(act)));
    }

    fn close(self, refusal: Refusal) {
        self.call(move |room| room.core.members.close_all(&refusal));
    }
}

impl RoomManager {
    /// Must be called within a tokio runtime.
    pub(crate) fn new(settings: Settings, address: SocketAddr) -> Arc<RoomManager> {
        let (bans_to_save, requests) = mpsc::channel(ban_queue::CAPACITY);
        let manager = Arc::new(RoomManager {
            access: AccessControl::new(
                settings.room.limits,
                settings.bans.clone(),
                settings.proxies.clone(),
            ),
            settings: settings.into(),
            datagrams: DatagramListener::new(address),
            scheduler: TickScheduler::new(),
            metrics: Metrics::default(),
            _timer_resolution: TimerResolution::request(),
            bot_pool: BotPool::default(),
            job_runner: JobRunner::new(),
            rooms: Mutex::default(),
            bans_to_save,
            shutdown: watch::Sender::new(None),
        });
        tokio::spawn(ban_queue::run(Arc::downgrade(&manager), requests, manager.access.bans.all()));
        manager
    }

    pub(crate) fn check_can_join(&self, code: &RoomCode) -> Result<(), Refusal> {
        let rooms = self.rooms();
        if rooms.contains_key(code) { Ok(()) } else { self.check_room_limit(&rooms).map(drop) }
    }

    /// Checks that another room may open. At the limit, returns the room to evict for it: the one
    /// that has been abandoned for longest.
    fn check_room_limit(&self, rooms: &Rooms) -> Result<Option<RoomCode>, Refusal> {
        if let Some(refusal) = &*self.shutdown.borrow() {
            return Err(refusal.clone());
        }
        let max = self.access.limits.rooms.get().into();
        if rooms.len() < max {
            return Ok(None);
        }
        let abandoned = rooms.iter().filter_map(|(code, handle)| {
            Some((handle.stats.borrow().as_ref()?.abandoned_for?, code))
        });
        match abandoned.max() {
            Some((_, code)) => Ok(Some(code.clone())),
            None => Err(Cause::Rooms.because(ServerText::TooManyRooms { max })),
        }
    }

    /// Passes a socket and its first message to their room. A room that is not open yet opens only
    /// if it admits the socket.
    fn join(
        self: &Arc<RoomManager>,
        mut socket: Box<Socket>,
        hello: Message,
    ) -> Result<(), Box<Refused>> {
        let (code, mut rooms) = (socket.permit.room.clone(), self.rooms());
        if let Some(handle) = rooms.get(&code) {
            let _ = handle.commands.send(RoomCommand::Join(socket, hello));
            return Ok(());
        }
        let evicted = match self.check_room_limit(&rooms) {
            Ok(evicted) => evicted,
            Err(refusal) => {
                let mut counters = Counters::default();
                pending::refuse(&mut socket, &refusal, &mut counters);
                return Err(Box::new(Refused { socket, counters }));
            }
        };
        let (span, settings) = (tracing::error_span!("room", %code), self.settings().clone());
        let task = span.in_scope(|| RoomTask::open(settings, socket, &hello))?;
        if let Some(handle) = evicted.and_then(|code| rooms.remove(&code)) {
            handle.close(Cause::Rooms.because(ServerText::RoomEvicted).temporary());
        }
        let (commands, inbox) = mpsc::unbounded_channel();
        let (report, stats) = watch::channel(None);
        rooms.insert(code, RoomHandle { commands, stats });
        if rooms.len() == usize::from(self.access.limits.rooms.get()) {
            tracing::info!(rooms = rooms.len(), "the limit on rooms is reached");
        }
        let (running, shutdown) = (task.run(self.clone(), inbox, report), self.shutdown_signal());
        tokio::spawn(async move {
            running.instrument(span).await;
            drop(shutdown);
        });
        Ok(())
    }

    /// Runs `act` on a room just before its next tick, if the room is open.
    pub(crate) fn with_room(&self, code: &RoomCode, act: impl FnOnce(&mut Room) + Send + 'static) {
        if let Some(handle) = self.rooms().get(code) {
            handle.call(act);
        }
    }

    /// Like [`RoomManager::with_room`], and returns a receiver for the result. The receiver fails if the
    /// room is not open.
    pub(crate) fn call<T: Send + 'static>(
        &self,
        code: &RoomCode,
        act: impl FnOnce(&mut RoomCore) -> T + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let (sender, receiver) = oneshot::channel();
        self.with_room(code, |room| drop(sender.send(act(&mut room.core))));
        receiver
    }

    /// Queues a ban, which is applied once it has been saved.
    fn queue_ban(&self, request: BanRequest) {
        if let Err(error) = self.bans_to_save.try_send(request) {
            tracing::error!("the disk is too slow, so an owner's ban is only a kick");
            self.apply_ban(error.into_inner());
        }
    }

    pub(crate) fn apply_ban(&self, BanRequest { ban, room, target }: BanRequest) {
        self.call(&room, move |room| ban.enforce(room, Some(target)));
    }

    pub(crate) fn revise_levels(&self, settings: &Settings) {
        let rooms = self.rooms();
        self.settings().room.playlist.revise(&settings.room.playlist);
        for handle in rooms.values() {
            let settings = settings.clone();
            handle.call(move |room| room.revise_levels(&settings));
        }
    }

    pub(crate) fn codes(&self) -> Vec<RoomCode> {
        self.rooms().keys().cloned().collect()
    }

    /// Returns the stats of each room that has members, sorted by code.
    pub(crate) fn room_stats(&self) -> Vec<(RoomCode, RoomStats)> {
        let stats = |(code, handle): (&RoomCode, &RoomHandle)| {
            Some((code.clone(), handle.stats.borrow().clone()?))
        };
        self.rooms().iter().filter_map(stats).collect()
    }

    pub(crate) fn metrics_page(&self) -> String {
        let (rooms, connections) = (self.codes().len(), self.access.connections() as usize);
        self.metrics.page(&Gauges { rooms, connections, room_stats: self.room_stats() })
    }

    /// Removes an empty room and returns true, unless a command such as a join is queued for it.
    fn remove_if_idle(
        &self,
        code: &RoomCode,
        commands: &mut UnboundedReceiver<RoomCommand>,
    ) -> bool {
        let mut rooms = self.rooms();
        let is_idle = commands.is_empty();
        if is_idle {
            unlist(&mut rooms, code, commands);
        }
        is_idle
    }

    fn remove_crashed(&self, code: &RoomCode, commands: &mut UnboundedReceiver<RoomCommand>) {
        unlist(&mut self.rooms(), code, commands);
    }

    /// Subscribes to the shutdown. [`RoomManager::shut_down`] waits until every receiver has been
    /// dropped.
    fn shutdown_signal(&self) -> watch::Receiver<Option<Refusal>> {
        self.shutdown.subscribe()
    }

    pub(crate) async fn shut_down(&self, refusal: Refusal) {
        self.shutdown.send_replace(Some(refusal.clone()));
        for handle in std::mem::take(&mut *self.rooms()).into_values() {
            handle.close(refusal.clone());
        }
        self.shutdown.closed().await;
        let archive = self.settings().archive.clone();
        let _ = tokio::time::timeout(DISK_TIMEOUT, archive.flush()).await;
    }

    pub(crate) fn settings(&self) -> MutexGuard<'_, Settings> {
        self.settings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn rooms(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Removes a room only if the entry is still its own. An evicted room has already been removed, and
/// a new room may have its code.
fn unlist(rooms: &mut Rooms, code: &RoomCode, commands: &mut UnboundedReceiver<RoomCommand>) {
    commands.close();
    if rooms.get(code).is_some_and(|handle| handle.commands.is_closed()) {
        rooms.remove(code);
    }
}
