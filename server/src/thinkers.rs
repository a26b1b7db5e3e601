//! The threads that computer players think on, so that no tick waits for them.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use stompede_shared::bots::PlanJob;

const MAX_THREADS: usize = 4;
/// Thoughts that have had this many slices are finished one by one, which bounds their memory.
const LONG: u32 = 50;

/// Threads for [`PlanJob`]s, on all cores but one and at most four. They start with the first
/// thought, and end when this is dropped.
#[derive(Default)]
pub struct BotPool {
    threads: OnceLock<Vec<Sender<PlanJob>>>,
    submitted: AtomicUsize,
}

impl BotPool {
    /// Has a thought thought, and does not wait for that.
    pub fn submit(&self, thought: PlanJob) {
        let threads = self.threads.get_or_init(|| {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            (0..(cores - 1).clamp(1, MAX_THREADS)).map(|_| start()).collect()
        });
        let turn = self.submitted.fetch_add(1, Ordering::Relaxed) % threads.len();
        if threads[turn].send(thought).is_err() {
            tracing::error!("a computer player has no thread to think on, and stands still");
        }
    }
}

fn start() -> Sender<PlanJob> {
    let (sender, thoughts) = channel();
    if let Err(error) = thread::Builder::new().name("thinker".into()).spawn(|| think(thoughts)) {
        tracing::error!(%error, "cannot start a thread");
    }
    sender
}

/// The thought that has had least goes first, so that a jump never waits behind a long search.
fn think(arrivals: Receiver<PlanJob>) {
    let (mut waiting, mut numbers) = (BTreeMap::new(), 0u64..);
    while let Ok(first) = arrivals.recv() {
        let mut woken_by = Some(first);
        loop {
            let fresh = woken_by.take().into_iter().chain(arrivals.try_iter());
            waiting.extend(fresh.zip(&mut numbers).map(|(thought, number)| ((0, number), thought)));
            let Some(((slices, number), thought)) = waiting.pop_first() else { break };
            waiting.extend(thought.advance().map(|rest| ((LONG.min(slices + 1), number), rest)));
        }
    }
}
