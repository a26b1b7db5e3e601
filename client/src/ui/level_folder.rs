//! The interface through which the window reaches the player's own levels.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use stompede_shared::Level;
use stompede_shared::editing::{Document, Setting, name_for_title};

use crate::notices::Text;

/// The folder behind "My levels".
pub trait LevelFolder {
    /// Where it is.
    fn path(&self) -> &Path;

    /// Its levels, the one that was saved last first. Menus call it on every frame.
    fn list(&self) -> Rc<[SavedLevel]>;

    /// Reads a level from any file, with the sheets that it names.
    fn read(&self, file: &Path) -> Result<Document, Text>;

    /// Adds a level under a name from its title, unless it has an equal one. Returns the level's file.
    fn add(&self, document: &Document) -> Result<PathBuf, Text> {
        self.add_as(document, &name_for_title(document.setting(Setting::Title)))
    }

    /// Like [`LevelFolder::add`], with a name that is safe for a file. One that is taken gets a number.
    fn add_as(&self, document: &Document, name: &str) -> Result<PathBuf, Text>;

    /// Gives a level another title. Returns its file, which may have been renamed too.
    fn rename(&self, file: &Path, title: &str) -> Result<PathBuf, Text>;

    /// Removes a level, and outside a browser keeps it among its earlier versions.
    fn delete(&self, file: &Path) -> Result<(), Text>;

    /// The folder of the player's downloads. A page has none that it can reach.
    fn downloads(&self) -> PathBuf {
        PathBuf::new()
    }

    /// Writes a copy to the player's downloads, and returns its file.
    fn export(&self, file: &Path) -> Result<PathBuf, Text>;

    /// A level's earlier versions, the latest first.
    fn versions(&self, file: &Path) -> Vec<EarlierVersion>;

    /// Reads an earlier version of a level, unless it is damaged.
    fn read_version(&self, file: &Path, version: &Path) -> Option<Document>;

    /// Puts an earlier version in a level's place, and keeps what it replaces as another.
    fn restore(&self, file: &Path, version: &Path) -> Result<(), Text>;
}

/// A level in a [`LevelFolder`].
#[derive(Clone, Debug, PartialEq)]
pub struct SavedLevel {
    /// Its file.
    pub file: PathBuf,
    /// Its title, or the name of its file if that is damaged.
    pub title: String,
    /// `None` if its file is damaged. With a `problem` it is only for drawing.
    pub level: Option<Arc<Level>>,
    /// Why it cannot be played.
    pub problem: Option<String>,
}

/// An earlier version of a level.
#[derive(Clone, Debug)]
pub struct EarlierVersion {
    /// The file that it is kept in.
    pub file: PathBuf,
    /// The time since it was saved.
    pub age: Duration,
    /// Whether it is the file as it was written by hand or by another program.
    pub is_original: bool,
}

/// A file that was dropped on the window or the page.
pub(crate) struct DroppedFile {
    /// In a browser it is only the file's name.
    pub(crate) path: PathBuf,
    pub(crate) content: Vec<u8>,
}
