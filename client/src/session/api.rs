//! The public requests and queries of a session. Each forwards to the part that owns the data.

use std::time::Duration;

use stompede_shared::bots::PlanJob;
use stompede_shared::protocol::datagram::PathKind;
use stompede_shared::protocol::{Chair, Couch, Notice, RunReport, ToServer};
use stompede_shared::{Event, Keys, Level, SeatId, World};

use super::{LinkHealth, Rejoin, Scene, Session, Stats, Status};
use crate::netcode::InputSender;
use crate::notices::WithNotice;

/// Playing and drawing.
impl Session {
    /// Sets exactly these keys as held. A key that is pressed and released between two ticks counts.
    pub fn set_keys(&mut self, keys: Keys) {
        self.set_keys_of(Chair::default(), keys);
    }

    /// Like [`Session::set_keys`], for the player on any chair.
    pub fn set_keys_of(&mut self, chair: Chair, keys: Keys) {
        self.netcode.input.hold(chair, keys);
    }

    /// Returns the next event to show or play. Each is returned once: a local player's jumps, stomps
    /// and coins and all explosions when they are predicted, and the rest when they are confirmed.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.netcode.events.poll()
    }

    /// Returns the latest news of the first seat's run in a time trial, once.
    #[doc(hidden)]
    pub fn poll_run_report(&mut self) -> Option<RunReport> {
        self.room.run_report.take()
    }

    /// Returns a [piloted](super::Options::piloted) session's planning job, to run on any thread. If
    /// nobody takes it, the next update runs it, which is deterministic but can take seconds.
    pub fn poll_plan_job(&mut self) -> Option<PlanJob> {
        self.netcode.input.poll_plan_job()
    }

    /// What to draw, as of the last update.
    pub fn scene(&self) -> Option<Scene<'_>> {
        let presentation = self.netcode.presentation()?;
        let blend = presentation.blend();
        // A round with combat sets no record, so it has none to beat.
        let has_records = !blend.after.has_combat();
        let ghost = self.room.ghost.as_ref().filter(|_| has_records);
        Some(Scene {
            level: self.level()?,
            world: blend.after,
            confirmed: self.world()?,
            figures: presentation.figures(),
            seat: self.seat(),
            couch: self.couch(),
            seconds: blend.seconds(),
            clock: blend.clock(),
            #[cfg(feature = "window")]
            trial: None,
            records: if has_records { &self.room.records } else { &[] },
            unsteady_seats: &self.room.unsteady_seats,
            phrases: &self.chat.phrases,
            previews: &self.room.previews.0,
            progress: self.earnings.progress.as_deref(),
            gems_found_before: self.earnings.gems_found_before(),
            ballots: &self.room.state.ballots,
            ghost: ghost.and_then(|ghost| Some((ghost, ghost.at(blend.clock())?))),
        })
    }

    /// The newest world that the server has sent.
    pub fn world(&self) -> Option<&World> {
        self.decoder.world()
    }

    /// The level that the server has sent.
    pub fn level(&self) -> Option<&Level> {
        self.room.level.as_deref()
    }
}

/// The couch.
impl Session {
    /// The seats that the server has given.
    pub fn couch(&self) -> Couch {
        self.players.couch
    }

    /// The first seat that the server gave. A spectator has none.
    pub fn seat(&self) -> Option<SeatId> {
        self.couch().first()
    }

    /// Asks for a seat on a free chair. Once the server has answered, either [`Session::couch`] has
    /// it or [`Session::poll_refusal`] says why not.
    pub fn sit(&mut self, chair: Chair, name: &str) {
        self.players.sit(chair, name, &mut self.outbox);
    }

    /// Gives up the seat on a chair.
    pub fn rise(&mut self, chair: Chair) {
        self.players.rise(chair, &mut self.outbox);
    }

    /// Sends the player on a chair back to their checkpoint, at the cost of a death. The server
    /// ignores it unless they are running a platform level. In a time trial it asks for a restart.
    pub fn respawn(&mut self, chair: Chair) {
        self.outbox.push(ToServer::Respawn(chair));
    }

    /// Asks for the colour with this number.
    pub fn wear(&mut self, colour: u8) {
        self.players.set_colour(colour, &mut self.outbox);
    }

    /// Asks for the hat with this number, for the first seat. 0 is none.
    pub fn wear_hat(&mut self, hat: u8) {
        self.players.set_hat(hat, &mut self.outbox);
    }

