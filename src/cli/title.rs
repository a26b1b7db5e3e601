//! `stompede` with no subcommand: the title screen, and the embedded server that hosts its games.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use stompede::client::Address;
use stompede::client::notices::{self, Text};
use stompede::client::window::{Host, HostOptions, LevelFolder, Start};
use stompede::content::{self, Library};
use stompede::server::{Archive, Bans, RecordEntry, Room, Server, Settings};
use stompede::shared::protocol::RoomCode;
use stompede::shared::{Level, Mode, Point, RoomRules, SeatId};

use super::data_folder::DataFolder;
use super::hosting::Hosting;
use super::invites::{self, Relay};
use super::window::my_levels::MyLevels;
use super::{CliResult, WindowOptions, discovery, edit, level};

pub(super) fn run(options: WindowOptions, relay: Relay) -> CliResult {
    invites::prepare_as_guest(relay.clone());
    let levels = content::level_names().map(|name| level::load(name.as_ref()).map(Arc::new));
    let built_in = levels.collect::<CliResult<_>>()?;
    let data = DataFolder::new(None)?;
    let (archive, hosting) = (data.archive(None)?, Hosting::new(Default::default(), relay, None)?);
    let my_levels = Rc::new(MyLevels::new(data.levels()));
    let embedded = EmbeddedServer {
        built_in,
        my_levels,
        data,
        archive,
        hosting,
        server: None,
        records: OnceCell::new(),
    };
    let stopped = embedded.hosting.stopped();
    options
        .window()?
        .level_folder(embedded.my_levels.clone())
        .inviter(embedded.hosting.invites.clone())
        .close_when(move || stopped.get().is_some())
        .run(Start::Title(Box::new(embedded)))?;
    Ok(())
}

struct EmbeddedServer {
    built_in: Vec<Arc<Level>>,
    my_levels: Rc<MyLevels>,
    data: DataFolder,
    archive: Archive,
    hosting: Hosting,
    server: Option<Arc<Server>>,
    /// They are read when a form first shows one, and again after each game.
    records: OnceCell<Vec<RecordEntry>>,
}

/// A level that a game can be hosted on.
struct Choice {
    level: Arc<Level>,
    /// `None` for a built-in level.
    file: Option<PathBuf>,
}

impl Choice {
    /// Rooms and records tell levels apart by name, and a file may have that of a built-in level.
    /// No file's name has a slash.
    fn name(&self) -> String {
        let is_taken = self.file.is_some() && content::is_built_in(self.level.name().as_ref());
        format!("{}{}", if is_taken { "my/" } else { "" }, self.level.name())
    }

    fn to_level(&self) -> Level {
        Level::clone(&self.level).renamed(&self.name())
    }
}

/// Puts the player's own levels of each kind between the built-in ones, since a party's first
/// votes offer the first levels.
fn take_turns(levels: &mut [Choice]) {
    let mut counts = BTreeMap::new();
    levels.sort_by_cached_key(|it| {
        let count = counts.entry((it.level.kind().name(), it.file.is_some())).or_insert(0);
        *count += 1;
        *count
    });
}

impl EmbeddedServer {
    /// The built-in levels, and then those of My levels that can be played.
    fn all_levels(&self) -> Vec<Choice> {
        let built_in =
            self.built_in.iter().map(|level| Choice { level: level.clone(), file: None });
        let saved = self.my_levels.list();
        let mut saved = Vec::from_iter(saved.iter().filter(|it| it.problem.is_none()));
        // A form keeps an index, which must not change when a level is saved.
        saved.sort_by_key(|it| &it.file);
        let own = saved.into_iter().filter_map(|it| {
            Some(Choice { level: it.level.clone()?, file: Some(it.file.clone()) })
        });
        built_in.chain(own).collect()
    }

    fn levels_for(&self, mode: Mode) -> impl Iterator<Item = Choice> {
        self.all_levels().into_iter().filter(move |it| mode.suits(it.level.kind()))
    }

