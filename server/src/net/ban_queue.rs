//! The one task that saves owners' bans, and that applies bans made by other servers.

use std::collections::HashSet;
use std::sync::Weak;
use std::time::Duration;

use stompede_shared::protocol::{RoomCode, Token};
use tokio::sync::mpsc::Receiver;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::lobby::Lobby;
use crate::gate::Ban;

/// The most bans that wait for the disk.
pub(super) const CAPACITY: usize = 4_096;
const RELOAD_INTERVAL: Duration = Duration::from_millis(500);

pub(super) struct BanRequest {
    pub(super) ban: Ban,
    pub(super) room: RoomCode,
    /// The connection that it is meant for. A seat's number may have passed to someone else by the
    /// time that the ban is saved.
    pub(super) target: Token,
}

/// Ends with the lobby. Bans that come while the disk is busy are saved together.
pub(super) async fn run(lobby: Weak<Lobby>, mut requests: Receiver<BanRequest>, applied: Vec<Ban>) {
    let (mut applied, mut last_error) = (HashSet::<Ban>::from_iter(applied), None);
    loop {
        let mut batch = Vec::new();
        let _ = timeout(RELOAD_INTERVAL, requests.recv_many(&mut batch, CAPACITY)).await;
        let Some(lobby) = lobby.upgrade() else { return };
        let (bans, new) =
            (lobby.gate.bans.clone(), Vec::from_iter(batch.iter().map(|it| it.ban.clone())));
        let on_disk = spawn_blocking(move || {
            if !new.is_empty()
                && let Err(error) = bans.add(new)
            {
                tracing::error!(error, "an owner's ban will not survive a restart");
            }
            bans.reload()
        });
        let Ok(reloaded) = on_disk.await else { return };
        batch.into_iter().for_each(|request| lobby.apply_ban(request));
        match reloaded {
            Ok(all) => {
                close_connections(&lobby, all.iter().filter(|ban| !applied.contains(ban)));
                (applied, last_error) = (HashSet::from_iter(all), None);
            }
            Err(error) if last_error.as_ref() == Some(&error) => {}
            Err(error) => tracing::warn!("{}", last_error.insert(error)),
        }
    }
}

fn close_connections<'a>(lobby: &Lobby, bans: impl Iterator<Item = &'a Ban>) {
    for ban in bans {
        for code in lobby.codes().iter().filter(|code| ban.holds_in(code)) {
            let ban = ban.clone();
            lobby.ask(code, move |room| room.apply_ban(&ban, None));
        }
    }
}
