//! A permit counts one connection against the server's limits, until it is dropped.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use stompede_shared::protocol::RoomCode;

use super::guest::InvitedGuest;
use super::{AccessControl, count_connection};
use crate::limits::Rate;
use crate::notices::{Cause, Refusal, ServerText};
use crate::room::AccessCheck;

/// New connections by all holders of one invite code. The burst is twice the largest room.
const CODE_CONNECTION_RATE: Rate = Rate::per_second(50, 512);
/// All holders of a code get this many times the wrong passwords of one address, so that one key
/// cannot lock the others out.
const CODE_PASSWORD_FACTOR: u32 = 2;

pub(crate) struct Permit {
    control: Arc<AccessControl>,
    address: IpAddr,
    /// The addresses whose connections it is counted among.
    counted: Vec<IpAddr>,
    guest: Option<Arc<InvitedGuest>>,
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
        Permit { control, address, counted: Vec::new(), guest: None, over_limit, room }
    }

    /// Takes the client's address from `X-Forwarded-For` headers. Each proxy appends the address of
    /// its peer, so the list is read from the end, up to the first address that is not a trusted
    /// proxy. The client may have forged anything before that.
    pub(crate) fn forwarded_for<'a>(
        mut self,
        headers: impl DoubleEndedIterator<Item = &'a [u8]>,
    ) -> Result<Permit, Refusal> {
        if self.guest.is_some() || !self.control.is_proxy(self.address) {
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
        let address = self.address;
        self.count_against(address)
    }

    pub(super) fn count_against(mut self, address: IpAddr) -> Result<Permit, Refusal> {
        let max = u32::from(self.control.limits.connections_per_address.get());
        let rate = Rate::new(max, Duration::from_secs(5), 2 * max);
        let now = self.control.epoch.elapsed();
        let mut usage = self.control.usage();
        let state = usage.address(address, now);
        let over_limit = if state.new_connections.try_take(1, rate, now) {
            let full = Cause::Address.because(ServerText::AddressFull { max: max as usize });
            count_connection(&mut state.connections, max, full)
        } else {
            Err(Cause::Address.because(ServerText::ConnectsTooOften))
        };
        drop(usage);
        self.over_limit = over_limit?.or(self.over_limit.take());
        self.counted.push(address);
        Ok(self)
    }

    pub(super) fn count_against_code(
        mut self,
        guest: Arc<InvitedGuest>,
    ) -> Result<Permit, Refusal> {
        let now = self.control.epoch.elapsed();
        let mut usage = self.control.usage();
        let limiter = &mut usage.address(guest.code_address, now).new_connections;
        let is_allowed = limiter.try_take(1, CODE_CONNECTION_RATE, now);
        drop(usage);
        self.guest = Some(guest);
        is_allowed.then_some(self).ok_or(Cause::Address.because(ServerText::InviteTooBusy))
    }

    /// Fails for a guest whose code has been replaced, who may only reclaim a seat.
    pub(crate) fn check_code(&self) -> Result<(), Refusal> {
        match &self.guest {
            Some(guest) if guest.is_code_replaced => {
                Err(Cause::Invite.because(ServerText::InviteReplaced))
            }
            _ => Ok(()),
        }
    }
}

impl AccessCheck for Permit {
    fn address(&self) -> IpAddr {
        self.address
    }

    fn direct_address(&self) -> Option<IpAddr> {
        self.guest.as_ref()?.direct_address()
    }

    fn check_new_member(&self) -> Result<(), Refusal> {
        if let Some(ban) = self.addresses().find_map(|it| self.control.bans.find(it, &self.room)) {
            return Err(Cause::Banned.because(ban.explanation()));
        }
        self.check_code()?;
        self.over_limit.clone().map_or(Ok(()), Err)
    }

    fn check_password_attempt(&self, is_correct: bool) -> Result<(), Refusal> {
        let max = self.control.limits.password_attempts.get().into();
        let by_code = self.guest.as_ref().map(|it| (it.code_address, CODE_PASSWORD_FACTOR * max));
        let now = self.control.epoch.elapsed();
        let mut usage = self.control.usage();
        let mut spent = Vec::new();
        // A correct password needs a token too, or guessing could go on, but it does not spend one.
        for (address, max) in self.addresses().map(|it| (it, max)).chain(by_code) {
            let mut limiter = usage.address(address, now).wrong_passwords;
            if !limiter.try_take(1, Rate::new(max, Duration::from_secs(60), max), now) {
                return Err(Cause::Attempts.because(ServerText::TooManyPasswords));
            }
            spent.push((address, limiter));
        }
        if !is_correct {
            for (address, limiter) in spent {
                usage.address(address, now).wrong_passwords = limiter;
            }
        }
        Ok(())
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut usage = self.control.usage();
        usage.connections -= 1;
        for &address in &self.counted {
            usage.address(address, self.control.epoch.elapsed()).connections -= 1;
        }
    }
}
