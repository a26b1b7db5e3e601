//! Reads and writes the settings file. A save writes only what the player changed, which preserves
//! comments, keys from other releases and another window's changes.

mod error;

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, Table};

use super::preferences::Preferences;
use crate::input::migrate_defaults;
use crate::storage;
use error::FileError;

const VERSION: i64 = 1;
/// Ctrl+W closes a browser's tab, and Ctrl with an arrow changes the desktop on macOS.
const IS_CTRL_RESERVED: bool = cfg!(any(target_family = "wasm", target_os = "macos"));

pub(crate) struct SettingsFile {
    path: PathBuf,
    /// The preferences as they were last read or saved.
    saved: Preferences,
    /// Why the file cannot be read. Such a file is never overwritten.
    read_error: Option<FileError>,
}

impl SettingsFile {
    /// Reads the file. Returns the default preferences if it is missing or damaged.
    pub(crate) fn open(path: PathBuf) -> (SettingsFile, Preferences) {
        let (saved, read_error) = match read(&path) {
            Ok((_, preferences)) => (preferences, None),
            Err(read_error) => (Preferences::default(), Some(read_error)),
        };
        (SettingsFile { path, saved: saved.clone(), read_error }, saved)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn read_error(&self) -> Option<&FileError> {
        self.read_error.as_ref()
    }

    pub(crate) fn save(&mut self, preferences: &Preferences) -> Result<(), FileError> {
        if self.read_error.is_some() || *preferences == self.saved {
            return Ok(());
        }
        let (mut document, _) = read(&self.path)
            .inspect_err(|read_error| self.read_error = Some(read_error.clone()))?;
        document.entry("version").or_insert(toml_edit::value(VERSION));
        merge(document.as_table_mut(), &table_of(&self.saved), &table_of(preferences));
        storage::write(&self.path, document.to_string().as_bytes()).map_err(FileError::Storage)?;
        self.saved = preferences.clone();
        Ok(())
    }

    /// Renames a damaged file to an unused name, and saves a new one. Returns that name.
    pub(crate) fn replace(&mut self, preferences: &Preferences) -> Result<PathBuf, FileError> {
        let backup = storage::unused_name(&self.path, "damaged");
        storage::rename(&self.path, &backup).map_err(FileError::Storage)?;
        (self.read_error, self.saved) = (None, Preferences::default());
        self.save(preferences).map(|()| backup)
    }
}

fn read(path: &Path) -> Result<(DocumentMut, Preferences), FileError> {
    let bytes = storage::read(path).map_err(FileError::Storage)?;
    let (text, is_malformed) = stompede_shared::formats::decode_text(&bytes);
    if is_malformed {
        return Err(FileError::NotUtf8);
    }
    let with_line = |message: &str, span: Option<std::ops::Range<usize>>| {
        let line = 1 + text[..span.map_or(0, |span| span.start)].matches('\n').count();
        FileError::AtLine(line, stompede_shared::printable(message.trim(), 200))
    };
    let document =
        text.parse::<DocumentMut>().map_err(|error| with_line(error.message(), error.span()))?;
    match document.get("version").map_or(Some(VERSION), Item::as_integer) {
        Some(VERSION) => {}
        Some(later) if later > VERSION => return Err(FileError::LaterVersion(later)),
        _ => return Err(FileError::InvalidVersion),
    }
    let mut preferences: Preferences =
        toml_edit::de::from_str(&text).map_err(|error| with_line(error.message(), error.span()))?;
    migrate_defaults(&mut preferences.keys, &mut preferences.right_half_keys, IS_CTRL_RESERVED);
    Ok((document, preferences))
}

fn table_of(preferences: &Preferences) -> Table {
    toml_edit::ser::to_document(preferences).expect("preferences are plain data").as_table().clone()
}

/// Applies the changes from `old` to `new` to `document`, and adds the keys that it lacks.
fn merge(
    document: &mut dyn toml_edit::TableLike,
    old: &dyn toml_edit::TableLike,
    new: &dyn toml_edit::TableLike,
) {
    for (key, _) in old.iter().filter(|(key, _)| !new.contains_key(key)) {
        document.remove(key);
    }
    for (key, item) in new.iter() {
        let before = old.get(key);
        // A table that had only its defaults is not in `old`, and may be in the file all the same.
        let empty = toml_edit::table();
        let is_in_file = document.get(key).is_some_and(Item::is_table_like);
        let old_table = before.or(is_in_file.then_some(&empty)).and_then(Item::as_table_like);
        if let (Some(new), Some(old)) = (item.as_table_like(), old_table) {
            if let Some(table) =
                document.entry(key).or_insert(toml_edit::table()).as_table_like_mut()
            {
                merge(table, old, new);
            }
        } else if before.map(Item::to_string) != Some(item.to_string())
            || !document.contains_key(key)
        {
            let slot = document.entry(key).or_insert(item.clone());
            if let (Some(value), Some(fresh)) = (slot.as_value_mut(), item.as_value()) {
                let comments = value.decor().clone();
                *value = fresh.clone();
                *value.decor_mut() = comments;
            }
        }
    }
}

#[cfg(test)]
mod tests;
