//! The application: the main loop, the stack of screens, and the code for each platform.
//!
//! A frame has three stages, which `main_loop.rs` runs in order. Input reads the devices into a plain
//! value. Update changes the screens' state and runs the network. Draw only reads that state.

mod backup;
mod boards;
#[cfg(test)]
mod contact_sheet;
#[cfg(test)]
mod controls_tests;
mod frame_pacer;
mod idleness;
mod main_loop;
mod overlay;
#[cfg(test)]
mod overlay_tests;
mod own_levels;
mod pad_offers;
#[cfg(test)]
mod page_tests;
#[cfg_attr(not(target_family = "wasm"), path = "platform/desktop/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "platform/browser/mod.rs")]
pub(crate) mod platform;
mod play;
mod playback;
mod profile;
mod saving;
mod screen_stack;
#[cfg(test)]
mod tests;
mod trials;

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use stompede_shared::Level;
use stompede_shared::protocol::replay::Replay;

use crate::assets::Art;
use crate::audio::Sounds;
use crate::messages::Languages;
use crate::transport::Lag;
use crate::ui::{Host, Inviter, JoinParams, LevelFolder};

/// In points.
const WINDOW_SIZE: [i32; 2] = [960, 540];

/// What a window is opened with. The setters of `window::Window` describe the fields.
pub(crate) struct Config {
    pub(crate) art: Art,
    pub(crate) sounds: Sounds,
    pub(crate) settings_path: Option<PathBuf>,
    pub(crate) progress_path: Option<PathBuf>,
    pub(crate) built_in_level: fn(&str) -> Option<Level>,
    pub(crate) name: Option<String>,
    pub(crate) languages: Languages,
    pub(crate) language: Option<String>,
    pub(crate) lag: Lag,
    pub(crate) close_after: Option<Duration>,
    pub(crate) inviter: Option<Box<dyn Inviter>>,
    pub(crate) level_folder: Option<Rc<dyn LevelFolder>>,
    pub(crate) local_host: Option<Box<dyn Host>>,
    pub(crate) banner: Box<dyn Fn() -> Option<String>>,
    pub(crate) should_close: Box<dyn Fn() -> bool>,
}

/// The first screen of a window.
#[non_exhaustive]
pub enum Start {
    /// The title screen, from which the player joins games or starts them on this [`Host`].
    Title(Box<dyn Host>),
    /// One game. Leaving it closes the window.
    Game(JoinParams),
    /// One game, which can be left and joined again.
    Link(JoinParams),
    /// One replay. Leaving it closes the window.
    Replay(Box<Replay>),
}

/// How many frames of play a window drew. Menus before and after the game are not counted.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Drawn {
    /// The number of frames.
    pub frames: u64,
    /// The time that they took.
    pub time: Duration,
}
