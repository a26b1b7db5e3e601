//! Writes a copy of a level under a name that replaces nothing.

use std::io;
use std::path::{Path, PathBuf};

use stompede_client::{files, level_files};
use stompede_shared::editing::{Document, numbered_names};
use stompede_shared::formats::Reader;

use super::Versions;
use crate::content::is_built_in;

/// Writes a level and its pictures to a folder, as `NAME.json`, or `NAME-2.json` and so on if that
/// is taken. An equal copy that is there already is not written again. Returns the level's file.
pub fn write_copy(document: &Document, folder: &Path, name: &str) -> io::Result<PathBuf> {
    // A playlist finds its levels by name, so no copy has that of a built-in level.
    for name in numbered_names(name).filter(|name| !is_built_in(name.as_ref())) {
        let level = folder.join(format!("{name}.json"));
        let parts = level_files(document, &name).into_iter();
        let parts = Vec::from_iter(parts.map(|(name, content)| (folder.join(name), content)));
        if parts.iter().all(|(file, content)| files::read(file).is_ok_and(|it| it == *content)) {
            return Ok(level);
        } else if parts.iter().all(|(file, _)| is_free(file)) {
            parts.last().map_or(Ok(()), |(_, json)| check_reopens(json))?;
            files::create_dir_all(folder)?;
            let staged = parts.iter().map(|(file, it)| files::stage(file, it));
            let staged = staged.collect::<io::Result<Vec<_>>>()?;
            return staged.into_iter().try_for_each(|it| it.commit()).map(|()| level);
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// A level that is small as ranges or patterns can be past a limit as rows.
pub(super) fn check_reopens(json: &[u8]) -> io::Result<()> {
    Reader::new("level.json").read_document(json).map(drop).map_err(|problem| {
        io::Error::other(format!("as rows it would not load: {}", problem.message()))
    })
}

/// Returns the first of `NAME.json`, `NAME-2.json` and so on that a new level can have.
pub fn free_file(folder: &Path, name: &str) -> Option<PathBuf> {
    let names = numbered_names(name).filter(|name| !is_built_in(name.as_ref()));
    names.map(|name| folder.join(name + ".json")).find(|file| is_free(file))
}

/// A new level must not inherit the versions of a deleted one.
fn is_free(file: &Path) -> bool {
    !files::exists(file) && !files::exists(Versions::of(file).folder())
}
