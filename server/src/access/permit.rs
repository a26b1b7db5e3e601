//! A permit counts one connection against the server's limits, until it is dropped.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use stompede_shared::protocol::RoomCode;

use super::{AccessControl, count_connection};
use crate::limits::Rate;
use crate::notices::{Cause, Refusal, ServerText};
use crate::room::AccessCheck;

pub(crate) struct Permit {
    control: Arc<AccessControl>,
    address: IpAddr,
    is_counted_against_address: bool,
    /// The refusal for a limit that the connection exceeds.
    over_limit: Option<Refusal>,
    pub(crate) room: RoomCode,
}

impl Permit {
    pub(super) fn new(
        control: Arc<AccessControl>,
        address: IpAddr,
        over_limit: Option<Refusal>,
    ) -> Permit {
        let room = RoomCode::default();
        Permit { control, address, is_counted_against_address: false, over_limit, room }
    }

    /// Takes the client's address from `X-Forwarded-For` headers. Each proxy appends the address of
    /// its peer, so the list is read from the end, up to the first address that is not a trusted
    /// proxy. The client may have forged anything before that.
    pub(crate) fn forwarded_for<'a>(
        mut self,
        headers: impl DoubleEndedIterator<Item = &'a [u8]>,
    ) -> Result<Permit, Refusal> {
        if !self.control.is_proxy(self.address) {
            return Ok(self);
        }
        let hops = headers.flat_map(|header| header.split(|&byte| byte == b',')).rev();
        let mut hops = hops.map_while(|hop| {
            let hop = str::from_utf8(hop).ok()?.trim();
            hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
        });
        while self.control.is_proxy(self.address)
            && let Some(hop) = hops.next()
        {
            self.address = IpAddr::to_canonical(&hop);
        }
        self.count_against_address()
    }

    pub(super) fn count_against_address(mut self) -> Result<Permit, Refusal> {
        let max = u32::from(self.control.limits.connections_per_address.get());
        let rate = Rate::new(max, Duration::from_secs(5), 2 * max);
        let now = self.control.epoch.elapsed();
        let mut usage = self.control.usage();
        let state = usage.address(self.address, now);
        let over_limit = if state.new_connections.try_take(1, rate, now) {
            let full = Cause::Address.because(ServerText::AddressFull { max: max as usize });
            count_connection(&mut state.connections, max, full)
        } else {
            Err(Cause::Address.because(ServerText::ConnectsTooOften))
        };
        drop(usage);
        self.over_limit = over_limit?.or(self.over_limit.take());
        self.is_counted_against_address = true;
        Ok(self)
    }
}

impl AccessCheck for Permit {
    fn address(&self) -> IpAddr {
        self.address
    }

    fn check_new_member(&self) -> Result<(), Refusal> {
        if let Some(ban) = self.control.bans.find(self.address, &self.room) {
            return Err(Cause::Banned.because(ban.explanation()));
        }
        self.over_limit.clone().map_or(Ok(()), Err)
    }

    fn check_password_attempt(&self, is_correct: bool) -> Result<(), Refusal> {
        let max = self.control.limits.password_attempts.get().into();
        let now = self.control.epoch.elapsed();
        let mut usage = self.control.usage();
        let wrong_passwords = &mut usage.address(self.address, now).wrong_passwords;
        // A correct password needs a token too, or guessing could go on, but it does not spend one.
        let mut spent = *wrong_passwords;
        if !spent.try_take(1, Rate::new(max, Duration::from_secs(60), max), now) {
            return Err(Cause::Attempts.because(ServerText::TooManyPasswords));
        }
        if !is_correct {
            *wrong_passwords = spent;
        }
        Ok(())
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut usage = self.control.usage();
        usage.connections -= 1;
        if self.is_counted_against_address {
            usage.address(self.address, self.control.epoch.elapsed()).connections -= 1;
        }
    }
}
