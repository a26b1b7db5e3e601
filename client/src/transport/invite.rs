//! Reads invite codes. `no_invite.rs` has the same items for a build that cannot use them.

use stompede_quic::CodeError;
pub(super) use stompede_quic::InviteCode;

use crate::notices::{self, Text};

/// Returns the code in a text and the room that it names, or `None` if nothing looks like a code.
pub(super) fn find_in(text: &str) -> Option<Result<(InviteCode, Option<String>), Text>> {
    Some(match InviteCode::find_in(text)? {
        Ok(mut code) => {
            let room = code.room.take();
            Ok((code, room))
        }
        Err(CodeError::Cut) => Err(notices::invite_cut()),
        Err(CodeError::Mistyped) => Err(notices::invite_mistyped()),
        Err(CodeError::TooNew) => Err(notices::invite_too_new()),
    })
}

#[cfg(feature = "window")]
pub(super) fn reveal(code: &InviteCode, room: Option<String>) -> String {
    let mut code = code.clone();
    code.room = room;
    code.reveal()
}
