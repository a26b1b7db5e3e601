//! What every screen works with: the canvas, the sound, the player's gestures and their settings.

use std::collections::VecDeque;
use std::io::Write;
use std::time::Duration;

use macroquad::color::WHITE;
use macroquad::input::KeyCode;
use macroquad::window::screen_dpi_scale;

use super::couch::Company;
use super::full_screen::FullScreen;
use super::gestures::Gestures;
use super::pads::{Driver, Pad, PadId, Pads, TouchPad};
use super::preferences::Preferences;
use super::settings_file::SettingsFile;
use super::text_input::TextInput;
use super::view::{ALARM, Canvas, panel};
use crate::audio::{Audio, Sounds};
use crate::{Art, ArtError};

const ANNOUNCEMENT_TIME: Duration = Duration::from_secs(4);
const NOTICE_TIME: Duration = Duration::from_secs(6);

/// The part of a desk that a menu needs, apart so that its rows can borrow the preferences.
pub(super) struct Ui {
    pub(super) canvas: Canvas,
    pub(super) gestures: Gestures,
    pub(super) touch: TouchPad,
    pub(super) text_input: TextInput,
    pub(super) audio: Audio,
}

pub(super) type Banner = Box<dyn Fn() -> Option<String>>;

pub(super) struct Desk {
    pub(super) ui: Ui,
    pub(super) art: Art,
    pub(super) preferences: Preferences,
    pub(super) file: Option<SettingsFile>,
    /// The name of a player who has not chosen one.
    pub(super) login: String,
    pub(super) banner: Option<Banner>,
    pub(super) company: Company,
    /// With the time that it has left.
    pub(super) announcement: Option<(String, Duration)>,
    pads: Pads,
    pad_driver: Option<Driver>,
    full_screen: FullScreen,
    /// The preferences as of the last attempt to save them, so that a failure is told once.
    last_saved: Preferences,
    /// Each is shown in turn, for the time that it has left.
    notices: VecDeque<(String, Duration)>,
}

impl Desk {
    pub(super) fn new(
        art: Art,
        sounds: Sounds,
        file: Option<SettingsFile>,
        preferences: Preferences,
        login: String,
    ) -> Result<Desk, ArtError> {
        let ui = Ui {
            canvas: Canvas::new(&art)?,
            gestures: Gestures::new(),
            touch: TouchPad::new(),
            text_input: TextInput::default(),
            audio: Audio::open(sounds),
        };
        let damage = file.as_ref().and_then(|file| {
            Some(format!(
                "Using default settings, since {} cannot be read: {}.",
                file.path().display(),
                file.damage()?
            ))
        });
        let full_screen = FullScreen::new(preferences.full_screen, screen_dpi_scale());
        let pad_driver = Driver::open();
        let no_pads =
            pad_driver.as_ref().err().map(|cause| format!("Gamepads do not work: {cause}."));
        let mut desk = Desk {
            ui,
            art,
            last_saved: preferences.clone(),
            preferences,
            file,
            login,
            banner: None,
            company: Company::default(),
            announcement: None,
            pads: Pads::default(),
            pad_driver: pad_driver.ok(),
            full_screen,
            notices: VecDeque::new(),
        };
        damage.into_iter().chain(no_pads).for_each(|notice| desk.tell(notice));
        Ok(desk)
    }

    /// Takes in the player's gestures, and puts their settings into effect.
    pub(super) fn begin_frame(&mut self, elapsed: Duration) {
        self.ui.canvas.begin_frame();
        let signals = self.pad_driver.iter_mut().flat_map(Driver::poll);
        self.ui.gestures.begin_frame(self.pads.update(signals, elapsed), elapsed);
        self.ui.touch.update(self.ui.gestures.iter(), self.ui.canvas.window, screen_dpi_scale());
        self.ui.canvas.fingertip = self.ui.touch.fingertip();
        self.ui.text_input.begin_frame(self.ui.touch.is_in_use);
        self.preferences.full_screen ^= self.ui.gestures.has_pressed(KeyCode::F11);
        self.full_screen.update(&mut self.preferences.full_screen);
        let Preferences { music_volume, effects_volume, reduced_motion, .. } = self.preferences;
        self.ui.canvas.is_calm = reduced_motion;
        self.ui.audio.set_volumes(music_volume.share(), effects_volume.share());
        if let Some(notice) = self.ui.audio.update() {
            self.tell(notice);
        }
    }

    /// Saves whatever the player has changed in this frame, and draws the notice that is due.
    pub(super) fn end_frame(&mut self, elapsed: Duration) {
        self.save();
        self.ui.text_input.end_frame();
        if let Some(text) = self.banner.as_ref().and_then(|banner| banner()) {
            panel::notice(&self.ui.canvas, &text, ALARM);
        } else if let Some((text, left)) = self.announcement.as_mut().or(self.notices.front_mut()) {
            panel::notice(&self.ui.canvas, text, WHITE);
            *left = left.saturating_sub(elapsed);
        }
        self.announcement.take_if(|(_, left)| left.is_zero());
        self.notices.pop_front_if(|(_, left)| left.is_zero());
    }

    /// Every pad that is plugged in, with its state unless another window has the focus.
    pub(super) fn pads(&self) -> impl Iterator<Item = (PadId, Option<&Pad>)> {
        self.pads.iter().map(|(id, pad)| (id, self.ui.gestures.has_focus.then_some(pad)))
    }

    /// Says something about the game under way, in place of the last such thing.
    pub(super) fn announce(&mut self, text: String) {
        self.announcement = Some((text, ANNOUNCEMENT_TIME));
    }

    /// Says something for this frame, unless something is being announced.
    pub(super) fn advise(&mut self, text: String) {
        self.announcement.get_or_insert((text, Duration::ZERO));
    }

    /// Says something once, in the window and on standard error.
    pub(super) fn tell(&mut self, notice: String) {
        let _ = writeln!(std::io::stderr(), "{notice}");
        self.notices.push_back((notice, NOTICE_TIME));
    }

    pub(super) fn save(&mut self) {
        let Some(file) = self.file.as_mut().filter(|_| self.preferences != self.last_saved) else {
            return;
        };
        self.last_saved = self.preferences.clone();
        if let Err(cause) = file.save(&self.preferences) {
            let notice = format!("Cannot save the settings to {}: {cause}.", file.path().display());
            self.tell(notice);
        }
    }
}
