//! A member: a client that has been admitted. It outlives its socket, so that it can reconnect.

use std::array;
use std::iter::Flatten;
use std::net::IpAddr;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use stompede_shared::Tick;
use stompede_shared::editing::Change;
use stompede_shared::protocol::{Couch, GuestId, Token};
use stompede_shared::world_map::Cleared;

use super::names::Name;
use crate::limits::RateLimiter;
use crate::notices::Refusal;
use crate::room::frames::Protocol;
use crate::room::netcode::SnapshotStream;

/// For this many ticks, a player who has gone silent cannot lose their seats or the ownership of the
/// room to anyone else. It is longer than a reconnection takes.
pub(in crate::room) const RECONNECT_GRACE: u32 = 3 * Tick::PER_SECOND;

/// The server-wide checks on one connection: bans, and the limits on its address. A connection counts
/// against those limits for as long as the room holds this.
///
/// The bounds keep the auto traits of the public `Room`, which holds one of these for each member.
pub(crate) trait AccessCheck: Send + Sync + RefUnwindSafe {
    /// For an invited guest, this is the address that stands for their key.
    fn address(&self) -> IpAddr;

    /// The real address of an invited guest whose path is direct.
    fn direct_address(&self) -> Option<IpAddr>;

    /// The addresses whose bans apply to the connection.
    fn addresses(&self) -> Flatten<array::IntoIter<Option<IpAddr>, 2>> {
        [Some(self.address()), self.direct_address()].into_iter().flatten()
    }

    /// Fails if the connection may only reclaim kept seats, and not join as a new member.
    fn check_new_member(&self) -> Result<(), Refusal>;

    /// Counts a wrong password. Fails if the address has tried too many, even if this one is correct.
    fn check_password_attempt(&self, is_correct: bool) -> Result<(), Refusal>;
}

pub(in crate::room) struct Member {
    pub(in crate::room) token: Token,
    /// `None` for a connection that did not come through a server, as in the test harness.
    pub(super) access: Option<Arc<dyn AccessCheck>>,
    pub(in crate::room) protocol: Protocol,
    pub(super) state: ConnectionState,
    pub(in crate::room) couch: Couch,
    /// `Some` exactly when the couch is empty.
    pub(super) spectator: Option<Spectator>,
    pub(super) is_bot: bool,
    /// The member with the lower number has had seats for longer, or was handed the room.
    pub(super) join_order: u64,
    pub(super) limiters: Limiters,
    pub(in crate::room) editing: Editing,
    /// `None` if its client keeps no progress.
    pub(in crate::room) progress: Option<Cleared>,
}

#[derive(Default)]
pub(super) struct Limiters {
    pub(super) chat: RateLimiter,
    pub(super) explanations: RateLimiter,
    pub(super) requests: RateLimiter,
    pub(super) previews: RateLimiter,
    pub(super) edits: RateLimiter,
}

/// A member's part in the editing of a level.
#[derive(Default)]
pub(in crate::room) struct Editing {
    /// Whether its client keeps a copy of the document.
    pub(in crate::room) has_editor: bool,
    /// Its edits that were applied or refused, on all its connections.
    pub(in crate::room) handled: u32,
    /// The count that this connection was last told. `None` until it has been sent the document.
    pub(in crate::room) acknowledged: Option<u32>,
    /// The messages so far of an edit that takes several.
    pub(in crate::room) prefixes: Vec<Vec<Change>>,
}

pub(in crate::room) struct Spectator {
    pub(in crate::room) id: GuestId,
    pub(in crate::room) name: Name,
}

pub(super) enum ConnectionState {
    Connected(SnapshotStream),
    Disconnected {
        since: Tick,
        /// Whether [`RECONNECT_GRACE`] protects its seats. It does not if another member from its
        /// address is disconnected too, so that one address cannot fill a room with kept seats.
        has_grace: bool,
    },
}

impl Member {
    pub(super) fn stream(&mut self) -> Option<&mut SnapshotStream> {
        match &mut self.state {
            ConnectionState::Connected(stream) => Some(stream),
            ConnectionState::Disconnected { .. } => None,
        }
    }

    pub(in crate::room) fn is_outdated(&self) -> bool {
        matches!(&self.state, ConnectionState::Connected(stream) if stream.is_outdated())
    }

    pub(in crate::room) fn is_connected(&self) -> bool {
        matches!(self.state, ConnectionState::Connected(_))
    }

    /// The ticks since it disconnected.
    pub(in crate::room) fn downtime(&self, now: Tick) -> Option<i64> {
        match self.state {
            ConnectionState::Connected(_) => None,
            ConnectionState::Disconnected { since, .. } => Some(now.since(since)),
        }
    }

    /// Whether it loses its seats to a person who finds the room full.
    pub(super) fn is_evictable(&self, now: Tick) -> bool {
        let is_past_grace = match self.state {
            ConnectionState::Connected(_) => false,
            ConnectionState::Disconnected { since, has_grace } => {
                !has_grace || now.since(since) >= RECONNECT_GRACE.into()
            }
        };
        self.spectator.is_none() && (self.is_bot || is_past_grace)
    }

    /// Whether it has seats that people play.
    pub(super) fn has_people(&self) -> bool {
        !self.is_bot && self.spectator.is_none()
    }

    pub(super) fn is_disconnected_spectator(&self) -> bool {
        self.spectator.is_some() && !self.is_connected()
    }

    pub(super) fn address(&self) -> Option<IpAddr> {
        self.access.as_ref().map(|access| access.address())
    }

    pub(in crate::room) fn addresses(&self) -> impl Iterator<Item = IpAddr> {
        self.access.iter().flat_map(|access| access.addresses())
    }

    /// Returns the ids of its players, or its id as a spectator. There is always at least one.
    pub(super) fn guests(&self) -> impl Iterator<Item = GuestId> + use<> {
        self.couch.seats().map(GuestId::from).chain(self.spectator.as_ref().map(|it| it.id))
    }
}
