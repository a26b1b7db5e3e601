//! Server-wide access control: limits on connections, on addresses and on password attempts, and
//! bans.
//!
//! A client that reconnects for a kept seat needs a second connection before its token can be read.
//! So up to twice each limit is accepted, but a connection past the limit can only reclaim a seat.

mod bans;
mod guest;
mod permit;
#[cfg(test)]
mod tests;

pub(crate) use bans::Ban;
pub use bans::Bans;
#[cfg(feature = "quic")]
pub(crate) use guest::InvitedGuest;
pub(crate) use permit::Permit;

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use crate::ip_network::Network;
use crate::limits::{Limits, RateLimiter};
use crate::notices::{Cause, Refusal, ServerText};

pub(crate) struct AccessControl {
    pub(crate) limits: Limits,
    pub(crate) bans: Bans,
    proxies: Vec<Network>,
    /// The zero of the rate limiters' clock.
    epoch: Instant,
    usage: Mutex<Usage>,
}

#[derive(Default)]
struct Usage {
    connections: u32,
    addresses: HashMap<Network, AddressState>,
    /// Idle addresses are removed when there are more addresses than this.
    sweep_at: usize,
}

#[derive(Default)]
struct AddressState {
    connections: u32,
    new_connections: RateLimiter,
    wrong_passwords: RateLimiter,
}

impl Usage {
    fn address(&mut self, address: IpAddr, now: Duration) -> &mut AddressState {
        if self.addresses.len() > self.sweep_at {
            self.addresses.retain(|_, state| !state.is_idle(now));
            self.sweep_at = 2 * self.addresses.len();
        }
        self.addresses.entry(Network::of_subscriber(address)).or_default()
    }
}

impl AddressState {
    fn is_idle(&self, now: Duration) -> bool {
        self.connections == 0
            && self.new_connections.is_full(now)
            && self.wrong_passwords.is_full(now)
    }
}

impl AccessControl {
    pub(crate) fn new(limits: Limits, bans: Bans, proxies: Vec<Network>) -> Arc<AccessControl> {
        let (epoch, usage) = (Instant::now(), Mutex::default());
        Arc::new(AccessControl { limits, bans, proxies, epoch, usage })
    }

    /// Counts a connection that has just been accepted. One from a proxy is counted against an
    /// address only once its [headers](Permit::forwarded_for) have named the client.
    pub(crate) fn admit(self: &Arc<AccessControl>, peer: IpAddr) -> Result<Permit, Refusal> {
        let address = peer.to_canonical();
        let permit = self.count(address)?;
        if address.is_loopback() || self.is_proxy(address) {
            return Ok(permit);
        }
        permit.count_against(address)
    }

    /// Counts a connection against the limit for the whole server.
    fn count(self: &Arc<AccessControl>, address: IpAddr) -> Result<Permit, Refusal> {
        let max = self.limits.connections.get();
        let full = Cause::Connections.because(ServerText::ServerFull { max: max.into() });
        let over_limit = count_connection(&mut self.usage().connections, max.into(), full)?;
        Ok(Permit::new(self.clone(), address, over_limit))
    }

    pub(crate) fn connections(&self) -> u32 {
        self.usage().connections
    }

    fn is_proxy(&self, address: IpAddr) -> bool {
        self.proxies.iter().any(|proxy| proxy.contains(address))
    }

    fn usage(&self) -> MutexGuard<'_, Usage> {
        self.usage.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Counts one more connection, and fails at twice `max`. Between `max` and that, it succeeds but
/// returns the refusal, to be used if the connection has no seat to reclaim.
fn count_connection(
    connections: &mut u32,
    max: u32,
    refusal: Refusal,
) -> Result<Option<Refusal>, Refusal> {
    if *connections >= 2 * max {
        return Err(refusal);
    }
    *connections += 1;
    Ok((*connections > max).then_some(refusal))
}
