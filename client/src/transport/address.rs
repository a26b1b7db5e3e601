//! The address of a room, in the forms that people type and paste.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;
use std::sync::Arc;

use http::Uri;
use stompede_shared::printable;
use stompede_shared::protocol::{DEFAULT_PORT, Listing, RoomCode};

use super::backend;
use super::invite::{self, InviteCode};
use crate::notices::{self, WithNotice};
use crate::session::Status;

const SECURE_PORT: u16 = 443;
/// The longest label of a host name.
const MAX_LABEL_LEN: usize = 63;
/// How many characters of an invalid room code an error repeats.
const MAX_QUOTED_LEN: usize = 64;
/// The host in the HTTP requests that go to an invite's host. No machine has this name.
const INVITE_HOST: &str = "invite.invalid";

/// A server and a room on it. It prints as a WebSocket URL, or as `stompede:...` if it is an invite
/// code, since that is a secret.
///
/// It parses from `host`, `host:port`, `[::1]:port`, or a `ws`, `wss`, `http` or `https` URL, each
/// with an optional `/rooms/CODE`, and from an invite code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    secure: bool,
    /// An IPv6 address is kept without its brackets.
    host: String,
    port: u16,
    room: RoomCode,
    invite: Option<Arc<InviteCode>>,
}

impl Address {
    /// Another room on the same server.
    #[must_use]
    pub fn in_room(self, room: RoomCode) -> Address {
        Address { room, ..self }
    }

    /// Like `parse`, for a caller that translates the error.
    #[doc(hidden)]
    pub fn parse_with_notice(text: &str) -> Result<Address, WithNotice<String>> {
        // An invite code without its prefix reads as a URL, with a name that no machine can have.
        let url = Address::parse_url(text);
        let could_be_code =
            |url: &Address| url.host.len() > MAX_LABEL_LEN && !url.host.contains('.');
        if url.as_ref().is_ok_and(|url| !could_be_code(url)) {
            return url;
        }
        let Some(found) = invite::find_in(text) else { return url };
        let (code, room) = found?;
        let room = room.map(|room| room.parse()).transpose();
        Ok(Address {
            secure: false,
            host: INVITE_HOST.into(),
            port: DEFAULT_PORT,
            room: room.map_err(|_| notices::invite_mistyped())?.unwrap_or_default(),
            invite: Some(code.into()),
        })
    }

    fn parse_url(text: &str) -> Result<Address, WithNotice<String>> {
        let url = match text.trim() {
            url if url.contains("://") => url.into(),
            bare if bare.parse::<Ipv6Addr>().is_ok() => format!("ws://[{bare}]"),
            bare => format!("ws://{bare}"),
        };
        let uri: Uri = url.parse().map_err(|_| notices::address_malformed())?;
        let secure = match uri.scheme_str().unwrap_or_default().to_ascii_lowercase().as_str() {
            "ws" | "http" => false,
            "wss" | "https" => true,
            _ => return Err(notices::address_bad_scheme()),
        };
        let host =
            uri.host().filter(|host| !host.is_empty()).ok_or_else(notices::address_no_host)?;
        // Brackets belong only around an IPv6 address, which has no others.
        let name = host.strip_prefix('[').and_then(|it| it.strip_suffix(']')).unwrap_or(host);
        if name.is_empty() || name.contains(['[', ']']) {
            return Err(notices::address_malformed());
        }
        let port = match uri.authority().map_or("", |all| all.as_str()).strip_prefix(host) {
            Some("") if secure => SECURE_PORT,
            Some("") => DEFAULT_PORT,
            Some(_) => {
                uri.port_u16().filter(|&port| port > 0).ok_or_else(notices::address_bad_port)?
            }
            None => return Err(notices::address_has_user()),
        };
        let room = match uri.path().trim_end_matches('/') {
            "" => RoomCode::default(),
            path => {
                let code = path.strip_prefix("/rooms/").ok_or_else(notices::address_bad_path)?;
                let quoted = || format!("{:?}", printable(code, MAX_QUOTED_LEN));
                code.parse().map_err(|_| notices::address_bad_room(quoted()))?
            }
        };
        Ok(Address {
            secure,
            host: unspecified_to_localhost(name.into()),
            port,
            room,
            invite: None,
        })
    }

    /// Fetches the server's list of rooms, and blocks until it has arrived. The codes are valid, and
    /// the other texts are safe to print. In a browser it always fails, since a page may not block.
    pub fn rooms(&self) -> Result<Vec<Listing>, Status> {
        self.rooms_with_notice().map_err(|error| error.value)
    }

    /// Like [`Address::rooms`], for a caller that translates the error.
    #[doc(hidden)]
    pub fn rooms_with_notice(&self) -> Result<Vec<Listing>, WithNotice<Status>> {
        backend::fetch_rooms(self)
    }

    pub(crate) fn is_secure(&self) -> bool {
        self.secure
    }

    #[cfg(all(feature = "quic", not(target_family = "wasm")))]
    pub(super) fn invite(&self) -> Option<&InviteCode> {
        self.invite.as_deref()
    }

