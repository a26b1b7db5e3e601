//! The best times in the data folder, as the records screen shows them.

use std::path::Path;
use std::sync::Arc;

use stompede::client::window::RecordRow;
use stompede::server::RecordEntry;
use stompede::shared::{Level, Seat, printable};

const MAX_LEVEL_NAME_LEN: usize = 64;

/// Finds each entry's level among `courses` by its content, and its replay in `folder`.
pub(super) fn rows(
    entries: Vec<RecordEntry>,
    courses: &[Arc<Level>],
    folder: &Path,
) -> Vec<RecordRow> {
    let hashes = Vec::from_iter(courses.iter().map(|level| RecordEntry::hash_of(level)));
    let row = |entry: RecordEntry| RecordRow {
        course: hashes.iter().position(|hash| *hash == entry.hash),
        level: printable(&entry.level, MAX_LEVEL_NAME_LEN),
        name: printable(&entry.name, Seat::MAX_NAME_LEN),
        ticks: entry.time,
        replay: entry.replay.map(|name| folder.join(name)).filter(|file| file.is_file()),
        hash: entry.hash,
        activity: entry.activity,
    };
    entries.into_iter().map(row).collect()
}
