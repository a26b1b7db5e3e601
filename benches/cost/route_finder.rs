//! Times the route finder, in this process.

use std::time::Instant;

use stompede::content;
use stompede::shared::bots::{RouteFinder, Verdict};
use stompede::shared::level::LevelKind;
use stompede::shared::{Level, Mode};

const COURSE: &str = include_str!("course.json");

/// A level of 212 by 15 cells. Without its lift, it cannot be finished.
pub(crate) fn course(has_lift: bool) -> Level {
    let text = if has_lift { COURSE.into() } else { COURSE.replace("#L", "#.") };
    let reader = stompede::shared::formats::Reader::new("course.json");
    reader.read(text.as_bytes()).expect("the course is sound").level
}

pub(crate) fn built_in() -> impl Iterator<Item = Level> {
    content::names_of(LevelKind::Platform)
        .map(|name| content::level(name).expect("it is built in").level)
}

pub(crate) fn seconds(level: &Level, has_route: bool) -> f64 {
    let began = Instant::now();
    let verdict = RouteFinder::new(level, Mode::Coop).finish();
    assert_eq!(matches!(verdict, Verdict::Found(_)), has_route, "{}", level.name());
    began.elapsed().as_secs_f64()
}
