//! Stores replays in a folder, and deletes the oldest to keep it under its size limit.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

use stompede_shared::protocol::replay::{
    EXTENSION, FileName, Header, ReplayChunk, Summary, Writer,
};
use time::OffsetDateTime;

use super::ThrottledLog;

/// The disk space that the smallest file takes.
const BLOCK_SIZE: u64 = 4 << 10;
const MAX_TITLE_LEN: usize = 40;
/// A file that was written this recently is not deleted, since another server may be recording to
/// it.
const RECENT_WRITE: Duration = Duration::from_secs(5);

/// Identifies a replay before its file has a name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ReplayId(u64);

impl ReplayId {
    pub(super) fn new() -> ReplayId {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        ReplayId(NEXT.fetch_add(1, Relaxed))
    }
}

struct OpenReplay {
    name: String,
    header: Header,
    writer: Writer<File>,
}

/// Sorts the oldest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct StoredFile {
    modified: SystemTime,
    name: String,
    bytes: u64,
}

#[derive(Default)]
pub(super) struct ReplayStore {
    pub(super) folder: PathBuf,
    pub(super) max_bytes: u64,
    /// The bytes that can be written before the size of the folder must be checked again.
    bytes_until_scan: u64,
    open: BTreeMap<ReplayId, OpenReplay>,
    /// The Unix time and the sequence number in the last file name.
    last_named: (i64, u32),
    log: ThrottledLog,
}

impl ReplayStore {
    pub(super) fn new(folder: PathBuf) -> ReplayStore {
        ReplayStore { folder, ..ReplayStore::default() }
    }

    pub(super) fn name_of(&self, id: ReplayId) -> Option<String> {
        self.open.get(&id).map(|it| it.name.clone())
    }

    /// The name of each file that a player has renamed, by the name that it was recorded under.
    pub(super) fn renamed(&self) -> BTreeMap<String, String> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let renamed = files.filter_map(|file| {
            let name = file.file_name().into_string().ok()?;
            let parts = FileName::parse(&name).filter(|it| !it.label.is_empty())?;
            Some((FileName { label: String::new(), ..parts }.to_string(), name))
        });
        renamed.collect()
    }

    /// `header` starts a new file. After an error the rest of the replay is skipped, and the part
    /// that was written still plays.
    pub(super) fn append(&mut self, id: ReplayId, header: Option<Header>, chunk: &ReplayChunk) {
        let begun = header.map_or(Ok(()), |header| self.begin(id, header));
        let open = self.open.get_mut(&id);
        match begun.and_then(|()| open.map_or(Ok(0), |it| it.writer.append(chunk))) {
            Ok(bytes) => self.bytes_until_scan = self.bytes_until_scan.saturating_sub(bytes),
            Err(error) => {
                self.open.remove(&id);
                self.log_write_error(&error);
            }
        }
    }

    /// With no summary, the file is left as one that was cut short.
    pub(super) fn close(&mut self, id: ReplayId, summary: Option<Summary>) {
        if let Some(OpenReplay { header, writer, .. }) = self.open.remove(&id)
            && let Some(summary) = summary
            && let Err(error) = writer.close_with(header, summary)
        {
            self.log_write_error(&error);
        }
    }

    fn begin(&mut self, id: ReplayId, header: Header) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let (name, file) = loop {
            let name = self.next_name(&header);
            match File::create_new(self.folder.join(&name)) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                created => break (name, created?),
            }
        };
        self.bytes_until_scan = self.bytes_until_scan.saturating_sub(BLOCK_SIZE);
        // A full disk would otherwise be left with an empty file for each round.
        let writer = Writer::new(file, &header)
            .inspect_err(|_| drop(fs::remove_file(self.folder.join(&name))))?;
        self.open.insert(id, OpenReplay { name, header, writer });
        Ok(())
    }

    fn next_name(&mut self, header: &Header) -> String {
        let now = OffsetDateTime::now_utc();
        let number =
            if self.last_named.0 == now.unix_timestamp() { self.last_named.1 + 1 } else { 1 };
        self.last_named = (now.unix_timestamp(), number);
        let title = String::from_iter(header.title.to_lowercase().chars().take(MAX_TITLE_LEN));
        let words = title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        let (date, (hour, minute, second)) = (now.date(), now.to_hms());
        let suffix = if number > 1 { format!("_{number}") } else { String::new() };
        let what = format!("{}_{}{suffix}", header.activity, Vec::from_iter(words).join("-"));
        format!("{date}_{hour:02}-{minute:02}-{second:02}_{what}.{EXTENSION}")
    }

    /// Deletes the oldest replays if the folder is over its limit, except for those that `records`
    /// returns. If `records` fails, deletes nothing and returns false: nothing more may be written.
    pub(super) fn enforce_cap(
        &mut self,
        records: impl FnOnce() -> Result<BTreeSet<String>, String>,
    ) -> bool {
        if self.bytes_until_scan > 0 {
            return true;
        }
        let mut files = self.list();
        let mut total: u64 = files.iter().map(|file| file.bytes).sum();
        if total >= self.max_bytes {
            let mut protected = match records() {
                Ok(protected) => protected,
                Err(error) => {
                    self.log.warn(&format!(
                        "replays are at their cap, and none can be deleted: {error}"
                    ));
                    self.open.clear();
                    return false;
                }
            };
            protected.extend(self.open.values().map(|it| it.name.clone()));
            files.retain(|file| !file.modified.elapsed().is_ok_and(|age| age < RECENT_WRITE));
            files.sort();
            for file in files.into_iter().filter(|file| !protected.contains(&file.name)) {
                if total <= self.max_bytes - self.max_bytes / 10 {
                    break;
                }
                total -= fs::remove_file(self.folder.join(&file.name)).map_or(0, |()| file.bytes);
            }
        }
        if total >= self.max_bytes {
            self.log.warn("the replays of records and of rounds under way fill their folder's cap, so no others are kept");
        }
        // Scan again well before the limit, since another server may be writing to the folder too.
        self.bytes_until_scan =
            self.max_bytes.saturating_sub(total).min(self.max_bytes / 20).max(BLOCK_SIZE);
        true
    }

    /// Lists the files that have one of this store's names. One that the user has renamed is left alone.
    fn list(&self) -> Vec<StoredFile> {
        let is_ours = |name: &String| {
            let is_plain =
                |it: char| (it.is_alphanumeric() && !it.is_uppercase()) || "-_.".contains(it);
            FileName::parse(name).is_some_and(|it| it.date().is_some())
                && name.chars().all(is_plain)
        };
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(|file| {
            let (name, metadata) =
                (file.file_name().into_string().ok().filter(is_ours)?, file.metadata().ok()?);
            let bytes = metadata.len().next_multiple_of(BLOCK_SIZE);
            Some(StoredFile { modified: metadata.modified().ok()?, name, bytes })
        });
        files.collect()
    }

    fn log_write_error(&self, error: &io::Error) {
        self.log.warn(&format!("cannot write a replay to {:?}: {error}", self.folder));
    }
}
