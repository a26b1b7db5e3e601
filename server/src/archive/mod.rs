//! What a server keeps of its rounds: records and replays. One thread does all the work on the disk,
//! in the order in which it was asked for, and no room ever waits for it.

mod database;
mod errands;
mod records;
mod shelf;
#[cfg(test)]
mod tests;

pub(crate) use errands::{Answer, Finish, Fixture, RoundId};
pub use records::RecordEntry;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

use records::Records;
use shelf::Shelf;

/// The bytes that may wait for the disk before rounds go unrecorded.
const MAX_WAITING: usize = 8 << 20;
/// What an errand weighs beside its own bytes.
const OVERHEAD: usize = 256;
const WARNING_INTERVAL: Duration = Duration::from_secs(60);

/// A data folder's records and replays. Clones share it, servers can share the folder, and the
/// default keeps nothing.
#[derive(Clone, Default)]
pub struct Archive {
    counter: Option<Arc<Counter>>,
    pub(crate) is_recording: bool,
}

/// The rooms' side of the thread.
struct Counter {
    errands: mpsc::Sender<Errand>,
    waiting: Arc<AtomicUsize>,
    alarm: Alarm,
}

type Errand = Box<dyn FnOnce(&mut Archivist) + Send>;

/// The thread's side.
struct Archivist {
    records: Records,
    shelf: Shelf,
}

/// What is given up first when the disk falls behind.
#[derive(Clone, Copy)]
enum Worth {
    Replay,
    Record,
    /// There are only so many of these.
    Essential,
}

impl Archive {
    /// The megabytes of replays to keep unless a host chooses otherwise.
    pub const USUAL_CAP: NonZero<u32> = NonZero::new(500).expect("it is not 0");

    /// Keeps records in this folder, which is made once there is something to keep. Trouble with it
    /// is logged, and stops no game.
    pub fn open(folder: PathBuf) -> std::io::Result<Archive> {
        let (errands, queue) = mpsc::channel::<Errand>();
        let shelf = Shelf::new(Archive::replays_in(&folder));
        let mut archivist = Archivist { records: Records::new(&folder), shelf };
        let work = move || queue.into_iter().for_each(|errand| errand(&mut archivist));
        std::thread::Builder::new().name("archivist".into()).spawn(work)?;
        let counter = Counter { errands, waiting: Arc::default(), alarm: Alarm::default() };
        Ok(Archive { counter: Some(counter.into()), is_recording: false })
    }

    /// Also writes each round as a replay, and deletes the oldest to stay under that many megabytes.
    #[must_use]
    pub fn recording(self, megabytes: NonZero<u32>) -> Archive {
        let most_bytes = u64::from(megabytes.get()) * 1_000_000;
        let is_recording =
            self.send(Worth::Essential, 0, move |it| it.shelf.most_bytes = most_bytes);
        Archive { is_recording, ..self }
    }

    /// Where a data folder has its replays.
    pub fn replays_in(folder: &Path) -> PathBuf {
        folder.join("replays")
    }

    /// All records, level by level and the best first. It waits for the disk, and for all that was
    /// asked before.
    pub fn records(&self) -> Result<Vec<RecordEntry>, String> {
        self.wait_for(|it| it.records.all())
    }

    /// Takes all the times of this name out of the records, and says how many those were. It waits.
    pub fn strike(&self, name: &str) -> Result<usize, String> {
        let name = name.to_string();
        self.wait_for(move |it| it.records.strike(&name))
    }

    /// Ends once all that was asked before is on the disk.
    pub(crate) async fn settle(&self) {
        let (done, heard) = tokio::sync::oneshot::channel::<()>();
        self.send(Worth::Essential, 0, |_| drop(done));
        let _ = heard.await;
    }

    fn wait_for<T: Send + 'static>(
        &self,
        errand: impl FnOnce(&mut Archivist) -> Result<T, String> + Send + 'static,
    ) -> Result<T, String> {
        let (answer, answered) = mpsc::channel();
        self.send(Worth::Essential, 0, move |it| drop(answer.send(errand(it))));
        answered.recv().map_err(|_| "no records are kept")?
    }

    /// False if it will not be done.
    fn send(
        &self,
        worth: Worth,
        bytes: usize,
        errand: impl FnOnce(&mut Archivist) + Send + 'static,
    ) -> bool {
        let Some(counter) = &self.counter else { return false };
        let most = match worth {
            Worth::Replay => MAX_WAITING,
            Worth::Record => 2 * MAX_WAITING,
            Worth::Essential => usize::MAX,
        };
        if counter.waiting.load(Relaxed) > most {
            counter.alarm.warn("the disk is too slow, so some rounds are not kept");
            return false;
        }
        let (waiting, weight) = (counter.waiting.clone(), OVERHEAD + bytes);
        waiting.fetch_add(weight, Relaxed);
        let weighed = move |archivist: &mut Archivist| {
            errand(archivist);
            waiting.fetch_sub(weight, Relaxed);
        };
        counter.errands.send(Box::new(weighed)).is_ok()
    }
}

/// Trouble with a disk comes again with every round, and is logged once a minute.
#[derive(Default)]
struct Alarm(Mutex<Option<Instant>>);

impl Alarm {
    fn warn(&self, trouble: &str) {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if last.is_none_or(|then| then.elapsed() > WARNING_INTERVAL) {
            *last = Some(Instant::now());
            tracing::warn!("{trouble}");
        }
    }
}
