//! The earlier versions of a level file, which are kept in `earlier-versions/NAME` beside it.
//!
//! Each is named by the time at which it was saved, in milliseconds since 1970.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use stompede_client::files;

const FOLDER: &str = "earlier-versions";
const ORIGINAL_SUFFIX: &str = "-original";
const HOUR: u64 = 3_600;
const DAY: u64 = 24 * HOUR;
/// From each age on, only the last version of each such period is kept. Both are in seconds.
const THINNING: [(u64, u64); 4] =
    [(60 * DAY, 30 * DAY), (2 * DAY, DAY), (6 * HOUR, HOUR), (HOUR, 600)];
/// The limits on one file's versions. Originals do not count.
const MAX_COUNT: usize = 200;
/// A browser has about 5 MB for everything.
const MAX_BYTES: u64 = if cfg!(target_family = "wasm") { 64 << 10 } else { 32 << 20 };

/// One earlier version of a level file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Version {
    /// The copy.
    pub path: PathBuf,
    /// When this content was saved.
    pub saved_at: SystemTime,
    /// Whether the editor could not have written it, as when it has comments. It is kept for good.
    pub is_original: bool,
}

/// The earlier versions of one file.
pub struct Versions(PathBuf);

impl Versions {
    /// Those of the level in this file.
    pub fn of(level: &Path) -> Versions {
        Versions(level.with_file_name(FOLDER).join(level.file_stem().unwrap_or_default()))
    }

    /// The folder that holds them, which may not exist.
    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// Lists them, the latest first.
    pub fn list(&self) -> Vec<Version> {
        let version = |path: PathBuf| {
            let stem = path.file_name()?.to_str()?.strip_suffix(".json")?;
            let millis = stem.trim_end_matches(ORIGINAL_SUFFIX).parse().ok()?;
            let saved_at = UNIX_EPOCH.checked_add(Duration::from_millis(millis))?;
            Some(Version { is_original: stem.ends_with(ORIGINAL_SUFFIX), saved_at, path })
        };
        let entries = files::list(&self.0).unwrap_or_default().into_iter();
        let mut versions = Vec::from_iter(entries.filter_map(version));
        versions.sort_by_key(|version| Reverse(version.saved_at));
        versions
    }

    /// Keeps a copy of content that is about to be replaced.
    pub fn keep(&self, content: &[u8], saved_at: SystemTime, is_original: bool) -> io::Result<()> {
        let versions = self.list();
        let mut originals = versions.iter().filter(|it| it.is_original);
        if originals.any(|it| files::read(&it.path).is_ok_and(|it| it == content)) {
            return Ok(());
        }
        let mut millis = saved_at.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let suffix = if is_original { ORIGINAL_SUFFIX } else { "" };
        let path = |millis| self.0.join(format!("{millis}{suffix}.json"));
        // Some file systems keep times to the second only.
        while files::read(path(millis)).is_ok_and(|other| other != content) {
            millis += 1;
        }
        files::create_dir_all(&self.0)?;
        files::save(&path(millis), content)
    }

    /// Removes versions so that fewer are left the older they are. The latest always stays.
    pub fn thin(&self, now: SystemTime) {
        let seconds =
            |time: SystemTime| time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let (mut periods, mut count, mut bytes) = (BTreeSet::new(), 0, 0);
        for Version { path, saved_at, .. } in self.list().into_iter().filter(|it| !it.is_original) {
            let age = seconds(now).saturating_sub(seconds(saved_at));
            let period = THINNING.iter().find(|(from, _)| age >= *from).map(|(_, period)| period);
            let is_last_of_period =
                period.is_none_or(|it| periods.insert((it, seconds(saved_at) / it)));
            if is_last_of_period {
                count += 1;
                bytes += files::stamp(&path).map_or(0, |(_, size)| size);
            }
            if !is_last_of_period || (count > 1 && (count > MAX_COUNT || bytes > MAX_BYTES)) {
                let _ = files::remove_file(path);
            }
        }
    }
}
