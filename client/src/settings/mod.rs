//! The player's settings, and saving them as they change.

mod file;
mod preferences;

pub(crate) use preferences::{Preferences, Volume};

use std::path::PathBuf;

use crate::messages::{Messages, tr};
pub(crate) use file::SettingsFile;

#[derive(Default)]
pub(crate) struct Settings {
    pub(crate) preferences: Preferences,
    /// The name of a player who has not chosen one.
    pub(crate) login_name: String,
    file: Option<SettingsFile>,
    /// The preferences at the last attempt to save them, so that a failure is reported only once.
    last_saved: Preferences,
}

impl Settings {
    /// Without a `path`, the settings last until the window closes.
    pub(crate) fn load(path: Option<PathBuf>, messages: &Messages) -> Settings {
        let (file, preferences) = path.map(SettingsFile::open).unzip();
        let preferences = preferences.unwrap_or_default();
        let login_name = ["USER", "USERNAME"].iter().find_map(|key| std::env::var(key).ok());
        let login_name = login_name.unwrap_or_else(|| messages.get("settings-default-name"));
        Settings { last_saved: preferences.clone(), preferences, login_name, file }
    }

    /// The name that the player has chosen, or else their login name.
    pub(crate) fn player_name(&self) -> &str {
        match self.preferences.name.trim() {
            "" => &self.login_name,
            name => name,
        }
    }

    /// Why the file cannot be read, if it cannot.
    pub(crate) fn read_error(&self, messages: &Messages) -> Option<String> {
        Some(self.file.as_ref()?.read_error()?.text(messages))
    }

    /// The warning to show at start-up if the file cannot be read.
    pub(crate) fn load_warning(&self, messages: &Messages) -> Option<String> {
        let path = self.file.as_ref()?.path().display().to_string();
        Some(tr!(
            messages,
            "settings-using-defaults",
            path = path,
            cause = self.read_error(messages)?
        ))
    }

    /// Saves any changes. The error makes a sentence for the player.
    pub(crate) fn save(&mut self) -> Result<(), impl Fn(&Messages) -> String + use<>> {
        let Some(file) = self.file.as_mut().filter(|_| self.preferences != self.last_saved) else {
            return Ok(());
        };
        self.last_saved = self.preferences.clone();
        file.save(&self.preferences).map_err(|cause| {
            let path = file.path().display().to_string();
            move |messages: &Messages| {
                tr!(messages, "settings-cannot-save", path = &path, cause = cause.text(messages))
            }
        })
    }

    /// Replaces a damaged file, and returns a sentence that tells the player how that went.
    pub(crate) fn replace_file(&mut self, messages: &Messages) -> Option<String> {
        Some(match self.file.as_mut()?.replace(&self.preferences) {
            Ok(backup) => tr!(messages, "settings-replaced", path = backup.display().to_string()),
            Err(cause) => tr!(messages, "settings-cannot-replace", cause = cause.text(messages)),
        })
    }
}
