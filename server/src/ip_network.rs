//! An IP address or a CIDR range, as used by bans, proxies and per-address limits.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr};
use std::str::FromStr;

use ipnet::IpNet;
use serde::{Deserialize, Serialize};
use stompede_shared::printable;

/// An IPv6 subscriber is given at least this prefix, and can use any address in it.
const SUBSCRIBER_PREFIX: u8 = 64;

/// An IP address such as `192.0.2.7`, or a range such as `10.0.0.0/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Network(IpNet);

impl Network {
    /// The addresses that stand for invited guests' keys. This is the ORCHIDv2 prefix of RFC 7343,
    /// which is for hashes and is never routed.
    pub(crate) const INVITED: Network =
        Network(IpNet::new_assert(IpAddr::V6(Ipv6Addr::new(0x2001, 0x20, 0, 0, 0, 0, 0, 0)), 28));

    /// Returns the address in [`Network::INVITED`] that has the first 100 bits of a hash.
    pub(crate) fn address_of_hash(hash: [u8; 32]) -> IpAddr {
        let bits = u128::from_be_bytes(*hash.first_chunk().expect("16 is less than 32"));
        Ipv6Addr::from_bits(0x2001_0020 << 96 | bits >> 28).into()
    }

    /// Returns all the addresses that the user of this one is likely to control.
    pub(crate) fn of_subscriber(address: IpAddr) -> Network {
        Network(match address.to_canonical() {
            v6 @ IpAddr::V6(_) if !v6.is_loopback() && !Network::INVITED.contains(v6) => {
                IpNet::new_assert(v6, SUBSCRIBER_PREFIX).trunc()
            }
            single => single.into(),
        })
    }

    pub(crate) fn contains(self, address: IpAddr) -> bool {
        self.0.contains(&address.to_canonical())
    }
}

impl FromStr for Network {
    type Err = String;

    fn from_str(text: &str) -> Result<Network, String> {
        let single = |_| text.parse().map(|address: IpAddr| address.to_canonical().into());
        text.parse().or_else(single).map(|range: IpNet| Network(range.trunc())).map_err(|_| {
            let text = printable(text, 64);
            format!("{text:?} is not an IP address, or a range such as 10.0.0.0/8")
        })
    }
}

impl TryFrom<String> for Network {
    type Error = String;

    fn try_from(text: String) -> Result<Network, String> {
        text.parse()
    }
}

impl From<Network> for String {
    fn from(network: Network) -> String {
        network.to_string()
    }
}

impl fmt::Display for Network {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_single = self.0.prefix_len() == self.0.max_prefix_len();
        if is_single { self.0.addr().fmt(f) } else { self.0.fmt(f) }
    }
}
