//! One client's side of a game, with no I/O and no clock of its own.
//!
//! This file is the state machine: it routes the server's frames to the session's parts, and runs
//! them once for each display frame. The rest of the public methods are in `api` and `room_api`.

mod api;
mod chat;
mod connection;
mod earnings;
mod editor;
mod local_players;
mod netcode_pipeline;
mod options;
mod outbox;
mod pending_chat;
mod previews;
mod rejoin;
mod room_api;
mod room_info;
mod scene;
mod status;
#[cfg(test)]
mod tests;
#[cfg(feature = "window")]
mod trial_scene;
mod upload;

pub(crate) use connection::HALF_OPEN_TIMEOUT;
pub use editor::EditorReplica;
pub use options::Options;
pub(crate) use previews::LevelPreview;
pub use rejoin::Rejoin;
pub use scene::Scene;
pub use status::{LinkHealth, Stats, Status};
#[cfg(feature = "window")]
pub(crate) use trial_scene::{Split, TrialScene};

use std::time::Duration;

use stompede_shared::protocol::{Couch, Decoder, Goodbye, Received, Welcome};
use stompede_shared::{Event, Tick};

use crate::notices::{self, Text, WithNotice};
use chat::ChatState;
use connection::Connection;
use local_players::LocalPlayers;
use netcode_pipeline::{NetcodePipeline, Snapshot};
use outbox::Outbox;
use rejoin::RejoinTracker;
use room_info::RoomInfo;

/// After a longer gap between updates, as in a hidden tab, the queued events are too old to play.
const MAX_EVENT_AGE: Duration = Duration::from_secs(1);

/// A client as a state machine.
///
/// In each frame of the display: pass in the frames that have arrived, set the keys, call
/// [`Session::update`], send what [`Session::poll_frame`] returns, and draw [`Session::scene`]. Times
/// count from any fixed moment.
///
/// A session outlives its connection: whenever it [wants one](Session::wants_a_connection), open
/// another.
pub struct Session {
    options: Options,
    connection: Connection,
    decoder: Decoder,
    outbox: Outbox,
    room: RoomInfo,
    players: LocalPlayers,
    rejoin: RejoinTracker,
    chat: ChatState,
    editor: Option<EditorReplica>,
    netcode: NetcodePipeline,
    stats: Stats,
    earnings: earnings::Earnings,
    upload: Option<upload::Upload>,
}

impl Session {
    /// Returns a session whose connection opened at `now`. Its hello is ready to send.
    pub fn new(options: Options, now: Duration) -> Session {
        let mut outbox = Outbox::default();
        outbox.push_hello(options.hello.clone());
        Session {
            connection: Connection::new(now),
            decoder: Decoder::default(),
            outbox,
            room: RoomInfo::default(),
            players: LocalPlayers::new(&options.hello),
            rejoin: RejoinTracker::new(options.rejoin.clone()),
            chat: ChatState::default(),
            editor: None,
            netcode: NetcodePipeline::new(&options),
            stats: Stats::default(),
            earnings: Default::default(),
            upload: None,
            options,
        }
    }

    /// Advances to `now`: sends an input for each tick that is due, and updates the scene.
    pub fn update(&mut self, now: Duration) {
        let elapsed = self.connection.advance(now);
        if self.connection.has_timed_out() {
            self.close(notices::server_timed_out());
        }
        self.connection.check_reconnect_timeout();
        if elapsed > MAX_EVENT_AGE {
            self.netcode.events.discard_waiting();
        }
        self.chat.expire_phrases(now);
        if *self.status() != Status::Playing {
            return;
        }
        let couch = self.players.couch;
        let inputs = self.netcode.send_inputs(couch, &self.connection, &mut self.outbox, now);
        self.stats.inputs += inputs.len() as u64;
        self.flush_chat();
        self.players.send_assists(&mut self.outbox);
        if let Some(editor) = &mut self.editor {
            editor.update(now, &mut self.outbox);
        }
        self.request_ballot_previews();
        self.send_upload(now);
        if self.netcode.needs_world()
            && let (Some(world), Some(level)) = (self.decoder.world(), &self.room.level)
        {
            if let Some(seat) = couch.first() {
                self.netcode.input.observe(world, level, seat);
            }
            let has_rolled_back = self.netcode.present(level, world, &inputs, now, elapsed);
            self.stats.replays += u64::from(has_rolled_back);
        }
    }

