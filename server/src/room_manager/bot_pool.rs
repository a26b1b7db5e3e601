//! A thread pool for computer players' planning, so that no tick waits for it.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use stompede_shared::bots::PlanJob;

use crate::job_queue::PlanQueue;

const MAX_THREADS: usize = 4;

/// Runs [`PlanJob`]s on up to four threads, leaving one core free. The threads start with the first
/// job, and end when this is dropped.
#[derive(Default)]
pub struct BotPool {
    threads: OnceLock<Vec<Sender<PlanJob>>>,
    submitted: AtomicUsize,
}

impl BotPool {
    /// Queues a planning job without blocking.
    pub fn submit(&self, job: PlanJob) {
        let threads = self.threads.get_or_init(|| {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            (0..(cores - 1).clamp(1, MAX_THREADS)).map(|_| spawn_worker()).collect()
        });
        let index = self.submitted.fetch_add(1, Ordering::Relaxed) % threads.len();
        if threads[index].send(job).is_err() {
            tracing::error!("a computer player has no thread to think on, and stands still");
        }
    }
}

fn spawn_worker() -> Sender<PlanJob> {
    let (sender, jobs) = channel();
    if let Err(error) = thread::Builder::new().name("bot-planner".into()).spawn(|| run_worker(jobs))
    {
        tracing::error!(%error, "cannot start a thread");
    }
    sender
}

fn run_worker(jobs: Receiver<PlanJob>) {
    let mut queue = PlanQueue::default();
    while let Ok(job) = jobs.recv() {
        queue.push(job);
        while queue.advance() {
            jobs.try_iter().for_each(|job| queue.push(job));
        }
    }
}
