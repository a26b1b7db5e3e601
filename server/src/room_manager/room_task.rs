//! The task that runs one room and owns its sockets. Once a tick it reads them all, steps the room,
//! and writes them all.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Instant, SystemTime};

use stompede_shared::generator::Date;
use stompede_shared::protocol::RoomCode;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::watch;
use tokio_tungstenite::tungstenite::Message;

use super::RoomManager;
use super::ban_queue::BanRequest;
use crate::access::Ban;
use crate::config::Settings;
use crate::hosted_room::Room;
use crate::notices::ServerText;
use crate::room::{BanTarget, ConnectionId, Counters, RoomStats};
use crate::transport::{DatagramListener, Socket, Traffic, random_secret};

pub(super) enum RoomCommand {
    /// A new socket, with its first message.
    Join(Box<Socket>, Message),
    Call(Box<dyn FnOnce(&mut Room) + Send>),
}

/// A socket that was refused and is closing, with the counts for the metrics.
pub(super) struct Refused {
    pub(super) socket: Box<Socket>,
    pub(super) counters: Counters,
}

pub(super) struct RoomTask {
    code: RoomCode,
    room: Room,
    sockets: BTreeMap<ConnectionId, Box<Socket>>,
}

impl RoomTask {
    /// Opens a room, if it admits this socket.
    pub(super) fn open(
        settings: Settings,
        mut socket: Box<Socket>,
        hello: &Message,
    ) -> Result<RoomTask, Box<Refused>> {
        let mut room = Room::new(settings, random_secret() as u64);
        let id = socket.join(&mut room.core, random_secret(), hello);
        if room.core.members.is_empty() {
            while let Some((_, frame)) = room.poll_outgoing() {
                socket.send(frame);
            }
            let counters = room.core.members.take_counters();
            return Err(Box::new(Refused { socket, counters }));
        }
        Ok(RoomTask { code: socket.permit.room.clone(), room, sockets: [(id, socket)].into() })
    }

    pub(super) async fn run(
        mut self,
        manager: Arc<RoomManager>,
        mut commands: UnboundedReceiver<RoomCommand>,
        stats: watch::Sender<Option<RoomStats>>,
    ) {
        let mut ticker = manager.scheduler.ticker();
        loop {
            let (lateness, began) = (ticker.tick().await, Instant::now());
            let ticked = catch_unwind(AssertUnwindSafe(|| {
                while let Ok(command) = commands.try_recv() {
                    self.handle_command(command);
                }
                let traffic = self.tick(&stats, &manager.datagrams);
                self.dispatch_jobs(&manager);
                let counters = self.room.core.members.take_counters();
                manager.metrics.record_tick(lateness, began.elapsed(), traffic, &counters);
            }));
            if ticked.is_err() {
                tracing::error!("the room crashed, and is closed");
                // The room cannot be trusted any more, but its players can still be told.
                for socket in self.sockets.values_mut() {
                    socket.close(&ServerText::RoomCrashed);
                }
                manager.remove_crashed(&self.code, &mut commands);
                break;
            }
            if self.room.core.members.is_empty()
                && manager.remove_if_idle(&self.code, &mut commands)
            {
                break;
            }
        }
        let RoomTask { room, mut sockets, .. } = self;
        drop((room, commands));
        futures::future::join_all(sockets.values_mut().map(|it| it.finish_closing())).await;
    }

    fn handle_command(&mut self, command: RoomCommand) {
        match command {
            RoomCommand::Join(socket, message)
                if let Some(token) = Socket::second_path_token(&message)
                    && let Some(first) = self.sockets.values_mut().find(|it| it.expects(token)) =>
            {
                first.attach_second(socket);
            }
            RoomCommand::Join(mut socket, hello) => {
                self.sockets
                    .insert(socket.join(&mut self.room.core, random_secret(), &hello), socket);
            }
            RoomCommand::Call(act) => act(&mut self.room),
        }
    }

    fn tick(
        &mut self,
        stats: &watch::Sender<Option<RoomStats>>,
        udp: &DatagramListener,
    ) -> Traffic {
        let RoomTask { room, sockets, .. } = self;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        room.set_date(Date::from_unix_seconds(now.as_secs()));
        for (&id, socket) in sockets.iter_mut() {
            socket.receive(id, &mut room.core, udp);
        }
        room.tick();
        // Publish the stats before sending, so that a client is listed once it has its welcome.
        stats.send_replace(RoomStats::of(&room.core));
        while let Some((id, outgoing)) = room.poll_outgoing() {
            if let Some(socket) = sockets.get_mut(&id) {
                socket.send(outgoing);
            }
        }
        let mut traffic = Traffic::default();
        sockets.retain(|&id, socket| {
            let is_alive = socket.flush();
            traffic += socket.take_traffic();
            if !is_alive {
                room.disconnect(id);
            }
            is_alive
        });
        traffic
    }

    /// Passes work that could take longer than a tick to other threads.
    fn dispatch_jobs(&mut self, manager: &RoomManager) {
        while let Some(job) = self.room.poll_plan_job() {
            manager.bot_pool.submit(job);
        }
        while let Some(job) = self.room.core.jobs.poll() {
            manager.job_runner.submit(job);
        }
        while let Some(BanTarget { addresses, name, token }) =
            self.room.core.members.poll_ban_request()
        {
            for address in addresses {
                let ban = Ban::new(address, Some(name.clone()), None).for_room(&self.code);
                manager.queue_ban(BanRequest { ban, room: self.code.clone(), target: token });
            }
        }
    }
}
