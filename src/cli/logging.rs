//! The log, on standard error.

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::option_values::LogLevel;

/// If stderr falls further behind than this, lines are dropped, so that logging never delays a
/// tick.
const MAX_BUFFERED_LINES: usize = 4_096;

/// Dropping it flushes the remaining lines.
pub(super) struct Log {
    _writer: WorkerGuard,
}

impl Log {
    /// Call this at most once in a process.
    pub(super) fn start(level: LogLevel) -> Log {
        let queue = NonBlockingBuilder::default().buffered_lines_limit(MAX_BUFFERED_LINES);
        let (writer, _writer) = queue.finish(std::io::stderr());
        tracing_subscriber::fmt()
            .with_writer(writer)
            .with_max_level(tracing::Level::from(level))
            .with_target(false)
            .log_internal_errors(false)
            .finish()
            // iroh's log has parts of invite codes in it, and warns of what is routine for a host.
            .with(Targets::new().with_target("stompede", tracing::Level::TRACE))
            .init();
        Log { _writer }
    }
}
