//! Display names, which are never blank and cannot be mistaken for one another.

use stompede_shared::protocol::GuestId;
use stompede_shared::{Seat, printable};

use crate::notices::{Refusal, ServerText, check_length};

/// What the server's announcements call the host. Nobody else may have this name.
pub(in crate::room) const HOST_NAME: &str = "The host";

pub(in crate::room) struct Name {
    pub(in crate::room) shown: String,
    /// Equal for names that look alike.
    skeleton: String,
}

impl Name {
    /// Cleans up a requested name. If it looks like a name in `taken`, `who` is appended to it.
    pub(super) fn unique<'a>(
        requested: &str,
        who: GuestId,
        taken: impl Iterator<Item = &'a Name>,
    ) -> Name {
        let visible = String::from_iter(requested.chars().filter(|&c| !is_invisible(c)));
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
        let is_distinct = |name: &Name| taken.iter().all(|other| other.skeleton != name.skeleton);
        candidates.find(is_distinct).expect("numbers do not run out")
    }

    /// Computes Unicode's skeleton of confusables, both before and after lowercasing.
    fn new(shown: String) -> Name {
        // The players of a room in a page share one screen, so its download can spare the tables.
        if cfg!(target_family = "wasm") {
            return Name { skeleton: shown.to_lowercase(), shown };
        }
        // The game's fonts draw every character past the first 65,536 with the same glyph.
        let drawn = |c: char| if c.len_utf16() > 1 { char::REPLACEMENT_CHARACTER } else { c };
        let skeleton = |text: &str| String::from_iter(unicode_security::skeleton(text).map(drawn));
        // `I` is confusable with `l`, and case is ignored, so `i` must match `l` too.
        let skeleton = skeleton(&skeleton(&shown).to_lowercase()).replace('i', "l");
        Name { shown, skeleton }
    }
}

/// Returns a name without the number that [`Name::unique`] may have appended to it.
pub(crate) fn without_number(name: &str, who: GuestId) -> &str {
    name.strip_suffix(&format!(" ({who})")).unwrap_or(name)
}

pub(super) fn check_name(name: &str) -> Result<(), Refusal> {
    check_length(name.trim(), Seat::MAX_NAME_LEN, |max| ServerText::NameTooLong { max })
}

/// Matches Unicode's default-ignorable characters, and the blank Braille pattern.
fn is_invisible(character: char) -> bool {
    matches!(
        u32::from(character),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164
            | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3
            | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    )
}
