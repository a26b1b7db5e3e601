//! The menus, as an immediate-mode UI that needs no window.
//!
//! A screen is plain state. Its `update` takes a [`Ui`], handles the frame's input, adds what should be
//! seen and heard to the [`FrameOutput`], and returns an outcome once the player has chosen one.

mod host;
mod inviter;
mod join_params;
mod level_folder;
mod record_row;
pub(crate) mod screens;
#[cfg(test)]
pub(crate) mod test_host;
#[cfg(test)]
pub(crate) mod test_rig;
#[cfg(test)]
pub(crate) mod test_room;
mod toasts;
pub(crate) mod widgets;

pub use host::{Host, HostOptions, LevelList};
pub use inviter::{CodeState, InviteState, Inviter, Relays, RouterState};
pub use join_params::JoinParams;
pub(crate) use level_folder::DroppedFile;
pub use level_folder::{EarlierVersion, LevelFolder, SavedLevel};
pub use record_row::RecordRow;
pub(crate) use toasts::Toasts;

use std::rc::Rc;
use std::sync::Arc;

use macroquad::input::KeyCode;

use crate::audio::Effect;
use crate::input::{FrameInput, NativeField, PadId, Rumble, UiEvent};
use crate::messages::Messages;
use crate::progress::{Earned, Progress};
use crate::render::camera::Viewport;
use crate::render::gfx::FontMetrics;
use crate::view::Sound;
use widgets::Widget;

/// What layout needs to know about the window.
pub(crate) struct DisplayInfo {
    pub(crate) window: Viewport,
    pub(crate) font: FontMetrics,
    /// The number of player colours.
    pub(crate) colour_count: usize,
    /// The y of the bottom of the title screen's logo.
    pub(crate) logo_bottom: i32,
    pub(crate) has_full_screen: bool,
}

/// What the update stage asks of the screen, the speakers and the platform in one frame.
#[derive(Default)]
pub(crate) struct FrameOutput {
    /// From back to front.
    pub(crate) widgets: Vec<Widget>,
    pub(crate) text_fields: Vec<NativeField>,
    pub(crate) sounds: Vec<Sound>,
    pub(crate) rumbles: Vec<(PadId, Rumble)>,
    pub(crate) is_mapping_pad: bool,
    /// The music to change to. `None` leaves it as it is.
    pub(crate) tune: Option<&'static str>,
    /// The pixels at the bottom of the window that are reserved for controls.
    pub(crate) bottom_inset: i32,
    pub(crate) has_changed_screen: bool,
    /// Asks for the language in the settings, from the next frame on.
    pub(crate) has_changed_language: bool,
    /// Asks for the clipboard in the next frame's input.
    pub(crate) wants_clipboard: bool,
    /// Text to put on the clipboard.
    pub(crate) copied_text: Option<String>,
    /// The name and the content of each file for a browser to download.
    pub(crate) downloads: Vec<(String, Vec<u8>)>,
    /// Asks a browser for its file dialog. The chosen file arrives as a dropped one.
    pub(crate) wants_file: bool,
    /// What to add to the player's progress.
    pub(crate) earned: Vec<Earned>,
}

/// One frame of the UI.
pub(crate) struct Ui<'a> {
    pub(crate) input: &'a FrameInput,
    pub(crate) display: &'a DisplayInfo,
    pub(crate) messages: &'a Messages,
    pub(crate) toasts: &'a mut Toasts,
    /// The input's events that have not been consumed.
    pub(crate) events: &'a [UiEvent],
    /// It stays here, from frame to frame, until a screen takes it.
    pub(crate) dropped_file: Option<DroppedFile>,
    pub(crate) level_folder: Option<Rc<dyn LevelFolder>>,
    /// Whether the window's own games are [local](Host::is_local), and files are downloaded.
    pub(crate) is_in_page: bool,
    /// Whether such a game is being played, which nobody else can join.
    pub(crate) is_in_local_game: bool,
    /// Whether the page has just been hidden, which makes this its last frame until it is shown.
    pub(crate) is_hidden: bool,
    pub(crate) progress: Arc<Progress>,
    pub(crate) output: FrameOutput,
}

impl<'a> Ui<'a> {
    pub(crate) fn new(
        input: &'a FrameInput,
        display: &'a DisplayInfo,
        messages: &'a Messages,
        toasts: &'a mut Toasts,
    ) -> Ui<'a> {
        Ui {
            input,
            display,
            messages,
            toasts,
            events: &input.events,
            dropped_file: None,
            level_folder: None,
            is_in_page: false,
            is_in_local_game: false,
            is_hidden: false,
            progress: Arc::default(),
            output: FrameOutput::default(),
        }
    }

    pub(crate) fn is_touch(&self) -> bool {
        self.input.touch.is_in_use
    }

    pub(crate) fn play_sound(&mut self, effect: Effect) {
        self.output.sounds.push(Sound::new(effect));
    }

    /// Puts text on the clipboard, and shows the message with the id `confirmation`.
    pub(crate) fn copy(&mut self, text: &str, confirmation: &str) {
        self.output.copied_text = Some(text.into());
        self.toasts.announce(self.messages.get(confirmation));
    }

    /// Hides this frame's events from the widgets that are updated next.
    pub(crate) fn consume_events(&mut self) {
        self.events = &[];
    }

    /// Consumes the events up to the first press of `key`, and the character that it typed.
    pub(crate) fn consume_events_through(&mut self, key: KeyCode) {
        if let Some(index) = self.events.iter().position(|&it| it == UiEvent::Press(key)) {
            let has_typed = self.events[index].is_letter_press()
                && matches!(self.events.get(index + 1), Some(UiEvent::Type(_)));
            self.events = &self.events[index + 1 + usize::from(has_typed)..];
        }
    }
}
