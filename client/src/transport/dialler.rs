//! Attempts to open a socket, which nothing waits for.

use std::time::Duration;

use super::Address;
use super::backend::{Attempt, Socket};
use crate::{Status, time};

/// Up to as much again is added by chance, so that a server's clients do not all return at once.
const SHORTEST_INTERVAL: Duration = Duration::from_millis(500);
/// One that hangs must not hold up the next, which may meet a link that is back.
const MAX_AT_ONCE: usize = 8;

pub(super) struct Dialler {
    address: Address,
    attempts: Vec<Attempt>,
    next_at: Duration,
    chance: fastrand::Rng,
}

impl Dialler {
    pub(super) fn new(address: Address, seed: u64) -> Dialler {
        let chance = fastrand::Rng::with_seed(seed);
        Dialler { address, attempts: Vec::new(), next_at: time::now(), chance }
    }

    /// Begins an attempt, unless it is too soon for another.
    pub(super) fn dial(&mut self) -> Result<(), Status> {
        if time::now() >= self.next_at && self.attempts.len() < MAX_AT_ONCE {
            self.next_at = time::now() + SHORTEST_INTERVAL.mul_f64(1.0 + self.chance.f64());
            self.attempts.push(Attempt::begin(&self.address)?);
        }
        Ok(())
    }

    /// How an attempt has ended, if one has.
    pub(super) fn poll(&mut self) -> Option<Result<Socket, Status>> {
        self.attempts.extract_if(.., |attempt| attempt.has_ended()).next().map(Attempt::outcome)
    }
}
