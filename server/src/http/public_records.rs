//! Serves `/records` and `/replays/ID`, if the host has made the records public. A request never
//! names a file: an id is only looked up among those that the list has.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use hyper::StatusCode;
use hyper::body::Bytes;
use serde_json::json;
use sha1::{Digest, Sha1};
use stompede_shared::generator::Seed;
use stompede_shared::protocol::replay::FileName;
use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;

use super::reply::{Reply, respond, text};
use crate::config::Settings;
use crate::playlist::Entry;
use crate::room_manager::RoomManager;
use crate::storage::{RecordEntry, content_hash};

/// The records are read at most this often, since the rooms' storage waits meanwhile.
const CACHE_TTL: Duration = Duration::from_secs(5);
const MAX_REPLAY_BYTES: u64 = 16 << 20;
/// The limit on the memory that all the downloads in progress hold.
const MAX_SENDING_BYTES: usize = 64 << 20;
const ID_LEN: usize = 16;

pub(super) struct PublicRecords {
    cache: Arc<Mutex<Option<Arc<Index>>>>,
    sending_bytes: Arc<Semaphore>,
}

struct Index {
    read_at: Instant,
    /// `None` if the records cannot be read.
    json: Option<Bytes>,
    replays: BTreeMap<String, PathBuf>,
}

/// A replay in memory. It counts against the limit until it has been sent.
struct Sending {
    content: Vec<u8>,
    _counted: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Sending {
    fn as_ref(&self) -> &[u8] {
        &self.content
    }
}

impl PublicRecords {
    pub(super) fn new() -> PublicRecords {
        let sending_bytes = Semaphore::new(MAX_SENDING_BYTES).into();
        PublicRecords { cache: Arc::default(), sending_bytes }
    }

    pub(super) async fn list(&self, manager: &Arc<RoomManager>) -> Reply {
        let Some(index) = self.index(manager).await else { return not_public() };
        match index.json.clone() {
            Some(json) => respond(StatusCode::OK, "application/json", json),
            None => text(StatusCode::SERVICE_UNAVAILABLE, "the records cannot be read"),
        }
    }

    pub(super) async fn replay(&self, id: &str, manager: &Arc<RoomManager>) -> Reply {
        let Some(index) = self.index(manager).await else { return not_public() };
        let Some(path) = index.replays.get(id).cloned() else { return no_such_replay() };
        let sending_bytes = self.sending_bytes.clone();
        let reply = spawn_blocking(move || read_replay(&path, sending_bytes)).await;
        reply.ok().flatten().unwrap_or_else(no_such_replay)
    }

    /// Returns `None` if the records are not public.
    async fn index(&self, manager: &Arc<RoomManager>) -> Option<Arc<Index>> {
        if !are_public(&manager.settings()) {
            return None;
        }
        let mut cache = self.cache.clone().lock_owned().await;
        if let Some(index) = cache.as_ref().filter(|it| it.read_at.elapsed() < CACHE_TTL) {
            return Some(index.clone());
        }
        // The thread keeps the lock, so a client that hangs up cannot start a second reading.
        let settings = manager.settings().clone();
        spawn_blocking(move || cache.insert(Index::read(&settings).into()).clone()).await.ok()
    }
}

fn are_public(settings: &Settings) -> bool {
    settings.archive.is_public && settings.room.password.is_none()
}

impl Index {
    /// Other games may share the data folder, so only this server's levels and the daily ones are
    /// listed.
    fn read(Settings { archive, room, .. }: &Settings) -> Index {
        let read = archive.records().and_then(|entries| Ok((entries, archive.replay_folder()?)));
        let mut index = Index { read_at: Instant::now(), json: None, replays: BTreeMap::new() };
        let Ok((entries, folder)) = read.inspect_err(|error| tracing::warn!("{error}")) else {
            return index;
        };
        let levels = room.playlist.all_entries().flat_map(Entry::levels);
        let titles = BTreeMap::from_iter(levels.map(|it| (content_hash(it), it.level.title())));
        let rows = entries.iter().filter_map(|entry| {
            let is_daily = Seed::of_level(&entry.level).and_then(Seed::date).is_some();
            let title = titles.get(&*entry.hash).copied().or(is_daily.then_some(&*entry.level))?;
            Some(json!({
                "level": entry.level,
                "title": title,
                "hash": entry.hash,
                "activity": entry.activity,
                "place": entry.place,
                "name": entry.name,
                "ticks": entry.time,
                "replay": index.add_replay(entry, &folder),
            }))
        });
        let json = format!("{}\n", serde_json::Value::from_iter(rows));
        Index { json: Some(json.into()), ..index }
    }

    /// Returns its id, which stays the same if the file is renamed.
    fn add_replay(&mut self, entry: &RecordEntry, folder: &Path) -> Option<String> {
        let name = entry.replay.as_ref().filter(|_| entry.is_public)?;
        let path = folder.join(Path::new(name).file_name()?);
        path.symlink_metadata().ok().filter(|it| it.is_file() && it.len() <= MAX_REPLAY_BYTES)?;
        let mut id = format!("{:x}", Sha1::digest(FileName::parse(name)?.recorded));
        id.truncate(ID_LEN);
        self.replays.insert(id.clone(), path);
        Some(id)
    }
}

fn read_replay(path: &Path, sending_bytes: Arc<Semaphore>) -> Option<Reply> {
    let file = File::open(path).ok()?;
    // Its round may still be adding to it.
    let length = file.metadata().ok()?.len().min(MAX_REPLAY_BYTES);
    let Ok(counted) = sending_bytes.try_acquire_many_owned(length as u32) else {
        let reason = "too many replays are being downloaded; try again in a minute";
        return Some(text(StatusCode::SERVICE_UNAVAILABLE, reason));
    };
    let mut content = Vec::with_capacity(length as usize);
    file.take(length).read_to_end(&mut content).ok()?;
    let body = Bytes::from_owner(Sending { content, _counted: counted });
    Some(respond(StatusCode::OK, "application/octet-stream", body))
}

fn not_public() -> Reply {
    text(StatusCode::NOT_FOUND, "this server does not show its records")
}

fn no_such_replay() -> Reply {
    text(StatusCode::NOT_FOUND, "no public record has that replay; /records lists them")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replay_holds_its_share_of_the_memory_until_it_has_been_sent() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, [0; 60]).unwrap();
        let sending_bytes = Arc::new(Semaphore::new(100));
        let read = || read_replay(file.path(), sending_bytes.clone()).unwrap();
        let first = read();
        assert_eq!([first.status(), read().status()], [200, 503]);
        drop(first);
        assert_eq!(read().status(), 200);
    }
}
