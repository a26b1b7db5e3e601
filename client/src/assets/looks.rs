//! The built-in art for each kind of level. A look is a tile sheet, which a level chooses by name.

use stompede_shared::Level;
use stompede_shared::formats::suggestion;
use stompede_shared::level::LevelKind;

struct Look {
    name: &'static str,
    /// Other names by which a level may ask for it.
    aliases: &'static [&'static str],
}

/// The sheets and sprites that one kind of level is drawn with.
pub(super) struct LevelArt {
    /// The first is the default.
    looks: &'static [Look],
    /// A look that supplies the tiles that these looks lack.
    pub(super) fallback_look: Option<&'static str>,
    /// Tile sprites that the renderer draws although no level places them.
    pub(super) props: &'static [&'static str],
    pub(super) entity_sheet: &'static str,
    pub(super) player_sheet: &'static str,
    pub(super) player_idle_clip: &'static str,
}

const PLATFORM: LevelArt = LevelArt {
    looks: &[
        Look { name: "meadow", aliases: &["", "overworld", "underwater"] },
        Look { name: "cave", aliases: &["underworld"] },
        Look { name: "sky", aliases: &[] },
        Look { name: "castle", aliases: &[] },
        Look { name: "forest", aliases: &[] },
        Look { name: "canyon", aliases: &[] },
        Look { name: "glacier", aliases: &[] },
    ],
    fallback_look: None,
    props: &["chance-used", "crumble-cracked"],
    entity_sheet: "things",
    player_sheet: "hero",
    player_idle_clip: "idle",
};

const ARENA: LevelArt = LevelArt {
    looks: &[
        Look { name: "garden", aliases: &[""] },
        Look { name: "dunes", aliases: &[] },
        Look { name: "frost", aliases: &[] },
        Look { name: "foundry", aliases: &[] },
    ],
    fallback_look: Some("meadow"),
    props: &["floor", "floor-odd", "shadow", "bricks-burn", "closing", "void"],
    entity_sheet: "blasts",
    player_sheet: "bomber",
    player_idle_clip: "idle-down",
};

/// The sheets that the first release lacked, each with an earlier one that is loaded if it is missing.
/// The font stands for no pictures at all, since it has none of their names.
pub(super) const LATER_SHEETS: [(&str, &str); 7] = [
    ("forest", "meadow"),
    ("canyon", "meadow"),
    ("glacier", "cave"),
    ("bosses", "font"),
    ("map", "font"),
    ("letters", "font"),
    ("emoji", "font"),
];

impl LevelArt {
    pub(super) fn of(kind: LevelKind) -> &'static LevelArt {
        match kind {
            LevelKind::Arena => &ARENA,
            _ => &PLATFORM,
        }
    }

    fn find_look(&self, name: &str) -> Option<&'static Look> {
        self.looks.iter().find(|look| look.name == name || look.aliases.contains(&name))
    }
}

/// Returns the names of all looks.
pub(crate) fn looks() -> impl Iterator<Item = &'static str> {
    PLATFORM.looks.iter().chain(ARENA.looks).map(|look| look.name)
}

/// Returns the names of the looks that a kind of level can have.
#[cfg(feature = "window")]
pub(crate) fn looks_for(kind: LevelKind) -> impl Iterator<Item = &'static str> {
    LevelArt::of(kind).looks.iter().map(|look| look.name)
}

/// Returns the names of all built-in sheets.
pub(super) fn sheet_names() -> impl Iterator<Item = &'static str> {
    let kinds = LevelKind::ALL.map(LevelArt::of);
    let (players, entities) =
        (kinds.map(|art| art.player_sheet), kinds.map(|art| art.entity_sheet));
    let others = ["font", "letters", "emoji", "bosses", super::MAP_SHEET];
    looks().chain(players).chain(entities).chain(others)
}

/// Whether a sprite is part of a look's sky, layers or weather.
pub(crate) fn is_backdrop(sprite: &str) -> bool {
    sprite.starts_with("backdrop")
}

/// Returns the look that a level is drawn with.
pub(crate) fn look_of(level: &Level) -> &'static str {
    let art = LevelArt::of(level.kind());
    art.find_look(level.look()).unwrap_or(&art.looks[0]).name
}

/// Returns a warning if no look has this name. `sheets` are further names that may have been meant.
pub(super) fn unknown_look(level: &Level, name: &str, sheets: &[String]) -> Option<String> {
    let art = LevelArt::of(level.kind());
    if art.find_look(name).is_some() {
        return None;
    }
    let names = Vec::from_iter(art.looks.iter().map(|look| look.name));
    let aliases = art.looks.iter().flat_map(|look| look.aliases.iter().copied());
    let known = names.iter().copied().chain(aliases).chain(sheets.iter().map(String::as_str));
    Some(format!(
        "unknown sprite sheet {name:?} is drawn as {:?}; the looks are {}{}",
        look_of(level),
        names.join(", "),
        suggestion(name, known.filter(|name| !name.is_empty()))
    ))
}
