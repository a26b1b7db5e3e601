//! The levels and the rooms that inputs pick from.

use std::sync::LazyLock;

use stompede::content;
use stompede::server::{Room, Settings};
use stompede::shared::{Level, Mode};

/// Two levels short enough for a round to end within one input, and then the built-in levels.
pub static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let short = [Level::from_rows(&["SoG.w", "#####"]), Level::arena_from_rows(&["S.BS", "..Bm"])];
    let built_in = content::level_names().map(|name| content::level(name).unwrap().level);
    short.into_iter().map(Result::unwrap).chain(built_in).collect()
});

/// The modes that an input picks from, by index.
pub const MODES: [Mode; 4] = [Mode::Coop, Mode::Race, Mode::Bomber, Mode::Party];

/// The bits of an input's mode that give the room a lobby, and that leave it without an owner.
pub const WITH_LOBBY: u8 = 4;
pub const WITHOUT_OWNERS: u8 = 8;

/// Creates a room of five seats, whose playlist is the chosen level and then the two short ones.
pub fn room(level: u8, mode: u8) -> Room {
    static SETTINGS: LazyLock<Vec<Settings>> = LazyLock::new(|| {
        let playlist = |first: &Level| {
            Settings::new(first.clone()).then(LEVELS[0].clone()).then(LEVELS[1].clone())
        };
        LEVELS.iter().map(playlist).collect()
    });
    let settings = SETTINGS[usize::from(level) % SETTINGS.len()].clone();
    let settings = settings.with_lobby(mode & WITH_LOBBY != 0);
    let settings = if mode & WITHOUT_OWNERS == 0 { settings } else { settings.without_owners() };
    Room::new(settings.mode(MODES[usize::from(mode) % MODES.len()]).max_players(5), 1)
}
