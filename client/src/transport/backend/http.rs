//! Plain HTTP with a server: fetching its list of rooms, and interpreting its error statuses.

use std::io::{Read, Write};

use stompede_shared::printable;
use stompede_shared::protocol::{Listing, RoomCode};

use super::stream::Stream;
use crate::notices::{self, Text, WithNotice};
use crate::session::Status;
use crate::transport::{Address, ConnectError, MAX_REASON_LEN, bare_notice};

/// Enough for ten thousand rooms.
const MAX_RESPONSE_BYTES: u64 = 2 << 20;
const MAX_NAME_LEN: usize = 64;
pub(super) const NOTICE_HEADER: &str = "stompede-notice";

pub(in crate::transport) fn fetch_rooms(address: &Address) -> Result<Vec<Listing>, ConnectError> {
    let unreachable = |reason: Text| reason.map(Status::Unreachable);
    let (authority, mut bytes) = (address.authority(), Vec::new());
    let mut stream = Stream::open(address).map_err(unreachable)?;
    // With HTTP/1.0 the body is not chunked, and ends when the connection closes.
    let request = format!("GET /rooms HTTP/1.0\r\nHost: {authority}\r\n\r\n");
    let sent = stream.write_all(request.as_bytes()).and_then(|()| stream.flush());
    sent.and_then(|()| stream.take(MAX_RESPONSE_BYTES).read_to_end(&mut bytes)).map_err(
        |error| match address.is_invite() {
            true => unreachable(notices::connection_lost()),
            false => unreachable(notices::handshake_failed(&authority, error)),
        },
    )?;
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut response = httparse::Response::new(&mut headers);
    let body = match (response.parse(&bytes), response.code) {
        (Ok(httparse::Status::Complete(head)), Some(200)) => &bytes[head..],
        (Ok(httparse::Status::Complete(head)), Some(code)) => {
            let notice =
                response.headers.iter().find(|it| it.name.eq_ignore_ascii_case(NOTICE_HEADER));
            return Err(status_error(address, code, notice.map(|it| it.value), &bytes[head..]));
        }
        _ => return Err(unreachable(notices::not_http(authority))),
    };
    let mut rooms: Vec<Listing> =
        serde_json::from_slice(body).map_err(|_| unreachable(notices::no_room_list(authority)))?;
    rooms.retain_mut(|room| {
        room.mode = printable(&room.mode, MAX_NAME_LEN);
        room.level = printable(&room.level, MAX_NAME_LEN);
        room.code.parse::<RoomCode>().is_ok()
    });
    Ok(rooms)
}

/// Returns the error for an unexpected HTTP status. A body in HTML is a proxy's, and is not shown.
pub(super) fn status_error(
    address: &Address,
    status: u16,
    notice: Option<&[u8]>,
    body: &[u8],
) -> ConnectError {
    let reason = printable(String::from_utf8_lossy(body).trim(), MAX_REASON_LEN);
    match status {
        429 | 503 if !reason.is_empty() && !reason.starts_with('<') => WithNotice {
            value: Status::Refused(reason),
            notice: notice.and_then(bare_notice::parse),
        },
        502..=504 => notices::bad_gateway(address.authority()).map(Status::Unreachable),
        _ => notices::bad_http_status(address.authority(), status).map(Status::Unreachable),
    }
}
