//! The progress file's format, which `docs/campaign.md` describes.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use stompede_shared::printable;

use super::{LevelKey, LevelProgress, Progress};

const VERSION: u64 = 1;
const MAX_CAUSE_LEN: usize = 200;

/// Why bytes are not progress that this release can read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormatError {
    /// They have this version, from a later release.
    LaterVersion(u64),
    /// Holds the parser's text.
    Damaged(String),
}

/// One of the player's own levels, in an exported file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a level's code, or its name and its files")]
pub enum ExportedLevel {
    /// Its code, which is short, but has neither its file's name nor its pictures.
    Code(String),
    /// A level that a code would lose something of.
    Files {
        /// Its file's name, without the extension.
        name: String,
        /// The content of each file by its name: JSON as it is, and a PNG in hexadecimal.
        files: BTreeMap<String, String>,
    },
}

/// It is read first, since a later version may have any other fields.
#[derive(Deserialize)]
struct Header {
    version: std::num::NonZero<u64>,
}

#[derive(Serialize, Deserialize)]
struct File<'a> {
    version: u64,
    #[serde(default)]
    earlier_gems: u32,
    levels: Cow<'a, BTreeMap<LevelKey, LevelProgress>>,
    /// The player's own levels, in a file that was exported.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    my_levels: Vec<ExportedLevel>,
}

impl Progress {
    /// Whether a file is meant as progress and not as a level, even if it is damaged.
    pub fn is_in(bytes: &[u8]) -> bool {
        let key = b"\"earlier_gems\":";
        bytes.windows(key.len()).any(|it| it == key)
    }

    /// Returns the progress in a file, with the built-in levels of this one.
    pub fn read(&self, bytes: &[u8]) -> Result<Progress, FormatError> {
        Ok(self.read_backup(bytes)?.0)
    }

    /// Like [`Progress::read`], with the levels that an exported file has.
    pub fn read_backup(&self, bytes: &[u8]) -> Result<(Progress, Vec<ExportedLevel>), FormatError> {
        let damaged = |error: serde_json::Error| {
            FormatError::Damaged(printable(&error.to_string(), MAX_CAUSE_LEN))
        };
        // Some editors on Windows add a byte order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let Header { version } = serde_json::from_slice(bytes).map_err(damaged)?;
        if version.get() > VERSION {
            return Err(FormatError::LaterVersion(version.get()));
        }
        let File { earlier_gems, levels, my_levels, .. } =
            serde_json::from_slice(bytes).map_err(damaged)?;
        let built_in = self.built_in.clone();
        Ok((Progress { levels: levels.into_owned(), earlier_gems, built_in }, my_levels))
    }

    /// The content of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_backup(Vec::new())
    }

    /// The content of an exported file, which also has the player's own levels.
    pub fn to_backup(&self, my_levels: Vec<ExportedLevel>) -> Vec<u8> {
        let levels = Cow::Borrowed(&self.levels);
        let file = File { version: VERSION, earlier_gems: self.earlier_gems, levels, my_levels };
        serde_json::to_vec_pretty(&file).expect("progress is plain data")
    }
}
