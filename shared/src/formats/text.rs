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
pub fn decode_text(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (rest, unit): (_, fn([u8; 2]) -> u16) = match bytes {
        [0xff, 0xfe, rest @ ..] => (rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => (rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            let text = String::from_utf8_lossy(rest);
            let is_replaced = matches!(text, Cow::Owned(_));
            return (text, is_replaced);
        }
    };
    let (pairs, odd_byte) = rest.as_chunks();
    // An odd byte counts as a lone surrogate.
    let units = pairs.iter().map(|&pair| unit(pair)).chain(odd_byte.iter().map(|_| 0xd800));
    let units = Vec::from_iter(units);
    (String::from_utf16_lossy(&units).into(), String::from_utf16(&units).is_err())
}

/// Returns the line and column of a byte, both counted from 1.
pub(super) fn position_of(offset: usize, text: &str) -> (usize, usize) {
    counted_from_one(json5::Position::from_offset(text.floor_char_boundary(offset), text))
}

pub(super) fn counted_from_one(position: json5::Position) -> (usize, usize) {
    (position.line + 1, position.column + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_chooses_the_encoding_and_invalid_bytes_are_reported() {
        for (bytes, text, is_replaced) in [
            (&b"\xc3\xa9"[..], "é", false),
            (b"\xef\xbb\xbfa", "a", false),
            (b"\xff\xfe\xe9\0", "é", false),
            (b"\xfe\xff\xd8\x3d\xde\0", "😀", false),
            (b"a\xe9", "a\u{fffd}", true),
            (b"\xff\xfea\0b", "a\u{fffd}", true),
        ] {
            assert_eq!(decode_text(bytes), (text.into(), is_replaced));
        }
    }
}
