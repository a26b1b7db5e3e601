//! The list of banned addresses.

mod file;

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use stompede_shared::protocol::{Notice, RoomCode, Token};

use crate::ip_network::Network;
use crate::notices::ServerText;
use crate::room::RoomCore;
use file::BanFile;

/// Anyone can become a room's owner, so owners' bans expire, and the oldest are dropped at a limit.
const ROOM_BAN_DURATION: Duration = Duration::from_secs(24 * 60 * 60);
const MAX_ROOM_BANS: usize = 4_096;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ban {
    pub(crate) address: Network,
    /// `None` for a ban from the whole server.
    pub(crate) room: Option<String>,
    /// The name of the person that it was aimed at.
    pub(crate) name: Option<String>,
    pub(crate) reason: Option<String>,
    /// When it expires, in Unix time. `None` for a permanent ban.
    pub(crate) until: Option<u64>,
}

impl Ban {
    pub(crate) fn new(address: Network, name: Option<String>, reason: Option<String>) -> Ban {
        Ban { address, room: None, name, reason, until: None }
    }

    pub(crate) fn for_room(self, room: &RoomCode) -> Ban {
        Ban { room: Some(room.to_string()), ..self.lasting(Some(ROOM_BAN_DURATION)) }
    }

    /// With no duration, the ban is permanent.
    pub(crate) fn lasting(self, duration: Option<Duration>) -> Ban {
        Ban { until: duration.map(|duration| now() + duration.as_secs()), ..self }
    }

    /// `None` for a permanent ban.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.until.map(|end| Duration::from_secs(end.saturating_sub(now())))
    }

    /// The reason that a banned client is given.
    pub(crate) fn explanation(&self) -> ServerText {
        let minutes = self.time_left().map(|left| left.as_secs().div_ceil(60).max(1) as usize);
        match (minutes, self.reason.clone()) {
            _ if self.room.is_some() => ServerText::BannedFromRoom,
            (None, None) => ServerText::Banned,
            (None, Some(reason)) => ServerText::BannedWithReason { reason },
            (Some(minutes), None) => ServerText::BannedForNow { minutes },
            (Some(minutes), Some(reason)) => ServerText::BannedForNowWithReason { minutes, reason },
        }
    }

    pub(crate) fn applies_in(&self, room: &RoomCode) -> bool {
        self.room.as_ref().is_none_or(|it| it.eq_ignore_ascii_case(&room.to_string()))
    }

    /// Kicks the connection that has the token `target`, and every other in the room from the banned
    /// address. The host's ban of one person spares others behind the same router. Returns how many
    /// connections were closed.
    pub(crate) fn enforce(&self, room: &mut RoomCore, target: Option<Token>) -> usize {
        let only_name = self.name.as_deref().filter(|_| self.room.is_none());
        room.members.kick_matching(target, self.address, only_name, &self.explanation())
    }

    fn is_active(&self) -> bool {
        self.until.is_none_or(|end| now() < end)
    }
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// A server's bans. The default keeps them in memory only, and clones share them.
#[derive(Clone, Default)]
pub struct Bans {
    list: Arc<RwLock<Vec<Ban>>>,
    /// The file has its own lock, so that reading the list never waits for the disk.
    file: Arc<Mutex<Option<BanFile>>>,
}

impl Bans {
    /// Loads the bans in this file, which is created with the first ban. Several servers can share
    /// it.
    pub fn open(path: PathBuf) -> Result<Bans, String> {
        Bans::load(path).map_err(|error| error.to_string())
    }

    /// Like [`Bans::open`], and the error has a notice beside its English.
    #[doc(hidden)]
    pub fn open_with_notice(path: PathBuf) -> Result<Bans, (String, Option<Notice>)> {
        Bans::load(path).map_err(|mut error| {
            // A TOML error has several lines, and a notice's argument has only one.
            if let ServerText::BansUnreadable { cause, .. } = &mut error {
                *cause = cause.trim_end().replace('\n', " ");
            }
            (error.to_string(), error.notice())
        })
    }

    fn load(path: PathBuf) -> Result<Bans, ServerText> {
        let (mut file, mut list) = (BanFile::new(path), Vec::new());
        file.merge_into(&mut list)?;
        Ok(Bans { list: Arc::new(list.into()), file: Arc::new(Some(file).into()) })
    }

    pub(crate) fn find(&self, address: IpAddr, room: &RoomCode) -> Option<Ban> {
        let list = self.list.read().unwrap_or_else(PoisonError::into_inner);
        list.iter()
            .find(|it| it.address.contains(address) && it.applies_in(room) && it.is_active())
            .cloned()
    }

    pub(crate) fn all(&self) -> Vec<Ban> {
        let list = self.list.read().unwrap_or_else(PoisonError::into_inner);
        list.iter().filter(|ban| ban.is_active()).cloned().collect()
    }

    /// Adds bans, and blocks until they are saved. If saving fails, they still apply until the
    /// server exits. A ban replaces an earlier one of its address, except that a temporary ban never
    /// lifts a permanent one.
    pub(crate) fn add(&self, bans: impl IntoIterator<Item = Ban>) -> Result<(), String> {
        self.update(|list| {
            for ban in bans {
                list.retain(|old| {
                    (old.address, &old.room) != (ban.address, &ban.room)
                        || (old.until.is_none() && ban.until.is_some())
                });
                list.push(ban);
                let mut room_bans = (0..list.len()).rev().filter(|&it| list[it].room.is_some());
                if let Some(oldest) = room_bans.nth(MAX_ROOM_BANS) {
                    list.remove(oldest);
                }
            }
        })
    }

    /// Removes the bans of exactly this address or range, and returns how many there were.
    pub(crate) fn remove(&self, address: Network) -> Result<usize, String> {
        self.update(|list| list.extract_if(.., |ban| ban.address == address).count())
    }

    /// Picks up changes that a person or another server has made to the file, and returns all bans.
    /// If the file cannot be read, the bans do not change.
    pub(crate) fn reload(&self) -> Result<Vec<Ban>, String> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let mut list = self.all();
        if let Some(file) = &mut *file {
            file.merge_into(&mut list).map_err(|error| error.to_string())?;
        }
        self.list.write().unwrap_or_else(PoisonError::into_inner).clone_from(&list);
        Ok(list)
    }

    /// Changes the list and saves it. The file is first reread under its lock, so that no other
    /// server's change is lost.
    fn update<T>(&self, change: impl FnOnce(&mut Vec<Ban>) -> T) -> Result<T, String> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let mut list = self.all();
        let opened = file.as_mut().map(|file| {
            let lock = file.lock()?;
            file.merge_into(&mut list).map(|()| (lock, file)).map_err(|error| error.to_string())
        });
        let result = change(&mut list);
        self.list.write().unwrap_or_else(PoisonError::into_inner).clone_from(&list);
        if let Some((_lock, file)) = opened.transpose()? {
            file.save(list)?;
        }
        Ok(result)
    }
}

#[cfg(test)]
mod tests;
