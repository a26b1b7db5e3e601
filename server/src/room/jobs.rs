//! Work that can take longer than a tick, which a room hands to its caller to run elsewhere.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Priority {
    /// It takes milliseconds, and starts at once.
    Prompt,
    /// It can take seconds, and waits for its turn with the searches of all rooms.
    Search,
}

pub(crate) struct Job {
    pub(crate) priority: Priority,
    /// The lock only keeps the auto traits of the public `Room`.
    work: Mutex<Box<dyn FnOnce() + Send>>,
}

impl Job {
    pub(crate) fn run(self) {
        if let Ok(work) = self.work.into_inner() {
            work();
        }
    }
}

struct Shared<T> {
    is_cancelled: AtomicBool,
    result: Mutex<Option<T>>,
}

/// The result of a job, once it has run. Dropping this cancels the job.
pub(crate) struct Pending<T>(Arc<Shared<T>>);

impl<T> Pending<T> {
    /// Returns the result the first time that it is ready.
    pub(crate) fn poll(&self) -> Option<T> {
        self.0.result.lock().ok()?.take()
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.0.is_cancelled.store(true, Ordering::Relaxed);
    }
}

/// The jobs that have not started.
#[derive(Default)]
pub(crate) struct Jobs(VecDeque<Job>);

impl Jobs {
    /// Queues `work`, which should return soon after its flag has been set.
    pub(crate) fn spawn<T: Send + 'static>(
        &mut self,
        priority: Priority,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Pending<T> {
        let shared = Arc::new(Shared { is_cancelled: false.into(), result: None.into() });
        let pending = Pending(shared.clone());
        let work = move || {
            if !shared.is_cancelled.load(Ordering::Relaxed) {
                let result = work(&shared.is_cancelled);
                if let Ok(mut slot) = shared.result.lock() {
                    *slot = Some(result);
                }
            }
        };
        self.0.push_back(Job { priority, work: Mutex::new(Box::new(work)) });
        pending
    }

    pub(crate) fn poll(&mut self) -> Option<Job> {
        self.0.pop_front()
    }

    /// Runs the jobs that the room's caller has not taken, which keeps the harness deterministic.
    pub(super) fn run_remaining(&mut self) {
        self.0.drain(..).for_each(Job::run);
    }
}
