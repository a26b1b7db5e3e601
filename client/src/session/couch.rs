//! The players who share a session: their keys, and their coming and going.

use stompede_shared::Keys;
use stompede_shared::protocol::{Chair, Couch, ToServer};

use super::Session;

impl Session {
    /// The seats that the server has given.
    pub fn couch(&self) -> Couch {
        self.couch
    }

    /// As [`Session::set_keys`], for the player on any chair.
    pub fn set_keys_of(&mut self, chair: Chair, keys: Keys) {
        self.input.hold(chair, keys);
    }

    /// Asks for a seat on a free chair. Once the server has answered, either [`Session::couch`] has
    /// it or [`Session::poll_refusal`] says why not.
    pub fn sit(&mut self, chair: Chair, name: &str) {
        self.names[chair.index()] = Some(name.into());
        self.outbox.push_back(ToServer::Sit(chair, name.into()).encode());
    }

    /// Gives up the seat on a chair.
    pub fn rise(&mut self, chair: Chair) {
        self.names[chair.index()] = None;
        self.outbox.push_back(ToServer::Rise(chair).encode());
    }

    /// Takes the player on a chair back to their checkpoint, at the cost of a death. The server
    /// ignores it unless they are running a platform level.
    pub fn respawn(&mut self, chair: Chair) {
        self.outbox.push_back(ToServer::Respawn(chair).encode());
    }

    /// Whether a chair has a seat, or has asked for one.
    #[cfg(feature = "window")]
    pub(crate) fn has_player_on(&self, chair: Chair) -> bool {
        self.names[chair.index()].is_some()
    }

    /// A chair that could not be taken, and the reason.
    pub fn poll_refusal(&mut self) -> Option<(Chair, String)> {
        Chair::ALL.into_iter().find_map(|chair| Some((chair, self.refusals[chair.index()].take()?)))
    }

    pub(super) fn handle_couch(&mut self, couch: Couch, refusal: Option<(Chair, String)>) {
        if let Some((chair, reason)) = refusal {
            self.refusals[chair.index()] = Some(reason);
            self.names[chair.index()] = None;
        }
        self.couch = couch;
        self.sender = self.sender.take().filter(|_| couch.first().is_some());
    }
}
