//! A room's table of connections. Each is pending until its hello is accepted, and then a member.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use stompede_shared::Tick;
use stompede_shared::protocol::{GuestId, Token};

use super::member::{AccessCheck, ConnectionState, Member, Spectator};
use crate::ip_network::Network;
use crate::notices::{Cause, Refusal, ServerText};
use crate::room::frames::ConnectionId;
use crate::room::netcode::Recipient;

const FIRST_SPECTATOR_ID: u16 = 1_001;
const MAX_RECENT_KICKS: usize = 256;

pub(super) struct PendingConnection {
    pub(super) since: Tick,
    /// The token that it gets if it becomes a new member.
    pub(super) token: Token,
    pub(super) access: Option<Arc<dyn AccessCheck>>,
}

#[derive(Default)]
pub(in crate::room) struct Connections {
    pub(super) pending: BTreeMap<ConnectionId, PendingConnection>,
    pub(super) members: BTreeMap<ConnectionId, Member>,
    /// Newest first. A member that is kicked while it is disconnected is told when it reconnects,
    /// or it would join again without knowing.
    recent_kicks: VecDeque<(Token, Refusal)>,
    last_number: u64,
    last_spectator_id: u16,
}

impl Connections {
    /// Returns a number that is higher than all earlier ones.
    pub(super) fn next_number(&mut self) -> u64 {
        self.last_number += 1;
        self.last_number
    }

    pub(super) fn add_pending(&mut self, pending: PendingConnection) -> ConnectionId {
        let id = ConnectionId(self.next_number());
        self.pending.insert(id, pending);
        id
    }

    pub(in crate::room) fn is_pending(&self, id: ConnectionId) -> bool {
        self.pending.contains_key(&id)
    }

    pub(in crate::room) fn get(&self, id: ConnectionId) -> Option<&Member> {
        self.members.get(&id)
    }

    /// Returns the sender of a message that only a member may send.
    pub(in crate::room) fn member(&mut self, id: ConnectionId) -> Result<&mut Member, Refusal> {
        self.members.get_mut(&id).ok_or_else(|| Cause::Malformed.because(ServerText::HelloExpected))
    }

    pub(in crate::room) fn members(&self) -> impl Iterator<Item = (ConnectionId, &Member)> {
        self.members.iter().map(|(&id, member)| (id, member))
    }

    pub(super) fn members_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        self.members.values_mut()
    }

    pub(in crate::room) fn connected_mut(
        &mut self,
    ) -> impl Iterator<Item = (ConnectionId, &mut Member)> {
        self.members.iter_mut().filter(|(_, it)| it.is_connected()).map(|(&id, it)| (id, it))
    }

    /// Returns the members that are connected.
    pub(in crate::room) fn recipients(&mut self) -> impl Iterator<Item = Recipient<'_>> {
        self.members.iter_mut().filter_map(|(&id, member)| {
            let (protocol, has_editor) = (member.protocol, member.editing.has_editor);
            Some(Recipient { id, protocol, has_editor, stream: member.stream()? })
        })
    }

    pub(in crate::room) fn find_guest(&self, who: GuestId) -> Option<(ConnectionId, &Member)> {
        self.members().find(|(_, member)| member.guests().any(|guest| guest == who))
    }

    pub(in crate::room) fn spectators(&self) -> impl Iterator<Item = &Spectator> {
        self.members.values().filter_map(|member| member.spectator.as_ref())
    }

    /// Ids are given out round-robin, as those of seats are.
    pub(super) fn next_spectator_id(&mut self) -> Option<GuestId> {
        let last = self.last_spectator_id.max(FIRST_SPECTATOR_ID - 1);
        let mut ids = (last..=u16::MAX).skip(1).chain(FIRST_SPECTATOR_ID..=last).map(GuestId);
        let free = ids.find(|&id| self.spectators().all(|spectator| spectator.id != id))?;
        self.last_spectator_id = free.0;
        Some(free)
    }

    pub(super) fn mark_disconnected(&mut self, id: ConnectionId, since: Tick) {
        let network = |member: &Member| member.address().map(Network::of_subscriber);
        let own = self.members.get(&id).and_then(network);
        let mut is_only_one = true;
        for other in self.members.values_mut().filter(|it| own.is_some() && network(it) == own) {
            if let ConnectionState::Disconnected { has_grace, .. } = &mut other.state {
                *has_grace = false;
                is_only_one = false;
            }
        }
        if let Some(member) = self.members.get_mut(&id) {
            member.state = ConnectionState::Disconnected { since, has_grace: is_only_one };
        }
    }

    pub(super) fn remember_kick(&mut self, id: ConnectionId, refusal: &Refusal) {
        self.recent_kicks.truncate(MAX_RECENT_KICKS - 1);
        if let Some(member) = self.members.get(&id) {
            self.recent_kicks.push_front((member.token, refusal.clone()));
        }
    }

    /// Fails with the reason for the kick if the token's holder was kicked.
    pub(super) fn check_not_kicked(&self, token: Token) -> Result<(), Refusal> {
        match self.recent_kicks.iter().find(|(kicked, _)| *kicked == token) {
            Some((_, refusal)) => Err(refusal.clone()),
            None => Ok(()),
        }
    }
}
