//! Keeps progress in a file. Each save reads the file again and adds only what has been earned since
//! the last, so that two windows keep each other's progress.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Earned, FormatError, Progress};
use crate::storage;

/// A player's progress, and the file that it is saved to on every change.
#[derive(Default)]
pub struct ProgressStore {
    progress: Arc<Progress>,
    /// Without one, progress lasts until the window closes.
    path: Option<PathBuf>,
    unsaved: Vec<Earned>,
    /// Whether the last attempt failed, so that a failure is reported only once.
    is_failing: bool,
    warnings: Vec<Warning>,
}

/// Why the file cannot be used. It is left as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// Holds the text of the operating system or the browser.
    Storage(String),
    /// It has this version, from a later release.
    LaterVersion(u64),
}

/// What the player should be told about the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// It was damaged, and has been renamed.
    SetAside {
        /// Its new name.
        path: PathBuf,
        /// The parser's text.
        cause: String,
    },
    /// Progress is not being saved.
    NotSaved(StoreError),
}

impl ProgressStore {
    /// Reads the file. `empty` is the progress of a new player.
    pub fn open(path: Option<PathBuf>, empty: Progress) -> ProgressStore {
        let mut store = ProgressStore { progress: empty.into(), path, ..ProgressStore::default() };
        store.sync();
        store
    }

    /// The progress, including whatever could not be saved.
    pub fn current(&self) -> &Arc<Progress> {
        &self.progress
    }

    /// The file's path.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Adds what has been earned, and saves it.
    pub fn add(&mut self, earned: impl IntoIterator<Item = Earned>) {
        let count = self.unsaved.len();
        for earned in earned {
            Arc::make_mut(&mut self.progress).add(earned.clone());
            // It may be new to the file even if it is not to this window, since another may have
            // started again.
            self.unsaved.push(earned);
        }
        if self.unsaved.len() > count {
            self.sync();
        }
    }

    /// Takes in what other windows have saved, and saves whatever is unsaved.
    pub fn sync(&mut self) {
        let error = self.update_file(|_, _| Ok(false)).err();
        if !std::mem::replace(&mut self.is_failing, error.is_some()) {
            self.warnings.extend(error.map(Warning::NotSaved));
        }
    }

    /// Adds whatever is new or better in `other`. If that cannot be saved, nothing changes.
    pub fn merge(&mut self, other: &Progress) -> Result<(), StoreError> {
        if self.path.is_none() {
            Arc::make_mut(&mut self.progress).merge(other);
        }
        self.update_file(|progress, _| {
            progress.merge(other);
            Ok(true)
        })
    }

    /// Starts the campaign again, and returns the name of a copy of the file as it was.
    pub fn start_again(&mut self) -> Result<Option<PathBuf>, StoreError> {
        let mut copy = None;
        self.update_file(|progress, path| {
            let path = copy.insert(storage::unused_name(path, "old"));
            storage::write(path, &progress.to_bytes())?;
            progress.start_again();
            Ok(true)
        })?;
        if self.path.is_none() {
            Arc::make_mut(&mut self.progress).start_again();
        }
        Ok(copy)
    }

    /// Returns the warnings since the last call.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    /// `change` is given the file's progress with the unsaved added, and returns whether it changed it.
    fn update_file(
        &mut self,
        change: impl FnOnce(&mut Progress, &Path) -> Result<bool, String>,
    ) -> Result<(), StoreError> {
        let Some(path) = &self.path else {
            self.unsaved.clear();
            return Ok(());
        };
        let _lock = storage::lock(path);
        let bytes = storage::read(path).map_err(StoreError::Storage)?;
        let stored = match self.progress.read(&bytes) {
            Ok(stored) => Some(stored),
            Err(_) if bytes.is_empty() => None,
            Err(FormatError::LaterVersion(version)) => {
                return Err(StoreError::LaterVersion(version));
            }
            Err(FormatError::Damaged(cause)) => {
                let new_name = storage::unused_name(path, "damaged");
                storage::rename(path, &new_name).map_err(StoreError::Storage)?;
                self.warnings.push(Warning::SetAside { path: new_name, cause });
                None
            }
        };
        // A file that was lost while the window was open is written again from memory.
        let mut has_changed = stored.is_none() && !self.progress.levels.is_empty();
        let mut progress = stored.unwrap_or_else(|| Progress::clone(&self.progress));
        for earned in &self.unsaved {
            has_changed |= progress.add(earned.clone());
        }
        if change(&mut progress, path).map_err(StoreError::Storage)? || has_changed {
            storage::write(path, &progress.to_bytes()).map_err(StoreError::Storage)?;
        }
        (self.progress, self.unsaved) = (progress.into(), Vec::new());
        Ok(())
    }
}
