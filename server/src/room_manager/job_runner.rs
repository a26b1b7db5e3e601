//! Runs the rooms' jobs on tokio's blocking threads.

use std::sync::Arc;
use std::thread;

use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use crate::room::{Job, Priority};

pub(super) struct JobRunner {
    /// One permit for each search that may run, which leaves a core free for the ticks.
    searches: Arc<Semaphore>,
}

impl JobRunner {
    pub(super) fn new() -> JobRunner {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        JobRunner { searches: Semaphore::new((cores - 1).max(1)).into() }
    }

    /// Queues a job without blocking.
    pub(super) fn submit(&self, job: Job) {
        if job.priority == Priority::Prompt {
            return drop(spawn_blocking(|| job.run()));
        }
        let searches = self.searches.clone();
        tokio::spawn(async move {
            let _permit = searches.acquire().await;
            spawn_blocking(|| job.run()).await
        });
    }
}
