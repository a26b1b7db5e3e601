//! The game in a window, on a desktop or in a browser.

pub use crate::app::{Drawn, Start};
#[doc(hidden)]
pub use crate::compat::window::*;
#[doc(hidden)]
pub use crate::messages::is_catalogue;
#[doc(hidden)]
pub use crate::transport::{LocalRoom, SharedRoom};
#[doc(hidden)]
pub use crate::ui::{CodeState, InviteState, Inviter, Relays, RouterState};
#[doc(hidden)]
pub use crate::ui::{EarlierVersion, LevelFolder, LevelList, RecordRow, SavedLevel};
pub use crate::ui::{Host, HostOptions, JoinParams};

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use stompede_shared::Level;

use crate::app::{Config, platform};
use crate::assets::{Art, ArtError};
use crate::audio::{SoundError, Sounds};
use crate::messages::{Languages, system_locales};
use crate::transport::Lag;

/// A window that has not been opened yet.
pub struct Window(Config);

impl Window {
    /// Reads the art and the sounds. `open` gets names such as `sprites/hero.json`.
    pub fn new(mut open: impl FnMut(&str) -> io::Result<Vec<u8>>) -> Result<Window, ArtError> {
        let art = Art::load(&mut open)?;
        let sounds =
            Sounds::load(open).map_err(|SoundError { file, cause }| ArtError { file, cause })?;
        Ok(Window(Config {
            art,
            sounds,
            settings_path: None,
            progress_path: None,
            built_in_level: |_| None,
            name: None,
            languages: Languages::built_in().on_system(system_locales()),
            #[cfg(not(target_family = "wasm"))]
            language: None,
            #[cfg(target_family = "wasm")]
            language: crate::page::link("language"),
            lag: Lag::default(),
            close_after: None,
            inviter: None,
            level_folder: None,
            local_host: None,
            banner: Box::new(|| None),
            should_close: Box::new(|| false),
        }))
    }

    /// Takes from `built_in` the sprites that the sheets lack.
    #[doc(hidden)]
    pub fn with_fallback_art(mut self, built_in: &Art) -> Result<Window, ArtError> {
        self.0.art.add_missing_sprites(built_in)?;
        Ok(self)
    }

    /// Keeps the player's settings in this file. Without one they last until the window closes.
    #[must_use]
    pub fn settings_file(self, path: PathBuf) -> Window {
        Window(Config { settings_path: Some(path), ..self.0 })
    }

    /// Keeps the player's progress in this file. Without one it lasts until the window closes.
    #[doc(hidden)]
    #[must_use]
    pub fn progress_file(self, path: PathBuf) -> Window {
        Window(Config { progress_path: Some(path), ..self.0 })
    }

    /// Sets the function that reads a built-in level. Only those count towards the campaign.
    #[doc(hidden)]
    #[must_use]
    pub fn built_in_levels(self, built_in_level: fn(&str) -> Option<Level>) -> Window {
        Window(Config { built_in_level, ..self.0 })
    }

    /// Plays under this name instead of the one in the settings.
    #[must_use]
    pub fn named(self, name: String) -> Window {
        Window(Config { name: Some(name), ..self.0 })
    }

    /// Adds a language from a Fluent file that is named by its code, or overrides messages of a
    /// built-in one. An error has the file and the line.
    #[doc(hidden)]
    pub fn with_catalogue(mut self, file: &Path, content: &[u8]) -> Result<Window, String> {
        self.0.languages.add(file, content)?;
        Ok(self)
    }

    /// Shows this language instead of the one in the settings. An error lists those that there are.
    #[doc(hidden)]
    pub fn in_language(self, code: &str) -> Result<Window, String> {
        if self.0.languages.find(code).is_none() {
            let known =
                Vec::from_iter(self.0.languages.all().iter().map(|it| it.code())).join(", ");
            return Err(format!("there is no language {code:?}; the languages are {known}"));
        }
        Ok(Window(Config { language: Some(code.into()), ..self.0 }))
    }

    /// Adds simulated lag to the connection.
    #[must_use]
    pub fn lag(self, lag: Lag) -> Window {
        Window(Config { lag, ..self.0 })
    }

    /// Lets the Invite screen open a hosted game to the internet, whether the game was started
    /// from the title or given to [`Window::run`].
    #[doc(hidden)]
    #[must_use]
    pub fn inviter(self, inviter: impl Inviter + 'static) -> Window {
        Window(Config { inviter: Some(Box::new(inviter)), ..self.0 })
    }

    /// Sets the folder of the player's own levels. Without one there is no editor on the title.
    #[doc(hidden)]
    #[must_use]
    pub fn level_folder(self, folder: Rc<dyn LevelFolder>) -> Window {
        Window(Config { level_folder: Some(folder), ..self.0 })
    }

    /// Puts the title screen, with this host, below whatever the window starts with.
    #[doc(hidden)]
    #[must_use]
    pub fn local_host(self, host: impl Host + 'static) -> Window {
        Window(Config { local_host: Some(Box::new(host)), ..self.0 })
    }

    /// Calls `text` on every frame, and shows what it returns along the bottom of the window.
    #[must_use]
    pub fn banner(self, text: impl Fn() -> Option<String> + 'static) -> Window {
        Window(Config { banner: Box::new(text), ..self.0 })
    }

    /// Closes the window without an error in the first frame in which `should_close` returns true.
    #[must_use]
    pub fn close_when(self, should_close: impl Fn() -> bool + 'static) -> Window {
        Window(Config { should_close: Box::new(should_close), ..self.0 })
    }

    /// Closes the window after it has drawn the game for this long, to measure its frame rate.
    #[must_use]
    pub fn close_after(self, time: Duration) -> Window {
        Window(Config { close_after: Some(time), ..self.0 })
    }

    /// Opens the window, and returns when it is closed. Call it on the main thread.
    ///
    /// It fails if there is no display, or if the window was closed on a failed connection.
    #[cfg(not(target_family = "wasm"))]
    pub fn run(self, start: Start) -> Result<Drawn, String> {
        platform::run(self.0, start)
    }

    /// Joins the room that the page's URL names, or else opens the title screen. It returns at once,
    /// and the browser then drives the frames.
    #[cfg(target_family = "wasm")]
    pub fn run_in_the_page(self) -> Result<(), String> {
        platform::run(self.0)
    }
}
