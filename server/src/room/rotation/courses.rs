//! The built-in courses of the building round. They are in no playlist.

use std::sync::{Arc, LazyLock};

use stompede_shared::formats::Reader;

use crate::playlist::CachedLevel;

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../../levels/courses/", $name)))),*]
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
