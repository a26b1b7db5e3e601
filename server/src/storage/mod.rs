//! Stores records and replays. One thread does all the disk I/O, in the order of the requests, so
//! no room ever waits for the disk.

mod client;
mod database;
mod record_store;
mod replay_store;
#[cfg(test)]
mod tests;

pub(crate) use client::ArchiveClient;
pub use record_store::RecordEntry;
pub(crate) use record_store::content_hash;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

use record_store::RecordStore;
use replay_store::ReplayStore;

/// When more bytes than this are queued for the disk, replays are dropped.
const MAX_QUEUED_BYTES: usize = 8 << 20;
/// The bytes that a job counts for in addition to its data.
const JOB_OVERHEAD: usize = 256;
const WARNING_INTERVAL: Duration = Duration::from_secs(60);

/// The records and replays in a data folder. Clones share one archive, and several servers can
/// share the folder. The default stores nothing.
#[derive(Clone, Default)]
pub struct Archive {
    queue: Option<Arc<StorageQueue>>,
    pub(crate) is_recording: bool,
    pub(crate) is_public: bool,
}

/// The sending end of the storage thread's queue.
struct StorageQueue {
    jobs: mpsc::Sender<Job>,
    queued_bytes: Arc<AtomicUsize>,
    log: ThrottledLog,
}

type Job = Box<dyn FnOnce(&mut Stores) + Send>;

/// The state that the storage thread owns.
struct Stores {
    records: RecordStore,
    replays: ReplayStore,
}

/// When the disk falls behind, replays are dropped first, and then records.
#[derive(Clone, Copy)]
enum Priority {
    Replay,
    Record,
    /// Never dropped. There are too few of these to fill the memory.
    Essential,
}

impl Archive {
    /// The default limit on replays, in megabytes.
    pub const USUAL_CAP: NonZero<u32> = NonZero::new(500).expect("it is not 0");

    /// Stores records in this folder, which is created when it is first needed. Disk errors are
    /// logged, and never stop a game.
    pub fn open(folder: PathBuf) -> std::io::Result<Archive> {
        let (jobs, receiver) = mpsc::channel::<Job>();
        let replays = ReplayStore::new(Archive::replays_in(&folder));
        let mut stores = Stores { records: RecordStore::new(&folder), replays };
        let work = move || {
            for job in receiver {
                job(&mut stores);
            }
        };
        std::thread::Builder::new().name("storage".into()).spawn(work)?;
        let queue =
            StorageQueue { jobs, queued_bytes: Arc::default(), log: ThrottledLog::default() };
        Ok(Archive { queue: Some(queue.into()), is_recording: false, is_public: false })
    }

    /// Also writes each round as a replay, and deletes the oldest to stay under that many megabytes.
    #[must_use]
    pub fn recording(self, megabytes: NonZero<u32>) -> Archive {
        let max_bytes = u64::from(megabytes.get()) * 1_000_000;
        let is_recording =
            self.send(Priority::Essential, 0, move |it| it.replays.max_bytes = max_bytes);
        Archive { is_recording, ..self }
    }

    /// Has a server without a password show its records to anyone, with the replays of those that
    /// are set from now on in rooms that have had no password.
    #[doc(hidden)]
    #[must_use]
    pub fn public(self) -> Archive {
        Archive { is_public: true, ..self }
    }

    /// Returns the folder of replays within a data folder.
    pub fn replays_in(folder: &Path) -> PathBuf {
        folder.join("replays")
    }

    /// Returns all records, by level and fastest first. Blocks until all earlier requests are done.
    pub fn records(&self) -> Result<Vec<RecordEntry>, String> {
        self.wait_for(|it| {
            let (mut entries, renamed) = (it.records.all()?, it.replays.renamed());
            for name in entries.iter_mut().filter_map(|entry| entry.replay.as_mut()) {
                *name = renamed.get(name).unwrap_or(name).clone();
            }
            Ok(entries)
        })
    }

    /// Returns the ghost of this name's race on the level of this [hash](RecordEntry::hash_of), as
    /// a binary frame. Blocks until it has been read.
    #[doc(hidden)]
    pub fn ghost_of(&self, hash: &str, name: &str) -> Result<Option<Vec<u8>>, String> {
        let (hash, name) = (hash.to_string(), name.to_string());
        self.wait_for(move |it| it.records.ghost_of(&hash, &name))
    }

    /// Removes all the records of this name, and returns how many there were. Blocks until that is
    /// done.
    pub fn strike(&self, name: &str) -> Result<usize, String> {
        let name = name.to_string();
        self.wait_for(move |it| it.records.strike(&name))
    }

    /// Blocks until all earlier requests are done.
    pub(crate) fn replay_folder(&self) -> Result<PathBuf, String> {
        self.wait_for(|it| Ok(it.replays.folder.clone()))
    }

    /// Completes once all earlier requests have been written.
    pub(crate) async fn flush(&self) {
        let (done, is_done) = tokio::sync::oneshot::channel::<()>();
        self.send(Priority::Essential, 0, |_| drop(done));
        let _ = is_done.await;
    }

    fn wait_for<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Stores) -> Result<T, String> + Send + 'static,
    ) -> Result<T, String> {
        let (sender, receiver) = mpsc::channel();
        self.send(Priority::Essential, 0, move |it| drop(sender.send(job(it))));
        receiver.recv().map_err(|_| "no records are kept")?
    }

    /// Queues a job that holds `bytes` of data. Returns false if the job was dropped.
    fn send(
        &self,
        priority: Priority,
        bytes: usize,
        job: impl FnOnce(&mut Stores) + Send + 'static,
    ) -> bool {
        let Some(queue) = &self.queue else { return false };
        let max = match priority {
            Priority::Replay => MAX_QUEUED_BYTES,
            Priority::Record => 2 * MAX_QUEUED_BYTES,
            Priority::Essential => usize::MAX,
        };
        if queue.queued_bytes.load(Relaxed) > max {
            queue.log.warn("the disk is too slow, so some rounds are not kept");
            return false;
        }
        let (queued_bytes, size) = (queue.queued_bytes.clone(), JOB_OVERHEAD + bytes);
        queued_bytes.fetch_add(size, Relaxed);
        let counted = move |stores: &mut Stores| {
            job(stores);
            queued_bytes.fetch_sub(size, Relaxed);
        };
        queue.jobs.send(Box::new(counted)).is_ok()
    }
}

/// Logs at most one warning a minute, since a disk error recurs with every round.
#[derive(Default)]
struct ThrottledLog(Mutex<Option<Instant>>);

impl ThrottledLog {
    fn warn(&self, error: &str) {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if last.is_none_or(|then| then.elapsed() > WARNING_INTERVAL) {
            *last = Some(Instant::now());
            tracing::warn!("{error}");
        }
    }
}
