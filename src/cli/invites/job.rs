//! A background task that can be started and stopped without waiting for it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::runtime::Handle;
use tokio::sync::watch;

/// Runs one task at a time, so that a stopped task has cleaned up before the next begins. Clones
/// share the task.
#[derive(Clone)]
pub(super) struct Job<Status> {
    runtime: Handle,
    /// The status of the task that was last started. Dropping the receiver stops that task.
    current: Arc<Mutex<Option<Channel<Status>>>>,
    /// A task holds this while it runs.
    turn: Arc<tokio::sync::Mutex<()>>,
}

type Channel<Status> = (watch::Sender<Status>, watch::Receiver<Status>);

impl<Status: Clone + Send + Sync + 'static> Job<Status> {
    pub(super) fn new(runtime: &Handle) -> Job<Status> {
        Job { runtime: runtime.clone(), current: Arc::default(), turn: Arc::default() }
    }

    /// Replaces the task. `run` reports its status to the sender, and ends once that is closed.
    pub(super) fn start<Task: Future<Output = ()> + Send + 'static>(
        &self,
        first: Status,
        run: impl FnOnce(watch::Sender<Status>) -> Task,
    ) {
        let status = self.current().insert(watch::channel(first)).0.clone();
        let (task, turn) = (run(status.clone()), self.turn.clone());
        self.runtime.spawn(async move {
            let _turn = turn.lock().await;
            if !status.is_closed() {
                task.await;
            }
        });
    }

    /// `None` if no task was started, or if it was stopped.
    pub(super) fn status(&self) -> Option<Status> {
        self.current().as_ref().map(|(_, status)| status.borrow().clone())
    }

    pub(super) fn update_status(&self, update: impl FnOnce(&mut Status)) {
        if let Some((status, _)) = &*self.current() {
            status.send_modify(update);
        }
    }

    pub(super) fn stop(&self) {
        *self.current() = None;
    }

    /// Waits until no task is running.
    pub(super) async fn idle(&self) {
        drop(self.turn.lock().await);
    }

    fn current(&self) -> MutexGuard<'_, Option<Channel<Status>>> {
        self.current.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