    /// Returns the next binary frame to send to the server.
    pub fn poll_frame(&mut self) -> Option<Vec<u8>> {
        if self.connection.is_closed() {
            return None;
        }
        self.outbox.pop().inspect(|frame| self.stats.bytes_up += frame.len() as u64)
    }

    /// Handles a binary frame from the server.
    pub fn handle_frame(&mut self, frame: &[u8], now: Duration) {
        if self.status().has_ended() || self.connection.is_closed() {
            return;
        }
        self.stats.bytes_down += frame.len() as u64;
        let waited = self.connection.handle_frame(now);
        match self.decoder.read(frame) {
            Ok(Some(message)) => self.handle_message(message, waited, now),
            Ok(None) => {}
            Err(error) => self.end_with_protocol_error(error),
        }
    }

    fn end_with_protocol_error(&mut self, error: impl std::fmt::Display) {
        self.connection.has_protocol_error = true;
        self.connection.end(notices::protocol_error(error).map(Status::Lost));
    }

    /// Reports that a new connection has replaced the old one. The session asks for its seats back,
    /// or for new ones if the server no longer has them.
    pub fn handle_open(&mut self, now: Duration) {
        self.close(notices::server_silent());
        self.connection.handle_open(now);
        let mut hello = self.options.hello.clone();
        (hello.chairs, hello.names) = self.players.chairs_and_names();
        hello.token = self.rejoin.token();
        self.outbox.push_hello(hello);
    }

    /// Reports that the connection has closed.
    pub fn handle_close(&mut self, reason: &str) {
        self.close(Text::untranslated(reason.into()));
    }

    /// [`Session::handle_close`] for a reason that may have a notice.
    pub(crate) fn close(&mut self, reason: Text) {
        self.chat.handle_close(&mut self.outbox);
        if let Some(editor) = &mut self.editor {
            editor.handle_close();
            self.outbox.discard_edits();
        }
        self.connection.handle_close(reason);
    }

    /// `waited` is the time since the previous frame, which for a welcome is one round trip.
    fn handle_message(&mut self, message: Received, waited: Duration, now: Duration) {
        match message {
            Received::Welcome(welcome) => self.handle_welcome(welcome, waited),
            Received::Couch(couch, refusal) => {
                if let Some((chair, reason)) = refusal {
                    self.players.handle_refusal(chair, self.with_server_notice(reason));
                }
                self.players.couch = couch;
                self.netcode.handle_couch(couch);
            }
            Received::Level(level) => {
                self.room.set_level(level.into());
                self.netcode.handle_new_level();
            }
            Received::Snapshot { tick, newest_input, events, .. } if self.room.level.is_some() => {
                self.handle_snapshot(tick, newest_input, events, now);
            }
            Received::Chat(line) => {
                self.chat.handle_line(self.with_server_notice(line), self.players.couch, now);
            }
            Received::Preview(preview) => self.room.previews.handle_answer(preview),
            Received::Editor(update) => {
                match EditorReplica::handle_update(&mut self.editor, *update) {
                    Ok(true) => self.chat.notify(notices::edits_lost()),
                    Ok(false) => {}
                    Err(error) => {
                        self.end_with_protocol_error(format_args!("level past its limits: {error}"))
                    }
                }
            }
            Received::Records(records) => self.room.records = records,
            Received::Ghost(ghost) => self.room.ghost = Some(ghost),
            Received::RunReport(report) if Some(report.seat) == self.seat() => {
                self.room.run_report = Some(report)
            }
            Received::UnsteadySeats(seats) => self.room.unsteady_seats = seats.0,
            Received::Room(state) => {
                let has_played = self.stats.snapshots > 0;
                if let Some(notice) = self.rejoin.handle_room_state(&state, has_played) {
                    self.chat.notify(notice);
                }
                self.room.state = state;
            }
            Received::Goodbye(goodbye) => self.handle_goodbye(goodbye),
            _ => {}
        }
    }

