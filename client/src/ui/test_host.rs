//! A host that starts no server, and has the levels, records and replays that a test gives it.

use std::path::PathBuf;
use std::sync::Arc;

use stompede_shared::{Level, Mode, Point, SeatId};

use super::{Host, HostOptions, LevelList, RecordRow};
use crate::transport::Address;

#[derive(Default)]
pub(crate) struct TestHost {
    pub(crate) courses: Vec<Arc<Level>>,
    pub(crate) records: Vec<RecordRow>,
    /// Why the records cannot be read.
    pub(crate) damage: Option<String>,
    pub(crate) ghost: Option<Vec<u8>>,
    pub(crate) folder: Option<PathBuf>,
    pub(crate) is_local: bool,
}

impl LevelList for TestHost {
    fn titles(&self, _: Mode) -> Vec<String> {
        self.courses.iter().map(|level| level.title().into()).collect()
    }

    fn courses(&self) -> Vec<Arc<Level>> {
        self.courses.clone()
    }
}

impl Host for TestHost {
    fn level_list(&self) -> &dyn LevelList {
        self
    }

    fn records(&self) -> Result<Vec<RecordRow>, String> {
        self.damage.clone().map_or(Ok(self.records.clone()), Err)
    }

    fn ghost_of(&self, _: &RecordRow) -> Option<Vec<u8>> {
        self.ghost.clone()
    }

    fn open(&mut self, _: &HostOptions) -> Result<Address, String> {
        Err("a test has no server".into())
    }

    fn is_local(&self) -> bool {
        self.is_local
    }

    fn replay_folder(&self) -> Option<PathBuf> {
        self.folder.clone()
    }

    fn record_replays(&self) -> Vec<String> {
        let files = self.records.iter().filter_map(|row| row.replay.as_ref()?.file_name());
        files.map(|name| name.to_string_lossy().into()).collect()
    }

    fn place(&mut self, _: SeatId, _: Point) {}

    fn pause(&mut self, _: bool) {}

    fn close(&mut self) {}
}