    /// Whether it is an invite code, which must not be saved.
    pub(crate) fn is_invite(&self) -> bool {
        self.invite.is_some()
    }

    pub(crate) fn host_and_port(&self) -> (&str, u16) {
        (&self.host, self.port)
    }

    /// The text that a player would type or paste. An invite code is whole in it.
    #[cfg(feature = "window")]
    pub(crate) fn as_typed(&self) -> String {
        let room = (self.room != RoomCode::default()).then(|| self.room.to_string());
        self.invite.as_ref().map_or_else(|| self.short(), |code| invite::reveal(code, room))
    }

    /// The short form to show.
    #[cfg(feature = "window")]
    pub(crate) fn short(&self) -> String {
        self.to_string().trim_start_matches("ws://").trim_end_matches("/rooms/main").into()
    }

    /// The URL of the room's WebSocket.
    pub(super) fn url(&self) -> String {
        let scheme = if self.secure { "wss" } else { "ws" };
        format!("{scheme}://{}/rooms/{}", self.authority(), self.room)
    }

    /// The server's URL, without a path.
    #[cfg(feature = "window")]
    pub(crate) fn origin(&self) -> String {
        match self.secure {
            true => format!("https://{}", self.authority().trim_end_matches(":443")),
            false => format!("http://{}", self.authority()),
        }
    }

    pub(crate) fn authority(&self) -> String {
        let Address { host, port, .. } = self;
        if host.contains(':') { format!("[{host}]:{port}") } else { format!("{host}:{port}") }
    }
}

/// The main room of a server that listens on this address. An unspecified IP becomes `localhost`.
impl From<SocketAddr> for Address {
    fn from(listener: SocketAddr) -> Address {
        let host = unspecified_to_localhost(listener.ip().to_string());
        let room = RoomCode::default();
        Address { secure: false, host, port: listener.port(), room, invite: None }
    }
}

fn unspecified_to_localhost(host: String) -> String {
    if host.parse().is_ok_and(|ip: IpAddr| ip.is_unspecified()) { "localhost".into() } else { host }
}

impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Address, String> {
        Address::parse_with_notice(text).map_err(|error| error.value)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.is_invite() {
            true => write!(f, "stompede:.../rooms/{}", self.room),
            false => f.write_str(&self.url()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_address_reads_as_its_url() {
        for (typed, url) in [
            ("example.org", "ws://example.org:7660/rooms/main"),
            (" example.org:80/ ", "ws://example.org:80/rooms/main"),
            ("10.0.0.2/rooms/Den-2", "ws://10.0.0.2:7660/rooms/den-2"),
            ("[::1]:9", "ws://[::1]:9/rooms/main"),
            ("stompede:9/rooms/a", "ws://stompede:9/rooms/a"),
            ("::1", "ws://[::1]:7660/rooms/main"),
            ("ws://[::]:7660", "ws://localhost:7660/rooms/main"),
            ("HTTP://example.org:9/rooms/a/?from=chat", "ws://example.org:9/rooms/a"),
            ("https://example.org/rooms/a", "wss://example.org:443/rooms/a"),
            ("wss://example.org:8443", "wss://example.org:8443/rooms/main"),
        ] {
            assert_eq!(typed.parse::<Address>().map(|address| address.to_string()), Ok(url.into()));
        }
    }

    #[cfg(all(feature = "quic", feature = "window"))]
    #[test]
    fn an_invite_code_keeps_its_room_and_is_whole_only_as_typed() {
        let codes = include_str!("../../../tests/fixtures/invite-codes-version-1.txt");
        let code = codes.lines().last().unwrap();
        let address: Address = code.parse().unwrap();
        assert_eq!([address.short(), address.as_typed()], ["stompede:.../rooms/den", code]);
        assert_eq!(code["stompede:".len()..].parse(), Ok(address.clone()));
        let moved = address.in_room("attic".parse().unwrap());
        assert_eq!(moved.as_typed().parse(), Ok(moved));
    }

    #[test]
    fn the_notice_for_a_wrong_room_code_has_the_words_of_the_room_codes_own_error() {
        let error = Address::parse_with_notice("example.org/rooms/a_b").unwrap_err();
        assert_eq!(error.value, "a_b".parse::<RoomCode>().unwrap_err());
        assert_eq!(error.notice.unwrap().code, "client-address-bad-room");
    }

    #[test]
    fn the_error_for_a_wrong_address_names_the_wrong_part() {
        for (typed, expected) in [
            ("", "not an address"),
            ("two words", "not an address"),
            ("host[::1]:7660", "not an address"),
            ("[]", "not an address"),
            ("ftp://example.org", "scheme"),
            ("example.org:70000", "port"),
            ("example.org:", "port"),
            (":7660", "host is missing"),
            ("ann@example.org", "user name"),
            ("example.org/den", "path"),
            ("stompede:7660/den", "path"),
            ("example.org/rooms/a_b", "not a room code"),
        ] {
            let error = typed.parse::<Address>().unwrap_err();
            assert!(error.contains(expected), "{typed:?}: {error}");
        }
    }
}
