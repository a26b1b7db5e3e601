//! `stompede::content`, as released.

use std::fmt::Debug;
use std::path::{Path, PathBuf};

use stompede::client::{Art, ArtError};
use stompede::content::{LevelError, Library, art, asset, is_built_in, level, level_names, names_of, warnings};
use stompede::shared::level::{Level, LevelKind, Problem, Reading};

fn _art() -> Result<Art, ArtError> { art() }
fn _asset(name: &str, overrides: Option<&Path>) -> std::io::Result<Vec<u8>> { asset(name, overrides) }
fn _is_built_in(name_or_path: &Path) -> bool { is_built_in(name_or_path) }
fn _level(name_or_path: impl AsRef<Path>) -> Result<Reading, LevelError> { level(name_or_path) }
fn _level_names() -> impl Iterator<Item = &'static str> { level_names() }
fn _names_of(kind: LevelKind) -> impl Iterator<Item = &'static str> { names_of(kind) }
fn _warnings(reading: &Reading, file: &Path) -> Result<Vec<Problem>, ArtError> { warnings(reading, file) }

// LevelError
const _: () = {
    fn _traits(it: LevelError) -> impl From<Problem> + Send + Sync + std::error::Error { it }
    fn _variant_not_found(a0: PathBuf) -> LevelError { LevelError::NotFound(a0) }
    fn _variant_unreadable(a0: PathBuf, a1: std::io::Error) -> LevelError { LevelError::Unreadable(a0, a1) }
    fn _variant_invalid(a0: Problem) -> LevelError { LevelError::Invalid(a0) }
    fn _glob_import(it: LevelError) -> bool { use LevelError::*; matches!(it, NotFound(..)) }
};

// Library
const _: () = {
    fn _traits(it: Library) -> impl Debug + Default + Send + Sync { it }
    fn _level(it: &mut Library, name_or_path: &Path) -> Result<Reading, LevelError> { Library::level(it, name_or_path) }
    fn _levels_beside(it: &mut Library, file: &Path, first: &Level) -> Vec<(PathBuf, Result<Reading, LevelError>)> { Library::levels_beside(it, file, first) }
    fn _notice_changes(it: &mut Library) -> bool { Library::notice_changes(it) }
};
