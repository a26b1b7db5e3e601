//! The task that runs one room and owns its sockets: read all, step, write all, once a tick.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Instant;

use stompede_shared::protocol::RoomCode;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::watch;
use tokio_tungstenite::tungstenite::Message;

use super::ban_queue::BanRequest;
use super::lobby::Lobby;
use super::socket::Socket;
use super::wire::Traffic;
use crate::room::{Census, Tally};
use crate::{ConnectionId, Outgoing, Room, Settings};

pub(super) enum Command {
    /// With its first message.
    Join(Box<Socket>, Message),
    Call(Box<dyn FnOnce(&mut Room) + Send>),
}

/// A socket that is closing with its reason, and the refusal to count.
pub(super) type Refused = Box<(Box<Socket>, Tally)>;

pub(super) struct RoomTask {
    code: RoomCode,
    room: Room,
    sockets: BTreeMap<ConnectionId, Box<Socket>>,
}

impl RoomTask {
    /// A new room, if it admits this socket.
    pub(super) fn open(
        settings: Settings,
        mut socket: Box<Socket>,
        hello: &Message,
    ) -> Result<RoomTask, Refused> {
        let mut room = Room::new(settings, secret() as u64);
        let id = socket.enter(&mut room, secret(), hello);
        if room.is_deserted() {
            std::iter::from_fn(|| room.poll_outgoing()).for_each(|(_, frame)| socket.send(frame));
            return Err((socket, room.take_tally()).into());
        }
        Ok(RoomTask { code: socket.pass.room.clone(), room, sockets: [(id, socket)].into() })
    }

    pub(super) async fn run(
        mut self,
        lobby: Arc<Lobby>,
        mut commands: UnboundedReceiver<Command>,
        census: watch::Sender<Option<Census>>,
    ) {
        let mut ticker = lobby.conductor.ticker();
        loop {
            let (lateness, began) = (ticker.tick().await, Instant::now());
            let ticked = catch_unwind(AssertUnwindSafe(|| {
                while let Ok(command) = commands.try_recv() {
                    self.obey(command);
                }
                let traffic = self.tick(&census);
                self.hand_on_work(&lobby);
                lobby.metrics.record_tick(
                    lateness,
                    began.elapsed(),
                    traffic,
                    &self.room.take_tally(),
                );
            }));
            if ticked.is_err() {
                tracing::error!("the room crashed, and is closed");
                // The room cannot be trusted any more, but its players can still be told.
                for socket in self.sockets.values_mut() {
                    socket.send(Outgoing::Close(
                        "the room crashed; join again for a fresh one".into(),
                    ));
                }
                lobby.condemn(&self.code, &mut commands);
                break;
            }
            if self.room.is_deserted() && lobby.retire(&self.code, &mut commands) {
                break;
            }
        }
        let RoomTask { room, mut sockets, .. } = self;
        drop((room, commands));
        futures::future::join_all(sockets.values_mut().map(|it| it.finish_closing())).await;
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Join(mut socket, hello) => {
                self.sockets.insert(socket.enter(&mut self.room, secret(), &hello), socket);
            }
            Command::Call(act) => act(&mut self.room),
        }
    }

    /// Whoever has been welcomed is in the census by the time that they hear of it.
    fn tick(&mut self, census: &watch::Sender<Option<Census>>) -> Traffic {
        let RoomTask { room, sockets, .. } = self;
        for (&id, socket) in sockets.iter_mut() {
            socket.receive(id, room);
        }
        room.tick();
        census.send_replace(room.census());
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

    /// What would take longer than a tick is done on other threads.
    fn hand_on_work(&mut self, lobby: &Lobby) {
        std::iter::from_fn(|| self.room.poll_plan_job()).for_each(|it| lobby.thinkers.submit(it));
        while let Some((ban, target)) = self.room.poll_ban() {
            lobby.queue_ban(BanRequest { ban, room: self.code.clone(), target });
        }
    }
}

fn secret() -> u128 {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    u128::from_le_bytes(bytes)
}
