//! The folder of replays: the files that are being written, and the cap on all of them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use stompede_shared::protocol::replay::{EXTENSION, Header, ReplayChunk, Writer};
use time::OffsetDateTime;

use super::{Alarm, RoundId};

/// What the smallest file takes on a disk.
const BLOCK: u64 = 4 << 10;
/// How every name that is given here begins, with 0 for any digit.
const STAMP: &str = "0000-00-00_00-00-00_";
const MAX_TITLE_LEN: usize = 40;
/// A file that was written to since then may be another server's round under way.
const LATELY: Duration = Duration::from_secs(5);

pub(super) struct Shelf {
    folder: PathBuf,
    pub(super) most_bytes: u64,
    /// The bytes that can be written before the folder has to be looked through again.
    leeway: u64,
    open: BTreeMap<RoundId, (String, Writer<File>)>,
    /// The second and the number in the last name.
    last_named: (i64, u32),
    alarm: Alarm,
}

impl Shelf {
    pub(super) fn new(folder: PathBuf) -> Shelf {
        let (most_bytes, leeway, open, last_named, alarm) = Default::default();
        Shelf { folder, most_bytes, leeway, open, last_named, alarm }
    }

    pub(super) fn name_of(&self, round: RoundId) -> Option<String> {
        self.open.get(&round).map(|(name, _)| name.clone())
    }

    /// After a failure the rest of that round is passed over, and what there is of it plays.
    pub(super) fn append(&mut self, round: RoundId, heading: Option<Header>, reel: &ReplayChunk) {
        let begun = heading.map_or(Ok(()), |heading| self.begin(round, &heading));
        let writer = self.open.get_mut(&round);
        match begun.and_then(|()| writer.map_or(Ok(0), |(_, writer)| writer.append(reel))) {
            Ok(bytes) => self.leeway = self.leeway.saturating_sub(bytes),
            Err(error) => {
                self.open.remove(&round);
                self.complain(&error);
            }
        }
    }

    pub(super) fn close(&mut self, round: RoundId, is_whole: bool) {
        let writer = self.open.remove(&round).filter(|_| is_whole);
        writer.and_then(|(_, writer)| writer.close().err()).inspect(|error| self.complain(error));
    }

    fn begin(&mut self, round: RoundId, heading: &Header) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let (name, file) = loop {
            let name = self.next_name(heading);
            match File::create_new(self.folder.join(&name)) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                created => break (name, created?),
            }
        };
        self.leeway = self.leeway.saturating_sub(BLOCK);
        // A full disk would otherwise be left with an empty file for each round.
        let writer = Writer::new(file, heading)
            .inspect_err(|_| drop(fs::remove_file(self.folder.join(&name))))?;
        self.open.insert(round, (name, writer));
        Ok(())
    }

    fn next_name(&mut self, heading: &Header) -> String {
        let now = OffsetDateTime::now_utc();
        let number =
            if self.last_named.0 == now.unix_timestamp() { self.last_named.1 + 1 } else { 1 };
        self.last_named = (now.unix_timestamp(), number);
        let title = String::from_iter(heading.title.to_lowercase().chars().take(MAX_TITLE_LEN));
        let words = title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        let (date, (hour, minute, second)) = (now.date(), now.to_hms());
        let ending = if number > 1 { format!("_{number}") } else { String::new() };
        let what = format!("{}_{}{ending}", heading.activity, Vec::from_iter(words).join("-"));
        format!("{date}_{hour:02}-{minute:02}-{second:02}_{what}.{EXTENSION}")
    }

    /// If it cannot be learned which files are those of `records`, none is deleted, and there is no
    /// room.
    pub(super) fn make_room(
        &mut self,
        records: impl FnOnce() -> Result<BTreeSet<String>, String>,
    ) -> bool {
        if self.leeway > 0 {
            return true;
        }
        let mut files = self.list();
        let mut total: u64 = files.iter().map(|(_, _, bytes)| bytes).sum();
        if total >= self.most_bytes {
            let mut kept = match records() {
                Ok(kept) => kept,
                Err(trouble) => {
                    self.alarm.warn(&format!(
                        "replays are at their cap, and none can be deleted: {trouble}"
                    ));
                    self.open.clear();
                    return false;
                }
            };
            kept.extend(self.open.values().map(|(name, _)| name.clone()));
            files.retain(|(time, ..)| !time.elapsed().is_ok_and(|age| age < LATELY));
            files.sort();
            for (_, name, bytes) in files.into_iter().filter(|(_, name, _)| !kept.contains(name)) {
                if total <= self.most_bytes - self.most_bytes / 10 {
                    break;
                }
                total -= fs::remove_file(self.folder.join(name)).map_or(0, |()| bytes);
            }
        }
        if total >= self.most_bytes {
            self.alarm.warn("the replays of records and of rounds under way fill their folder's cap, so no others are kept");
        }
        // Another server may be writing there too.
        self.leeway = self.most_bytes.saturating_sub(total).min(self.most_bytes / 20).max(BLOCK);
        true
    }

    /// The files that were named here, with their ages and sizes. One that was renamed is its owner's.
    fn list(&self) -> Vec<(SystemTime, String, u64)> {
        let is_ours = |name: &String| {
            let fits = |(it, wanted): (u8, u8)| {
                if wanted == b'0' { it.is_ascii_digit() } else { it == wanted }
            };
            let is_plain =
                |it: char| (it.is_alphanumeric() && !it.is_uppercase()) || "-_.".contains(it);
            name.bytes().zip(STAMP.bytes()).all(fits)
                && name.chars().all(is_plain)
                && name.ends_with(&format!(".{EXTENSION}"))
        };
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(|file| {
            let (name, facts) =
                (file.file_name().into_string().ok().filter(is_ours)?, file.metadata().ok()?);
            Some((facts.modified().ok()?, name, facts.len().next_multiple_of(BLOCK)))
        });
        files.collect()
    }

    fn complain(&self, error: &io::Error) {
        self.alarm.warn(&format!("cannot write a replay to {:?}: {error}", self.folder));
    }
}
