//! Opens sockets to a server without blocking, and paces the retries.

use std::time::Duration;

use super::backend::{ConnectAttempt, Socket};
use super::{Address, ConnectError};
use crate::time;

/// Jitter of up to the same length is added, so that a server's clients do not all reconnect at
/// once.
const MIN_RETRY_INTERVAL: Duration = Duration::from_millis(500);
/// Attempts overlap, so that one that hangs does not delay the next after the network is back.
const MAX_CONCURRENT_ATTEMPTS: usize = 8;

pub(super) struct Connector {
    pub(super) address: Address,
    attempts: Vec<ConnectAttempt>,
    next_attempt_at: Duration,
    rng: fastrand::Rng,
}

impl Connector {
    pub(super) fn new(address: Address, seed: u64) -> Connector {
        let rng = fastrand::Rng::with_seed(seed);
        Connector { address, attempts: Vec::new(), next_attempt_at: time::now(), rng }
    }

    /// Starts an attempt, unless it is too soon for another.
    pub(super) fn start_attempt(&mut self) -> Result<(), ConnectError> {
        if time::now() >= self.next_attempt_at && self.attempts.len() < MAX_CONCURRENT_ATTEMPTS {
            self.next_attempt_at = time::now() + MIN_RETRY_INTERVAL.mul_f64(1.0 + self.rng.f64());
            self.attempts.push(ConnectAttempt::start(&self.address)?);
        }
        Ok(())
    }

    /// Returns the result of a finished attempt, if there is one.
    pub(super) fn poll(&mut self) -> Option<Result<Socket, ConnectError>> {
        self.attempts
            .extract_if(.., |attempt| attempt.is_finished())
            .next()
            .map(ConnectAttempt::result)
    }
}
