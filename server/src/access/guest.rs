//! The identity of an invited guest, who has a key and perhaps no IP address.
#![cfg_attr(not(any(test, feature = "quic")), allow(dead_code, reason = "nobody is invited"))]

use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};

use super::{AccessControl, Permit};
use crate::ip_network::Network;
use crate::notices::Refusal;

pub(crate) struct InvitedGuest {
    /// Stands for the guest's key in bans and limits.
    pub(crate) key_address: IpAddr,
    /// Stands for the code in the limits that all its holders share, since keys cost nothing. A new
    /// code starts with fresh limits, which holders of the old one cannot use up.
    pub(super) code_address: IpAddr,
    pub(super) is_code_replaced: bool,
    /// The real address of the guest's latest direct path.
    direct_address: Mutex<Option<IpAddr>>,
}

impl InvitedGuest {
    pub(crate) fn new(
        key_hash: [u8; 32],
        code_hash: [u8; 32],
        is_code_replaced: bool,
        direct_address: Option<IpAddr>,
    ) -> Arc<InvitedGuest> {
        Arc::new(InvitedGuest {
            key_address: Network::address_of_hash(key_hash),
            code_address: Network::address_of_hash(code_hash),
            is_code_replaced,
            direct_address: direct_address.into(),
        })
    }

    pub(super) fn direct_address(&self) -> Option<IpAddr> {
        *self.direct_address.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns true if the address differs from the last.
    pub(crate) fn set_direct_address(&self, address: IpAddr) -> bool {
        let mut current = self.direct_address.lock().unwrap_or_else(PoisonError::into_inner);
        current.replace(address) != Some(address)
    }
}

impl AccessControl {
    /// Counts an invited guest's connection against its key, its real address and its code.
    pub(crate) fn admit_guest(
        self: &Arc<AccessControl>,
        guest: Arc<InvitedGuest>,
    ) -> Result<Permit, Refusal> {
        let mut permit = self.count(guest.key_address)?.count_against(guest.key_address)?;
        if let Some(address) = guest.direct_address().filter(|it| !it.is_loopback()) {
            permit = permit.count_against(address)?;
        }
        permit.count_against_code(guest)
    }
}
