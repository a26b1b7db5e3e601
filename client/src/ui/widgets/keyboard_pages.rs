//! The characters on the on-screen keyboard: ASCII, and the letters of the current language.

/// The characters of an address come first, since addresses are typed most often.
const ASCII: [&str; 6] = [
    "1234567890.:/-_ ",
    "abcdefghijklmnop",
    "qrstuvwxyz[]()!?",
    "ABCDEFGHIJKLMNOP",
    "QRSTUVWXYZ@#$%&*",
    "+=,;'\"<>{}|\\^~` ",
];
pub(super) const COLUMNS: usize = ASCII[0].len();
const PAGE_LEN: usize = ASCII.len() * COLUMNS;
/// Up to this many letters go below ASCII on the first page, so that the player need not turn pages.
const MAX_ADDED: usize = 2 * COLUMNS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Key {
    Type(char),
    /// Holds the first letter of that page.
    NextPage(char),
}

/// Each page has whole rows. `letters` has groups in lower case, with spaces between them.
pub(super) fn pages(letters: &str) -> Vec<Vec<Key>> {
    let groups = Vec::from_iter(letters.split_whitespace().map(with_capitals));
    let mut pages = vec![Vec::from_iter(ASCII.concat().chars())];
    if groups.concat().len() <= MAX_ADDED {
        pages[0].extend(groups.concat());
    } else {
        pages.extend(groups.iter().flat_map(|it| it.chunks(PAGE_LEN - 1)).map(Vec::from));
    }
    let keys = |(index, page): (usize, &Vec<char>)| {
        let mut keys = Vec::from_iter(page.iter().copied().map(Key::Type));
        keys.resize(keys.len().next_multiple_of(COLUMNS).max(PAGE_LEN), Key::Type(' '));
        if pages.len() > 1 {
            keys[PAGE_LEN - 1] = Key::NextPage(pages.get(index + 1).map_or('a', |it| it[0]));
        }
        keys
    };
    pages.iter().enumerate().map(keys).collect()
}

/// The capitals begin a row of their own, unless all fit in one.
fn with_capitals(letters: &str) -> Vec<char> {
    let capital = |letter: char| {
        letter.to_uppercase().to_string().parse().ok().filter(|&it: &char| it != letter)
    };
    let capitals = Vec::from_iter(letters.chars().filter_map(capital));
    let mut all = Vec::from_iter(letters.chars());
    if !capitals.is_empty() && all.len() + capitals.len() > COLUMNS {
        all.resize(all.len().next_multiple_of(COLUMNS), ' ');
    }
    [all, capitals].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_letters_are_added_below_ascii_and_an_alphabet_has_a_page_of_its_own() {
        let kana = String::from_iter(('ぁ'..='ん').chain([' ']).chain('ァ'..='ヶ'));
        let russian = String::from_iter(('а'..='я').chain(['ё']));
        for (letters, rows) in [
            ("", &[6][..]),
            ("äöüß", &[7]),
            ("àâæçéèêëîïôœùûüÿ", &[8]),
            (russian.as_str(), &[6, 6]),
            (kana.as_str(), &[6, 6, 6]),
        ] {
            let pages = pages(letters);
            assert_eq!(Vec::from_iter(pages.iter().map(|it| it.len() / COLUMNS)), rows);
            for letter in letters.chars().chain(letters.to_uppercase().chars()).chain(' '..='~') {
                assert!(pages.concat().contains(&Key::Type(letter)), "{letter}");
            }
        }
        assert_eq!(pages(&russian)[0].last(), Some(&Key::NextPage('а')));
    }
}
