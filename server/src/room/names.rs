//! Names as a room shows them: never blank, and never to be mistaken for another.

use stompede_shared::protocol::GuestId;
use stompede_shared::{Seat, printable};

#[derive(Clone)]
pub(super) struct Name {
    pub(super) shown: String,
    /// The same for names that look alike.
    likeness: String,
}

impl Name {
    /// One that looks like any of `others` gets its bearer's number.
    pub(super) fn among(others: &[&Name], wish: &str, who: GuestId) -> Name {
        let visible = String::from_iter(wish.chars().filter(|&c| !is_invisible(c)));
        let words = visible.split(|c: char| c.is_whitespace() && !c.is_control());
        let wish = match Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ").trim() {
            "" if who.seat().is_some() => format!("Player {who}"),
            "" => format!("Spectator {who}"),
            words => printable(words, Seat::MAX_NAME_LEN),
        };
        let numbered = (1..).map(|attempt| {
            let ending =
                if attempt == 1 { format!(" ({who})") } else { format!(" ({who}-{attempt})") };
            printable(&wish, Seat::MAX_NAME_LEN - ending.len()) + &ending
        });
        let mut names = [wish.clone()].into_iter().chain(numbered).map(Name::new);
        let is_distinct = |name: &Name| others.iter().all(|other| other.likeness != name.likeness);
        names.find(is_distinct).expect("numbers do not run out")
    }

    /// As the server's notices call them, so nobody else can be called that.
    pub(super) fn of_the_host() -> Name {
        Name::new("The host".into())
    }

    /// Unicode's confusables decide, before and after case is taken away. The game's fonts draw all
    /// characters past the first 65,536 as one, and `I` is confusable with `l`, so `i` must be.
    fn new(shown: String) -> Name {
        let drawn = |c: char| if c.len_utf16() > 1 { char::REPLACEMENT_CHARACTER } else { c };
        let skeleton = |text: &str| String::from_iter(unicode_security::skeleton(text).map(drawn));
        let likeness = skeleton(&skeleton(&shown).to_lowercase()).replace('i', "l");
        Name { shown, likeness }
    }
}

/// Unicode's default-ignorable characters, and the blank of Braille.
fn is_invisible(character: char) -> bool {
    matches!(
        u32::from(character),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164
            | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3
            | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    )
}
