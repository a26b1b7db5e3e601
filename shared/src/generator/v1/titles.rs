//! Takes a generated level's title apart, so that a client can put it together in another language.

use super::arena::{LAST_WORDS, LOOKS};
use super::ideas::IDEAS;
use crate::level::LevelKind;

/// Returns the kind of level that the generator gives such a title, and the title's two nouns. The
/// adjective that may come before them is left out.
#[doc(hidden)]
pub fn title_nouns(title: &str) -> Option<(LevelKind, [&str; 2])> {
    let (adjective, first, last) = match Vec::from_iter(title.split(' '))[..] {
        [first, last] => (None, first, last),
        [adjective, first, last] => (Some(adjective), first, last),
        _ => return None,
    };
    if LAST_WORDS.contains(&last) {
        let adjective = adjective?;
        let is_known = LOOKS.iter().any(|(_, words)| words.contains(&adjective));
        return is_known.then_some((LevelKind::Arena, [first, last]));
    }
    let mut looks = IDEAS.iter().filter(|it| it.words.contains(&first)).flat_map(|it| it.looks);
    let is_known = looks.any(|it| {
        it.places.contains(&last) && adjective.is_none_or(|word| it.moods.contains(&word))
    });
    is_known.then_some((LevelKind::Platform, [first, last]))
}
