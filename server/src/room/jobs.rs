//! Work that can take longer than a tick, which a room hands to its caller to run elsewhere.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use stompede_shared::bots::slices;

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
    work: Mutex<Pin<Box<dyn Future<Output = ()> + Send>>>,
}

impl Job {
    pub(crate) fn run(self) {
        if let Ok(work) = self.work.into_inner() {
            slices::finish(work);
        }
    }

    /// Runs one slice, and returns the job if it is not finished.
    pub(crate) fn advance(mut self) -> Option<Job> {
        slices::advance(self.work.get_mut().ok()?.as_mut()).is_none().then_some(self)
    }
}

struct Shared<T> {
    is_cancelled: Arc<AtomicBool>,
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
    /// Queues work that is done in one slice.
    pub(crate) fn spawn<T: Send + 'static>(
        &mut self,
        priority: Priority,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Pending<T> {
        self.spawn_sliced(priority, |_| async { work() })
    }

    /// Queues work in [`slices`], which should end soon after its flag has been set.
    pub(crate) fn spawn_sliced<Work>(
        &mut self,
        priority: Priority,
        start: impl FnOnce(Arc<AtomicBool>) -> Work,
    ) -> Pending<Work::Output>
    where
        Work: Future<Output: Send> + Send + 'static,
    {
        let shared = Arc::new(Shared { is_cancelled: Arc::default(), result: None.into() });
        let (pending, work) = (Pending(shared.clone()), start(shared.is_cancelled.clone()));
        let work = async move {
            if !shared.is_cancelled.load(Ordering::Relaxed) {
                let result = work.await;
                if let Ok(mut slot) = shared.result.lock() {
                    *slot = Some(result);
                }
            }
        };
        self.0.push_back(Job { priority, work: Mutex::new(Box::pin(work)) });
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
