//! The data folder, which has a server's bans, records and replays.

use std::num::NonZero;
use std::path::PathBuf;

use stompede::server::{Archive, Bans};

use super::Outcome;

pub(super) struct DataFolder(PathBuf);

impl DataFolder {
    /// The one that was named, or else the user's own.
    pub(super) fn new(named: Option<PathBuf>) -> Result<DataFolder, &'static str> {
        let own =
            || directories::ProjectDirs::from("", "", "stompede").map(|it| it.data_dir().into());
        named
            .or_else(own)
            .map(DataFolder)
            .ok_or("there is no home folder; name one with --data-dir")
    }

    pub(super) fn bans(&self) -> Result<Bans, String> {
        Bans::open(self.0.join("bans.toml"))
    }

    /// With a cap in megabytes, it records replays.
    pub(super) fn archive(&self, replay_cap: Option<NonZero<u32>>) -> Outcome<Archive> {
        Ok(replay_cap.into_iter().fold(Archive::open(self.0.clone())?, Archive::recording))
    }

    #[cfg(feature = "window")]
    pub(super) fn replays(&self) -> PathBuf {
        Archive::replays_in(&self.0)
    }
}