    fn game_settings(&self, plan: &HostOptions) -> Result<Settings, Text> {
        let (mut played, others): (Vec<_>, Vec<_>) =
            self.all_levels().into_iter().partition(|it| plan.mode.suits(it.level.kind()));
        // The folder may have lost a level since the form listed it.
        let first = if plan.level < played.len() { plan.level } else { 0 };
        played.rotate_left(first);
        if plan.mode.has_votes() {
            take_turns(&mut played);
        }
        let mut settings = None::<Settings>;
        for choice in played {
            let level = choice.to_level();
            let linked = choice.file.map(|it| Library::default().levels_beside(&it, &level));
            let linked = linked.into_iter().flatten().filter_map(|(_, it)| Some(it.ok()?.level));
            let longer = match settings {
                Some(settings) => settings.then(level),
                None => Settings::new(level),
            };
            settings = Some(linked.fold(longer, Settings::beside));
        }
        let settings = settings.ok_or_else(notices::no_levels)?.mode(plan.mode).allow_uploads(true);
        let settings =
            settings.room_rules(self.rules_for(plan)).with_lobby(plan.has_lobby).bots(plan.bots);
        let settings = plan.skill.into_iter().fold(settings, Settings::skill);
        Ok(others.iter().map(Choice::to_level).fold(settings, Settings::spare))
    }

    /// A rule that is not valid is left out, and so is a level that this build does not have.
    fn rules_for(&self, plan: &HostOptions) -> RoomRules {
        let mut rules = RoomRules::from(plan.house_rules);
        for (key, value) in &plan.rules {
            let _ = rules.set(key, value);
        }
        let names = self.all_levels().into_iter().map(|it| it.name());
        let known = Vec::from_iter(names.filter(|name| rules.levels().contains(name)));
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
        // A mode whose players vote on every level, or which brings its own, offers no choice here.
        if mode.has_votes() || mode.has_own_levels() {
            return Vec::new();
        }
        let levels = (1..).zip(self.levels_for(mode));
        levels.map(|(number, it)| format!("{number}. {}", it.level.title())).collect()
    }

    fn level_and_best(
        &self,
        mode: Mode,
        index: usize,
        player: &str,
    ) -> Option<(Arc<Level>, Option<u32>)> {
        let choice = self
            .levels_for(mode)
            .nth(index)
            .filter(|_| !mode.has_votes() && !mode.has_own_levels())?;
        let records = self.records.get_or_init(|| self.archive.records().unwrap_or_default());
        // A time on an earlier version of an edited level has the same name.
        let hash = choice.file.as_ref().map(|_| RecordEntry::hash_of(&choice.level));
        let is_of_level = |it: &RecordEntry| {
            hash.as_ref().map_or(it.level == choice.name(), |hash| it.hash == *hash)
        };
        let best = records
            .iter()
            .filter(|it| it.name == player && is_of_level(it))
            .map(|it| it.time)
            .min();
        Some((choice.level, best))
    }

    fn index_of(&self, mode: Mode, file: &Path) -> Option<usize> {
        self.levels_for(mode).position(|it| it.file.as_deref() == Some(file))
    }

    fn open(&mut self, plan: &HostOptions) -> Result<Address, String> {
        self.open_with_notice(plan).map_err(|error| error.value)
    }

    fn open_with_notice(&mut self, plan: &HostOptions) -> Result<Address, Text> {
        let mut settings = match &plan.edit {
            Some(file) => edit::open(file, &self.data).map_err(notices::system_error)?,
            None => self.game_settings(plan)?,
        };
        if let Some(password) = &plan.password {
            settings = settings.password(password);
        }
        let settings = match plan.is_public {
            true => {
                let bans = Bans::open_with_notice(self.data.bans_file());
                settings.bans(bans.map_err(|(value, notice)| Text { value, notice })?)
            }
            false => settings.refuse_foreign_origins(),
        };
        let settings = settings
            .archive(self.archive.clone().recording(plan.replay_cap.unwrap_or(Archive::USUAL_CAP)));
        let server = self.hosting.open_on_any_port(
            plan.is_public,
            plan.port,
            &settings,
            Some(&plan.name),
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
        self.my_levels.invalidate();
    }
}
