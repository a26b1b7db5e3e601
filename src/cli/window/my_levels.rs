//! My levels: the folder `levels` in the data folder.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use stompede::client::notices::{self, Text};
use stompede::client::window::{EarlierVersion, LevelFolder, SavedLevel};
use stompede::content::saving::{LevelFile, Versions, free_file, write_copy};
use stompede::content::{FolderEntry, LevelError, Library};
use stompede::shared::atomic_save::{self, Access};
use stompede::shared::editing::{Change, Document, Setting, name_for_title, numbered_names};
use stompede::shared::printable;

/// How often the folder is checked for changes by other programs, while a menu lists it.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);
const MAX_TITLE_LEN: usize = 128;

pub(in crate::cli) struct MyLevels {
    folder: PathBuf,
    listing: RefCell<Option<Listing>>,
}

struct Listing {
    levels: Rc<[SavedLevel]>,
    library: Library,
    checked_at: Instant,
}

impl MyLevels {
    pub(in crate::cli) fn new(folder: PathBuf) -> MyLevels {
        MyLevels { folder, listing: RefCell::default() }
    }

    /// Makes the next listing read the folder again.
    pub(in crate::cli) fn invalidate(&self) {
        self.listing.take();
    }

    fn read_folder(&self) -> Listing {
        let mut library = Library::default();
        let mut entries = library.levels_in(&self.folder).unwrap_or_default();
        entries.retain(|(file, _)| file.extension().is_some_and(|it| it == "json"));
        entries.sort_by_cached_key(|(it, _)| {
            Reverse(fs::metadata(it).and_then(|it| it.modified()).ok())
        });
        Listing {
            levels: entries.into_iter().map(describe).collect(),
            library,
            checked_at: Instant::now(),
        }
    }

    /// Moves a level and its versions to a name that suits its title. It stays where it is if
    /// another level leads to it.
    fn rename_file(&self, file: &Path, title: &str) -> Option<PathBuf> {
        let (old, new) = (file.file_stem()?.to_str()?, name_for_title(title));
        let leads_here = |it: &SavedLevel| it.level.iter().any(|it| it.doors().any(|it| it == old));
        if numbered_names(&new).any(|it| it == old) || self.list().iter().any(leads_here) {
            return None;
        }
        let renamed = free_file(&self.folder, &new)?;
        fs::rename(file, &renamed).ok()?;
        let _ = fs::rename(Versions::of(file).folder(), Versions::of(&renamed).folder());
        Some(renamed)
    }

    fn change<T, E: Display>(&self, file: &Path, result: Result<T, E>) -> Result<T, Text> {
        self.invalidate();
        result.map_err(|cause| notices::file_unwritable(file.display(), cause))
    }
}

impl LevelFolder for MyLevels {
    fn path(&self) -> &Path {
        &self.folder
    }

    fn list(&self) -> Rc<[SavedLevel]> {
        let mut listing = self.listing.borrow_mut();
        listing.take_if(|it| {
            let is_due = it.checked_at.elapsed() >= CHECK_INTERVAL;
            if is_due {
                it.checked_at = Instant::now();
            }
            is_due && it.library.notice_changes()
        });
        listing.get_or_insert_with(|| self.read_folder()).levels.clone()
    }

    fn read(&self, file: &Path) -> Result<Document, Text> {
        Library::default().document(file).map_err(notices::system_error)
    }

    fn add(&self, document: &Document) -> Result<PathBuf, Text> {
        let name = name_for_title(document.setting(Setting::Title));
        self.change(&self.folder, write_copy(document, &self.folder, &name))
    }

    fn rename(&self, file: &Path, title: &str) -> Result<PathBuf, Text> {
        let (mut store, mut document) = LevelFile::open(file).map_err(notices::system_error)?;
        let change = Change::Setting(Setting::Title, title.into());
        document.apply(&[change]).map_err(notices::system_error)?;
        self.change(file, store.write(&document))?;
        let renamed = self.rename_file(file, title);
        self.invalidate();
        Ok(renamed.unwrap_or(file.into()))
    }

    fn delete(&self, file: &Path) -> Result<(), Text> {
        self.change(file, LevelFile::keep_current(file).and_then(|()| fs::remove_file(file)))
    }

