//! Removes control characters from untrusted text, so that it is safe to print or log.

use unicode_segmentation::UnicodeSegmentation;

/// Returns at most `max_chars` characters of `text`, with control characters, line separators and
/// bidirectional overrides replaced by `�`. An emoji or an accented letter is not cut in two.
pub fn printable(text: &str, max_chars: usize) -> String {
    let shown = |c: char| match c {
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    let end = text.char_indices().nth(max_chars).map_or(text.len(), |(limit, _)| {
        let starts = text.grapheme_indices(true).map(|it| it.0).take_while(|&it| it <= limit);
        starts.last().filter(|&it| it > 0).unwrap_or(limit)
    });
    text[..end].chars().map(shown).collect()
}

/// Matches Unicode's default-ignorable characters, and the blank Braille pattern.
#[doc(hidden)]
pub fn is_invisible(character: char) -> bool {
    matches!(
        u32::from(character),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164
            | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3
            | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    )
}

/// Matches the five modifiers that give an emoji a skin tone.
#[doc(hidden)]
pub fn is_skin_tone(character: char) -> bool {
    ('\u{1f3fb}'..='\u{1f3ff}').contains(&character)
}
