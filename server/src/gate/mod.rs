//! Who may be connected: how many in all and from one address, how often they may try a password,
//! and who is banned. It is all that rooms have in common.
//!
//! Whoever comes back for a kept seat needs a second connection before their token can be seen. So
//! as many again are let in as a limit allows, but those past it get no new seat.

mod bans;
mod network;
#[cfg(test)]
mod tests;

pub(crate) use bans::Ban;
pub use bans::Bans;
pub use network::Network;

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use stompede_shared::protocol::RoomCode;
use tokio::time::Instant;

use crate::allowance::{Allowance, Rate};
use crate::refusal::{Cause, Refusal};
use crate::{Limits, Settings};

pub(crate) struct Gate {
    pub(crate) limits: Limits,
    pub(crate) bans: Bans,
    proxies: Vec<Network>,
    epoch: Instant,
    books: Mutex<Books>,
}

#[derive(Default)]
struct Books {
    connections: u32,
    households: HashMap<Network, Household>,
    /// Idle households are forgotten when there are more than this.
    sweep_at: usize,
}

/// Everyone at one address.
#[derive(Default)]
struct Household {
    connections: u32,
    arrivals: Allowance,
    wrong_passwords: Allowance,
}

impl Books {
    fn household(&mut self, address: IpAddr, now: Duration) -> &mut Household {
        if self.households.len() > self.sweep_at {
            self.households.retain(|_, it| {
                it.connections > 0 || !it.arrivals.is_full(now) || !it.wrong_passwords.is_full(now)
            });
            self.sweep_at = 2 * self.households.len();
        }
        self.households.entry(Network::around(address)).or_default()
    }
}

impl Gate {
    pub(crate) fn new(settings: &Settings) -> Arc<Gate> {
        let (bans, proxies) = (settings.bans.clone(), settings.proxies.clone());
        let (epoch, books) = (Instant::now(), Mutex::default());
        Arc::new(Gate { limits: settings.limits, bans, proxies, epoch, books })
    }

    /// Counts a connection that has just been accepted. One from a proxy is counted against an
    /// address only once it has said [whom it is for](Pass::forwarded_for).
    pub(crate) fn admit(self: &Arc<Gate>, peer: IpAddr) -> Result<Pass, Refusal> {
        let (mut books, most) = (self.books(), self.limits.connections.get().into());
        let excess = count(&mut books.connections, most, || {
            let reason = format!("the server is full ({most} connections); try again later");
            Cause::Connections.because(reason)
        })?;
        drop(books);
        let (gate, address) = (self.clone(), peer.to_canonical());
        let pass = Pass { gate, address, is_counted: false, excess, room: RoomCode::default() };
        if address.is_loopback() || self.is_proxy(address) { Ok(pass) } else { pass.counted() }
    }

    pub(crate) fn connections(&self) -> u32 {
        self.books().connections
    }

    fn is_proxy(&self, address: IpAddr) -> bool {
        self.proxies.iter().any(|proxy| proxy.contains(address))
    }

    fn books(&self) -> MutexGuard<'_, Books> {
        self.books.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Counts one more, up to twice the limit, and gives the refusal that it has earned if it is past it.
fn count(
    connections: &mut u32,
    most: u32,
    refusal: impl Fn() -> Refusal,
) -> Result<Option<Refusal>, Refusal> {
    if *connections >= 2 * most {
        return Err(refusal());
    }
    *connections += 1;
    Ok((*connections > most).then(refusal))
}

/// One connection's share of the limits, until it is dropped.
pub(crate) struct Pass {
    gate: Arc<Gate>,
    address: IpAddr,
    /// Against its address.
    is_counted: bool,
    /// The limit that it came in past.
    excess: Option<Refusal>,
    pub(crate) room: RoomCode,
}

impl Pass {
    /// Takes the client's address from `X-Forwarded-For` headers, as far as proxies vouch for it.
    /// Each proxy appends whom it heard from, so whatever stands before that is the client's word.
    pub(crate) fn forwarded_for<'a>(
        mut self,
        headers: impl DoubleEndedIterator<Item = &'a [u8]>,
    ) -> Result<Pass, Refusal> {
        if !self.gate.is_proxy(self.address) {
            return Ok(self);
        }
        let hops = headers.flat_map(|header| header.split(|&byte| byte == b',')).rev();
        let mut hops = hops.map_while(|hop| {
            let hop = str::from_utf8(hop).ok()?.trim();
            hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
        });
        while let Some(hop) = hops.next().filter(|_| self.gate.is_proxy(self.address)) {
            self.address = IpAddr::to_canonical(&hop);
        }
        self.counted()
    }

    fn counted(mut self) -> Result<Pass, Refusal> {
        let (most, now) =
            (self.gate.limits.connections_per_address.get().into(), self.gate.epoch.elapsed());
        let mut books = self.gate.books();
        let household = books.household(self.address, now);
        let is_patient =
            household.arrivals.take(1, Rate::new(most, Duration::from_secs(5), 2 * most), now);
        let excess = match is_patient {
            true => count(&mut household.connections, most, || {
                Cause::Address
                    .because(format!("too many connections from your address (at most {most})"))
            }),
            false => Err(Cause::Address.because("your address connects too often; wait a moment")),
        };
        drop(books);
        self.excess = excess?.or(self.excess.take());
        self.is_counted = true;
        Ok(self)
    }

    pub(crate) fn address(&self) -> IpAddr {
        self.address
    }

    /// Whether it may do more than take a seat back.
    pub(crate) fn check_as_newcomer(&self) -> Result<(), Refusal> {
        let ban = self.gate.bans.against(self.address, &self.room);
        let ban = ban.map(|ban| Cause::Banned.because(ban.explanation()));
        ban.or(self.excess.clone()).map_or(Ok(()), Err)
    }

    /// After too many wrong passwords the right one is refused too, or guessing would go on.
    pub(crate) fn attempt_a_password(&self, is_right: bool) -> Result<(), Refusal> {
        let (most, now) =
            (self.gate.limits.password_attempts.get().into(), self.gate.epoch.elapsed());
        let mut books = self.gate.books();
        let wrong_passwords = &mut books.household(self.address, now).wrong_passwords;
        let mut left = *wrong_passwords;
        if !left.take(1, Rate::new(most, Duration::from_secs(60), most), now) {
            let reason = "too many wrong passwords from your address; wait a minute";
            return Err(Cause::Attempts.because(reason));
        }
        if !is_right {
            *wrong_passwords = left;
        }
        Ok(())
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut books = self.gate.books();
        books.connections -= 1;
        if self.is_counted {
            books.household(self.address, self.gate.epoch.elapsed()).connections -= 1;
        }
    }
}
