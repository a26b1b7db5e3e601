//! The interface through which the window opens the game that it hosts to the internet.

use std::net::SocketAddr;

use crate::notices::Text;

/// Invites players to whichever game this process hosts at the time. Each new game starts with no
/// invite, unless the command line asked for one.
///
/// No method blocks. A choice shows in the next [`Inviter::state`], and its result in a later one.
#[doc(hidden)]
pub trait Inviter {
    /// The Invite screen calls this on every frame.
    fn state(&self) -> InviteState;

    /// Makes an invite code and asks the router for a port. It starts only what is not running
    /// yet, so it also retries after a failure.
    fn invite(&self);

    /// Replaces the code. The old one admits no newcomers, and guests who have joined stay.
    fn issue_new_code(&self);

    /// Withdraws the code, leaves the relay and removes the router's mapping. Guests who came by
    /// the code are disconnected.
    fn stop(&self);
}

/// What an [`Inviter`] can do, and what it has done so far.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct InviteState {
    /// Whether this build serves the browser client.
    pub has_browser_client: bool,
    /// Whether this build has the `quic` feature, which codes and port mapping need.
    pub has_quic: bool,
    /// The relays that an invite contacts.
    pub relays: Relays,
    /// The invite code.
    pub code: CodeState,
    /// The router's answer.
    pub router: RouterState,
}

impl InviteState {
    /// Whether the game is open to the internet, or about to be.
    pub(crate) fn is_inviting(&self) -> bool {
        matches!(self.code, CodeState::Starting | CodeState::Ready { .. })
            || matches!(self.router, RouterState::Asking | RouterState::Mapped(_))
    }
}

/// The relays that an invite contacts.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Relays {
    /// `--relay none`.
    #[default]
    None,
    /// The host names of the public relays that iroh's makers run.
    Public(Vec<String>),
    /// The host name of the relay that `--relay` names.
    Own(String),
}

/// The state of the invite code.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq)]
pub enum CodeState {
    /// The host has not chosen to invite, or has stopped.
    #[default]
    NotInvited,
    /// The code is being made.
    Starting,
    /// Guests can join.
    Ready {
        /// The whole text that a guest pastes.
        code: String,
        /// Without a relay, only guests who can reach this machine directly can join.
        has_reached_relay: bool,
    },
    /// No code could be made, for this reason.
    Failed(Text),
}

/// The router's answer to the request for a port.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum RouterState {
    /// The host has not chosen to invite, or the server listens on loopback alone.
    #[default]
    NotAsked,
    /// There is no answer yet.
    Asking,
    /// The router forwards this public address to the game.
    Mapped(SocketAddr),
    /// No router answered by UPnP, PCP or NAT-PMP.
    NoAnswer,
    /// A router answered, and gave no port.
    Refused,
    /// The router's own address is private, because the provider shares one among its customers.
    SharedAddress,
}
