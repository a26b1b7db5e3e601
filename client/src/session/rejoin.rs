//! What a session remembers of its place in a room, so that it or a later one can take that place
//! back, and can tell the player what was lost if that fails.

use serde::{Deserialize, Serialize};
use stompede_shared::protocol::{Chair, Chat, RoomState, Token, Welcome};

use super::{Session, Status};

const SEAT_LOST: &str =
    "The server no longer had your seat. You have a new one, without your score";
const LOCK_LOST: &str = "This room has lost its password, so anyone can join";
const OWN_PASSWORD_LOST: &str = "The password that you set for this room is gone";

/// What one session hands to the next in the same room, such as over the reload of a page.
#[doc(hidden)]
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Rejoin {
    token: Option<String>,
    had_seats: bool,
    was_locked: bool,
    pub(super) has_set_a_password: bool,
}

/// The token is a secret.
impl std::fmt::Debug for Rejoin {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Rejoin").finish_non_exhaustive()
    }
}

impl Rejoin {
    /// Records that the player has left on purpose, so that new seats are no loss.
    pub fn give_up_the_seats(&mut self) {
        (self.token, self.had_seats) = (None, false);
    }

    pub(super) fn token(&self) -> Option<Token> {
        self.token.as_ref()?.parse().ok()
    }
}

/// How the latest connection was let in, until the room's state has come over it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Admission {
    SamePlace,
    NewPlace,
}

impl Session {
    /// What to give to [`Options::rejoining`](super::Options::rejoining) for the next session.
    #[doc(hidden)]
    pub fn rejoin(&self) -> Rejoin {
        // The token of someone who was kicked would only be refused again.
        let is_turned_away = matches!(self.status, Status::Lost(_) | Status::Refused(_));
        let token = self.rejoin.token.clone().filter(|_| !is_turned_away);
        Rejoin { token, ..self.rejoin.clone() }
    }

    pub(super) fn check_the_seats(&mut self, welcome: &Welcome) {
        let is_same = welcome.token.is_some() && welcome.token == self.rejoin.token();
        if !is_same && self.rejoin.had_seats && !welcome.seats.is_empty() {
            self.inbox.take_in(Chat::notice(SEAT_LOST));
        }
        self.rejoin.token = welcome.token.map(|token| token.to_string());
        self.rejoin.had_seats = !welcome.seats.is_empty();
        self.admission = Some(if is_same { Admission::SamePlace } else { Admission::NewPlace });
    }

    /// A change while it is connected needs no notice, since the server announces that.
    pub(super) fn check_the_lock(&mut self, room: &RoomState) {
        let Rejoin { was_locked, has_set_a_password, .. } = self.rejoin;
        let is_reconnection = self.stats.snapshots > 0 || self.options.hello.token.is_some();
        let notice = match self.admission.take() {
            Some(_) if was_locked && !room.is_locked => Some(LOCK_LOST),
            // It has reconnected with the password that it first came with, which is the server's.
            Some(Admission::NewPlace) if has_set_a_password && is_reconnection => {
                Some(OWN_PASSWORD_LOST)
            }
            _ => None,
        };
        if let Some(notice) = notice {
            self.inbox.take_in(Chat::notice(notice));
            self.rejoin.has_set_a_password = false;
        }
        self.rejoin.was_locked = room.is_locked;
        self.unconfirmed_lock.take_if(|_| room.is_locked);
    }

    /// Takes on the players whose seats an earlier session's token has brought back, if it has.
    pub(super) fn adopt_the_seats(&mut self) {
        let token = self.options.hello.token;
        if token.is_none() || token != self.rejoin.token() {
            return;
        }
        let wanted = self.names.iter().flatten().next().cloned();
        let name_on = |chair| Some(self.world()?.seat(self.couch.seat(chair)?)?.name().to_string());
        self.names = Chair::ALL.map(name_on);
        if let Some(name) = wanted {
            self.rename(&name);
        }
    }
}
