//! A room in a page has no archive. Its player's best times are kept with their progress.

use crate::observers::{StorageRequest, StorageResponse};

#[derive(Clone, Default)]
pub(crate) struct Archive {}

pub(crate) struct ArchiveClient;

impl ArchiveClient {
    pub(crate) fn new(_: Archive) -> ArchiveClient {
        ArchiveClient
    }

    pub(crate) fn handle_request(&mut self, _: StorageRequest) {}

    pub(crate) fn poll_response(&mut self) -> Option<StorageResponse> {
        None
    }
}
