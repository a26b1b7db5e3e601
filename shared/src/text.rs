//! Keeps other people's text from acting on a terminal or a log.

/// At most `longest` characters of `text`. Each that is a control character, ends a line or turns
/// the direction of what follows is shown as `�`.
pub fn printable(text: &str, longest: usize) -> String {
    let shown = |c: char| match c {
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().take(longest).map(shown).collect()
}
