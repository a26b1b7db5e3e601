//! Finds the one person whom a console command names, by their ID or their name.

use stompede_shared::printable;
use stompede_shared::protocol::{GuestId, RoomCode};

use super::first_word;
use crate::room::without_number;

const MAX_CANDIDATES_SHOWN: usize = 8;

/// Someone who is in a room.
pub(super) struct Guest {
    pub(super) room: RoomCode,
    pub(super) who: GuestId,
    pub(super) name: String,
}

pub(super) struct Target<'a> {
    pub(super) room: RoomCode,
    pub(super) who: GuestId,
    /// The words after the ID or the name.
    pub(super) rest: &'a str,
}

impl<'a> Target<'a> {
    /// `words` begin with `3`, `den/3`, a name or `den/NAME`. A name may be in quotes.
    ///
    /// Anyone can choose any name, so no name hides an ID: `den/3`, and a number with no more words
    /// after it, always mean the person who has that ID.
    pub(super) fn find(words: &'a str, everyone: &[Guest]) -> Result<Target<'a>, String> {
        let ((first, rest), id) = (first_word(words), parse_id(first_word(words).0));
        let mut found =
            Vec::from_iter(everyone.iter().filter_map(|it| Some((it, it.strip_name(words)?))));
        if found.iter().any(|(_, rest)| rest.is_empty()) {
            found.retain(|(_, rest)| rest.is_empty());
        }
        if let Some((room, who)) = id {
            let holder = everyone.iter().find(|it| it.room == room && it.who == who);
            // A name that is only the number is not looked for, even if nobody has the ID any more.
            found.retain(|(it, _)| it.name != first && (&it.room, it.who) != (&room, who));
            if first.contains('/') || found.is_empty() {
                return Ok(Target { room, who, rest });
            }
            found.extend(holder.map(|guest| (guest, rest)));
        }
        match found[..] {
            [] => {
                Err(format!("{:?} is not an ID or anyone's name; see list", printable(words, 64)))
            }
            [(guest, rest)] => Ok(Target { room: guest.room.clone(), who: guest.who, rest }),
            _ => {
                let shown = found.iter().take(MAX_CANDIDATES_SHOWN);
                let shown = shown.map(|(it, _)| format!("{}/{} {:?}", it.room, it.who, it.name));
                let more = if found.len() > MAX_CANDIDATES_SHOWN { " or others" } else { "" };
                let candidates = Vec::from_iter(shown).join(" or ");
                Err(format!("that is ambiguous; use the ID of {candidates}{more}"))
            }
        }
    }
}

impl Guest {
    /// If `words` begin with this guest's name, in any case, returns the words after it.
    fn strip_name<'a>(&self, words: &'a str) -> Option<&'a str> {
        let Guest { room, who, name } = self;
        // Of two people who ask for one name, the second is numbered, and either may be the imitator.
        let requested = without_number(name, *who);
        let forms = [name.clone(), format!("\"{name}\""), format!("{name:?}"), requested.into()];
        let mut forms = forms.into_iter().flat_map(|form| [format!("{room}/{form}"), form]);
        forms.find_map(|form| {
            form.split_whitespace().try_fold(words, |words, expected| {
                let (word, rest) = first_word(words);
                (word.to_lowercase() == expected.to_lowercase()).then_some(rest)
            })
        })
    }
}

fn parse_id(word: &str) -> Option<(RoomCode, GuestId)> {
    let (room, number) = word.split_once('/').unwrap_or(("main", word));
    Some((room.parse().ok()?, GuestId(number.parse().ok()?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(words: &str) -> String {
        let names =
            ["Ann", "Ann Lee", "Guest 7426", "1", "2 Fast", "Bob", "Bob (7)", "main/1", "Cy"];
        let in_main = (1..).zip(names).map(|(number, name)| ("main", number, name));
        let all = in_main.chain([("den", 1, "Cy"), ("den", 2, "Édith \"E\"")]);
        let everyone = Vec::from_iter(all.map(|(room, number, name)| Guest {
            room: room.parse().unwrap(),
            who: GuestId(number),
            name: name.into(),
        }));
        match Target::find(words, &everyone) {
            Ok(Target { room, who, rest }) => format!("{room}/{who} {rest}").trim().into(),
            Err(error) => error,
        }
    }

    #[test]
    fn a_name_may_have_spaces_digits_or_quotes_and_be_followed_by_a_reason() {
        for (words, expected) in [
            ("ann", "main/1"),
            ("Ann too loud", "main/1 too loud"),
            ("Ann  Lee", "main/2"),
            ("\"Ann Lee\" too loud", "main/2 too loud"),
            ("guest 7426 spam", "main/3 spam"),
            ("\"1\"", "main/4"),
            ("\"2 Fast\"", "main/5"),
            ("\"Bob\"", "main/6"),
            ("Bob (7)", "main/7"),
            ("den/Cy bye", "den/1 bye"),
            ("édith \"e\"", "den/2"),
            (r#""Édith \"E\"""#, "den/2"),
        ] {
            assert_eq!(find(words), expected, "{words}");
        }
    }

    #[test]
    fn no_name_hides_an_id() {
        for words in ["1", "1 spam", "main/1", "main/2 Fast", "2", "99"] {
            assert_eq!(find(words), format!("main/{}", words.trim_start_matches("main/")));
        }
    }

    #[test]
    fn words_that_fit_several_people_or_nobody_are_refused_with_the_candidates() {
        for (words, candidates) in [
            ("Cy", r#"main/9 "Cy" or den/1 "Cy""#),
            ("Bob", r#"main/6 "Bob" or main/7 "Bob (7)""#),
            ("Ann Lee too loud", r#"main/1 "Ann" or main/2 "Ann Lee""#),
            ("2 Fast", r#"main/5 "2 Fast" or main/2 "Ann Lee""#),
        ] {
            assert_eq!(find(words), format!("that is ambiguous; use the ID of {candidates}"));
        }
        for words in ["An", "Guest", "attic/Ann"] {
            assert!(find(words).ends_with("is not an ID or anyone's name; see list"), "{words}");
        }
    }
}
