//! Chooses a building round's course. The built-in courses are in no playlist.

use std::sync::{Arc, LazyLock};

use stompede_shared::build::Build;
use stompede_shared::formats::Reader;
use stompede_shared::{Level, World};

use super::LevelRotation;
use crate::playlist::CachedLevel;

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../courses/", $name)))),*]
    };
}

static COURSES: LazyLock<[Arc<CachedLevel>; 4]> = LazyLock::new(|| {
    let files = files!("three-banks.json", "thin-air.json", "switchback.json", "hot-moat.json");
    files.map(|(name, text)| {
        let reading = Reader::new(name).read(text.as_bytes());
        CachedLevel::new(reading.expect("the built-in courses are valid").level)
    })
});

/// The courses repeat as `number` counts up.
pub(super) fn course(number: usize) -> Arc<CachedLevel> {
    COURSES[number % COURSES.len()].clone()
}

impl LevelRotation {
    /// Begins the building round that `world` has come to. Its course is the playlist's level if that
    /// can be one, and otherwise, and in any party, the next built-in course.
    pub(in crate::room) fn begin_build(&mut self, world: &World, seed: u32) -> World {
        if self.playlist.mode.has_votes() || !Build::is_course(&self.unbuilt.level) {
            let number = self.last_course.map_or(seed as u8 as usize, |last| last + 1);
            self.last_course = Some(number);
            self.enter(course(number));
        }
        world.at_course(&self.current.level, seed)
    }

    /// Goes on with the round on this version of its course.
    pub(in crate::room) fn enter_built(&mut self, level: Level) {
        let unbuilt = self.unbuilt.clone();
        self.enter(CachedLevel::new(level));
        self.unbuilt = unbuilt;
    }
}
