//! Removes control characters from untrusted text, so that it is safe to print or log.

/// Returns at most `max_chars` characters of `text`, with control characters, line separators and
/// bidirectional overrides replaced by `�`.
pub fn printable(text: &str, max_chars: usize) -> String {
    let shown = |c: char| match c {
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().take(max_chars).map(shown).collect()
}
