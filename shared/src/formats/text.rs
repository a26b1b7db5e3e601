//! Decodes a file's bytes as text, and finds the line and column of an offset in it.

use std::borrow::Cow;

use super::Problem;
use crate::level::MAX_FILE_BYTES;

/// Returns a file's text, and whether invalid bytes had to be replaced.
pub(super) fn decode<'a>(file: &str, bytes: &'a [u8]) -> Result<(Cow<'a, str>, bool), Problem> {
    if bytes.len() > MAX_FILE_BYTES {
        let message = format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
        return Err(Problem::of_file(file, message));
    }
    Ok(decode_text(bytes))
}

/// Decodes UTF-8, or UTF-16 with a byte order mark. Also returns whether invalid bytes had to be
/// replaced.
#[doc(hidden)]
#[cfg(not(target_family = "wasm"))]
pub fn decode_text(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, has_invalid_bytes) = encoding_rs::UTF_8.decode(bytes);
    (text, has_invalid_bytes)
}

/// A page reads UTF-8 only, since encoding_rs would add its tables to the download.
#[doc(hidden)]
#[cfg(target_family = "wasm")]
pub fn decode_text(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let text = String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes));
    let has_invalid_bytes = matches!(text, Cow::Owned(_));
    (text, has_invalid_bytes)
}

/// Returns the line and column of a byte, both counted from 1.
pub(super) fn position_of(offset: usize, text: &str) -> (usize, usize) {
    counted_from_one(json5::Position::from_offset(text.floor_char_boundary(offset), text))
}

pub(super) fn counted_from_one(position: json5::Position) -> (usize, usize) {
    (position.line + 1, position.column + 1)
}
