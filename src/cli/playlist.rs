//! Loads the levels that a server plays, and reloads them when their files change.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use stompede::content::{self, LevelError, Library};
use stompede::server::{Server, Settings};
use stompede::shared::build::Build;
use stompede::shared::editing::numbered_names;
use stompede::shared::formats::{Problem, Reading};
use stompede::shared::generator::Seed;
use stompede::shared::level::LevelKind;
use stompede::shared::{Level, Mode, RoomRules};
use tokio::sync::watch;

use super::{CliResult, mode_arg, print_error};

const WATCH_INTERVAL: Duration = Duration::from_millis(100);

/// Carries the error or warning from the latest reload to the window's banner.
pub(super) type BannerSender = watch::Sender<Option<String>>;

pub(super) struct Playlist {
    names: Vec<PathBuf>,
    /// With `None`, each level is played in the default mode for its kind.
    mode: Option<Mode>,
    rules: RoomRules,
    library: Library,
    initial_warnings: Vec<String>,
}

struct Loaded {
    settings: Settings,
    warnings: Vec<String>,
    /// The levels behind doors that could not be loaded.
    broken: Vec<LevelError>,
}

impl Playlist {
    pub(super) fn new(names: &[PathBuf], mode: Option<Mode>, rules: RoomRules) -> Playlist {
        Playlist {
            names: names.into(),
            mode,
            rules,
            library: Library::default(),
            initial_warnings: Vec::new(),
        }
    }

    /// Loads the levels for the first time, and prints their warnings. A broken or missing level
    /// behind a door is only a warning.
    pub(super) fn open(&mut self) -> CliResult<Settings> {
        let Loaded { settings, warnings, broken } = self.load()?;
        for warning in &warnings {
            print_error(format_args!("warning: {warning}"));
        }
        for error in broken {
            print_error(format_args!("warning: {error}; the way there ends the level instead"));
        }
        self.initial_warnings = warnings;
        Ok(settings)
    }

    /// Starts a thread that gives the server the new levels whenever their files change.
    pub(super) fn watch(mut self, server: Arc<Server>, banner: BannerSender) -> CliResult {
        thread::Builder::new().name("watcher".into()).spawn(move || {
            loop {
                self.wait_for_change();
                banner.send_replace(self.reload(&server).unwrap_or_else(|error| {
                    tracing::error!("{error}; the last good level goes on");
                    Some(error.to_string())
                }));
            }
        })?;
        Ok(())
    }

    /// Returns the first warning that the levels did not have at the start.
    fn reload(&mut self, server: &Server) -> CliResult<Option<String>> {
        let Loaded { settings, mut warnings, mut broken } = self.load()?;
        if let Some(error) = broken.pop() {
            return Err(error.into());
        }
        server.revise_levels(&settings);
        tracing::info!("reloaded the levels");
        warnings.retain(|warning| !self.initial_warnings.contains(warning));
        warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
        Ok(warnings.first().map(|warning| format!("warning: {warning}")))
    }

