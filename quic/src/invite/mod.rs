//! Invite codes, and the connections that they open.
//!
//! A host binds an endpoint and gives out a code. A guest dials the endpoint that the code names,
//! opens one bidirectional stream, and writes its credentials. The rest of the stream is the caller's.

mod code;
mod code_text;
mod credentials;
mod guest;
mod host;
mod relay;
mod stream;

pub use code::InviteCode;
pub use code_text::CodeError;
pub use credentials::GuestKey;
pub use guest::{DialError, GuestConfig, dial, wait_for_dialled_streams};
pub use host::{Guest, InviteHost};
pub use relay::Relay;
pub use stream::InviteStream;

const ALPN: &[u8] = b"stompede/invite/1";
/// The handshakes that a guest's process has in progress at once. A host allows each source twice
/// as many, since it sees a handshake end later.
const MAX_DIALS: usize = 16;

#[cfg(test)]
mod tests;
