//! What a scenario can inspect: the server's authoritative state, and each client's view of it.

use stompede_client::{Figure, Scene, Session};
use stompede_shared::editing::Document;
use stompede_shared::protocol::Chat;
use stompede_shared::{Entity, Event, EventKind, Level, Seat, World};

use super::{ClientId, Game};

impl Game {
    /// The server's world.
    pub fn world(&self) -> &World {
        self.room.world()
    }

    /// The level that the server is on.
    pub fn level(&self) -> &Level {
        self.room.level()
    }

    /// The server's copy of the level that the room edits.
    #[doc(hidden)]
    pub fn document(&self) -> Option<&Document> {
        self.room.document()
    }

    /// A client's seat, as the server has it.
    #[track_caller]
    pub fn seat(&self, client: ClientId) -> &Seat {
        let session = self.session(client);
        let Some(seat) = session.seat().and_then(|seat| self.world().seat(seat)) else {
            panic!("{client:?} has no seat; it is {}", session.status());
        };
        seat
    }

    /// A client's player, as the server has it.
    #[track_caller]
    pub fn player(&self, client: ClientId) -> &Entity {
        self.world().entity(self.seat(client).id().entity()).expect("the seat has a player")
    }

    /// A client's session: its status, statistics and newest world.
    pub fn session(&self, client: ClientId) -> &Session {
        &self.clients[client.0].session
    }

    /// What a client drew in its last frame.
    #[track_caller]
    pub fn scene(&self, client: ClientId) -> Scene<'_> {
        let session = self.session(client);
        let Some(scene) = session.scene() else {
            panic!("{client:?} draws nothing; it is {}", session.status())
        };
        scene
    }

    /// How `viewer` drew the player of `subject` in its last frame. The two may be the same.
    #[track_caller]
    pub fn drawn(&self, viewer: ClientId, subject: ClientId) -> &Figure {
        let Some(figure) = self.scene(viewer).figure(self.seat(subject).id().entity()) else {
            panic!("{viewer:?} has not heard of {subject:?} yet");
        };
        figure
    }

    /// Every event that a client has shown or played so far, in order.
    pub fn events(&self, client: ClientId) -> &[Event] {
        &self.clients[client.0].events
    }

    /// Every line of chat that a client has shown so far, in order.
    pub fn chat(&self, client: ClientId) -> &[Chat] {
        &self.clients[client.0].chat
    }

    /// The kinds of those events of `viewer` that are about the player of `subject`. The two may be
    /// the same client.
    pub fn event_kinds(&self, viewer: ClientId, subject: ClientId) -> Vec<EventKind> {
        let who = self.session(subject).seat().map(|seat| seat.entity());
        self.events(viewer)
            .iter()
            .filter(|event| Some(event.who) == who)
            .map(|event| event.deed)
            .collect()
    }
}
