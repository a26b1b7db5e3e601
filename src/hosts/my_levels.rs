//! My levels: the folder `levels` in the data folder, or in a browser's storage.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use stompede_client::notices::{self, Text};
use stompede_client::window::{EarlierVersion, LevelFolder, SavedLevel};
use stompede_client::{SHEET_SUFFIX, StorageFull, files, now};
use stompede_shared::editing::{Change, Document, Setting, name_for_title, numbered_names};
use stompede_shared::printable;

use crate::content::saving::{LevelFile, Versions, free_file, write_copy};
use crate::content::{FolderEntry, LevelError, Library};

/// How often the folder is checked for changes by other programs, while a menu lists it.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);
const MAX_TITLE_LEN: usize = 128;
const IS_IN_BROWSER: bool = cfg!(target_family = "wasm");

/// The player's own levels.
pub struct MyLevels {
    folder: PathBuf,
    listing: RefCell<Option<Listing>>,
}

struct Listing {
    levels: Rc<[SavedLevel]>,
    library: Library,
    checked_at: Duration,
}

impl MyLevels {
    /// The folder is created with its first level.
    pub fn new(folder: PathBuf) -> MyLevels {
        MyLevels { folder, listing: RefCell::default() }
    }

    /// Makes the next listing read the folder again.
    pub fn invalidate(&self) {
        self.listing.take();
    }

    fn read_folder(&self) -> Listing {
        let mut library = Library::default();
        let mut entries = library.levels_in(&self.folder).unwrap_or_default();
        entries.retain(|(file, _)| file.extension().is_some_and(|it| it == "json"));
        entries.sort_by_cached_key(|(it, _)| Reverse(files::stamp(it).ok().map(|(time, _)| time)));
        Listing { levels: entries.into_iter().map(describe).collect(), library, checked_at: now() }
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
        files::rename(file, &renamed).ok()?;
        let _ = files::rename(Versions::of(file).folder(), Versions::of(&renamed).folder());
        Some(renamed)
    }

    fn change<T>(&self, file: &Path, result: io::Result<T>) -> Result<T, Text> {
        self.invalidate();
        result.map_err(|cause| match StorageFull::is_cause_of(&cause) {
            true => notices::storage_full(),
            false => notices::file_unwritable(file.display(), cause),
        })
    }
}

impl LevelFolder for MyLevels {
    fn path(&self) -> &Path {
        &self.folder
    }

    fn list(&self) -> Rc<[SavedLevel]> {
        let mut listing = self.listing.borrow_mut();
        listing.take_if(|it| {
            let is_due = now() - it.checked_at >= CHECK_INTERVAL;
            if is_due {
                it.checked_at = now();
            }
            is_due && it.library.notice_changes()
        });
        listing.get_or_insert_with(|| self.read_folder()).levels.clone()
    }

    fn read(&self, file: &Path) -> Result<Document, Text> {
        Library::default().document(file).map_err(notices::system_error)
    }

    fn add_as(&self, document: &Document, name: &str) -> Result<PathBuf, Text> {
        self.change(&self.folder, write_copy(document, &self.folder, name))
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
        let deleted = match IS_IN_BROWSER {
            true => remove_for_good(file, &self.folder),
            false => LevelFile::keep_current(file).and_then(|()| files::remove_file(file)),
        };
        self.change(file, deleted)
    }

    #[cfg(not(target_family = "wasm"))]
    fn downloads(&self) -> PathBuf {
        directories::UserDirs::new().map_or(".".into(), |user| {
            user.download_dir().filter(|it| it.is_dir()).unwrap_or(user.home_dir()).into()
        })
    }

    fn export(&self, file: &Path) -> Result<PathBuf, Text> {
        let (document, folder) = (self.read(file)?, self.downloads());
        let name = name_for_title(document.setting(Setting::Title));
        self.change(&folder, write_copy(&document, &folder, &name))
    }

    fn versions(&self, file: &Path) -> Vec<EarlierVersion> {
        let versions = Versions::of(file).list().into_iter().map(|it| EarlierVersion {
            age: files::now().duration_since(it.saved_at).unwrap_or_default(),
            is_original: it.is_original,
            file: it.path,
        });
        versions.collect()
    }

    fn read_version(&self, file: &Path, version: &Path) -> Option<Document> {
        Library::default().parse_draft(file, &files::read(version).ok()?).ok()
    }

    fn restore(&self, file: &Path, version: &Path) -> Result<(), Text> {
        let restored = files::read(version).and_then(|content| {
            LevelFile::keep_current(file)?;
            files::save(file, &content)
        });
        self.change(file, restored)
    }
}

/// Removes a level, its versions, and the sheets that no level names any more. In a browser, deleting
/// is the only way to make room, and nobody could reach what it kept.
fn remove_for_good(file: &Path, folder: &Path) -> io::Result<()> {
    files::remove_file(file)?;
    let stem = |file: &Path| file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let (mut sheets, levels): (Vec<PathBuf>, Vec<PathBuf>) =
        files::list(folder)?.into_iter().partition(|it| stem(it).ends_with(SHEET_SUFFIX));
    let texts = levels.iter().filter_map(|it| String::from_utf8(files::read(it).ok()?).ok());
    let texts = String::from_iter(texts);
    sheets.retain(|it| !texts.contains(&stem(it)));
    let versions = Versions::of(file).list().into_iter().map(|it| it.path);
    versions.chain(sheets).try_for_each(files::remove_file)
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
    use std::fs;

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
    fn deleting_in_a_page_removes_a_sheet_only_with_the_last_level_that_names_it() {
        let level = r##"{"spriteSheet": "cave.sheet", "rows": ["S.G", "#.#"]}"##;
        let (folder, _) = folder_with(&[
            ("cave.json", level),
            ("cave-edited.json", level),
            ("cave.sheet.json", r#"{"imageURL": "cave.sheet.png"}"#),
            ("cave.sheet.png", ""),
        ]);
        let path = |name| folder.path().join(name);
        let has_sheet = || ["cave.sheet.json", "cave.sheet.png"].map(|it| path(it).exists());
        LevelFile::keep_current(&path("cave.json")).unwrap();
        remove_for_good(&path("cave.json"), folder.path()).unwrap();
        assert!(!path("cave.json").exists() && Versions::of(&path("cave.json")).list().is_empty());
        assert_eq!(has_sheet(), [true; 2]);
        remove_for_good(&path("cave-edited.json"), folder.path()).unwrap();
        assert_eq!(has_sheet(), [false; 2]);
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
