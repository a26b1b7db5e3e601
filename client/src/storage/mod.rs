//! Where the player's settings, progress and levels are kept: in files, or in a browser's local storage.

#[cfg_attr(not(target_family = "wasm"), path = "files/desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "files/browser.rs")]
pub mod files;
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod platform;
#[cfg(test)]
mod tests;

pub(crate) use platform::{lock, read, rename, write};

use std::io;
use std::path::{Path, PathBuf};

use crate::notices;
#[cfg(target_family = "wasm")]
use crate::page;

/// Why a write to a browser's storage has failed. It displays as advice on making room.
#[derive(Debug, thiserror::Error)]
#[error("{}", notices::storage_full())]
pub struct StorageFull;

impl StorageFull {
    /// Whether it is the cause of an error of [`files`]. A full disk is not, since it needs other advice.
    pub fn is_cause_of(error: &io::Error) -> bool {
        error.get_ref().is_some_and(|cause| cause.is::<StorageFull>())
    }
}

/// The first unused one of `NAME.LABEL-1.EXTENSION`, `NAME.LABEL-2.EXTENSION` and so on.
pub(crate) fn unused_name(path: &Path, label: &str) -> PathBuf {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let mut names = (1..).map(|it| path.with_extension(format!("{label}-{it}.{extension}")));
    names.find(|name| !platform::exists(name)).expect("numbers do not run out")
}
