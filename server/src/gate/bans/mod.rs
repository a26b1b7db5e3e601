//! The addresses that are kept out.

mod file;

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use stompede_shared::protocol::RoomCode;

use super::Network;
use file::BanFile;

/// Anyone can come to own a room, so the bans of owners end, and the oldest make way.
const ROOM_BAN_TIME: Duration = Duration::from_secs(24 * 60 * 60);
const MAX_ROOM_BANS: usize = 4_096;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ban {
    pub(crate) address: Network,
    /// With none, it holds for the whole server.
    pub(crate) room: Option<String>,
    /// Whom it was meant for.
    pub(crate) name: Option<String>,
    pub(crate) reason: Option<String>,
    /// In seconds since 1970. With none, it never ends.
    pub(crate) until: Option<u64>,
}

impl Ban {
    pub(crate) fn of(address: Network, name: Option<String>, reason: Option<String>) -> Ban {
        Ban { address, room: None, name, reason, until: None }
    }

    pub(crate) fn by_the_owner_of(self, room: &RoomCode) -> Ban {
        Ban { room: Some(room.to_string()), until: Some(now() + ROOM_BAN_TIME.as_secs()), ..self }
    }

    /// What the banned are told.
    pub(crate) fn explanation(&self) -> String {
        match (&self.room, &self.reason) {
            (Some(_), _) => "the owner has banned you from this room for a day".into(),
            (None, None) => "you are banned from this server".into(),
            (None, Some(reason)) => format!("you are banned from this server: {reason}"),
        }
    }

    pub(crate) fn holds_in(&self, room: &RoomCode) -> bool {
        self.room.as_ref().is_none_or(|it| it.eq_ignore_ascii_case(&room.to_string()))
    }

    /// Whether it closes a connection that is already open. The host's ban of one person spares
    /// the others behind the same router, and any other ban closes all from its address.
    pub(crate) fn closes(&self, address: IpAddr, mut names: impl Iterator<Item = String>) -> bool {
        let only = self.name.as_ref().filter(|_| self.room.is_none());
        self.address.contains(address) && only.is_none_or(|only| names.any(|name| name == *only))
    }

    fn is_in_force(&self) -> bool {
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
    /// A lock of its own, so that no look at the list waits for the disk.
    file: Arc<Mutex<Option<BanFile>>>,
}

impl Bans {
    /// The bans in this file, which is made when there is a first one. Servers can share it.
    pub fn open(path: PathBuf) -> Result<Bans, String> {
        let (mut file, mut list) = (BanFile::new(path), Vec::new());
        file.merge_into(&mut list)?;
        Ok(Bans { list: Arc::new(list.into()), file: Arc::new(Some(file).into()) })
    }

    pub(crate) fn against(&self, address: IpAddr, room: &RoomCode) -> Option<Ban> {
        let list = self.list.read().unwrap_or_else(PoisonError::into_inner);
        list.iter()
            .find(|it| it.address.contains(address) && it.holds_in(room) && it.is_in_force())
            .cloned()
    }

    pub(crate) fn all(&self) -> Vec<Ban> {
        let list = self.list.read().unwrap_or_else(PoisonError::into_inner);
        list.iter().filter(|ban| ban.is_in_force()).cloned().collect()
    }

    /// Waits until they are on the disk. If that fails, they hold until the server ends.
    pub(crate) fn add(&self, bans: impl IntoIterator<Item = Ban>) -> Result<(), String> {
        self.amend(|list| {
            for ban in bans {
                list.retain(|old| (old.address, &old.room) != (ban.address, &ban.room));
                list.push(ban);
                let mut of_rooms =
                    (0..list.len()).rev().filter(|&place| list[place].room.is_some());
                of_rooms.nth(MAX_ROOM_BANS).map(|oldest| list.remove(oldest));
            }
        })
    }

    /// Says how many there were.
    pub(crate) fn lift(&self, address: Network) -> Result<usize, String> {
        self.amend(|list| list.extract_if(.., |ban| ban.address == address).count())
    }

    /// Takes in what a person or another server has changed in the file, and gives all bans. If it
    /// cannot be read, they stay as they are.
    pub(crate) fn reload(&self) -> Result<Vec<Ban>, String> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let mut list = self.all();
        file.iter_mut().try_for_each(|file| file.merge_into(&mut list))?;
        self.list.write().unwrap_or_else(PoisonError::into_inner).clone_from(&list);
        Ok(list)
    }

    /// The file is read again first, under its lock, so that no other server's change is lost.
    fn amend<T>(&self, change: impl FnOnce(&mut Vec<Ban>) -> T) -> Result<T, String> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let mut list = self.all();
        let opened = file.as_mut().map(|file| {
            let lock = file.lock()?;
            file.merge_into(&mut list).map(|()| (lock, file))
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
