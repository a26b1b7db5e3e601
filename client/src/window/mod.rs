//! The game in a window: the desktop's, or a browser's.

mod app;
mod chat;
mod cinema;
mod couch;
mod cues;
mod desk;
mod field;
#[cfg_attr(target_family = "wasm", path = "full_screen/browser.rs")]
mod full_screen;
mod gestures;
mod host;
mod key;
mod keyboard;
#[cfg_attr(target_family = "wasm", path = "launch/browser.rs")]
mod launch;
mod lookout;
mod menu;
mod overlay;
mod pacing;
mod pads;
mod play;
mod pointer;
mod preferences;
mod prompts;
mod scores;
mod screens;
mod settings_file;
mod speller;
mod system;
#[cfg(target_family = "wasm")]
mod tab_state;
#[cfg_attr(target_family = "wasm", path = "text_input/browser.rs")]
mod text_input;
mod view;

#[doc(hidden)]
pub use crate::compat::window::*;
pub use host::{Host, Plan};

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use macroquad::miniquad::conf::Conf;
use stompede_shared::protocol::replay::Replay;
use stompede_shared::{Seat, printable};

use crate::audio::{SoundError, Sounds};
use crate::{Address, Art, ArtError, Lag, Rejoin};
use app::App;
use desk::{Banner, Desk};
use preferences::Preferences;
use settings_file::SettingsFile;

/// In points.
const WINDOW_SIZE: [i32; 2] = [960, 540];

/// A room to join, and how.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct JoinParams {
    /// The room.
    pub address: Address,
    /// Its password.
    pub password: Option<String>,
    /// Whether to take no seat.
    pub only_watches: bool,
    /// Whether its server ends with this window.
    pub is_host: bool,
    /// The addresses that its host can give to friends.
    pub ways_in: Vec<String>,
    /// What an earlier session in this room has left.
    rejoin: Rejoin,
}

impl JoinParams {
    /// Playing in someone else's room, which has no password.
    pub fn to(address: Address) -> JoinParams {
        JoinParams {
            address,
            password: None,
            only_watches: false,
            is_host: false,
            ways_in: Vec::new(),
            rejoin: Rejoin::default(),
        }
    }
}

/// What a window opens on.
#[non_exhaustive]
pub enum Start {
    /// The title screen, from which games are hosted on this server or joined.
    Title(Box<dyn Host>),
    /// One game. Leaving it closes the window.
    Game(JoinParams),
    /// One game, which can be left and joined again.
    Link(JoinParams),
    /// One replay. Leaving it closes the window.
    Replay(Box<Replay>),
}

/// How much of a game a window drew, leaving out the screens before and after it.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Drawn {
    /// The number of frames.
    pub frames: u64,
    /// The time that they took.
    pub time: Duration,
}

/// A window that is yet to be opened.
pub struct Window {
    art: Art,
    sounds: Sounds,
    settings: Option<PathBuf>,
    name: Option<String>,
    lag: Lag,
    measure: Option<Duration>,
    banner: Option<Banner>,
    is_called_off: Box<dyn Fn() -> bool>,
}

impl Window {
    /// Reads the art and the sounds. `open` gets names such as `sprites/hero.json`.
    pub fn new(mut open: impl FnMut(&str) -> io::Result<Vec<u8>>) -> Result<Window, ArtError> {
        let art = Art::load(&mut open)?;
        let sounds =
            Sounds::load(open).map_err(|SoundError { file, cause }| ArtError { file, cause })?;
        Ok(Window {
            art,
            sounds,
            settings: None,
            name: None,
            lag: Lag::default(),
            measure: None,
            banner: None,
            is_called_off: Box::new(|| false),
        })
    }

    /// Keeps the player's settings in this file. Without one they last until the window closes.
    #[must_use]
    pub fn settings_file(self, path: PathBuf) -> Window {
        Window { settings: Some(path), ..self }
    }

    /// Plays under this name, whatever the settings say.
    #[must_use]
    pub fn named(self, name: String) -> Window {
        Window { name: Some(name), ..self }
    }

    /// Slows the link on purpose.
    #[must_use]
    pub fn lag(self, lag: Lag) -> Window {
        Window { lag, ..self }
    }

    /// Shows whatever `text` gives along the bottom, for as long as it gives it.
    #[must_use]
    pub fn banner(self, text: impl Fn() -> Option<String> + 'static) -> Window {
        Window { banner: Some(Box::new(text)), ..self }
    }

    /// Closes the window, as no failure, in the first frame in which this holds.
    #[must_use]
    pub fn close_when(self, is_called_off: impl Fn() -> bool + 'static) -> Window {
        Window { is_called_off: Box::new(is_called_off), ..self }
    }

    /// Closes the window after it has drawn the game for this long, so as to learn its frame rate.
    #[must_use]
    pub fn close_after(self, time: Duration) -> Window {
        Window { measure: Some(time), ..self }
    }

    /// Its looks, and its life from the first frame to the last.
    fn prepare(self, start: Start) -> (Conf, impl Future<Output = Result<Drawn, String>>) {
        let Window { art, sounds, settings, name, lag, measure, banner, is_called_off } = self;
        let (file, preferences) = settings.map(SettingsFile::open).unzip();
        let preferences = preferences.unwrap_or_default();
        let login = ["USER", "USERNAME"].iter().find_map(|key| std::env::var(key).ok());
        let login = login.unwrap_or_else(|| "Player".into());
        let shown =
            printable(player_name(name.as_deref(), &preferences, &login), Seat::MAX_NAME_LEN);
        let conf = Conf {
            window_title: format!("Stompede - {shown}"),
            window_width: WINDOW_SIZE[0],
            window_height: WINDOW_SIZE[1],
            high_dpi: true,
            fullscreen: preferences.full_screen,
            icon: view::icon(&art),
            ..Conf::default()
        };
        let life = async move {
            let mut desk =
                Desk::new(art, sounds, file, preferences, login).map_err(|it| it.to_string())?;
            desk.banner = banner;
            App::new(desk, name, lag).run(start, measure, is_called_off).await
        };
        (conf, life)
    }
}

fn player_name<'a>(
    given: Option<&'a str>,
    preferences: &'a Preferences,
    login: &'a str,
) -> &'a str {
    given.or(Some(preferences.name.trim()).filter(|name| !name.is_empty())).unwrap_or(login)
}
