//! The file of a level that is being edited.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use stompede_client::{StorageFull, files, now};
use stompede_server::{DocumentStore, Settings};
use stompede_shared::editing::Document;
use stompede_shared::formats::Problem;
use stompede_shared::protocol::SaveState;

use super::copy::check_reopens;
use super::{Versions, free_file};
use crate::content::{LevelError, Library};

/// Saves come every few seconds, and one version in this time is enough.
const VERSION_INTERVAL: Duration = Duration::from_secs(60);

/// Saves a document to its file, and writes over nothing that it has not kept a version of.
pub struct LevelFile {
    path: PathBuf,
    /// What the file held when it was last read or written.
    on_disk: Vec<u8>,
    /// The document at that time, as it is written.
    saved: String,
    last_kept: Option<Duration>,
    /// Whether `path` is beside the file that was opened, since something else changed that.
    has_moved: bool,
    rescue_folders: Vec<PathBuf>,
    /// A copy of the work that could not be saved to `path`.
    rescued: Option<PathBuf>,
    /// The work that could not be saved, which a browser downloads when the editor closes.
    unsaved: Option<Document>,
    /// Why the last save failed. It is logged once, however often the save is tried again.
    failure: Option<io::ErrorKind>,
}

impl LevelFile {
    /// Opens a JSON level, which need not be playable yet. One that could not be saved is refused.
    pub fn open(path: &Path) -> Result<(LevelFile, Document), LevelError> {
        let (on_disk, document) = Library::default().draft(path)?;
        let saved = document.to_json();
        check_reopens(saved.as_bytes()).map_err(|error| {
            Problem::of_file(&path.to_string_lossy(), format!("it cannot be edited: {error}"))
        })?;
        let file = LevelFile {
            path: path.into(),
            on_disk,
            saved,
            last_kept: None,
            has_moved: false,
            rescue_folders: Vec::new(),
            rescued: None,
            unsaved: None,
            failure: None,
        };
        Ok((file, document))
    }

    /// Returns the settings of a room that edits a file, and has the levels that it leads to.
    pub fn room_settings(
        path: &Path,
        rescue_folders: Vec<PathBuf>,
    ) -> Result<Settings, LevelError> {
        let (store, document) = LevelFile::open(path)?;
        let linked =
            document.to_level().map(|it| Library::default().levels_beside(path, &it.level));
        let linked = linked.into_iter().flatten().filter_map(|(_, it)| Some(it.ok()?.level));
        let settings = Settings::for_editing(document, store.with_rescue_in(rescue_folders));
        Ok(linked.fold(settings, Settings::beside))
    }

    /// While the file cannot be written, keeps a copy in the first of these folders that takes one.
    #[must_use]
    pub fn with_rescue_in(mut self, rescue_folders: Vec<PathBuf>) -> LevelFile {
        self.rescue_folders = rescue_folders;
        self
    }

    /// Keeps what a file holds now as a version, whether or not it is a valid level.
    pub fn keep_current(path: &Path) -> io::Result<()> {
        let is_original =
            LevelFile::open(path).map_or(true, |(it, _)| it.on_disk != it.saved.as_bytes());
        Versions::of(path).keep(&files::read(path)?, files::stamp(path)?.0, is_original)
    }

    /// Saves the document, unless it is as it was.
    pub fn write(&mut self, document: &Document) -> io::Result<()> {
        self.write_with(document, LevelFile::keep_version_if_due)
    }

    /// A test passes a `keep_version` that fails as only a browser's storage can.
    fn write_with(
        &mut self,
        document: &Document,
        keep_version: fn(&mut LevelFile) -> io::Result<()>,
    ) -> io::Result<()> {
        let json = document.to_json();
        if json == self.saved {
            return Ok(());
        }
        check_reopens(json.as_bytes())?;
        // The slow steps come first, so that the file is compared just before it is replaced.
        let mut staged = None;
        if self.is_unchanged()? {
            staged = Some(files::stage(&self.path, json.as_bytes())?);
            // In a browser's small storage, the work itself must not wait for room for a version.
            if let Err(error) = keep_version(self)
                && !StorageFull::is_cause_of(&error)
            {
                return Err(error);
            }
        }
        match staged {
            Some(staged) if self.is_unchanged()? => staged.commit()?,
            _ => self.move_beside(&json)?,
        }
        (self.on_disk, self.saved) = (json.clone().into(), json);
        Ok(())
    }

