//! The log, on standard error.

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

use super::choices::LogName;

/// Past this many lines that standard error has not taken, lines are lost rather than ticks.
const MAX_WAITING: usize = 4_096;

/// Dropping it writes the lines that are left.
pub(super) struct Log {
    _writer: WorkerGuard,
}

impl Log {
    /// At most once in a process.
    pub(super) fn start(level: LogName) -> Log {
        let queue = NonBlockingBuilder::default().buffered_lines_limit(MAX_WAITING);
        let (writer, _writer) = queue.finish(std::io::stderr());
        tracing_subscriber::fmt()
            .with_writer(writer)
            .with_max_level(tracing::Level::from(level))
            .with_target(false)
            .log_internal_errors(false)
            .init();
        Log { _writer }
    }
}
