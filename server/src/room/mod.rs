//! A room: one world, its seats, and the connections that watch and control it.
//!
//! It does no I/O and reads no clock. `handle_*` takes things in, and `poll_*` hands things out.

mod build;
mod campaign;
mod commands;
mod config;
mod editor;
mod frames;
mod game;
mod generated;
mod inbound;
mod jobs;
mod json;
mod members;
mod netcode;
mod pause;
mod previews;
mod rotation;
mod run_reports;
mod skipping;
mod slow_motion;
mod stats;
mod upload;

pub(crate) use commands::Actor;
pub(crate) use config::RoomConfig;
pub use editor::DocumentStore;
pub(crate) use editor::{Build, SharedDocument};
pub use frames::{ConnectionId, Outgoing};
pub(crate) use jobs::{Job, Priority};
pub(crate) use json::bare_notice;
pub use json::{snapshot as snapshot_as_json, snapshot_with_events};
pub(crate) use members::{AccessCheck, BanTarget, BotQuota, without_number};
pub(crate) use stats::{Counters, RoomStats, describe_guests, guest_names};

use stompede_shared::bots::PlanJob;
use stompede_shared::protocol::{Encoder, Offer, RoomState};
use stompede_shared::{Point, SeatId, WorldCommand};

use crate::notices::ServerText;
use crate::observers::{LeaderboardEvent, Observers, StorageRequest, StorageResponse, TickOutput};
use editor::Editor;
use game::Game;
use jobs::Jobs;
use members::{Admission, Bots, ChatRelay, LinkReports, Members};
use netcode::Broadcaster;
use pause::Pause;
use skipping::Skipping;
use slow_motion::SlowMotion;
use upload::Uploads;

/// The logic of a room. The public [`Room`](crate::Room) joins it to storage.
pub(crate) struct RoomCore {
    pub(crate) game: Game,
    pub(crate) members: Members,
    pub(crate) editor: Option<Editor>,
    admission: Admission,
    bots: Bots,
    pub(crate) chat: ChatRelay,
    pause: Pause,
    skipping: Skipping,
    slow_motion: SlowMotion,
    uploads: Uploads,
    waiting_play: Option<generated::WaitingPlay>,
    course_check: build::CourseCheck,
    link_reports: LinkReports,
    encoder: Encoder,
    broadcaster: Broadcaster,
    observers: Observers,
    pub(crate) jobs: Jobs,
}

impl RoomCore {
    pub(crate) fn new(config: RoomConfig, seed: u64) -> RoomCore {
        let mut game = Game::new(config.playlist.clone(), seed);
        RoomCore {
            editor: config.document.clone().map(|document| Editor::new(document, &mut game)),
            members: Members::new(&config, game.world().tick()),
            game,
            admission: Admission::new(&config),
            bots: Bots::new(&config),
            chat: ChatRelay::default(),
            pause: Pause::default(),
            skipping: Skipping::default(),
            slow_motion: SlowMotion::default(),
            uploads: Uploads::new(config.allows_uploads),
            waiting_play: None,
            course_check: build::CourseCheck::default(),
            link_reports: LinkReports::default(),
            encoder: Encoder::default(),
            broadcaster: Broadcaster::default(),
            observers: Observers::new(config.is_recording),
            jobs: Jobs::default(),
        }
    }

    pub(crate) fn tick(&mut self) {
        if !self.slow_motion.is_tick_due(self.game.world().speed()) {
            return;
        }
        self.jobs.run_remaining();
        self.finish_upload();
        self.update_generated_levels();
        self.skip_if_agreed();
        if let Some(editor) = &mut self.editor {
            editor.update(&mut self.game, &mut self.members, &mut self.jobs);
        }
        self.update_campaign();
        self.game.change_level_if_due();
        self.update_build();

        // Collect the commands for this step, with one input for every seat.
        let loot = self.game.loot_command(self.members.has_outdated_client());
        self.members.seats.queue(loot);
        self.pause.update(&mut self.members);
        if self.game.world().is_paused() != self.pause.is_paused() {
            self.members.seats.queue(WorldCommand::Pause(self.pause.is_paused()));
            self.broadcaster.force_state_update();
        }
        self.bots.fill_seats(&mut self.members);
        self.bots.queue_inputs(&mut self.members.seats, self.game.world(), self.game.guide());
        self.members.queue_inputs(self.game.world());
        self.members.seats.queue_handicaps(&self.game.playlist().rules);
        self.link_reports.send_if_due(&mut self.members);

        // Simulate, and encode the result once for everyone.
        let round = self.game.step(self.members.seats.drain_commands().as_slice());
        self.skipping.observe(self.game.world(), round.level_changes);
        let delta = self.encoder.advance(self.game.world(), self.game.events());

        // Send it to the clients, and show it to the observers.
        if round.is_new {
            self.broadcaster.force_state_update();
        }
        self.broadcast_state();
        let output = TickOutput {
            world: self.game.world(),
            level: self.game.level(),
            events: self.game.events(),
            delta: &delta,
            encoder: &self.encoder,
            owner: self.broadcaster.owner(),
            round,
        };
        let recipients = self.members.connections.recipients();
        self.broadcaster.send_snapshot(&output, recipients, &mut self.members.outbox);
        self.observers.observe(&output);
        self.send_run_reports();
        if let Some(editor) = &mut self.editor {
            editor.send(&mut self.members);
        }

        self.members.handle_timeouts(self.game.world().tick());
    }

