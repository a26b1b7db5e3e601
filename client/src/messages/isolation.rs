//! Keeps a right-to-left name from reordering the message around it, with Unicode's isolates. Fluent
//! can do that itself, but to every argument, which would take all text off the font's fast path.

use fluent_bundle::FluentValue;
use unicode_bidi::{BidiClass, Direction, bidi_class, get_base_direction};

/// They begin an isolate that runs left to right, and one that runs right to left.
pub(crate) const STARTS: [char; 2] = ['\u{2066}', '\u{2067}'];
pub(crate) const END: char = '\u{2069}';

pub(crate) fn has_right_to_left(text: &str) -> bool {
    // Hebrew is the first such script.
    let mut classes = text.chars().filter(|&it| it >= '\u{590}').map(bidi_class);
    classes.any(|it| matches!(it, BidiClass::R | BidiClass::AL | BidiClass::AN))
}

/// Returns `None` for text that needs no isolate.
pub(crate) fn isolated(text: &str) -> Option<String> {
    has_right_to_left(text).then(|| {
        let start = STARTS[usize::from(get_base_direction(text) == Direction::Rtl)];
        format!("{start}{text}{END}")
    })
}

/// Fluent's formatter of arguments.
pub(super) fn format<Memoizer>(value: &FluentValue, _: &Memoizer) -> Option<String> {
    match value {
        FluentValue::String(text) => isolated(text),
        _ => None,
    }
}
