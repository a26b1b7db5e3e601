//! `stompede` with no subcommand: the title screen, and the embedded server that hosts its games.

mod records;

use std::cell::OnceCell;
use std::path::PathBuf;
use std::sync::Arc;

use stompede::client::Address;
use stompede::client::notices::{self, Text};
use stompede::client::window::{Host, HostOptions, LevelList, RecordRow, Start};
use stompede::hosts::Levels;
use stompede::server::{Archive, Bans, RecordEntry, Room, Server};
use stompede::shared::protocol::RoomCode;
use stompede::shared::{Activity, Mode, Point, SeatId};

use super::data_folder::DataFolder;
use super::hosting::Hosting;
use super::invites::{self, Relay};
use super::{CliResult, WindowOptions, discovery, edit};

pub(super) fn run(options: WindowOptions, relay: Relay) -> CliResult {
    invites::prepare_as_guest(relay.clone());
    let data = DataFolder::new(None)?;
    let (archive, hosting) = (data.archive(None)?, Hosting::new(Default::default(), relay, None)?);
    let levels = Levels::new(data.levels());
    let embedded =
        EmbeddedServer { levels, data, archive, hosting, server: None, records: OnceCell::new() };
    let stopped = embedded.hosting.stopped();
    options
        .window()?
        .level_folder(embedded.levels.own.clone())
        .inviter(embedded.hosting.invites.clone())
        .close_when(move || stopped.get().is_some())
        .run(Start::Title(Box::new(embedded)))?;
    Ok(())
}

struct EmbeddedServer {
    levels: Levels,
    data: DataFolder,
    archive: Archive,
    hosting: Hosting,
    server: Option<Arc<Server>>,
    /// They are read when a form first shows one, and again after each game.
    records: OnceCell<Vec<RecordEntry>>,
}

impl EmbeddedServer {
    fn with_room(&self, action: impl FnOnce(&mut Room) + Send + 'static) {
        if let Some(server) = &self.server {
            server.with_room(&RoomCode::default(), action);
        }
    }
}

impl Host for EmbeddedServer {
    fn level_list(&self) -> &dyn LevelList {
        &self.levels
    }

    fn best_time(&self, mode: Mode, index: usize, player: &str) -> Option<u32> {
        let choice = self.levels.first_levels(mode).nth(index)?;
        let records = self.records.get_or_init(|| self.archive.records().unwrap_or_default());
        // A time on an earlier version of an edited level has the same name.
        let hash = choice.file.as_ref().map(|_| RecordEntry::hash_of(&choice.level));
        let is_of_level = |it: &RecordEntry| {
            hash.as_ref().map_or(it.level == choice.name(), |hash| it.hash == *hash)
        };
        records.iter().filter(|it| it.name == player && is_of_level(it)).map(|it| it.time).min()
    }

    fn records(&self) -> Result<Vec<RecordRow>, String> {
        Ok(records::rows(self.archive.records()?, &self.levels.courses(), &self.data.replays()))
    }

    fn ghost_of(&self, row: &RecordRow) -> Option<Vec<u8>> {
        let ghost = self.archive.ghost_of(&row.hash, &row.name).ok()?;
        ghost.filter(|_| row.activity == Activity::Race.name())
    }

    fn open(&mut self, options: &HostOptions) -> Result<Address, String> {
        self.open_with_notice(options).map_err(|error| error.value)
    }

    fn open_with_notice(&mut self, options: &HostOptions) -> Result<Address, Text> {
        let mut settings = match &options.edit {
            Some(file) => edit::open(file, &self.data).map_err(notices::system_error)?,
            None => self.levels.game_settings(options)?,
        };
        if let Some(password) = &options.password {
            settings = settings.password(password);
        }
        let settings = match options.is_public {
            true => {
                let bans = Bans::open_with_notice(self.data.bans_file());
                settings.bans(bans.map_err(|(value, notice)| Text { value, notice })?)
            }
            false => settings.refuse_foreign_origins(),
        };
        let settings = settings.archive(
            self.archive.clone().recording(options.replay_cap.unwrap_or(Archive::USUAL_CAP)),
        );
        let server = self.hosting.open_on_any_port(
            options.is_public,
            options.port,
            &settings,
            Some(&options.name),
        )?;
        Ok(self.server.insert(server).address().into())
    }

    fn ways_in(&self) -> Vec<String> {
        self.server.iter().flat_map(|server| discovery::join_addresses(server.address())).collect()
    }

    fn replay_folder(&self) -> Option<PathBuf> {
        Some(self.data.replays())
    }

    fn record_replays(&self) -> Vec<String> {
        self.archive.records().into_iter().flatten().filter_map(|entry| entry.replay).collect()
    }

    fn place(&mut self, seat: SeatId, position: Point) {
        self.with_room(move |room| {
            if room.world().people().count() == 1 {
                room.place(seat, position);
            }
        });
    }

    fn pause(&mut self, is_paused: bool) {
        self.with_room(move |room| room.pause(is_paused));
    }

    fn close(&mut self) {
        self.server = None;
        self.hosting.close();
        self.records.take();
        self.levels.own.invalidate();
    }
}
