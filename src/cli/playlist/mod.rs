//! Loads the levels that a server plays.

mod watching;

pub(super) use watching::BannerSender;

use std::path::{Path, PathBuf};

use stompede::content::{self, LevelError, Library};
use stompede::server::Settings;
use stompede::shared::build::Build;
use stompede::shared::editing::numbered_names;
use stompede::shared::formats::{Problem, Reading};
use stompede::shared::generator::Seed;
use stompede::shared::level::LevelKind;
use stompede::shared::{Level, Mode, RoomRules};

use super::{CliResult, mode_arg, print_error};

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

/// The levels so far, each with the name or the path that it was loaded by.
#[derive(Default)]
struct Found {
    played: Vec<(PathBuf, Level)>,
    spares: Vec<(PathBuf, Level)>,
    warnings: Vec<String>,
    /// A warning for each file of a folder that could not be loaded.
    skipped: Vec<String>,
}

impl Found {
    fn list(&mut self, is_played: bool) -> &mut Vec<(PathBuf, Level)> {
        if is_played { &mut self.played } else { &mut self.spares }
    }

    fn all(&self) -> impl Iterator<Item = &(PathBuf, Level)> {
        self.played.iter().chain(&self.spares)
    }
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

    fn load(&mut self) -> CliResult<Loaded> {
        self.library = Library::default();
        let mut found = Found::default();
        for name in self.names.clone() {
            match content::is_file_name(&name) && name.is_dir() {
                true => self.add_folder(&name, &mut found)?,
                false => self.add_level(&name, &mut found)?,
            }
        }
        let unplayed = found.played.iter().filter_map(|(name, it)| self.warn_if_unplayed(name, it));
        let unplayed = Vec::from_iter(unplayed);
        self.add_built_in_levels(&mut found)?;
        self.add_generated_levels(&mut found)?;
        self.rules.check_levels(found.all().map(|(_, level)| level.name()))?;
        let Found { played, spares, mut warnings, skipped } = found;

        let (mut settings, mut broken) = (None::<Settings>, Vec::new());
        for (name, level) in played {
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
                    Ok(it) => extended = extended.beside(accept(it, &file, &mut warnings)?),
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

    fn add_level(&mut self, name: &Path, found: &mut Found) -> CliResult {
        let level = accept(self.library.level(name)?, name, &mut found.warnings)?;
        let level = check_mode(level, name, self.mode)?;
        let is_named = content::is_built_in(name) || content::is_generated(name);
        let is_code = !content::is_file_name(name) && !is_named;
        let level = if is_code { with_free_name(level, &found.played) } else { level };
        found.played.push((name.into(), level));
        Ok(())
    }

    /// A folder may hold drafts, and levels for other modes.
    fn add_folder(&mut self, folder: &Path, found: &mut Found) -> CliResult {
        let count = found.played.len();
        for (file, reading) in self.library.levels_in(folder)? {
            match reading {
                Ok(reading) => {
                    let level = accept(reading, &file, &mut found.warnings)?;
                    let level = with_free_name(level, found.all());
                    let is_played = self.mode.is_none_or(|mode| mode.suits(level.kind()));
                    found.list(is_played).push((file, level));
                }
                Err(error) => found.skipped.push(format!("{error}; that level is left out")),
            }
        }
        if found.played.len() > count {
            return Ok(());
        }
        let mode = self.mode.map(|it| format!(" that --mode {} can play", it.name()));
        let cause = found.skipped.last().map(|it| format!(": {it}")).unwrap_or_default();
        Err(format!("{folder:?} has no level{}{cause}", mode.unwrap_or_default()).into())
    }

    /// A kind of level that was not named gets the built-in levels: in the playlist if the mode needs
    /// it, and otherwise as spares for a later change of mode.
    fn add_built_in_levels(&self, found: &mut Found) -> CliResult {
        for kind in LevelKind::ALL {
            let is_needed = self.mode.map_or(found.played.is_empty(), |mode| mode.suits(kind));
            if found.played.iter().all(|(_, level)| level.kind() != kind) {
                for name in content::names_of(kind) {
                    found.list(is_needed).push((name.into(), content::level(name)?.level));
                }
            }
        }
        Ok(())
    }

    /// A room would make those that the `levels` rule names, but only once it has begun on another.
    fn add_generated_levels(&self, found: &mut Found) -> CliResult {
        for name in self.rules.generated_levels() {
            let is_given = found
                .played
                .iter()
                .any(|(given, it)| given == Path::new(name) || it.name() == name);
            if !is_given && content::is_generated(name.as_ref()) {
                let level = content::level(name)?.level;
                let is_played = self.mode.unwrap_or_default().suits(level.kind());
                found.list(is_played).push((name.into(), level));
            }
        }
        Ok(())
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
}

/// Returns the level, and collects its warnings.
fn accept(reading: Reading, file: &Path, warnings: &mut Vec<String>) -> CliResult<Level> {
    warnings.extend(content::warnings(&reading, file)?.iter().map(Problem::to_string));
    Ok(reading.level)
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
