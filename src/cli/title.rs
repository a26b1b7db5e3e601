//! `stompede` with no subcommand: the title screen, and the embedded server that hosts its games.

use std::cell::OnceCell;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use stompede::client::Address;
use stompede::client::notices::{self, Text};
use stompede::client::window::{Host, HostOptions, Start};
use stompede::content;
use stompede::server::{Archive, Bans, Listen, RecordEntry, Room, Server, Settings};
use stompede::shared::protocol::{DEFAULT_PORT, RoomCode};
use stompede::shared::{Level, Mode, Point, RoomRules, SeatId};

use super::data_folder::DataFolder;
use super::hosting::Hosting;
use super::invites::{self, Relay};
use super::{CliResult, WindowOptions, discovery, level};

pub(super) fn run(options: WindowOptions, relay: Relay) -> CliResult {
    invites::prepare_as_guest(relay.clone());
    let levels = content::level_names().map(|name| level::load(name.as_ref()).map(Arc::new));
    let levels = levels.collect::<CliResult<_>>()?;
    let data = DataFolder::new(None)?;
    let (archive, hosting) = (data.archive(None)?, Hosting::new(Default::default(), relay, None)?);
    let embedded =
        EmbeddedServer { levels, data, archive, hosting, server: None, records: OnceCell::new() };
    let stopped = embedded.hosting.stopped();
    options
        .window()?
        .inviter(embedded.hosting.invites.clone())
        .close_when(move || stopped.get().is_some())
        .run(Start::Title(Box::new(embedded)))?;
    Ok(())
}

struct EmbeddedServer {
    levels: Vec<Arc<Level>>,
    data: DataFolder,
    archive: Archive,
    hosting: Hosting,
    server: Option<Arc<Server>>,
    /// They are read when a form first shows one, and again after each game.
    records: OnceCell<Vec<RecordEntry>>,
}

impl EmbeddedServer {
    fn levels_for(&self, mode: Mode) -> impl Iterator<Item = &Arc<Level>> + Clone {
        self.levels.iter().filter(move |level| mode.suits(level.kind()))
    }

    /// A rule that is not valid is left out, and so is a level that this build does not have.
    fn rules_for(&self, plan: &HostOptions) -> RoomRules {
        let mut rules = RoomRules::from(plan.house_rules);
        for (key, value) in &plan.rules {
            let _ = rules.set(key, value);
        }
        let names = self.levels.iter().map(|level| level.name());
        let known = Vec::from_iter(names.filter(|name| rules.levels().iter().any(|it| it == name)));
        let _ = rules.set("levels", &known.join(","));
        rules
    }

    fn with_room(&self, action: impl FnOnce(&mut Room) + Send + 'static) {
        if let Some(server) = &self.server {
            server.with_room(&RoomCode::default(), action);
        }
    }
}

impl Host for EmbeddedServer {
    fn levels(&self, mode: Mode) -> Vec<String> {
        // A mode whose players vote on every level offers no choice here.
        if mode.has_votes() {
            return Vec::new();
        }
        let levels = (1..).zip(self.levels_for(mode));
        levels.map(|(number, level)| format!("{number}. {}", level.title())).collect()
    }

    fn level_and_best(
        &self,
        mode: Mode,
        index: usize,
        player: &str,
    ) -> Option<(Arc<Level>, Option<u32>)> {
        let level = self.levels_for(mode).nth(index).filter(|_| !mode.has_votes())?;
        let records = self.records.get_or_init(|| self.archive.records().unwrap_or_default());
        let own = records.iter().filter(|it| it.level == level.name() && it.name == player);
        Some((level.clone(), own.map(|it| it.time).min()))
    }

    fn open(&mut self, plan: &HostOptions) -> Result<Address, String> {
        self.open_with_notice(plan).map_err(|error| error.value)
    }

    /// The default port is tried first, so that `stompede join localhost` finds the game.
    fn open_with_notice(&mut self, plan: &HostOptions) -> Result<Address, Text> {
        let mut levels = Vec::from_iter(self.levels_for(plan.mode).map(|it| Level::clone(it)));
        levels.rotate_left(plan.level);
        let mut levels = levels.into_iter();
        let first = Settings::new(levels.next().ok_or_else(notices::no_levels)?);
        let settings = levels.fold(first, Settings::then).mode(plan.mode);
        let mut settings =
            settings.room_rules(self.rules_for(plan)).with_lobby(plan.has_lobby).bots(plan.bots);
        if let Some(skill) = plan.skill {
            settings = settings.skill(skill);
        }
        if let Some(password) = &plan.password {
            settings = settings.password(password);
        }
        let others = self.levels.iter().filter(|level| !plan.mode.suits(level.kind()));
        let settings = others.map(|it| Level::clone(it)).fold(settings, Settings::spare);
        let settings = match plan.is_public {
            true => {
                let bans = Bans::open_with_notice(self.data.bans_file());
                settings.bans(bans.map_err(|(value, notice)| Text { value, notice })?)
            }
            false => settings.refuse_foreign_origins(),
        };
        let settings = settings
            .archive(self.archive.clone().recording(plan.replay_cap.unwrap_or(Archive::USUAL_CAP)));
        let open = |port| {
            let loopback = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
            self.hosting.open(
                if plan.is_public { Listen::Everywhere(port) } else { Listen::At(loopback) },
                settings.clone(),
                Some(&plan.name),
            )
        };
        let server = plan.port.map_or_else(|| open(DEFAULT_PORT).or_else(|_| open(0)), open)?;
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
    }
}
