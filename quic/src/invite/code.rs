//! What an invite code holds, and its layout in bytes. `docs/invites.md` describes the format.

use std::fmt;
use std::net::{IpAddr, SocketAddr};

use iroh::{EndpointAddr, EndpointId, RelayUrl};

use super::code_text::{self, CodeError};

const VERSION: u8 = 1;
/// Addresses are left out of a code that would be longer, so that it fits the Join screen's field.
const MAX_TEXT_LEN: usize = 230;
/// A public relay's URL is stored without these.
const PUBLIC_RELAY: (&str, &str) = ("https://", ".relay.n0.iroh.link./");

/// The tags of the fields that follow the key and the secret.
const IPV4: u8 = 1;
const IPV6: u8 = 2;
const RELAY_URL: u8 = 3;
const RELAY_NAME: u8 = 4;
const ROOM: u8 = 5;

/// 80 bits are enough, since each guess costs a handshake with the host.
pub(super) type Secret = [u8; 10];

/// Where a host is, and the secret that admits a guest. It has no `Display`, and its `Debug` shows
/// nothing, so that it cannot be logged by accident.
#[derive(Clone, PartialEq, Eq)]
pub struct InviteCode {
    pub(super) host: EndpointId,
    pub(super) secret: Secret,
    pub(super) relay: Option<RelayUrl>,
    pub(super) addresses: Vec<SocketAddr>,
    /// The room, in at most 255 bytes. `None` is the host's default.
    pub room: Option<String>,
}

impl InviteCode {
    /// Keeps as many of the host's addresses as fit, and prefers those that work from furthest away.
    pub(super) fn new(host: &EndpointAddr, relay: Option<RelayUrl>, secret: Secret) -> InviteCode {
        let mut addresses = Vec::from_iter(host.ip_addrs().copied());
        addresses.sort_by_key(|address| match address.ip() {
            IpAddr::V4(ip) => (false, ip.is_private()),
            IpAddr::V6(ip) => (true, ip.is_unique_local()),
        });
        // A machine's temporary IPv6 addresses share a prefix, and one of them is enough.
        addresses.dedup_by(|one, other| match (one.ip(), other.ip()) {
            (IpAddr::V6(one), IpAddr::V6(other)) => one.octets()[..8] == other.octets()[..8],
            _ => false,
        });
        addresses.truncate(16);
        let mut code = InviteCode { host: host.id, secret, relay, addresses, room: None };
        while code.reveal().len() > MAX_TEXT_LEN && code.addresses.pop().is_some() {}
        code
    }

    /// Reads the code in a text that a player has pasted. `None` if nothing in it looks like one.
    pub fn find_in(text: &str) -> Option<Result<InviteCode, CodeError>> {
        Some(code_text::decode(text)?.and_then(|content| match content.split_first() {
            Some((&VERSION, fields)) => InviteCode::read(fields).ok_or(CodeError::Mistyped),
            Some((&version, _)) if version > VERSION => Err(CodeError::TooNew),
            _ => Err(CodeError::Mistyped),
        }))
    }

    /// Returns the whole text, with which anyone can join.
    pub fn reveal(&self) -> String {
        let mut bytes = [&[VERSION][..], self.host.as_bytes(), &self.secret].concat();
        for address in &self.addresses {
            match address.ip() {
                IpAddr::V4(ip) => bytes.extend([IPV4].into_iter().chain(ip.octets())),
                IpAddr::V6(ip) => bytes.extend([IPV6].into_iter().chain(ip.octets())),
            }
            bytes.extend(address.port().to_be_bytes());
        }
        let relay = self.relay.as_ref().map(|url| {
            let name = url.as_str().strip_prefix(PUBLIC_RELAY.0);
            let name = name.and_then(|rest| rest.strip_suffix(PUBLIC_RELAY.1));
            name.map_or((RELAY_URL, url.as_str()), |name| (RELAY_NAME, name))
        });
        for (tag, text) in relay.into_iter().chain(self.room.as_deref().map(|room| (ROOM, room))) {
            bytes.extend([tag, text.len() as u8].into_iter().chain(text.bytes()));
        }
        code_text::encode(&bytes)
    }

    fn read(mut bytes: &[u8]) -> Option<InviteCode> {
        let bytes = &mut bytes;
        let (host, secret) = (EndpointId::from_bytes(&take(bytes)?).ok()?, take(bytes)?);
        let mut code = InviteCode { host, secret, relay: None, addresses: Vec::new(), room: None };
        while let Some([tag]) = take(bytes) {
            match tag {
                IPV4 => code.addresses.push(take_address::<4>(bytes)?),
                IPV6 => code.addresses.push(take_address::<16>(bytes)?),
                RELAY_URL => code.relay = Some(super::relay::parse_url(take_text(bytes)?).ok()?),
                RELAY_NAME => {
                    let url = [PUBLIC_RELAY.0, take_text(bytes)?, PUBLIC_RELAY.1].concat();
                    code.relay = Some(super::relay::parse_url(&url).ok()?);
                }
                ROOM => code.room = Some(take_text(bytes)?.into()),
                _ => return None,
            }
        }
        Some(code)
    }
}

impl fmt::Debug for InviteCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("InviteCode").finish_non_exhaustive()
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}

fn take_address<const N: usize>(bytes: &mut &[u8]) -> Option<SocketAddr>
where
    IpAddr: From<[u8; N]>,
{
    Some(SocketAddr::new(take::<N>(bytes)?.into(), u16::from_be_bytes(take(bytes)?)))
}

fn take_text<'a>(bytes: &mut &'a [u8]) -> Option<&'a str> {
    let [length] = take(bytes)?;
    str::from_utf8(bytes.split_off(..usize::from(length))?).ok()
}
