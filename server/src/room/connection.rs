//! A room's connections: strangers until their hello is answered, and then members.

use std::collections::{BTreeMap, VecDeque};
use std::net::IpAddr;
use std::sync::Arc;

use stompede_shared::Tick;
use stompede_shared::protocol::{Couch, GuestId, Token};

use super::names::Name;
use super::netcode::SnapshotStream;
use crate::Network;
use crate::allowance::Allowance;
use crate::gate::Pass;
use crate::refusal::{Cause, Refusal};

/// For this many ticks, a player who is away keeps their claim to the room and to their seats against
/// others. It is longer than a reconnection takes.
pub(super) const RECONNECT_GRACE: u32 = 3 * Tick::PER_SECOND;
const FIRST_SPECTATOR: u16 = 1_001;
const MAX_KICKS_KEPT: usize = 256;

/// A room's name for one of its connections. It is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(u64);

/// Something for a connection's socket to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outgoing {
    /// Send a binary frame.
    Binary(Vec<u8>),
    /// Send a text frame.
    Text(String),
    /// Send a ping, and hand the pong's payload to [`Room::handle_pong`](crate::Room::handle_pong).
    Ping(Vec<u8>),
    /// Close, for this reason. The room takes nothing more from the connection.
    Close(String),
}

impl Outgoing {
    /// The bytes of its payload.
    pub(super) fn size(&self) -> usize {
        match self {
            Outgoing::Binary(bytes) | Outgoing::Ping(bytes) => bytes.len(),
            Outgoing::Text(text) | Outgoing::Close(text) => text.len(),
        }
    }
}

/// Which protocol a connection speaks. Its first frame decides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Binary,
    Json,
}

pub(super) struct Stranger {
    pub(super) since: Tick,
    /// For if it becomes a member.
    pub(super) token: Token,
    /// A connection that came through no server's gate has none.
    pub(super) pass: Option<Arc<Pass>>,
}

/// A client that was let in. It outlives its socket.
pub(super) struct Member {
    pub(super) token: Token,
    pub(super) pass: Option<Arc<Pass>>,
    pub(super) dialect: Dialect,
    pub(super) link: Link,
    pub(super) seats: Couch,
    /// Whenever it has no seats.
    pub(super) spectator: Option<(GuestId, Name)>,
    pub(super) is_bot: bool,
    /// The lower, the longer it has had seats.
    pub(super) seniority: u64,
    pub(super) chat: Allowance,
    pub(super) explanations: Allowance,
    /// For commands and for changes of chairs.
    pub(super) requests: Allowance,
}

pub(super) enum Link {
    Up(SnapshotStream),
    Down {
        since: Tick,
        /// False once another member from its address has been down at the same time, so that one
        /// address cannot fill a room with kept seats.
        has_grace: bool,
    },
}

impl Member {
    pub(super) fn stream(&mut self) -> Option<&mut SnapshotStream> {
        match &mut self.link {
            Link::Up(stream) => Some(stream),
            Link::Down { .. } => None,
        }
    }

    pub(super) fn is_up(&self) -> bool {
        matches!(self.link, Link::Up(_))
    }

    /// The ticks for which its link has been down.
    pub(super) fn downtime(&self, now: Tick) -> Option<i64> {
        match self.link {
            Link::Up(_) => None,
            Link::Down { since, .. } => Some(now.since(since)),
        }
    }

    /// Whether its seats are only being kept, and go to a person who finds the room full.
    pub(super) fn gives_way(&self, now: Tick) -> bool {
        matches!(self.link, Link::Down { has_grace: false, .. })
            || self.downtime(now) >= Some(RECONNECT_GRACE.into())
    }

    pub(super) fn has_people(&self) -> bool {
        !self.is_bot && self.spectator.is_none()
    }

    pub(super) fn address(&self) -> Option<IpAddr> {
        self.pass.as_ref().map(|pass| pass.address())
    }

    /// Never none.
    pub(super) fn guests(&self) -> impl Iterator<Item = GuestId> + use<> {
        self.seats.seats().map(GuestId::from).chain(self.spectator.as_ref().map(|it| it.0))
    }
}

#[derive(Default)]
pub(super) struct Connections {
    pub(super) strangers: BTreeMap<ConnectionId, Stranger>,
    pub(super) members: BTreeMap<ConnectionId, Member>,
    /// The latest. One whose link was down has not heard, and would walk back in unawares.
    kicks: VecDeque<(Token, Refusal)>,
    numbers_given: u64,
    last_spectator: u16,
}

impl Connections {
    /// Higher than any before it.
    pub(super) fn next_number(&mut self) -> u64 {
        self.numbers_given += 1;
        self.numbers_given
    }

    pub(super) fn add(&mut self, stranger: Stranger) -> ConnectionId {
        let id = ConnectionId(self.next_number());
        self.strangers.insert(id, stranger);
        id
    }

    pub(super) fn members(&self) -> impl Iterator<Item = (ConnectionId, &Member)> {
        self.members.iter().map(|(&id, member)| (id, member))
    }

    pub(super) fn members_mut(&mut self) -> impl Iterator<Item = (ConnectionId, &mut Member)> {
        self.members.iter_mut().map(|(&id, member)| (id, member))
    }

    pub(super) fn member(&mut self, id: ConnectionId) -> Result<&mut Member, Refusal> {
        let member = self.members.get_mut(&id);
        member.ok_or_else(|| Cause::Malformed.because("the first message must be a hello"))
    }

    pub(super) fn mark_as_down(&mut self, id: ConnectionId, since: Tick) {
        let network = |member: &Member| member.address().map(Network::around);
        let (own, mut is_alone) = (self.members.get(&id).and_then(network), true);
        for other in self.members.values_mut().filter(|it| own.is_some() && network(it) == own) {
            if let Link::Down { has_grace, .. } = &mut other.link {
                (*has_grace, is_alone) = (false, false);
            }
        }
        if let Some(member) = self.members.get_mut(&id) {
            member.link = Link::Down { since, has_grace: is_alone };
        }
    }

    pub(super) fn note_kick(&mut self, id: ConnectionId, refusal: &Refusal) {
        self.kicks.truncate(MAX_KICKS_KEPT - 1);
        if let Some(member) = self.members.get(&id) {
            self.kicks.push_front((member.token, refusal.clone()));
        }
    }

    /// Fails with the reason if the token's holder was kicked.
    pub(super) fn deliver_kick(&self, token: Token) -> Result<(), Refusal> {
        self.kicks.iter().find(|kick| kick.0 == token).map_or(Ok(()), |kick| Err(kick.1.clone()))
    }

    pub(super) fn of_guest(&self, who: GuestId) -> Option<(ConnectionId, &Member)> {
        self.members().find(|(_, member)| member.guests().any(|guest| guest == who))
    }

    pub(super) fn spectators(&self) -> impl Iterator<Item = &(GuestId, Name)> {
        self.members.values().filter_map(|member| member.spectator.as_ref())
    }

    /// Numbers go round in turn, as those of seats do.
    pub(super) fn next_spectator(&mut self) -> Option<GuestId> {
        let last = self.last_spectator.max(FIRST_SPECTATOR - 1);
        let mut numbers = (last..=u16::MAX).skip(1).chain(FIRST_SPECTATOR..=last).map(GuestId);
        let free = numbers.find(|&number| self.spectators().all(|(taken, _)| *taken != number))?;
        self.last_spectator = free.0;
        Some(free)
    }
}