    fn export(&self, file: &Path) -> Result<PathBuf, Text> {
        let (document, user) = (self.read(file)?, directories::UserDirs::new());
        let folder = user.as_ref().map_or(Path::new("."), |user| {
            user.download_dir().filter(|it| it.is_dir()).unwrap_or(user.home_dir())
        });
        let name = name_for_title(document.setting(Setting::Title));
        self.change(folder, write_copy(&document, folder, &name))
    }

    fn versions(&self, file: &Path) -> Vec<EarlierVersion> {
        let versions = Versions::of(file).list().into_iter().map(|it| EarlierVersion {
            age: it.saved_at.elapsed().unwrap_or_default(),
            is_original: it.is_original,
            file: it.path,
        });
        versions.collect()
    }

    fn read_version(&self, file: &Path, version: &Path) -> Option<Document> {
        Library::default().parse_draft(file, &fs::read(version).ok()?).ok()
    }

    fn restore(&self, file: &Path, version: &Path) -> Result<(), Text> {
        let restored = fs::read(version).and_then(|content| {
            LevelFile::keep_current(file)?;
            atomic_save::save(file, &content, Access::Default)
        });
        self.change(file, restored)
    }
}

/// A level that cannot be played yet still has a title and a picture, unless its file is damaged.
fn describe((file, reading): FolderEntry) -> SavedLevel {
    let (level, problem) = match reading {
        Ok(reading) => (Some(reading.level), None),
        Err(error) => {
            let draft = Library::default().document(&file).ok();
            let problem = match error {
                LevelError::Invalid(problem) if draft.is_some() => problem.message().into(),
                other => other.to_string(),
            };
            (draft.map(|it| it.preview(it.bounds())), Some(problem))
        }
    };
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let title = printable(level.as_ref().map_or(&name, |it| it.title()), MAX_TITLE_LEN);
    SavedLevel { title, level: level.map(Into::into), problem, file }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CAVE: &str = "// By hand\n{\"title\": \"Cave\", \"rows\": [\"S.G\", \"###\"]}";

    fn folder_with(files: &[(&str, &str)]) -> (tempfile::TempDir, MyLevels) {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        let levels = MyLevels::new(folder.path().into());
        (folder, levels)
    }

    #[test]
    fn a_renamed_level_takes_its_versions_along_and_restoring_one_keeps_what_it_replaces() {
        let (folder, levels) = folder_with(&[("cave.json", CAVE)]);
        let file = levels.rename(&levels.list()[0].file, "../Deep: Cave").unwrap();
        assert_eq!(
            (&file, &*levels.list()[0].title),
            (&folder.path().join("deep-cave.json"), "../Deep: Cave")
        );
        levels.restore(&file, &levels.versions(&file)[0].file).unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), CAVE);
        let title = |it: &EarlierVersion| {
            levels.read_version(&file, &it.file).unwrap().setting(Setting::Title).to_string()
        };
        let mut titles = Vec::from_iter(levels.versions(&file).iter().map(title));
        titles.sort();
        assert_eq!(titles, ["../Deep: Cave", "Cave"]);
    }

    #[test]
    fn a_level_that_another_leads_to_keeps_its_file_when_it_is_renamed() {
        let hill = r##"{"rows": ["S1.G", "#.##"], "legend": {"1": {"entity": "pipe", "props": {"goesTo": "cave"}}}}"##;
        let (folder, levels) = folder_with(&[("cave.json", CAVE), ("hill.json", hill)]);
        let cave = folder.path().join("cave.json");
        assert_eq!(levels.rename(&cave, "Pit").unwrap(), cave);
    }

    #[test]
    fn drafts_and_damaged_files_are_listed_with_their_causes_and_a_deleted_one_is_kept() {
        let draft = r##"{"version": 2, "kind": "versus", "rows": ["S.", "#."]}"##;
        let (_folder, levels) = folder_with(&[("draft.json", draft), ("torn.json", "{\"rows")]);
        let find = |title| levels.list().iter().find(|it| it.title == title).cloned();
        let (draft, torn) = (find("draft").unwrap(), find("torn.json").unwrap());
        assert!(draft.level.is_some() && draft.problem.unwrap().contains("two starts"));
        assert!(torn.level.is_none() && torn.problem.unwrap().contains("torn.json:1"));
        levels.delete(&torn.file).unwrap();
        assert_eq!(find("torn.json"), None);
        assert_eq!(fs::read(&levels.versions(&torn.file)[0].file).unwrap(), b"{\"rows");
    }
}
