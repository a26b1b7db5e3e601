//! The names and props of the entities that a level file can place.
//!
//! Creatures come from their recipes. Only the entities that have no recipe are listed here.

use super::version::Version;
use crate::core::Kind;

/// The props that give the length of a path, in cells.
pub(crate) const PATH_PROPS: [&str; 4] = ["right", "left", "down", "up"];
pub(super) const PIPE_PROPS: [&str; 4] = ["dir", "to", "goesTo", "backTo"];
pub(super) const SIGN_PROPS: [&str; 1] = ["text"];
/// The prop that joins plates and switches to doors.
pub(super) const CHANNEL: &str = "channel";
/// The prop that delays a creature that is on the clock.
pub(crate) const PHASE: &str = "phase";
/// The prop that numbers checkpoints.
pub(crate) const ORDER: &str = "order";
/// Every prop that any entity reads.
pub(crate) const ALL_PROPS: [&str; 12] =
    ["dir", "right", "left", "down", "up", "text", "to", "goesTo", "backTo", CHANNEL, PHASE, ORDER];

/// The entities that mark a place in the level and are not creatures, each with its props.
pub(super) const MARKERS: [(&str, &[&str]); 5] = [
    ("start", &[]),
    ("checkpoint", &[ORDER]),
    ("goal", &[]),
    ("pipe", &PIPE_PROPS),
    ("sign", &SIGN_PROPS),
];
/// The tutorial's goal and pipe, which differ from ours in their geometry.
pub(super) const TUTORIAL_MARKERS: [&str; 2] = ["flag-pole", "pipe-portal"];
/// A coin can be listed as an entity, and then becomes a tile.
pub(super) const COIN: &str = "coin";

/// The props that a creature reads, besides `dir`.
pub(super) fn props_of(kind: Kind) -> Vec<&'static str> {
    let path = PATH_PROPS.into_iter().filter(|_| kind.follows_path());
    path.chain(kind.is_device().then_some(CHANNEL)).chain(kind.phases().map(|_| PHASE)).collect()
}

pub(super) fn is_marker(name: &str) -> bool {
    MARKERS.iter().any(|&(marker, _)| marker == name) || TUTORIAL_MARKERS.contains(&name)
}

/// Returns the names to suggest for a mistyped entity.
pub(super) fn suggestions<'a>(version: Version) -> impl Iterator<Item = &'a str> {
    // An alias such as `name-*` matches only with an ending, so it is not suggested.
    let aliases = version.entities().flat_map(Kind::aliases).map(|it| it.trim_end_matches('*'));
    let aliases = aliases.filter(|alias| !alias.ends_with('-'));
    let others = MARKERS.map(|(name, _)| name).into_iter().chain(TUTORIAL_MARKERS).chain([COIN]);
    version.entities().map(Kind::name).chain(aliases).chain(others).map(|name| name as &str)
}