    fn is_unchanged(&self) -> io::Result<bool> {
        match files::read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            read => Ok(read? == self.on_disk),
        }
    }

    fn keep_version_if_due(&mut self) -> io::Result<()> {
        if self.last_kept.is_none_or(|time| now() - time >= VERSION_INTERVAL) {
            let (versions, is_original) =
                (Versions::of(&self.path), self.on_disk != self.saved.as_bytes());
            versions.keep(&self.on_disk, files::stamp(&self.path)?.0, is_original)?;
            versions.thin(files::now());
            self.last_kept = Some(now());
        }
        Ok(())
    }

    fn move_beside(&mut self, json: &str) -> io::Result<()> {
        let name = format!("{}-edited", self.name().trim_end_matches("-edited"));
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let path = free_file(folder, &name).ok_or(io::ErrorKind::AlreadyExists)?;
        // The whole folder may have been removed.
        files::create_dir_all(folder)?;
        files::save(&path, json.as_bytes())?;
        tracing::warn!("something else has changed {:?}, so it is saved as {path:?}", self.path);
        (self.path, self.has_moved, self.last_kept) = (path, true, None);
        Ok(())
    }

    /// The copy is one file, which names the same sheet as the level does.
    fn rescue(&mut self, document: &Document) {
        let (json, name) = (document.to_json(), format!("{}-rescued", self.name()));
        let save = |path: &PathBuf| {
            let folder = path.parent().map_or(Ok(()), files::create_dir_all);
            folder.and_then(|()| files::save(path, json.as_bytes())).is_ok()
        };
        let free = self.rescue_folders.iter().filter_map(|folder| free_file(folder, &name));
        if let Some(copy) = self.rescued.clone().into_iter().chain(free).find(save)
            && self.rescued.replace(copy.clone()).as_ref() != Some(&copy)
        {
            tracing::warn!("until it can be saved, the level is kept in {copy:?}");
        }
    }

    fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into()
    }
}

#[cfg(target_family = "wasm")]
impl Drop for LevelFile {
    fn drop(&mut self) {
        if let Some(document) = &self.unsaved {
            files::download(
                &format!("{}-rescued.json", self.name()),
                document.to_json().as_bytes(),
            );
        }
    }
}

/// Everyone in the room is told the result, so it names files without their folders.
impl DocumentStore for LevelFile {
    fn save(&mut self, document: &Document) -> SaveState {
        let written = self.write(document);
        self.unsaved = written.is_err().then(|| document.clone());
        if let Err(error) = written {
            if self.failure.replace(error.kind()) != Some(error.kind()) {
                tracing::error!("cannot save {:?}: {error}", self.path);
            }
            self.rescue(document);
            return SaveState::Failed(match error.kind() {
                io::ErrorKind::Other => error.to_string(),
                kind => kind.to_string(),
            });
        }
        if self.failure.take().is_some() {
            tracing::info!("saved {:?}", self.path);
        }
        if let Some(copy) = self.rescued.take() {
            let _ = files::remove_file(copy);
        }
        match self.has_moved {
            true => SaveState::SavedAs(format!("{}.json", self.name())),
            false => SaveState::Saved,
        }
    }
}

#[cfg(test)]
mod tests {
    use stompede_shared::editing::{Change, Setting};

    use super::*;

    #[test]
    fn work_is_saved_without_a_version_if_a_browser_is_full_but_not_if_a_disk_is() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cave.json");
        std::fs::write(&path, r##"{"rows": ["S.G", "#.#"]}"##).unwrap();
        let (mut file, mut document) = LevelFile::open(&path).unwrap();
        document.apply(&[Change::Setting(Setting::Title, "Deeper".into())]).unwrap();
        let is_saved = || std::fs::read_to_string(&path).unwrap().contains("Deeper");

        file.write_with(&document, |_| Err(io::ErrorKind::StorageFull.into())).unwrap_err();
        assert!(!is_saved());
        file.write_with(&document, |_| Err(io::Error::other(StorageFull))).unwrap();
        assert!(is_saved());
    }
}
