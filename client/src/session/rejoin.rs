//! Rejoining a room: the token that gets a session's seats back, and the notices that tell the
//! player if a seat or the room's password was lost in between.

use serde::{Deserialize, Serialize};
use stompede_shared::protocol::{Command, RoomState, ToServer, Token, Welcome};

use super::outbox::Outbox;
use super::status::Status;
use crate::notices::{self, Text};

/// The state that one session passes to the next in the same room, such as across a page reload.
#[doc(hidden)]
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Rejoin {
    token: Option<String>,
    had_seats: bool,
    was_locked: bool,
    has_set_a_password: bool,
}

/// Omits the fields, since the token is a secret.
impl std::fmt::Debug for Rejoin {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Rejoin").finish_non_exhaustive()
    }
}

impl Rejoin {
    /// Records that the player left on purpose, so that new seats cause no notice.
    pub fn forget_seats(&mut self) {
        (self.token, self.had_seats) = (None, false);
    }

    pub(super) fn token(&self) -> Option<Token> {
        self.token.as_ref()?.parse().ok()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Admission {
    /// The server accepted the token.
    Resumed,
    New,
}

pub(super) struct RejoinTracker {
    saved: Rejoin,
    /// The token of an earlier session, if this one started with one.
    inherited_token: Option<Token>,
    /// How the latest connection was admitted. It is kept until the room's state arrives.
    admission: Option<Admission>,
    /// The password that the session has asked to set, until the server reports the room locked.
    unconfirmed_password: Option<String>,
}

impl RejoinTracker {
    pub(super) fn new(saved: Rejoin) -> RejoinTracker {
        let inherited_token = saved.token();
        RejoinTracker { saved, inherited_token, admission: None, unconfirmed_password: None }
    }

    pub(super) fn token(&self) -> Option<Token> {
        self.saved.token()
    }

    /// Whether the server accepted the token of an earlier session.
    pub(super) fn has_resumed_earlier_session(&self) -> bool {
        self.inherited_token.is_some() && self.inherited_token == self.token()
    }

    /// Returns the state for the next session, given this one's status.
    pub(super) fn export(&self, status: &Status) -> Rejoin {
        // The token of a player who was kicked would only be refused again.
        let is_rejected = matches!(status, Status::Lost(_) | Status::Refused(_));
        let token = self.saved.token.clone().filter(|_| !is_rejected);
        Rejoin { token, ..self.saved.clone() }
    }

    /// Returns a notice if the session had seats and was given new ones.
    pub(super) fn handle_welcome(&mut self, welcome: &Welcome) -> Option<Text> {
        let is_resumed = welcome.token.is_some() && welcome.token == self.token();
        let has_seats = !welcome.seats.is_empty();
        let has_lost_seats = !is_resumed && self.saved.had_seats && has_seats;
        self.saved.token = welcome.token.map(|token| token.to_string());
        self.saved.had_seats = has_seats;
        self.admission = Some(if is_resumed { Admission::Resumed } else { Admission::New });
        has_lost_seats.then(notices::seat_lost)
    }

    /// Returns a notice if the room lost its password while the session was disconnected. The server
    /// itself announces a change at any other time.
    pub(super) fn handle_room_state(&mut self, room: &RoomState, has_played: bool) -> Option<Text> {
        let is_reconnection = has_played || self.inherited_token.is_some();
        let notice = match self.admission.take() {
            Some(_) if self.saved.was_locked && !room.is_locked => Some(notices::room_unlocked()),
            // The hello's password was accepted, so the room is back on the server's own password.
            Some(Admission::New) if self.saved.has_set_a_password && is_reconnection => {
                Some(notices::own_password_lost())
            }
            _ => None,
        };
        if notice.is_some() {
            self.saved.has_set_a_password = false;
        }
        self.saved.was_locked = room.is_locked;
        if room.is_locked {
            self.unconfirmed_password = None;
        }
        notice
    }

    /// Records a request to set or remove the room's password. Only the owner's has any effect.
    pub(super) fn handle_password_request(
        &mut self,
        password: Option<&str>,
        is_owner: bool,
        room: &RoomState,
    ) {
        self.saved.has_set_a_password = password.is_some() && is_owner;
        let locks_room = self.saved.has_set_a_password && !room.is_locked;
        self.unconfirmed_password = password.filter(|_| locks_room).map(String::from);
    }

    /// Repeats a request to lock the room, which may have been lost with the previous connection.
    pub(super) fn resend_password(
        &mut self,
        is_owner: bool,
        room: &RoomState,
        outbox: &mut Outbox,
    ) {
        if let Some(password) = self.unconfirmed_password.take() {
            self.handle_password_request(Some(&password), is_owner, room);
            outbox.push(ToServer::Command(Command::Password(Some(password))));
        }
    }
}
