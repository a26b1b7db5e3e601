//! The levels that a server plays: loading them, and loading them again when they are saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use stompede::content::{self, LevelError, Library};
use stompede::server::{Server, Settings};
use stompede::shared::formats::{Problem, Reading};
use stompede::shared::level::LevelKind;
use stompede::shared::{Level, Mode};
use tokio::sync::watch;

use super::{Outcome, complain};

const WATCH_INTERVAL: Duration = Duration::from_millis(100);

/// What is wrong with the files as they were last saved.
pub(super) type Trouble = watch::Sender<Option<String>>;

pub(super) struct Playlist {
    names: Vec<PathBuf>,
    /// With none, each level is played as its kind is by default.
    mode: Option<Mode>,
    library: Library,
    known_warnings: Vec<String>,
}

struct Loaded {
    settings: Settings,
    warnings: Vec<String>,
    /// The levels behind doors that could not be loaded.
    broken: Vec<LevelError>,
}

impl Playlist {
    pub(super) fn new(names: &[PathBuf], mode: Option<Mode>) -> Playlist {
        Playlist {
            names: names.into(),
            mode,
            library: Library::default(),
            known_warnings: Vec::new(),
        }
    }

    /// Loads the levels for the first time, and prints their warnings. A broken level behind a door
    /// costs only one more, as a missing one does.
    pub(super) fn open(&mut self) -> Outcome<Settings> {
        let Loaded { settings, warnings, broken } = self.load()?;
        let broken =
            broken.iter().map(|error| format!("{error}; the way there ends the level instead"));
        warnings
            .iter()
            .cloned()
            .chain(broken)
            .for_each(|it| complain(format_args!("warning: {it}")));
        self.known_warnings = warnings;
        Ok(settings)
    }

    /// From now on, hands the server the levels whenever their files change.
    pub(super) fn watch(mut self, server: Arc<Server>, trouble: Trouble) -> Outcome {
        thread::Builder::new().name("watcher".into()).spawn(move || {
            loop {
                self.wait_for_a_save();
                trouble.send_replace(self.reload(&server).unwrap_or_else(|error| {
                    tracing::error!("{error}; the last good level goes on");
                    Some(error.to_string())
                }));
            }
        })?;
        Ok(())
    }

    /// Gives the first warning that the levels did not have at the start.
    fn reload(&mut self, server: &Server) -> Outcome<Option<String>> {
        let Loaded { settings, mut warnings, mut broken } = self.load()?;
        if let Some(error) = broken.pop() {
            return Err(error.into());
        }
        server.revise_levels(&settings);
        tracing::info!("reloaded the levels");
        warnings.retain(|warning| !self.known_warnings.contains(warning));
        warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
        Ok(warnings.first().map(|warning| format!("warning: {warning}")))
    }

    fn load(&mut self) -> Outcome<Loaded> {
        self.library = Library::default();
        let (mut settings, mut warnings, mut broken) = (None::<Settings>, Vec::new(), Vec::new());
        let mut accept = |reading: Reading, file: &Path| {
            warnings.extend(content::warnings(&reading, file)?.iter().map(Problem::to_string));
            Outcome::Ok(reading.level)
        };
        let (mut levels, mut spares) = (Vec::new(), Vec::new());
        for name in &self.names {
            let level = playable(accept(self.library.level(name)?, name)?, name, self.mode)?;
            levels.push((name.clone(), level));
        }
        // The built-in levels stand in for a kind that was not named, once a mode needs it.
        for kind in [LevelKind::Platform, LevelKind::Arena] {
            let is_needed = self.mode.map_or(levels.is_empty(), |mode| mode.suits(kind));
            if levels.iter().all(|(_, level)| level.kind() != kind) {
                for name in content::names_of(kind) {
                    let list = if is_needed { &mut levels } else { &mut spares };
                    list.push((name.into(), content::level(name)?.level));
                }
            }
        }
        for (name, level) in levels {
            let beside = self.library.levels_beside(&name, &level);
            let mut extended = match settings {
                Some(settings) => settings.then(level),
                None => Settings::new(level),
            };
            for (file, reading) in beside {
                match reading {
                    Ok(reading) => extended = extended.beside(accept(reading, &file)?),
                    Err(error) => broken.push(error),
                }
            }
            settings = Some(extended);
        }
        let settings = settings.ok_or("there are no levels")?.mode(self.mode.unwrap_or_default());
        let settings = spares.into_iter().map(|(_, level)| level).fold(settings, Settings::spare);
        Ok(Loaded { settings, warnings, broken })
    }

    /// Editors save in several steps, so a change counts once it is followed by none.
    fn wait_for_a_save(&mut self) {
        for awaited in [true, false] {
            thread::sleep(WATCH_INTERVAL);
            while self.library.notice_changes() != awaited {
                thread::sleep(WATCH_INTERVAL);
            }
        }
    }
}

fn playable(level: Level, name: &Path, mode: Option<Mode>) -> Outcome<Level> {
    let Some(mode) = mode.filter(|mode| !mode.suits(level.kind())) else { return Ok(level) };
    let (kind, instead) = match level.kind() {
        LevelKind::Arena => ("an arena", "bomber"),
        _ => ("a platform level", "coop, race"),
    };
    Err(format!(
        "{name:?} is {kind}, which --mode {} cannot play; choose {instead} or party",
        mode.name()
    )
    .into())
}
