//! The addresses that are kept out, and the file that keeps them over a restart or a crash.

use std::fs::{self, File};
use std::io::{self, Write};
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use stompede_shared::protocol::RoomCode;

use super::Network;

const VERSION: u32 = 1;
const HEADING: &str = "# The server rewrites this file, and keeps no comments in it.\n";
/// Anyone can come to own a room, so the bans of owners end, and the oldest make way.
const ROOM_BAN_TIME: Duration = Duration::from_secs(24 * 60 * 60);
const MOST_ROOM_BANS: usize = 4_096;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    fn is_in_force(&self) -> bool {
        self.until.is_none_or(|end| now() < end)
    }
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Document {
    version: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ban: Vec<Ban>,
}

/// A server's bans. The default keeps them in memory only, and clones share them.
#[derive(Clone, Default)]
pub struct Bans {
    list: Arc<RwLock<Vec<Ban>>>,
    /// A lock of its own, so that no look at the list waits for the disk.
    file: Arc<Mutex<Option<BanFile>>>,
}

struct BanFile {
    path: PathBuf,
    /// What it held when it was last read or written. The list is ahead of that after a failure.
    saved: Vec<Ban>,
}

impl Bans {
    /// The bans in this file, which is made when there is a first one. Servers can share it.
    pub fn open(path: PathBuf) -> Result<Bans, String> {
        let saved = read(&path)?;
        let list = Arc::new(saved.clone().into());
        Ok(Bans { list, file: Arc::new(Some(BanFile { path, saved }).into()) })
    }

    pub(crate) fn against(&self, address: IpAddr, room: &RoomCode) -> Option<Ban> {
        let (list, room) =
            (self.list.read().unwrap_or_else(PoisonError::into_inner), room.to_string());
        let is_here = |ban: &Ban| ban.room.as_ref().is_none_or(|it| it.eq_ignore_ascii_case(&room));
        list.iter()
            .find(|it| it.address.contains(address) && is_here(it) && it.is_in_force())
            .cloned()
    }

    pub(crate) fn all(&self) -> Vec<Ban> {
        let list = self.list.read().unwrap_or_else(PoisonError::into_inner);
        list.iter().filter(|ban| ban.is_in_force()).cloned().collect()
    }

    /// Waits until the ban is on the disk. If that fails, it holds until the server ends.
    pub(crate) fn add(&self, ban: Ban) -> Result<(), String> {
        self.amend(|list| {
            list.retain(|old| (old.address, &old.room) != (ban.address, &ban.room));
            list.push(ban);
            let mut of_rooms = (0..list.len()).rev().filter(|&place| list[place].room.is_some());
            of_rooms.nth(MOST_ROOM_BANS).map(|oldest| list.remove(oldest));
        })
    }

    /// Says how many there were.
    pub(crate) fn lift(&self, address: Network) -> Result<usize, String> {
        self.amend(|list| list.extract_if(.., |ban| ban.address == address).count())
    }

    /// The file is read again first, for what a person or another server has changed in it.
    fn amend<T>(&self, change: impl FnOnce(&mut Vec<Ban>) -> T) -> Result<T, String> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let mut list = self.all();
        let opened = file.as_mut().map(|file| {
            let (lock, found) = (lock(&file.path)?, read(&file.path)?);
            if found != file.saved {
                let unsaved =
                    list.iter().filter(|it| !file.saved.contains(it) && !found.contains(it));
                list = found.iter().chain(unsaved).cloned().collect();
                file.saved = found;
            }
            Ok::<_, String>((lock, file))
        });
        let result = change(&mut list);
        self.list.write().unwrap_or_else(PoisonError::into_inner).clone_from(&list);
        if let Some((_lock, file)) = opened.transpose()? {
            write(&file.path, list.clone()).map_err(unsaved(&file.path))?;
            file.saved = list;
        }
        Ok(result)
    }
}

fn unsaved(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("cannot save the bans to {path:?}: {error}")
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn lock(path: &Path) -> Result<File, String> {
    fs::create_dir_all(folder_of(path))
        .and_then(|()| File::create(path.with_extension("lock")))
        .and_then(|file| file.lock().map(|()| file))
        .map_err(unsaved(path))
}

fn read(path: &Path) -> Result<Vec<Ban>, String> {
    let unreadable =
        |cause: &dyn std::fmt::Display| format!("cannot read the bans in {path:?}: {cause}");
    let text = match fs::read_to_string(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
        read => read.map_err(|error| unreadable(&error))?,
    };
    let table: toml::Table = text.parse().map_err(|error| unreadable(&error))?;
    if table.get("version").and_then(toml::Value::as_integer) > Some(VERSION.into()) {
        return Err(unreadable(&"they are from a later Stompede"));
    }
    let document: Document = toml::from_str(&text).map_err(|error| unreadable(&error))?;
    Ok(document.ban.into_iter().filter(Ban::is_in_force).collect())
}

/// The old file or the new one is there whenever the process is killed.
fn write(path: &Path, ban: Vec<Ban>) -> io::Result<()> {
    let text = toml::to_string(&Document { version: VERSION, ban }).map_err(io::Error::other)?;
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let mut file = tempfile::NamedTempFile::new_in(folder_of(&path))?;
    write!(file, "{HEADING}{text}")?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}

#[cfg(test)]
mod tests;
