//! The file that stores bans across restarts. Several servers can share it.

use std::collections::HashSet;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use stompede_shared::atomic_save::{Access, save};

use super::Ban;
use crate::notices::ServerText;

const VERSION: u32 = 1;
const HEADER: &str = "# The server rewrites this file, and keeps no comments in it.\n";

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Document {
    version: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ban: Vec<Ban>,
}

pub(super) struct BanFile {
    path: PathBuf,
    /// The file's content when it was last read or written, as text and parsed.
    text: String,
    saved: Vec<Ban>,
}

impl BanFile {
    pub(super) fn new(path: PathBuf) -> BanFile {
        BanFile { path, text: String::new(), saved: Vec::new() }
    }

    /// If the file has changed, replaces `list` with the file's bans, plus any in `list` that were
    /// never saved.
    pub(super) fn merge_into(&mut self, list: &mut Vec<Ban>) -> Result<(), ServerText> {
        let text = match fs::read_to_string(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            read => read.map_err(|error| self.read_error(error))?,
        };
        if text != self.text {
            let found = self.parse(&text)?;
            let on_disk = HashSet::<_>::from_iter(self.saved.iter().chain(&found));
            let unsaved = list.iter().filter(|ban| !on_disk.contains(ban));
            *list = found.iter().chain(unsaved).cloned().collect();
            (self.text, self.saved) = (text, found);
        }
        Ok(())
    }

    /// Locks the file against other servers, until the result is dropped.
    pub(super) fn lock(&self) -> Result<File, String> {
        self.path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| File::create(self.path.with_extension("lock")))
            .and_then(|file| file.lock().map(|()| file))
            .map_err(|error| self.save_error(error))
    }

    pub(super) fn save(&mut self, ban: Vec<Ban>) -> Result<(), String> {
        let document = Document { version: VERSION, ban };
        let text = toml::to_string(&document).map_err(|error| self.save_error(error))?;
        let text = format!("{HEADER}{text}");
        save(&self.path, text.as_bytes(), Access::Private)
            .map_err(|error| self.save_error(error))?;
        (self.text, self.saved) = (text, document.ban);
        Ok(())
    }

    fn parse(&self, text: &str) -> Result<Vec<Ban>, ServerText> {
        let table: toml::Table = text.parse().map_err(|error| self.read_error(error))?;
        if table.get("version").and_then(toml::Value::as_integer) > Some(VERSION.into()) {
            return Err(ServerText::BansTooNew { path: format!("{:?}", self.path) });
        }
        let document: Document = toml::from_str(text).map_err(|error| self.read_error(error))?;
        Ok(document.ban.into_iter().filter(Ban::is_active).collect())
    }

    fn read_error(&self, cause: impl Display) -> ServerText {
        ServerText::BansUnreadable { path: format!("{:?}", self.path), cause: cause.to_string() }
    }

    fn save_error(&self, cause: impl Display) -> String {
        format!("cannot save the bans to {:?}: {cause}", self.path)
    }
}
