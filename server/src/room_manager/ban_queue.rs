//! The one task that saves owners' bans, and that applies bans made by other servers.

use std::collections::HashSet;
use std::sync::Weak;
use std::time::Duration;

use stompede_shared::protocol::{RoomCode, Token};
use tokio::sync::mpsc::Receiver;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::RoomManager;
use crate::access::Ban;

/// The limit on bans that are waiting to be saved.
pub(super) const CAPACITY: usize = 4_096;
const RELOAD_INTERVAL: Duration = Duration::from_millis(500);

pub(crate) struct BanRequest {
    pub(crate) ban: Ban,
    pub(crate) room: RoomCode,
    /// The token of the connection that the ban is aimed at.
    pub(crate) target: Token,
}

/// Runs until the manager is dropped. Bans that arrive while the disk is busy are saved in one batch.
pub(super) async fn run(
    manager: Weak<RoomManager>,
    mut requests: Receiver<BanRequest>,
    applied: Vec<Ban>,
) {
    let (mut applied, mut last_error) = (HashSet::<Ban>::from_iter(applied), None);
    loop {
        let mut batch = Vec::new();
        let _ = timeout(RELOAD_INTERVAL, requests.recv_many(&mut batch, CAPACITY)).await;
        let Some(manager) = manager.upgrade() else { return };
        let (bans, new) =
            (manager.access.bans.clone(), Vec::from_iter(batch.iter().map(|it| it.ban.clone())));
        let on_disk = spawn_blocking(move || {
            if !new.is_empty()
                && let Err(error) = bans.add(new)
            {
                tracing::error!(error, "an owner's ban will not survive a restart");
            }
            bans.reload()
        });
        let Ok(reloaded) = on_disk.await else { return };
        for request in batch {
            manager.apply_ban(request);
        }
        match reloaded {
            Ok(all) => {
                close_connections(&manager, all.iter().filter(|ban| !applied.contains(ban)));
                (applied, last_error) = (HashSet::from_iter(all), None);
            }
            Err(error) if last_error.as_ref() == Some(&error) => {}
            Err(error) => tracing::warn!("{}", last_error.insert(error)),
        }
    }
}

fn close_connections<'a>(manager: &RoomManager, bans: impl Iterator<Item = &'a Ban>) {
    for ban in bans {
        for code in manager.codes().iter().filter(|code| ban.applies_in(code)) {
            let ban = ban.clone();
            manager.call(code, move |room| ban.enforce(room, None));
        }
    }
}
