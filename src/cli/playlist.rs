//! The levels that a server plays: loading them, and loading them again when they are saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use stompede::content::{self, Library};
use stompede::server::{Server, Settings};
use stompede::shared::Level;
use stompede::shared::level::LevelKind;
use tokio::sync::watch;

use super::level::warn_of;
use super::{Outcome, complain};

const WATCH_INTERVAL: Duration = Duration::from_millis(100);

/// What is wrong with the files as they were last saved.
pub(super) type Trouble = watch::Sender<Option<String>>;

pub(super) struct Playlist {
    names: Vec<PathBuf>,
    library: Library,
}

impl Playlist {
    /// With no names, it is all built-in levels.
    pub(super) fn new(names: &[PathBuf]) -> Playlist {
        let built_in = || content::level_names().map(PathBuf::from).collect();
        let names = if names.is_empty() { built_in() } else { names.into() };
        Playlist { names, library: Library::default() }
    }

    /// Prints the levels' warnings. `on_broken` decides about a level that a door leads to.
    pub(super) fn load(
        &mut self,
        on_broken: impl Fn(content::LevelError) -> Outcome,
    ) -> Outcome<Settings> {
        self.library = Library::default();
        let mut settings: Option<Settings> = None;
        for name in &self.names {
            let level = playable(warn_of(self.library.level(name)?, name)?, name)?;
            let beside = self.library.levels_beside(name, &level);
            let mut extended = match settings {
                Some(settings) => settings.then(level),
                None => Settings::new(level),
            };
            for (file, reading) in beside {
                match reading {
                    Ok(reading) => extended = extended.beside(warn_of(reading, &file)?),
                    Err(error) => on_broken(error)?,
                }
            }
            settings = Some(extended);
        }
        Ok(settings.ok_or("there are no levels")?)
    }

    /// For the first load: a broken level behind a door costs a warning, as a missing one does.
    pub(super) fn warn(error: content::LevelError) -> Outcome {
        complain(format_args!("warning: {error}; the way there ends the level instead"));
        Ok(())
    }

    /// From now on, hands the server the levels whenever their files change.
    pub(super) fn watch(mut self, server: Arc<Server>, trouble: Trouble) -> Outcome {
        thread::Builder::new().name("watcher".into()).spawn(move || {
            loop {
                self.wait_for_a_save();
                let loaded = self.load(|error| Err(error.into()));
                match &loaded {
                    Ok(settings) => {
                        server.revise_levels(settings);
                        tracing::info!("reloaded the levels");
                    }
                    Err(error) => tracing::error!("{error}; the last good level goes on"),
                }
                trouble.send_replace(loaded.err().map(|error| error.to_string()));
            }
        })?;
        Ok(())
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

fn playable(level: Level, name: &Path) -> Outcome<Level> {
    match level.kind() {
        LevelKind::Platform => Ok(level),
        _ => Err(format!("{name:?} is an arena, and this mode needs a platform level").into()),
    }
}