    /// Sets the assists of whoever plays on a chair. It can be called in every frame.
    #[doc(hidden)]
    pub fn set_assists(&mut self, chair: Chair, assists: stompede_shared::Assists) {
        self.players.assists[chair.index()] = Some(assists);
    }

    /// Makes the player on a chair sit out this round, or between rounds the next, or takes that
    /// back.
    pub fn sit_out(&mut self, chair: Chair, is_sitting_out: bool) {
        self.outbox.push(ToServer::SitOut(chair, is_sitting_out));
    }

    /// Tells the server of a key press that is not for the game, as in a menu or the chat, so that
    /// it does not take the players for idle. It can be called in every frame.
    pub fn report_activity(&mut self) {
        if self.connection.is_alive() {
            self.players.report_activity(self.connection.now(), &mut self.outbox);
        }
    }

    /// Asks to rename the first seat. If the server refuses, a chat line says why.
    pub fn rename(&mut self, name: &str) {
        self.players.rename_first(name, &mut self.outbox);
        // Best times go by name.
        self.room.previews = Default::default();
    }

    /// Whether a chair has a seat, or has asked for one.
    #[cfg(feature = "window")]
    pub(crate) fn has_player_on(&self, chair: Chair) -> bool {
        self.players.has_player_on(chair)
    }

    /// Returns a chair that was refused a seat, and the reason.
    pub fn poll_refusal(&mut self) -> Option<(Chair, String)> {
        self.poll_refusal_with_notice().map(|(chair, reason)| (chair, reason.value))
    }

    /// Like [`Session::poll_refusal`], for a caller that translates the reason.
    #[doc(hidden)]
    pub fn poll_refusal_with_notice(&mut self) -> Option<(Chair, WithNotice<String>)> {
        self.players.poll_refusal()
    }
}

/// The connection.
impl Session {
    /// Whether the session is joining, playing, reconnecting or over.
    pub fn status(&self) -> &Status {
        &self.connection.status().value
    }

    /// The notice for the reason in [`Session::status`], if that can be translated.
    #[doc(hidden)]
    pub fn status_notice(&self) -> Option<&Notice> {
        self.connection.status().notice.as_ref()
    }

    /// Whether the connection was closed or seemed dead at the last update. If so, open another. If
    /// this is still true once that is open, drop the old one without a close frame and call
    /// [`Session::handle_open`].
    pub fn wants_a_connection(&self) -> bool {
        self.connection.should_reconnect(|| self.stats().round_trip)
    }

    /// Whether the session ended because its password was missing or wrong.
    pub fn wants_a_password(&self) -> bool {
        self.connection.needs_password
    }

    /// Whether the session ended because either side could not decode a message from the other.
    #[doc(hidden)]
    pub fn has_protocol_error(&self) -> bool {
        self.connection.has_protocol_error
    }

    /// Ends the session with this reason. It does not reconnect.
    pub fn end(&mut self, reason: &str) {
        self.connection.end(WithNotice::untranslated(Status::Lost(reason.into())));
    }

    /// The state to pass to [`Options::rejoining`](super::Options::rejoining) for the next session.
    #[doc(hidden)]
    pub fn rejoin(&self) -> Rejoin {
        self.rejoin.export(self.status())
    }

    /// The quality of the connection, as of the last update.
    pub fn link_health(&self) -> LinkHealth {
        let do_stalls_recur = self.netcode.sender().is_some_and(InputSender::do_stalls_recur);
        self.connection.health(self.stats().round_trip, do_stalls_recur)
    }

    /// When the link last showed packet loss. The transport then opens a second path.
    #[doc(hidden)]
    pub fn last_packet_loss(&self) -> Option<Duration> {
        self.netcode.last_loss()
    }

    /// Reports which second path is repeating the WebSocket's frames.
    #[doc(hidden)]
    pub fn set_second_path(&mut self, path: Option<PathKind>, now: Duration) {
        self.stats.second_path = path;
        self.netcode.set_has_datagrams(path == Some(PathKind::Quic), now);
    }

    /// The number of ticks for which inputs have been sent.
    pub fn ticks_played(&self) -> u64 {
        self.stats.inputs
    }

    /// [`Stats::snapshots`], without the cost of the other statistics.
    #[doc(hidden)]
    pub fn snapshot_count(&self) -> u64 {
        self.stats.snapshots
    }

    /// The session's counters and timings.
    pub fn stats(&self) -> Stats {
        self.netcode.stats_with_timing(self.stats)
    }
}
