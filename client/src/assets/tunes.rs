//! The names of the tunes, which a level can choose from.

use stompede_shared::Level;
use stompede_shared::formats::suggestion;

pub(crate) const TUNES: [&str; 6] = ["meadow", "cave", "sky", "castle", "arena", "title"];
/// The tunes that the first release lacked, each with the one that plays if its file is missing.
pub(crate) const LATER_TUNES: [(&str, &str); 6] = [
    ("forest", "meadow"),
    ("canyon", "sky"),
    ("glacier", "cave"),
    ("map", "title"),
    ("boss", "castle"),
    ("ending", "title"),
];
/// Each plays in the activity of the same name.
pub(crate) const ACTIVITY_TUNES: [&str; 3] = ["crown", "flags", "stampede"];

/// The name of every tune.
pub(crate) fn tunes() -> impl Iterator<Item = &'static str> + Clone {
    TUNES.into_iter().chain(ACTIVITY_TUNES).chain(LATER_TUNES.map(|(name, _)| name))
}

/// Returns a warning if a level names a tune that there is not.
pub(super) fn unknown_tune(level: &Level) -> Option<String> {
    let name = level.tune();
    (!name.is_empty() && tunes().all(|it| it != name)).then(|| {
        let (names, hint) = (Vec::from_iter(tunes()).join(", "), suggestion(name, tunes()));
        format!("unknown tune {name:?} is not played; the tunes are {names}{hint}")
    })
}
