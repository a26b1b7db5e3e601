//! Finds levels, art and sound: built into the binary, or in files.

mod built_in;
mod check;
mod folder;
mod generated;
mod library;
mod project;
#[doc(hidden)]
pub mod saving;

#[doc(hidden)]
pub use built_in::{built_in_file, built_in_level, short_level_names};
pub use built_in::{is_built_in, level_names, names_of};
#[doc(hidden)]
pub use check::Report;
#[doc(hidden)]
pub use folder::FolderEntry;
#[doc(hidden)]
pub use generated::{is_generated, today};
pub use library::Library;

use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use stompede_client::{Art, ArtError};
use stompede_shared::editing::{CodeError, LevelCode};
use stompede_shared::formats::{Problem, Reading, suggestion};
use stompede_shared::generator::SeedError;

static SPRITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");
static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");

const SHOWN_CODE_LEN: usize = 18;

/// Why a level could not be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// There is no such file, and no such built-in level.
    #[error("{0:?} is neither a file nor a built-in level; those are {list}{hint}", list = Vec::from_iter(level_names()).join(", "), hint = suggestion(&.0.to_string_lossy(), level_names()))]
    NotFound(PathBuf),
    /// The file cannot be read.
    #[error("cannot read {0:?}: {1}")]
    Unreadable(PathBuf, io::Error),
    /// The file is not a valid level.
    #[error(transparent)]
    Invalid(#[from] Problem),
    /// It is a level code that cannot be read.
    #[doc(hidden)]
    #[error(transparent)]
    Code(#[from] CodeError),
    /// It begins as a generated level's name does, and is not one.
    #[doc(hidden)]
    #[error(transparent)]
    Seed(#[from] SeedError),
}

/// Whether this names a file or a folder, and not a built-in level, a generated one or a code.
#[doc(hidden)]
pub fn is_file_name(level: &Path) -> bool {
    !is_built_in(level) && !is_code(level) && !is_generated(level)
}

fn is_code(level: &Path) -> bool {
    let start = level.as_os_str().as_encoded_bytes().get(..LevelCode::PREFIX.len());
    start.is_some_and(|it| it.eq_ignore_ascii_case(LevelCode::PREFIX.as_bytes())) && !level.exists()
}

/// What a message calls a level. A code is too long to repeat.
#[doc(hidden)]
pub fn label(level: &Path) -> String {
    let name = level.to_string_lossy();
    if is_code(level) { format!("{name:.SHOWN_CODE_LEN$}...") } else { name.into() }
}

/// Loads the built-in or generated level of this name, the level in this code, or else the file at
/// this path.
pub fn level(name_or_path: impl AsRef<Path>) -> Result<Reading, LevelError> {
    Library::default().level(name_or_path.as_ref())
}

/// Returns all warnings for the level in `file`: those from parsing, one for each unknown sprite,
/// and one for each of an arena's [flaws](stompede_shared::Level::flaws).
pub fn warnings(reading: &Reading, file: &Path) -> Result<Vec<Problem>, ArtError> {
    let flaws = reading.level.flaws().into_iter().map(|flaw| flaw.to_string());
    let others = art()?.reading_warnings(reading).into_iter().chain(flaws);
    let others = others.map(|message| Problem::of_file(&label(file), message));
    Ok(reading.warnings.iter().cloned().chain(others).collect())
}

/// The built-in sprite sheets.
pub fn art() -> Result<Art, ArtError> {
    Art::load(|name| asset(name, None))
}

/// Reads a file such as `sprites/hero.png` or `sounds/cave.json`, from `overrides` if it is there,
/// and otherwise from the built-in assets.
pub fn asset(name: &str, overrides: Option<&Path>) -> io::Result<Vec<u8>> {
    if let Some(folder) = overrides {
        match std::fs::read(folder.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            result => return result,
        }
        #[cfg(not(target_family = "wasm"))]
        if let Some(layout) = earlier_layout(&folder.join(name)) {
            return Ok(layout);
        }
    }
    match name.split_once('/') {
        Some(("sprites", file)) => embedded(&SPRITES, Path::new(file)),
        Some(("sounds", file)) => embedded(&SOUNDS, Path::new(file)),
        _ => Err(io::ErrorKind::NotFound.into()),
    }
}

/// A sheet that was repainted for an earlier release, and has no description of its own, is known by
/// its size.
#[cfg(not(target_family = "wasm"))]
fn earlier_layout(description: &Path) -> Option<Vec<u8>> {
    static LAYOUTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/earlier-layouts");
    let png = std::fs::read(description.with_extension("png")).ok()?;
    let side = |offset: usize| Some(u32::from_be_bytes(*png.get(offset..)?.first_chunk()?));
    let name = format!("{}-{}x{}.json", description.file_stem()?.display(), side(16)?, side(20)?);
    embedded(&LAYOUTS, name.as_ref()).ok()
}

fn embedded(folder: &Dir, file: &Path) -> io::Result<Vec<u8>> {
    folder.get_file(file).map(|file| file.contents().into()).ok_or(io::ErrorKind::NotFound.into())
}
