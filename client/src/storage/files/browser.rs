//! The file system that levels are kept in, on a browser's local storage. `desktop.rs` describes the
//! items, and `docs/browser.md` the format.
//!
//! Each file is an item of its own and nothing is cached, so two tabs see each other's changes. A
//! folder exists while it has a file.

#![allow(missing_docs)]

pub use super::page::download;

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::{StorageFull, page};

/// The number is the format's version.
const KEY_PREFIX: &str = "files-1/";

pub fn now() -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(page::page_date() as u64)
}

pub fn read(path: impl AsRef<Path>) -> io::Result<Vec<u8>> {
    Ok(load(path.as_ref())?.1)
}

pub fn open(path: &Path) -> io::Result<impl io::Read + use<>> {
    read(path).map(io::Cursor::new)
}

/// A folder's size is the number of its files.
pub fn stamp(path: &Path) -> io::Result<(SystemTime, u64)> {
    match files_under(path).len() {
        0 => load(path).map(|(time, content)| (time, content.len() as u64)),
        count => Ok((UNIX_EPOCH, count as u64)),
    }
}

pub fn exists(path: &Path) -> bool {
    is_file(path) || !files_under(path).is_empty()
}

pub fn is_file(path: &Path) -> bool {
    page::stored(&key(path)).is_some()
}

pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let files = files_under(folder);
    let names = BTreeSet::from_iter(files.iter().filter_map(|it| it.iter().next()));
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

pub fn canonicalize(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    let path = normalised(path.as_ref());
    if exists(&path) { Ok(path) } else { Err(ErrorKind::NotFound.into()) }
}

pub fn create_dir_all(_: impl AsRef<Path>) -> io::Result<()> {
    Ok(())
}

pub struct Staged(PathBuf, Vec<u8>);

impl Staged {
    pub fn commit(self) -> io::Result<()> {
        save(&self.0, &self.1)
    }
}

pub fn stage(path: &Path, content: &[u8]) -> io::Result<Staged> {
    Ok(Staged(path.into(), content.into()))
}

pub fn save(path: &Path, content: &[u8]) -> io::Result<()> {
    store(path, now(), content)
}

pub fn remove_file(path: impl AsRef<Path>) -> io::Result<()> {
    page::remove_stored(&key(path.as_ref()));
    Ok(())
}

/// A file is removed only once its copy is stored.
pub fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    let (from, to) = (from.as_ref(), to.as_ref());
    if !is_file(from) {
        return files_under(from).iter().try_for_each(|it| rename(from.join(it), to.join(it)));
    }
    let (time, content) = load(from)?;
    store(to, time, &content).and_then(|()| remove_file(from))
}

fn load(path: &Path) -> io::Result<(SystemTime, Vec<u8>)> {
    let item = page::stored(&key(path)).ok_or(ErrorKind::NotFound)?;
    let decode = || {
        let (millis, content) = str::from_utf8(&item).ok()?.split_once(':')?;
        let time = UNIX_EPOCH.checked_add(Duration::from_millis(millis.parse().ok()?))?;
        Some((time, content.chars().map(|it| u8::try_from(it).ok()).collect::<Option<_>>()?))
    };
    // An item that is damaged is passed on whole, so that it is listed and can be deleted.
    Ok(decode().unwrap_or((UNIX_EPOCH, item)))
}

/// Local storage holds text, so each byte is stored as the character of its number.
fn store(path: &Path, time: SystemTime, content: &[u8]) -> io::Result<()> {
    let mut item = format!("{}:", time.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis());
    item.extend(content.iter().copied().map(char::from));
    page::store(&key(path), item.as_bytes()).map_err(|cause| match cause.contains("quota") {
        true => io::Error::other(StorageFull),
        false => io::Error::other(cause),
    })
}

/// The files at any depth in a folder, relative to it.
fn files_under(folder: &Path) -> Vec<PathBuf> {
    let (prefix, keys) = (key(folder) + "/", page::stored_keys());
    keys.split('\n').filter_map(|key| Some(key.strip_prefix(&prefix)?.into())).collect()
}

fn key(path: &Path) -> String {
    format!("{KEY_PREFIX}{}", normalised(path).display())
}

fn normalised(path: &Path) -> PathBuf {
    let mut result = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => result.push(name),
            Component::ParentDir => _ = result.pop(),
            _ => {}
        }
    }
    result
}