    pub(crate) fn poll_outgoing(&mut self) -> Option<(ConnectionId, Outgoing)> {
        self.members.outbox.pop_front()
    }

    pub(crate) fn poll_plan_job(&mut self) -> Option<PlanJob> {
        self.bots.poll_job()
    }

    pub(crate) fn poll_storage_request(&mut self) -> Option<StorageRequest> {
        self.observers.poll_request()
    }

    pub(crate) fn handle_storage_response(&mut self, response: StorageResponse) {
        let events = match response {
            StorageResponse::Board { round, result } => self.observers.handle_board(round, result),
            StorageResponse::Best { asker, level, ticks } => {
                return self.send_best_time(ConnectionId(asker), &level, ticks);
            }
        };
        for event in events {
            match event {
                LeaderboardEvent::Table(table) => {
                    self.members.send_to_all(|protocol| Some(protocol.records(&table)));
                    self.broadcaster.records = Some(table);
                }
                LeaderboardEvent::Ghost(ghost) => {
                    self.members.send_to_all(|protocol| protocol.ghost(&ghost));
                    self.broadcaster.ghost = Some(ghost);
                }
                LeaderboardEvent::NewRecord(time) => {
                    let (name, seconds) = (time.name, json::seconds(time.ticks));
                    tracing::info!(name, seconds, "a record");
                    let seconds = format!("{seconds:.2}");
                    self.members.announce(&ServerText::NewRecord { name, seconds });
                }
                LeaderboardEvent::NotSaved => self.members.announce(&ServerText::TimeNotSaved),
            }
        }
    }

    /// Queues the storage requests that end the room's replay. Call it before dropping the room.
    pub(crate) fn finish(&mut self) {
        self.observers.finish();
    }

    pub(crate) fn place(&mut self, seat: SeatId, position: Point) {
        self.members.seats.queue(WorldCommand::Place(seat, position));
    }

    pub(crate) fn pause(&mut self, is_paused: bool) {
        self.pause.hold_locally(is_paused);
    }

    fn broadcast_state(&mut self) {
        let latest = self.broadcaster.is_state_due(self.game.world().tick()).then(|| self.state());
        let recipients = self.members.connections.recipients();
        self.broadcaster.send_state(latest, recipients, &mut self.members.outbox);
    }

    pub(crate) fn is_locked(&self) -> bool {
        self.admission.is_locked()
    }

    fn state(&self) -> RoomState {
        let spectators = self.members.connections.spectators();
        let mut state = RoomState::default();
        state.owner = self.members.owner().and_then(|(_, owner)| owner.couch.first());
        state.is_locked = self.admission.is_locked();
        state.accepts_uploads = self.uploads.is_allowed;
        state.bots = self.bots.wanted() as u16;
        state.spectators = spectators.map(|it| (it.id, it.name.shown.clone())).collect();
        state.levels = self.game.playlist().offers().map(Offer::from).collect();
        let playlist = self.game.playlist();
        state.rules = playlist.rules.entries().map(|(key, value)| (key.into(), value)).collect();
        let first = playlist.first.and_then(|entry| playlist.entries.get(entry));
        state.first_level = first.map(|entry| entry.main.level.name().into());
        state.ballots = self.game.ballots().map(|it| it.level.name().into()).collect();
        state.pause_seconds_left = self.pause.seconds_left();
        state.paused_by = self.pause.pauser_name().map(String::from);
        if !self.members.has_owners() {
            let (votes, needed) = self.tally();
            (state.skip_votes, state.skip_votes_needed) = (votes as u16, needed as u16);
        }
        state
    }
}