    fn load(&mut self) -> CliResult<Loaded> {
        self.library = Library::default();
        let (mut settings, mut warnings, mut broken) = (None::<Settings>, Vec::new(), Vec::new());
        let mut accept = |reading: Reading, file: &Path| {
            warnings.extend(content::warnings(&reading, file)?.iter().map(Problem::to_string));
            CliResult::Ok(reading.level)
        };
        let (mut levels, mut spares) = (Vec::new(), Vec::new());
        let mut skipped = Vec::new();
        for name in &self.names {
            if !content::is_file_name(name) || !name.is_dir() {
                let level = check_mode(accept(self.library.level(name)?, name)?, name, self.mode)?;
                let is_named = content::is_built_in(name) || content::is_generated(name);
                let is_code = !content::is_file_name(name) && !is_named;
                levels.push((
                    name.clone(),
                    if is_code { with_free_name(level, &levels) } else { level },
                ));
                continue;
            }
            // A folder may hold drafts, and levels for other modes.
            let count = levels.len();
            for (file, reading) in self.library.levels_in(name)? {
                match reading.map(|reading| accept(reading, &file)) {
                    Ok(level) => {
                        let level = with_free_name(level?, levels.iter().chain(&spares));
                        let is_played = self.mode.is_none_or(|mode| mode.suits(level.kind()));
                        if is_played { &mut levels } else { &mut spares }.push((file, level));
                    }
                    Err(error) => skipped.push(format!("{error}; that level is left out")),
                }
            }
            if levels.len() == count {
                let mode = self.mode.map(|it| format!(" that --mode {} can play", it.name()));
                let cause = skipped.last().map(|it| format!(": {it}")).unwrap_or_default();
                return Err(
                    format!("{name:?} has no level{}{cause}", mode.unwrap_or_default()).into()
                );
            }
        }
        let unplayed = levels.iter().filter_map(|(name, level)| self.warn_if_unplayed(name, level));
        let unplayed = Vec::from_iter(unplayed);
        // A kind of level that was not named gets the built-in levels: in the playlist if the mode
        // needs it, and otherwise as spares for a later change of mode.
        for kind in LevelKind::ALL {
            let is_needed = self.mode.map_or(levels.is_empty(), |mode| mode.suits(kind));
            if levels.iter().all(|(_, level)| level.kind() != kind) {
                for name in content::names_of(kind) {
                    let list = if is_needed { &mut levels } else { &mut spares };
                    list.push((name.into(), content::level(name)?.level));
                }
            }
        }
        // A room would make these itself, but only once it has begun on another level.
        for name in self.rules.generated_levels() {
            let is_given = levels.iter().any(|it| it.0 == Path::new(name) || it.1.name() == name);
            if !is_given && content::is_generated(name.as_ref()) {
                let level = content::level(name)?.level;
                let is_played = self.mode.unwrap_or_default().suits(level.kind());
                if is_played { &mut levels } else { &mut spares }.push((name.into(), level));
            }
        }
        self.rules.check_levels(levels.iter().chain(&spares).map(|(_, level)| level.name()))?;
        for (name, level) in levels {
            let beside = self.library.levels_beside(&name, &level);
            let mut extended = match settings {
                Some(settings) => settings.then(level),
                None => Settings::new(level),
            };
            if name.as_os_str().eq_ignore_ascii_case(Seed::DAILY) {
                extended = extended.following_the_date();
            }
            for (file, reading) in beside {
                match reading {
                    Ok(reading) => extended = extended.beside(accept(reading, &file)?),
                    Err(error) => broken.push(error),
                }
            }
            settings = Some(extended);
        }
        let settings = settings.ok_or("there are no levels")?;
        let settings = settings.mode(self.mode.unwrap_or_default()).room_rules(self.rules.clone());
        let settings = spares.into_iter().map(|(_, level)| level).fold(settings, Settings::spare);
        warnings.extend(skipped.into_iter().chain(unplayed));
        Ok(Loaded { settings, warnings, broken })
    }

    /// A party accepts a level of any kind, but plays only those that its activities are for.
    fn warn_if_unplayed(&self, name: &Path, level: &Level) -> Option<String> {
        if self.mode?.has_own_levels() && !Build::is_course(level) {
            let (width, height) = Build::MAX_COURSE_SIZE;
            return Some(format!(
                "{name:?} is over {width} cells wide or {height} high, so --mode build plays a \
                built-in course in its place"
            ));
        }
        let (activities, kind) = (self.mode?.activities(&self.rules.house()), level.kind());
        let names = Vec::from_iter(activities.iter().map(|it| it.name())).join(",");
        activities.iter().all(|it| it.level_kind() != kind).then(|| {
            let (name, noun) = (content::label(name), kind.noun());
            format!("{name:?} is {noun}, which a party with --rule activities={names} never plays")
        })
    }

    /// Waits for a change, and then for an interval with none, since editors save in several steps.
    fn wait_for_change(&mut self) {
        for awaited in [true, false] {
            thread::sleep(WATCH_INTERVAL);
            while self.library.notice_changes() != awaited {
                thread::sleep(WATCH_INTERVAL);
            }
        }
    }
}

/// Rooms and clients tell levels apart by name. One whose name is taken gets a number.
fn with_free_name<'a>(
    level: Level,
    others: impl IntoIterator<Item = &'a (PathBuf, Level)>,
) -> Level {
    let taken = Vec::from_iter(others.into_iter().map(|(_, other)| other.name()));
    // The built-in levels of a kind are added only if no level of that kind is given.
    let is_built_in = |name: &str| {
        let others = LevelKind::ALL.into_iter().filter(|&kind| kind != level.kind());
        others.flat_map(content::names_of).any(|it| it == name)
    };
    let name = numbered_names(level.name()).find(|it| !taken.contains(&&**it) && !is_built_in(it));
    level.renamed(&name.unwrap_or_default())
}

fn check_mode(level: Level, name: &Path, mode: Option<Mode>) -> CliResult<Level> {
    let Some(mode) = mode.filter(|mode| !mode.suits(level.kind())) else { return Ok(level) };
    let (noun, others) = (level.kind().noun(), mode_arg::names_for(level.kind()));
    let (name, mode) = (content::label(name), mode.name());
    Err(format!("{name:?} is {noun}, which --mode {mode} cannot play; choose {others}").into())
}
