//! Display names, which are never blank and cannot be mistaken for one another.

use stompede_shared::protocol::GuestId;
use stompede_shared::{Seat, is_invisible, printable};
use unicode_segmentation::UnicodeSegmentation;

use crate::notices::{Refusal, ServerText, check_length};

/// What the server's announcements call the host. Nobody else may have this name.
pub(in crate::room) const HOST_NAME: &str = "The host";

pub(in crate::room) struct Name {
    pub(in crate::room) shown: String,
    /// Equal for names that look alike.
    skeleton: String,
    /// The same in the order in which it is drawn, which differs if it has right-to-left text.
    visual_skeleton: String,
}

impl Name {
    /// Cleans up a requested name. If it looks like a name in `taken`, `who` is appended to it.
    pub(super) fn unique<'a>(
        requested: &str,
        who: GuestId,
        taken: impl Iterator<Item = &'a Name>,
    ) -> Name {
        let visible = String::from_iter(requested.graphemes(true).map(visible_part));
        let words = visible.split(|c: char| c.is_whitespace() && !c.is_control());
        let base = match Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ").trim() {
            "" if who.seat().is_some() => format!("Player {who}"),
            "" => format!("Spectator {who}"),
            words => printable(words, Seat::MAX_NAME_LEN),
        };
        let numbered = (1..).map(|attempt| {
            let suffix =
                if attempt == 1 { format!(" ({who})") } else { format!(" ({who}-{attempt})") };
            printable(&base, Seat::MAX_NAME_LEN - suffix.len()) + &suffix
        });
        let host = Name::new(HOST_NAME.into());
        let mut taken = Vec::from_iter(taken);
        taken.push(&host);
        let mut candidates = [base.clone()].into_iter().chain(numbered).map(Name::new);
        let is_distinct = |name: &Name| taken.iter().all(|other| !other.looks_like(name));
        candidates.find(is_distinct).expect("numbers do not run out")
    }

    fn looks_like(&self, other: &Name) -> bool {
        self.skeleton == other.skeleton || self.visual_skeleton == other.visual_skeleton
    }

    /// The players of a room in a page share one screen, so Unicode's tables are left out of it.
    #[cfg(target_family = "wasm")]
    fn new(shown: String) -> Name {
        Name { skeleton: shown.to_lowercase(), visual_skeleton: shown.to_lowercase(), shown }
    }

    #[cfg(not(target_family = "wasm"))]
    fn new(shown: String) -> Name {
        use stompede_shared::is_skin_tone;

        // Emoji share pictures, and all else past the first 65,536 characters has one glyph.
        let plain = String::from_iter(shown.graphemes(true).map(|cluster| {
            match cluster.starts_with(is_emoji) {
                true => char::REPLACEMENT_CHARACTER.into(),
                false => cluster.replace(|c| is_invisible(c) || is_skin_tone(c), ""),
            }
        }));
        Name {
            shown,
            skeleton: skeleton(&plain),
            visual_skeleton: skeleton(&in_visual_order(&plain)),
        }
    }
}

/// Computes Unicode's skeleton of confusables, both before and after lowercasing.
fn skeleton(text: &str) -> String {
    let drawn = |c: char| if c.len_utf16() > 1 { char::REPLACEMENT_CHARACTER } else { c };
    let once = |text: &str| String::from_iter(unicode_security::skeleton(text).map(drawn));
    // `I` is confusable with `l`, and case is ignored, so `i` must match `l` too.
    once(&once(text).to_lowercase()).replace('i', "l")
}

/// Right-to-left text mirrors its brackets, so there the two of a pair count as the same.
#[cfg(not(target_family = "wasm"))]
fn in_visual_order(text: &str) -> String {
    let bidi = unicode_bidi::ParagraphBidiInfo::new(text, None);
    if !bidi.has_rtl() {
        return text.into();
    }
    let pairs = [(')', "("), (']', "["), ('}', "{"), ('>', "<"), ('»', "«"), ('›', "‹")];
    let line = bidi.reorder_line(0..text.len()).into_owned();
    pairs.into_iter().fold(line, |line, (closing, opening)| line.replace(closing, opening))
}

/// Returns a name without the number that [`Name::unique`] may have appended to it.
pub(crate) fn without_number(name: &str, who: GuestId) -> &str {
    name.strip_suffix(&format!(" ({who})")).unwrap_or(name)
}

pub(super) fn check_name(name: &str) -> Result<(), Refusal> {
    check_length(name.trim(), Seat::MAX_NAME_LEN, |max| ServerText::NameTooLong { max })
}

/// Keeps only the invisible characters that join an emoji's parts, or keep Persian letters apart.
fn visible_part(cluster: &str) -> String {
    let is_arabic = cluster.starts_with(|c| ('\u{621}'..='\u{6d3}').contains(&c));
    match cluster.starts_with(is_emoji) {
        true => cluster.trim_end_matches('\u{200d}').into(),
        false => cluster.replace(|c| is_invisible(c) && !(is_arabic && c == '\u{200c}'), ""),
    }
}

fn is_emoji(character: char) -> bool {
    matches!(
        u32::from(character),
        0x231a..=0x231b | 0x23e9..=0x23fa | 0x2600..=0x2767 | 0x2b1b..=0x2b55 | 0x1f000..=0x1faff
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(requested: &str, taken: &str) -> String {
        let who = GuestId(2);
        Name::unique(requested, who, [&Name::new(taken.into())].into_iter()).shown
    }

    #[test]
    fn a_name_keeps_its_emoji_whole_or_loses_them_whole() {
        for name in ["Bo 👨‍👩‍👧", "❤️‍🔥👍🏽🇧🇷", "علی\u{200c}رضا"]
        {
            assert_eq!(shown(name, "Al"), name);
        }
        let long = "a".repeat(Seat::MAX_NAME_LEN - 4);
        assert_eq!(shown(&format!("{long}👨‍👩‍👧"), "Al"), long);
    }

    #[test]
    fn names_that_mix_directions_are_numbered_if_they_are_drawn_in_the_same_order() {
        for (name, taken) in [("אב Bo", "Bo אב"), ("Bo אב", "אב Bo"), ("(אב) Bo", "Bo (אב)")]
        {
            assert_eq!(shown(name, taken), format!("{name} (2)"));
        }
        assert_eq!(shown("בא Bo", "Bo אב"), "בא Bo");
    }

    #[test]
    fn names_that_are_drawn_alike_are_numbered() {
        for (name, taken) in [("Bo👍🏽", "Bo👍"), ("Bo👩‍💻", "Bo👩"), ("Bo🏽", "Bo"), ("☺", "😊")]
        {
            assert!(shown(name, taken).starts_with(&format!("{name} (")), "{name}");
        }
    }
}
