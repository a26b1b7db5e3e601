//! Who owns a room, whom they may kick or ban, and who votes in a room that has no owner.

use stompede_shared::SeatId;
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

/// A person who is in the room and is not idle.
pub(in crate::room) struct Voter {
    pub(in crate::room) id: ConnectionId,
    pub(in crate::room) token: Token,
    pub(in crate::room) seat: SeatId,
}

/// In the order in which members are preferred as the owner.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Presence {
    Active,
    Idle,
    /// No input has come for longer than a reconnection takes.
    Silent,
}

impl Members {
    pub(in crate::room) fn has_owners(&self) -> bool {
        self.has_owners
    }

    /// Returns the person who has had a seat for longest. While they are idle or silent, the next one
    /// stands in for them.
    pub(in crate::room) fn owner(&self) -> Option<(ConnectionId, &Member)> {
        if !self.has_owners {
            return None;
        }
        let people = self.connections.members().filter(|(_, member)| member.has_people());
        people.min_by_key(|(_, member)| (self.presence(member), member.join_order))
    }

    /// Returns the owner, or the person whom the owner stands in for. An editor obeys only them, so that
    /// a short drop does not hand their work to someone whom they have stopped.
    pub(in crate::room) fn permanent_owner(&self) -> Option<(ConnectionId, &Member)> {
        let people =
            self.connections.members().filter(|(_, it)| self.has_owners && it.has_people());
        people.min_by_key(|(_, member)| member.join_order)
    }

    fn presence(&self, member: &Member) -> Presence {
        let of_seat = |seat| match self.seats.ticks_without_input(seat) {
            RECONNECT_GRACE.. => Presence::Silent,
            _ if self.seats.is_idle(seat) => Presence::Idle,
            _ => Presence::Active,
        };
        member.couch.seats().map(of_seat).min().unwrap_or(Presence::Silent)
    }

    /// A short drop does not make a person lose their vote, or the others a majority.
    pub(in crate::room) fn voters(&self) -> impl Iterator<Item = Voter> {
        let people = self.connections.members().filter(|(_, it)| self.is_present(it));
        people.flat_map(|(id, member)| {
            let seats = member.couch.seats().filter(|&seat| !self.seats.is_idle(seat));
            seats.map(move |seat| Voter { id, token: member.token, seat })
        })
    }

    fn is_present(&self, member: &Member) -> bool {
        member.has_people() && member.downtime(self.now) < Some(RECONNECT_GRACE.into())
    }

    /// Whether the member that has this token still has seats, and has not dropped for longer than a
    /// reconnection takes.
    pub(in crate::room) fn is_playing(&self, token: Token) -> bool {
        self.connections.members().any(|(_, it)| it.token == token && self.is_present(it))
    }

    pub(in crate::room) fn token_of(&self, id: ConnectionId) -> Option<Token> {
        self.connections.get(id).map(|member| member.token)
    }

    /// Puts a player just ahead of the owner in the order of ownership, and returns their name.
    pub(in crate::room) fn hand_over(
        &mut self,
        owner: ConnectionId,
        who: GuestId,
    ) -> Result<String, ServerText> {
        let (name, found) = (self.name_of(who), self.connections.find_guest(who));
        let can_own = |it: &Member| {
            it.has_people() && it.is_connected() && self.presence(it) == Presence::Active
        };
        let (heir, last) = match found {
            Some((id, _)) if id == owner => return Err(ServerText::TargetIsSelf),
            Some((id, member)) if can_own(member) => (id, member.join_order),
            _ if name.is_empty() => return Err(ServerText::UnknownGuest { number: who.0.into() }),
            _ => return Err(ServerText::CannotOwn { name }),
        };
        let first = self.connections.members[&owner].join_order;
        for (&id, member) in &mut self.connections.members {
            if id == heir {
                member.join_order = first;
            } else if (first..last).contains(&member.join_order) {
                member.join_order += 1;
            }
        }
        Ok(name)
    }

    /// Checks that this connection may give the command, and returns its name.
    pub(in crate::room) fn authorize(
        &self,
        id: ConnectionId,
        command: &Command,
    ) -> Result<String, ServerText> {
        let (_, owner) = self.owner().filter(|&(it, _)| it == id).ok_or(ServerText::NotOwner)?;
        let is_stand_in = self.permanent_owner().is_some_and(|(permanent, _)| permanent != id);
        if is_stand_in && matches!(command, Command::AllowEdits(..) | Command::RevertAuthor(_)) {
            return Err(ServerText::NotOwner);
        }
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
