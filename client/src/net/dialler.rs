//! Attempts to open a socket, each on a thread of its own.

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::Address;
use super::socket::Socket;
use crate::Status;

/// Up to as much again is added by chance, so that a server's clients do not all return at once.
const SHORTEST_INTERVAL: Duration = Duration::from_millis(500);
/// One that hangs must not hold up the next, which may meet a link that is back.
const MOST_AT_ONCE: usize = 8;

pub(super) struct Dialler {
    address: Address,
    attempts: Vec<JoinHandle<Result<Socket, Status>>>,
    next_at: Instant,
    chance: fastrand::Rng,
}

impl Dialler {
    pub(super) fn new(address: Address, seed: u64) -> Dialler {
        let chance = fastrand::Rng::with_seed(seed);
        Dialler { address, attempts: Vec::new(), next_at: Instant::now(), chance }
    }

    /// Begins an attempt, unless it is too soon for another.
    pub(super) fn dial(&mut self) -> Result<(), Status> {
        if Instant::now() >= self.next_at && self.attempts.len() < MOST_AT_ONCE {
            self.next_at = Instant::now() + SHORTEST_INTERVAL.mul_f64(1.0 + self.chance.f64());
            let address = self.address.clone();
            let attempt = thread::Builder::new().spawn(move || Socket::connect(&address));
            self.attempts.push(attempt.map_err(|error| Status::Unreachable(error.to_string()))?);
        }
        Ok(())
    }

    /// How an attempt has ended, if one has.
    pub(super) fn poll(&mut self) -> Option<Result<Socket, Status>> {
        let ended = self.attempts.extract_if(.., |attempt| attempt.is_finished()).next()?;
        Some(
            ended.join().unwrap_or_else(|_| Err(Status::Unreachable("the attempt crashed".into()))),
        )
    }
}
