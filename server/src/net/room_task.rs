//! The task that runs one room and owns its sockets: read all, step, write all, once a tick.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use stompede_shared::protocol::RoomCode;
use tokio::sync::mpsc::UnboundedReceiver;

use super::lobby::Lobby;
use super::socket::Socket;

use crate::{ConnectionId, Outgoing, Room, Settings};

pub(super) enum Command {
    Join(Box<Socket>),
    Call(Box<dyn FnOnce(&mut Room) + Send>),
    CloseAll(String),
}

type Sockets = BTreeMap<ConnectionId, Box<Socket>>;

pub(super) async fn run(
    code: RoomCode,
    settings: Settings,
    lobby: Arc<Lobby>,
    mut commands: UnboundedReceiver<Command>,
) {
    let _open = lobby.metrics.open_room();
    let mut ticker = lobby.conductor.ticker();
    let (mut room, mut sockets) = (Room::new(settings, secret() as u64), Sockets::new());
    loop {
        lobby.metrics.record_tick(ticker.tick().await);
        let ticked = catch_unwind(AssertUnwindSafe(|| {
            while let Ok(command) = commands.try_recv() {
                obey(command, &mut room, &mut sockets);
            }
            tick(&mut room, &mut sockets);
            std::iter::from_fn(|| room.poll_thought()).for_each(|it| lobby.thinkers.submit(it));
        }));
        if ticked.is_err() {
            tracing::error!("the room crashed, and is closed");
            break;
        }
        if sockets.is_empty() && lobby.retire(&code, &commands) {
            return;
        }
    }

    // The room cannot be trusted any more, but its players can still be told.
    commands.close();
    for socket in sockets.values_mut() {
        socket.send(Outgoing::Close("the room crashed; join again for a fresh one".into()));
    }
    while !sockets.is_empty() {
        sockets.retain(|_, socket| socket.flush());
        ticker.tick().await;
    }
}

fn secret() -> u128 {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    u128::from_le_bytes(bytes)
}

fn obey(command: Command, room: &mut Room, sockets: &mut Sockets) {
    match command {
        Command::Join(socket) => drop(sockets.insert(room.connect(secret()), socket)),
        Command::Call(act) => act(room),
        Command::CloseAll(reason) => sockets.keys().for_each(|&id| room.refuse(id, &reason)),
    }
}

fn tick(room: &mut Room, sockets: &mut Sockets) {
    for (&id, socket) in sockets.iter_mut() {
        socket.receive(id, room);
    }
    room.tick();
    while let Some((id, outgoing)) = room.poll_outgoing() {
        if let Some(socket) = sockets.get_mut(&id) {
            socket.send(outgoing);
        }
    }
    sockets.retain(|&id, socket| {
        let is_alive = socket.flush();
        if !is_alive {
            room.disconnect(id);
        }
        is_alive
    });
}
