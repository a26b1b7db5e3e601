//! The file that keeps bans over a restart or a crash, and that servers can share.

use std::collections::HashSet;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use stompede_shared::atomic_save::{Access, save};

use super::Ban;

const VERSION: u32 = 1;
const HEADING: &str = "# The server rewrites this file, and keeps no comments in it.\n";

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Document {
    version: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ban: Vec<Ban>,
}

pub(super) struct BanFile {
    path: PathBuf,
    /// What it held when it was last read or written, as text and as bans.
    text: String,
    saved: Vec<Ban>,
}

impl BanFile {
    pub(super) fn new(path: PathBuf) -> BanFile {
        BanFile { path, text: String::new(), saved: Vec::new() }
    }

    /// If the file has changed, makes `list` its bans, and those of `list` that could not be saved.
    pub(super) fn merge_into(&mut self, list: &mut Vec<Ban>) -> Result<(), String> {
        let text = match fs::read_to_string(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            read => read.map_err(|error| self.unreadable(error))?,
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

    /// Other servers cannot change the file until this is dropped.
    pub(super) fn lock(&self) -> Result<File, String> {
        self.path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| File::create(self.path.with_extension("lock")))
            .and_then(|file| file.lock().map(|()| file))
            .map_err(|error| self.unsaved(error))
    }

    pub(super) fn save(&mut self, ban: Vec<Ban>) -> Result<(), String> {
        let document = Document { version: VERSION, ban };
        let text = toml::to_string(&document).map_err(|error| self.unsaved(error))?;
        let text = format!("{HEADING}{text}");
        save(&self.path, text.as_bytes(), Access::Private).map_err(|error| self.unsaved(error))?;
        (self.text, self.saved) = (text, document.ban);
        Ok(())
    }

    fn parse(&self, text: &str) -> Result<Vec<Ban>, String> {
        let table: toml::Table = text.parse().map_err(|error| self.unreadable(error))?;
        if table.get("version").and_then(toml::Value::as_integer) > Some(VERSION.into()) {
            return Err(self.unreadable("they are from a later Stompede"));
        }
        let document: Document = toml::from_str(text).map_err(|error| self.unreadable(error))?;
        Ok(document.ban.into_iter().filter(Ban::is_in_force).collect())
    }

    fn unreadable(&self, cause: impl Display) -> String {
        format!("cannot read the bans in {:?}: {cause}", self.path)
    }

    fn unsaved(&self, cause: impl Display) -> String {
        format!("cannot save the bans to {:?}: {cause}", self.path)
    }
}
