//! Who owns a room, and whom they may kick or ban.

use stompede_shared::protocol::{Command, GuestId, Token};

use super::Members;
use super::member::{Member, RECONNECT_GRACE};
use crate::ip_network::Network;
use crate::notices::{Cause, ServerText};
use crate::room::frames::ConnectionId;

/// Someone who is to be banned.
pub(crate) struct BanTarget {
    /// An invited guest has one for their key, and another if their path is direct.
    pub(crate) addresses: Vec<Network>,
    pub(crate) name: String,
    /// Identifies their connection. A seat's number may belong to someone else by the time that the
    /// ban has been saved.
    pub(crate) token: Token,
}

impl Members {
    /// Returns the person who has had a seat for longest. While they are silent, the next one stands
    /// in for them.
    pub(in crate::room) fn owner(&self) -> Option<(ConnectionId, &Member)> {
        if !self.has_owners {
            return None;
        }
        let is_silent = |member: &Member| {
            member.couch.seats().all(|seat| self.seats.ticks_without_input(seat) >= RECONNECT_GRACE)
        };
        let people = self.connections.members().filter(|(_, member)| member.has_people());
        people.min_by_key(|(_, member)| (is_silent(member), member.join_order))
    }

    /// Checks that this connection may give the command, and returns its name.
    pub(in crate::room) fn authorize(
        &self,
        id: ConnectionId,
        command: &Command,
    ) -> Result<String, ServerText> {
        let (_, owner) = self.owner().filter(|&(it, _)| it == id).ok_or(ServerText::NotOwner)?;
        if let Command::Kick(who) | Command::Ban(who) = *command
            && let Some((target_id, target)) = self.connections.find_guest(who)
        {
            if target_id == id {
                return Err(ServerText::TargetIsSelf);
            }
            if target.has_people() && target.join_order < owner.join_order {
                return Err(ServerText::TargetIsSenior { name: self.name_of(who) });
            }
        }
        Ok(owner.guests().next().map(|who| self.name_of(who)).unwrap_or_default())
    }

    pub(in crate::room) fn kick(&mut self, id: ConnectionId, reason: ServerText) {
        let refusal = Cause::Kicked.because(reason);
        self.connections.remember_kick(id, &refusal);
        self.refuse(id, &refusal);
    }

    /// Kicks the member that has `token`, and each member in `network` unless it lacks `only_name`.
    /// Returns how many were kicked.
    pub(crate) fn kick_matching(
        &mut self,
        token: Option<Token>,
        network: Network,
        only_name: Option<&str>,
        reason: &ServerText,
    ) -> usize {
        let is_target = |member: &Member| {
            let has_name = |name| member.guests().any(|who| self.name_of(who) == name);
            let is_in_network = member.addresses().any(|it| network.contains(it));
            Some(member.token) == token || (is_in_network && only_name.is_none_or(has_name))
        };
        let targets = self.connections.members().filter(|(_, member)| is_target(member));
        let ids = Vec::from_iter(targets.map(|(id, _)| id));
        for &id in &ids {
            self.kick(id, reason.clone());
        }
        ids.len()
    }

    /// Returns `None` if nobody has this id, or if they have no address.
    pub(crate) fn ban_target(&self, who: GuestId) -> Option<BanTarget> {
        let (_, member) = self.connections.find_guest(who)?;
        let addresses = Vec::from_iter(member.addresses().map(Network::of_subscriber));
        let (name, token) = (self.name_of(who), member.token);
        (!addresses.is_empty()).then_some(BanTarget { addresses, name, token })
    }

    /// Queues an owner's ban, or returns false if it is not possible. A ban closes every connection
    /// from its address, so the address must not be the owner's, or that of anyone they stand in for.
    pub(in crate::room) fn request_ban(&mut self, owner: ConnectionId, who: GuestId) -> bool {
        let owner = &self.connections.members[&owner];
        let Some(mut target) = self.ban_target(who).filter(|_| owner.access.is_some()) else {
            return false;
        };
        target.addresses.retain(|banned| {
            !self.connections.members().any(|(_, member)| {
                let is_protected = member.has_people() && member.join_order <= owner.join_order;
                is_protected && member.addresses().any(|it| banned.contains(it))
            })
        });
        let is_possible = !target.addresses.is_empty();
        if is_possible {
            self.ban_requests.push(target);
        }
        is_possible
    }

    /// Returns a ban that the owner has asked for. The caller saves it, and then kicks its target.
    pub(crate) fn poll_ban_request(&mut self) -> Option<BanTarget> {
        self.ban_requests.pop()
    }
}
