//! Interprets a server's HTTP responses: its list of rooms, and its error statuses.

use stompede_shared::printable;
use stompede_shared::protocol::{Listing, RoomCode};

use super::{Address, ConnectError, MAX_REASON_LEN, bare_notice};
use crate::notices::{self, WithNotice};
use crate::session::Status;

/// Enough for ten thousand rooms.
pub(crate) const MAX_ROOM_LIST_BYTES: usize = 2 << 20;
const MAX_NAME_LEN: usize = 64;
const NOT_FOUND: u16 = 404;

/// A response's body, or `None` if the server has nothing at that path.
pub(crate) type Body = Result<Option<Vec<u8>>, ConnectError>;

pub(super) fn body(address: &Address, status: u16, notice: Option<&[u8]>, body: Vec<u8>) -> Body {
    match status {
        200 => Ok(Some(body)),
        NOT_FOUND => Ok(None),
        _ => Err(status_error(address, status, notice, &body)),
    }
}

pub(crate) fn room_list(address: &Address, body: Body) -> Result<Vec<Listing>, ConnectError> {
    let body = body?.ok_or_else(|| status_error(address, NOT_FOUND, None, &[]))?;
    let mut rooms: Vec<Listing> = serde_json::from_slice(&body)
        .map_err(|_| notices::no_room_list(address.authority()).map(Status::Unreachable))?;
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
