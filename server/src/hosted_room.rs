//! The public room: a room's logic, joined to the archive that stores its records and replays.

use stompede_shared::bots::PlanJob;
use stompede_shared::editing::Document;
use stompede_shared::generator::Date;
use stompede_shared::{Event, Level, Point, SeatId, World};

use crate::config::Settings;
use crate::room::{ConnectionId, Outgoing, RoomCore};
use crate::storage::ArchiveClient;

/// One game. Call [`Room::tick`] 60 times a second, and after each call drain [`Room::poll_outgoing`].
pub struct Room {
    pub(crate) core: RoomCore,
    archive: ArchiveClient,
}

impl Room {
    /// Returns an empty room on the first level of the playlist. `seed` is a random secret, which
    /// decides what the crates in its arenas hold.
    pub fn new(settings: Settings, seed: u64) -> Room {
        let archive = ArchiveClient::new(settings.archive);
        Room { core: RoomCore::new(settings.room, seed), archive }
    }

    /// Steps the world once, and queues that tick's snapshot for everyone.
    pub fn tick(&mut self) {
        self.core.tick();
        self.send_storage_requests();
        while let Some(response) = self.archive.poll_response() {
            self.core.handle_storage_response(response);
        }
    }

    /// Adds a connection. `token` is a random secret, with which it can later reclaim its seats.
    pub fn connect(&mut self, token: u128) -> ConnectionId {
        self.core.members.connect(token, None)
    }

    /// Reports that a connection was lost. Its seats, or its place as a spectator, are kept for a
    /// minute, unless a person needs them.
    pub fn disconnect(&mut self, id: ConnectionId) {
        self.core.members.disconnect(id);
    }

    /// Reports that a client closed its connection on purpose, which frees its seats.
    pub fn leave(&mut self, id: ConnectionId) {
        self.core.members.leave(id);
    }

    /// Handles a binary frame.
    pub fn handle_binary(&mut self, id: ConnectionId, frame: &[u8]) {
        self.core.handle_binary(id, frame);
    }

    /// Handles a text frame.
    pub fn handle_text(&mut self, id: ConnectionId, frame: &str) {
        self.core.handle_text(id, frame);
    }

    /// Handles the payload of a pong, which is how a JSON client acknowledges snapshots.
    pub fn handle_pong(&mut self, id: ConnectionId, payload: &[u8]) {
        self.core.handle_pong(id, payload);
    }

    /// Returns the next action for a socket.
    pub fn poll_outgoing(&mut self) -> Option<(ConnectionId, Outgoing)> {
        self.core.poll_outgoing()
    }

    /// Returns a computer player's planning job, to submit to a [`BotPool`](crate::BotPool). Jobs that
    /// are not polled run inside the next tick, which is deterministic but can take seconds.
    pub fn poll_plan_job(&mut self) -> Option<PlanJob> {
        self.core.poll_plan_job()
    }

    /// Teleports a seat's player on the next tick, after which the round can set no record. Clients
    /// cannot request this.
    pub fn place(&mut self, seat: SeatId, position: Point) {
        self.core.place(seat, position);
    }

    /// Pauses or resumes the game. It stays paused only while all its people share one connection.
    /// It has no time limit, and does not affect a pause that the room's owner has asked for.
    pub fn pause(&mut self, is_paused: bool) {
        self.core.pause(is_paused);
    }

    /// Replaces the room's levels with those of `settings`. If the current level has changed, the
    /// round [continues in the new version](World::revised_to).
    pub fn revise_levels(&mut self, settings: &Settings) {
        self.core.game.revise_levels(&settings.room.playlist);
    }

    /// Tells the room the date, which decides its daily level. A round that has begun is played out.
    #[doc(hidden)]
    pub fn set_date(&mut self, today: Date) {
        self.core.game.set_date(today);
    }

    /// The world as of the last tick.
    pub fn world(&self) -> &World {
        self.core.game.world()
    }

    /// What happened in the last tick.
    #[doc(hidden)]
    pub fn events(&self) -> &[Event] {
        self.core.game.events()
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.core.game.level().level
    }

    /// The level that the room edits.
    #[doc(hidden)]
    pub fn document(&self) -> Option<&Document> {
        self.core.editor.as_ref().map(|editor| &editor.document)
    }

    fn send_storage_requests(&mut self) {
        #[cfg(not(target_family = "wasm"))]
        if self.core.is_locked() {
            self.archive.make_private();
        }
        while let Some(request) = self.core.poll_storage_request() {
            self.archive.handle_request(request);
        }
    }
}

/// Closes the replay in progress.
impl Drop for Room {
    fn drop(&mut self) {
        self.core.finish();
        self.send_storage_requests();
    }
}
