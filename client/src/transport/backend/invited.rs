//! Opens the QUIC stream to the host of an invite code.

use stompede_quic::{DialError, InviteCode, InviteStream};

use super::stream::CONNECT_TIMEOUT;
use crate::notices::{self, Text};

/// Blocks until the stream is open or has failed.
pub(super) fn dial(code: &InviteCode) -> Result<InviteStream, Text> {
    let mut stream = stompede_quic::dial(code).map_err(|error| match error {
        DialError::System(error) => notices::system_error(error),
        DialError::NoAnswer => notices::invite_host_gone(),
        DialError::NoDirectAnswer => notices::invite_host_not_direct(),
    })?;
    stream.set_blocking_time(CONNECT_TIMEOUT);
    Ok(stream)
}
