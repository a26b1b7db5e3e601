//! The levels and the rooms that inputs pick from.

use std::sync::LazyLock;

use stompede::content;
use stompede::server::{DocumentStore, Room, Settings};
use stompede::shared::editing::Document;
use stompede::shared::formats::Reader;
use stompede::shared::level::LevelKind;
use stompede::shared::protocol::SaveState;
use stompede::shared::{Level, Mode};

/// Two levels short enough for a round to end within one input, and then the built-in levels.
pub static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let short = [Level::from_rows(&["SoG.w", "#####"]), Level::arena_from_rows(&["S.BS", "..Bm"])];
    let built_in = content::level_names().map(|name| content::level(name).unwrap().level);
    short.into_iter().map(Result::unwrap).chain(built_in).collect()
});

/// A new level of each kind, for editing.
pub static TEMPLATES: LazyLock<[Document; 3]> = LazyLock::new(|| {
    let kinds = [LevelKind::Platform, LevelKind::Arena, LevelKind::Versus];
    kinds.map(|kind| Document::template(kind, "new"))
});

/// The bits of an input's mode that are its index in [`Mode::ALL`].
const MODE_BITS: u8 = 15;
/// The bits of an input's mode that give the room a lobby, and that leave it without an owner.
pub const WITH_LOBBY: u8 = 16;
pub const WITHOUT_OWNERS: u8 = 32;
/// The bit that makes the room edit a new level, of a kind that the input's level picks.
pub const EDITING: u8 = 64;

/// A store that checks that whatever the edits have made can be opened again.
struct Reopening;

impl DocumentStore for Reopening {
    fn save(&mut self, document: &Document) -> SaveState {
        Reader::new("saved.json").read_document(document.to_json().as_bytes()).unwrap();
        SaveState::Saved
    }
}

/// Creates a room of five seats, whose playlist is the chosen level and then the two short ones.
pub fn room(level: u8, mode: u8) -> Room {
    static SETTINGS: LazyLock<Vec<Settings>> = LazyLock::new(|| {
        let playlist = |first: &Level| {
            Settings::new(first.clone()).then(LEVELS[0].clone()).then(LEVELS[1].clone())
        };
        LEVELS.iter().map(playlist).collect()
    });
    let settings = if mode & EDITING == 0 {
        SETTINGS[usize::from(level) % SETTINGS.len()].clone()
    } else {
        // A platform level's check can search for longer than the fuzzer waits.
        let kind = if level.is_multiple_of(2) { LevelKind::Versus } else { LevelKind::Arena };
        Settings::for_editing(Document::template(kind, "new"), Reopening)
    };
    let settings = settings.with_lobby(mode & WITH_LOBBY != 0);
    let settings = if mode & WITHOUT_OWNERS == 0 { settings } else { settings.without_owners() };
    let mode = Mode::ALL[usize::from(mode & MODE_BITS) % Mode::ALL.len()];
    Room::new(settings.mode(mode).allow_uploads(true).max_players(5), 1)
}
