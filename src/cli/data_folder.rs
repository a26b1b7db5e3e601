//! The data folder, which has a server's bans, records and replays, a guest's key, My levels and
//! the player's progress.

use std::num::NonZero;
use std::path::PathBuf;

use stompede::server::{Archive, Bans};

use super::CliResult;

pub(super) struct DataFolder(PathBuf);

impl DataFolder {
    /// Uses `path`, or else the user's default data folder.
    pub(super) fn new(path: Option<PathBuf>) -> Result<DataFolder, &'static str> {
        let default =
            || directories::ProjectDirs::from("", "", "stompede").map(|it| it.data_dir().into());
        path.or_else(default)
            .map(DataFolder)
            .ok_or("there is no home folder; name one with --data-dir")
    }

    pub(super) fn bans(&self) -> Result<Bans, String> {
        Bans::open(self.bans_file())
    }

    pub(super) fn bans_file(&self) -> PathBuf {
        self.file("bans.toml")
    }

    pub(super) fn levels(&self) -> PathBuf {
        self.file("levels")
    }

    pub(super) fn file(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// The archive records replays only if it is given a cap, in megabytes.
    pub(super) fn archive(&self, replay_cap: Option<NonZero<u32>>) -> CliResult<Archive> {
        let archive = Archive::open(self.0.clone())?;
        Ok(match replay_cap {
            Some(cap) => archive.recording(cap),
            None => archive,
        })
    }

    #[cfg(feature = "window")]
    pub(super) fn replays(&self) -> PathBuf {
        Archive::replays_in(&self.0)
    }
}
