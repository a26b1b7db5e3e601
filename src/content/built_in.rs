//! The built-in levels: their names, their order and their files.

use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use stompede_shared::Level;
use stompede_shared::campaign::{self, WORLDS};
use stompede_shared::formats::{Problem, Reader, Reading};
use stompede_shared::level::LevelKind;

use super::embedded;

static FOLDERS: [(&str, Dir); 9] = [
    ("meadow", include_dir!("$CARGO_MANIFEST_DIR/levels/meadow")),
    ("cave", include_dir!("$CARGO_MANIFEST_DIR/levels/cave")),
    ("sky", include_dir!("$CARGO_MANIFEST_DIR/levels/sky")),
    ("castle", include_dir!("$CARGO_MANIFEST_DIR/levels/castle")),
    ("canyon", include_dir!("$CARGO_MANIFEST_DIR/levels/canyon")),
    ("glacier", include_dir!("$CARGO_MANIFEST_DIR/levels/glacier")),
    ("arenas", include_dir!("$CARGO_MANIFEST_DIR/levels/arenas")),
    ("versus", include_dir!("$CARGO_MANIFEST_DIR/levels/versus")),
    ("sprites", include_dir!("$CARGO_MANIFEST_DIR/levels/sprites")),
];

/// A playlist begins with the levels that released clients can draw.
const FIRST_PLATFORM_LEVELS: [&str; 8] = [
    "clover-run",
    "shell-alley",
    "glimmer-cave",
    "sunken-grotto",
    "spring-heights",
    "cloud-ferry",
    "cannon-keep",
    "ember-throne",
];
const ARENAS: &[&str] = &[
    "hedge-garden",
    "dune-ruins",
    "frozen-pond",
    "iron-foundry",
    "curling-rink",
    "parcel-depot",
    "mirage-court",
    "lobbers-orchard",
    "ambush-alleys",
    "timber-yard",
    "beetle-pens",
    "fuse-field",
];
const VERSUS_MAPS: &[&str] = &[
    "tumble-downs",
    "frost-hollow",
    "belt-works",
    "ladder-loft",
    "root-pools",
    "chimney-rocks",
    "icicle-bridges",
    "spring-grove",
];

/// The names of the built-in levels, in the order in which they are played: the platform levels,
/// the arenas, and then the versus maps.
pub fn level_names() -> impl Iterator<Item = &'static str> {
    LevelKind::ALL.into_iter().flat_map(names_of)
}

/// The names of the built-in levels of one kind.
pub fn names_of(kind: LevelKind) -> impl Iterator<Item = &'static str> {
    let (first, has_campaign) = match kind {
        LevelKind::Arena => (ARENAS, false),
        LevelKind::Versus => (VERSUS_MAPS, false),
        _ => (&FIRST_PLATFORM_LEVELS[..], true),
    };
    let others = campaign::level_names().filter(move |it| has_campaign && !first.contains(it));
    first.iter().copied().chain(others)
}

/// The twelve platform levels that are shorter than the rest. Tests and benchmarks use them.
pub fn short_level_names() -> impl Iterator<Item = &'static str> {
    FIRST_PLATFORM_LEVELS.into_iter().chain([
        "bramble-hills",
        "sleet-mill",
        "rubble-shaft",
        "latch-keep",
    ])
}

/// Whether this is the name of a built-in level, and so not a file's.
pub fn is_built_in(name_or_path: &Path) -> bool {
    level_names().any(|name| name_or_path.as_os_str() == name)
}

/// The file of the built-in level of this name, within the project's `levels` folder.
pub fn built_in_file(name: &str) -> Option<PathBuf> {
    let worlds = WORLDS.iter().map(|world| (world.name, &world.levels[..]));
    let mut folders = worlds.chain([("arenas", ARENAS), ("versus", VERSUS_MAPS)]);
    let (folder, _) = folders.find(|(_, names)| names.contains(&name))?;
    Some(format!("{folder}/{name}.json").into())
}

/// The built-in level of this name. It opens no file, so a browser can call it.
pub fn built_in_level(name: &str) -> Option<Level> {
    Some(read(name.as_ref())?.ok()?.level)
}

/// Returns `None` if no built-in level has this name.
pub(super) fn read(name: &Path) -> Option<Result<Reading, Problem>> {
    let bytes = read_file(&built_in_file(name.to_str()?)?).ok()?;
    Some(Reader::new(name.with_extension("json")).files(read_file).read(&bytes))
}

/// Reads a file within `levels`. A level names its pattern sheet as `../sprites/patterns/NAME.json`.
fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let path = path.strip_prefix("..").unwrap_or(path);
    let found =
        FOLDERS.iter().find_map(|(name, folder)| Some((folder, path.strip_prefix(name).ok()?)));
    found.ok_or(io::ErrorKind::NotFound.into()).and_then(|(folder, file)| embedded(folder, file))
}
