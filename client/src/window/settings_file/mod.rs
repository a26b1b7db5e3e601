//! The settings file. Saving changes only what the player changed, so comments, keys from other
//! releases and another window's changes all stay.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod storage;

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, Table};

use super::keyboard::fit_defaults;
use super::preferences::Preferences;

const VERSION: i64 = 1;
/// Ctrl+W closes a browser's tab, and Ctrl with an arrow changes the desktop on macOS.
const IS_CONTROL_TAKEN: bool = cfg!(any(target_family = "wasm", target_os = "macos"));

pub(super) struct SettingsFile {
    path: PathBuf,
    /// What was read or saved last.
    saved: Preferences,
    /// Why the file cannot be read. It is then left alone.
    damage: Option<String>,
}

impl SettingsFile {
    /// Gives the defaults if there is no file, or a damaged one.
    pub(super) fn open(path: PathBuf) -> (SettingsFile, Preferences) {
        let (saved, damage) = match read(&path) {
            Ok((_, preferences)) => (preferences, None),
            Err(damage) => (Preferences::default(), Some(damage)),
        };
        (SettingsFile { path, saved: saved.clone(), damage }, saved)
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn damage(&self) -> Option<&str> {
        self.damage.as_deref()
    }

    pub(super) fn save(&mut self, preferences: &Preferences) -> Result<(), String> {
        if self.damage.is_some() || *preferences == self.saved {
            return Ok(());
        }
        let (mut document, _) =
            read(&self.path).inspect_err(|damage| self.damage = Some(damage.clone()))?;
        document.entry("version").or_insert(toml_edit::value(VERSION));
        merge(document.as_table_mut(), &table_of(&self.saved), &table_of(preferences));
        storage::write(&self.path, document.to_string().as_bytes())?;
        self.saved = preferences.clone();
        Ok(())
    }

    /// Moves a damaged file aside, to a name that is free, and starts afresh. Gives that name.
    pub(super) fn replace(&mut self, preferences: &Preferences) -> Result<PathBuf, String> {
        let mut names =
            (1..).map(|number| self.path.with_extension(format!("damaged-{number}.toml")));
        let aside = names.find(|name| !storage::exists(name)).expect("numbers do not run out");
        storage::rename(&self.path, &aside)?;
        (self.damage, self.saved) = (None, Preferences::default());
        self.save(preferences).map(|()| aside)
    }
}

fn read(path: &Path) -> Result<(DocumentMut, Preferences), String> {
    let bytes = storage::read(path)?;
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    if is_garbled {
        return Err("it is not UTF-8".into());
    }
    let placed = |message: &str, span: Option<std::ops::Range<usize>>| {
        let line = 1 + text[..span.map_or(0, |span| span.start)].matches('\n').count();
        format!("line {line}: {}", stompede_shared::printable(message.trim(), 200))
    };
    let document =
        text.parse::<DocumentMut>().map_err(|error| placed(error.message(), error.span()))?;
    match document.get("version").map_or(Some(VERSION), Item::as_integer) {
        Some(VERSION) => {}
        Some(later) if later > VERSION => {
            return Err(format!("it is version {later}, from a later Stompede"));
        }
        _ => return Err(format!("its version is not {VERSION}")),
    }
    let mut preferences: Preferences =
        toml_edit::de::from_str(&text).map_err(|error| placed(error.message(), error.span()))?;
    fit_defaults(&mut preferences.keys, &mut preferences.right_half_keys, IS_CONTROL_TAKEN);
    Ok((document, preferences))
}

fn table_of(preferences: &Preferences) -> Table {
    toml_edit::ser::to_document(preferences).expect("preferences are plain data").as_table().clone()
}

/// Makes the changes from `old` to `new` in `document`, and adds what it lacks.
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
        if let (Some(new), Some(old)) = (item.as_table_like(), before.and_then(Item::as_table_like))
        {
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