    fn handle_welcome(&mut self, welcome: Welcome, round_trip: Duration) {
        self.stats.round_trip = round_trip;
        if let Some(editor) = self.editor.as_mut().filter(|_| self.rejoin.token() != welcome.token)
        {
            editor.handle_new_seats();
        }
        if let Some(notice) = self.rejoin.handle_welcome(&welcome) {
            self.chat.notify(notice);
        }
        self.players.couch = Couch::of(&welcome.seats);
        self.netcode.handle_welcome(&self.options);
        self.room.unsteady_seats.clear();
        self.room.welcome = Some(welcome);
    }

    fn handle_snapshot(
        &mut self,
        tick: Tick,
        newest_input: Tick,
        events: Vec<Event>,
        now: Duration,
    ) {
        let couch = self.players.couch;
        match self.connection.handle_snapshot() {
            Status::Reconnecting(_) => {
                self.stats.reconnections += 1;
                self.players.resend_requests(&mut self.outbox);
                self.earnings.send(&mut self.outbox);
                let is_owner = self.owns_the_room();
                self.rejoin.resend_password(is_owner, &self.room.state, &mut self.outbox);
            }
            Status::Joining if self.rejoin.has_resumed_earlier_session() => {
                self.players.adopt_seats(self.decoder.world(), &mut self.outbox);
            }
            _ => {}
        }
        self.chat.unmute_departed(&self.decoder, &self.room.state);
        if self.netcode.needs_world()
            && self.decoder.world().is_some_and(|world| !world.activity().is_interlude())
        {
            self.room.last_played.clone_from(&self.room.level);
        }
        if self.earnings.progress.is_some()
            && let (Some(world), Some(level)) = (self.decoder.world(), &self.room.level)
        {
            self.earnings.observe(world, level, couch);
        }
        self.stats.snapshots += 1;
        // An editor is not sent the level that the world is on.
        let can_predict = self.room.has_same_rules() && !self.is_editing();
        let snapshot = Snapshot { tick, newest_input, decoder: &self.decoder, events };
        self.netcode.handle_snapshot(snapshot, couch, can_predict, &mut self.stats, now);
        if couch.first().is_some() && newest_input > Tick(0) {
            self.connection.handle_input_margin(self.stats.margin, now);
        }
    }

    fn handle_goodbye(&mut self, goodbye: Goodbye) {
        self.connection.needs_password = goodbye.wants_a_password;
        let reason = self.with_server_notice(goodbye.reason);
        if self.room.welcome.is_none() {
            self.connection.end(reason.map(Status::Refused));
        } else if goodbye.is_for_now {
            self.close(reason);
        } else {
            self.connection.has_protocol_error = goodbye.is_protocol_error;
            self.connection.end(reason.map(Status::Lost));
        }
    }

    /// Pairs text from the frame that was decoded last with that frame's notice.
    fn with_server_notice<T>(&self, value: T) -> WithNotice<T> {
        WithNotice { value, notice: self.decoder.notice().cloned() }
    }

    /// Asks for the previews of the levels in a vote, unless the session draws nothing.
    fn request_ballot_previews(&mut self) {
        if self.netcode.presentation().is_some() && self.connection.is_alive() {
            for name in &self.room.state.ballots {
                self.room.previews.request(name, self.connection.now(), &mut self.outbox);
            }
        }
    }

    fn flush_chat(&mut self) {
        self.chat.flush(self.connection.is_alive(), self.stats.snapshots, &mut self.outbox);
    }
}
