//! The name of a replay's file: what a player has called it, and then what the server did.
//!
//! Renaming keeps the server's part. That is unique and has the date, and records refer to it, so
//! no two names clash and no record has to change.

use std::fmt;

use super::EXTENSION;

/// How each of a server's names begins. A 0 stands for any digit.
const PATTERN: &str = "0000-00-00_00-00-00_";
const DATE_LEN: usize = "0000-00-00".len();
/// The characters that some file system refuses, and the one that escapes them.
const RESERVED: &str = "%/\\:*?\"<>|";

/// The two parts of a file's name. Either may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileName {
    /// Any text.
    pub label: String,
    /// The server's name, without the extension.
    pub recorded: String,
}

impl FileName {
    /// Returns `None` for a file that has another extension.
    pub fn parse(name: &str) -> Option<FileName> {
        let stem = name.strip_suffix(EXTENSION)?.strip_suffix('.')?;
        let (label, last) = stem.rsplit_once(' ').unwrap_or(("", stem));
        let fits = |(it, wanted): (u8, u8)| match wanted {
            b'0' => it.is_ascii_digit(),
            _ => it == wanted,
        };
        let is_recorded =
            last.len() >= PATTERN.len() && last.bytes().zip(PATTERN.bytes()).all(fits);
        let (label, recorded) = if is_recorded { (label, last) } else { (stem, "") };
        Some(FileName { label: unescape(label), recorded: recorded.into() })
    }

    /// The day of the recording in UTC, as `2027-01-31`.
    pub fn date(&self) -> Option<&str> {
        self.recorded.get(..DATE_LEN)
    }

    /// Whether both name the same recording, whatever it was called at the time.
    pub fn is_same_recording(&self, other: &FileName) -> bool {
        self.recorded == other.recorded && (!self.recorded.is_empty() || self.label == other.label)
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, it) in self.label.char_indices() {
            // A leading dot would hide the file.
            match RESERVED.contains(it) || it.is_ascii_control() || (index, it) == (0, '.') {
                true => write!(f, "%{:02X}", it as u8),
                false => write!(f, "{it}"),
            }?;
        }
        let gap = if self.label.is_empty() || self.recorded.is_empty() { "" } else { " " };
        write!(f, "{gap}{}.{EXTENSION}", self.recorded)
    }
}

fn unescape(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let code = piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        match code.filter(u8::is_ascii) {
            Some(code) => plain.extend([char::from(code)].into_iter().chain(piece[2..].chars())),
            None => plain.extend(["%", piece]),
        }
    }
    plain
}
