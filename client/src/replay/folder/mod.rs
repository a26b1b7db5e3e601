//! The folder of replays. It is listed on another thread, so that no frame waits for a file.

#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod platform;

pub(crate) use platform::{delete, read, rename};

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;

use stompede_shared::protocol::replay::{FileName, Header, Summary, Unplayable};

pub(crate) struct ReplayFile {
    pub(crate) path: PathBuf,
    pub(crate) name: FileName,
    /// In UTC.
    pub(crate) date: String,
    pub(crate) age: Duration,
    pub(crate) has_record: bool,
    pub(crate) header: Result<Header, Unplayable>,
}

impl ReplayFile {
    /// `None` until a file whose header has none has been read, and if that fails.
    pub(crate) fn summary(&self) -> Option<Summary> {
        self.header.as_ref().ok()?.summary
    }

    /// One that the player has named is wanted, however short.
    pub(crate) fn is_stub(&self) -> bool {
        self.name.label.is_empty() && self.summary().is_some_and(Summary::is_stub)
    }
}

/// The files come first, and then a summary for each whose header has none.
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser has no folder"))]
enum Found {
    Files(Vec<ReplayFile>),
    Summary(PathBuf, Summary),
}

/// Dropping it stops its thread.
pub(crate) struct Listing {
    /// The latest first.
    pub(crate) files: Vec<ReplayFile>,
    /// Whether `files` has them all, if not yet all their summaries.
    pub(crate) is_listed: bool,
    found: Receiver<Found>,
}

impl Listing {
    /// `records` names the replays that hold one.
    pub(crate) fn of(folder: Option<PathBuf>, records: Vec<FileName>) -> Listing {
        let (sender, found) = channel();
        if let Some(folder) = folder {
            platform::list(folder, records, sender);
        }
        Listing { files: Vec::new(), is_listed: false, found }
    }

    /// Takes in what has been found. Returns whether that was the last.
    pub(crate) fn update(&mut self) -> bool {
        loop {
            match self.found.try_recv() {
                Ok(Found::Files(files)) => (self.files, self.is_listed) = (files, true),
                Ok(Found::Summary(path, summary)) => {
                    let file = self.files.iter_mut().find(|file| file.path == path);
                    if let Some(ReplayFile { header: Ok(header), .. }) = file {
                        header.summary = Some(summary);
                    }
                }
                Err(TryRecvError::Empty) => return false,
                Err(TryRecvError::Disconnected) => {
                    self.is_listed = true;
                    return true;
                }
            }
        }
    }
}
