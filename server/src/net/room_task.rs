//! The task that runs one room and owns its sockets: read all, step, write all, once a tick.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Instant;

use stompede_shared::protocol::RoomCode;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::watch;

use super::lobby::Lobby;
use super::socket::Socket;
use super::wire::Traffic;
use crate::room::Census;
use crate::{ConnectionId, Outgoing, Room, Settings};

pub(super) enum Command {
    Join(Box<Socket>),
    Call(Box<dyn FnOnce(&mut Room) + Send>),
}

type Sockets = BTreeMap<ConnectionId, Box<Socket>>;

pub(super) async fn run(
    code: RoomCode,
    settings: Settings,
    lobby: Arc<Lobby>,
    mut commands: UnboundedReceiver<Command>,
    census: watch::Sender<Option<Census>>,
) {
    let mut ticker = lobby.conductor.ticker();
    let (mut room, mut sockets) = (Room::new(settings, secret() as u64), Sockets::new());
    loop {
        let (lateness, began) = (ticker.tick().await, Instant::now());
        let ticked = catch_unwind(AssertUnwindSafe(|| {
            while let Ok(command) = commands.try_recv() {
                obey(command, &mut room, &mut sockets);
            }
            let traffic = tick(&mut room, &mut sockets, &census);
            hand_on_work(&mut room, &code, &lobby);
            lobby.metrics.record_tick(lateness, began.elapsed(), traffic, &room.take_tally());
        }));
        if ticked.is_err() {
            tracing::error!("the room crashed, and is closed");
            break;
        }
        if sockets.is_empty() && room.is_deserted() && lobby.retire(&code, &commands) {
            return;
        }
    }

    // The room cannot be trusted any more, but its players can still be told.
    lobby.condemn(&code);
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
        Command::Join(socket) => {
            sockets.insert(room.connect_with(secret(), Some(socket.pass.clone())), socket);
        }
        Command::Call(act) => act(room),
    }
}

/// Whoever has been welcomed is in the census by the time that they hear of it.
fn tick(room: &mut Room, sockets: &mut Sockets, census: &watch::Sender<Option<Census>>) -> Traffic {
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
fn hand_on_work(room: &mut Room, code: &RoomCode, lobby: &Arc<Lobby>) {
    std::iter::from_fn(|| room.poll_thought()).for_each(|it| lobby.thinkers.submit(it));
    while let Some((ban, who)) = room.poll_ban() {
        let (lobby, code) = (lobby.clone(), code.clone());
        tokio::task::spawn_blocking(move || {
            if let Err(error) = lobby.ban(ban, &code, who) {
                tracing::error!(error, "an owner's ban will not survive a restart");
            }
        });
    }
}
