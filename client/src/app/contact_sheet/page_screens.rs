//! The screens as a page has them, and a server's rooms and records.

use std::sync::Arc;

use macroquad::input::KeyCode::{Down, Enter};
use serde_json::json;
use stompede_shared::Mode;

use super::screens::{NAME, room};
use super::stand_ins::{ADDRESS, LEVELS};
use super::tour::Tour;
use crate::app::Start;
use crate::input::UiEvent;
use crate::transport::canned_responses;
use crate::ui::test_host::TestHost;

pub(super) fn visit_all(tour: &mut Tour) {
    tour.suffix.clear();
    start(tour).draw("in-page-title");
    tour.choose("title-progress").draw("export-in-page").press(Down).draw("import-in-page");
    server(start(tour));
}

/// Opens a page's title screen.
pub(super) fn start(tour: &mut Tour) -> &mut Tour {
    let courses = LEVELS.iter().filter(|it| it.name() == "clover-run").cloned().map(Arc::new);
    let host = TestHost { is_local: true, courses: courses.collect(), ..TestHost::default() };
    tour.start(Start::Title(Box::new(host)), NAME, room(Mode::Coop))
}

fn server(tour: &mut Tour) {
    let listing = |code: &str, locked: bool| {
        json!({"code": code, "mode": "race", "level": "Clover Run", "players": 12,
            "max_players": 16, "locked": locked})
    };
    let record = |name: &str, ticks: u32, replay: Option<&str>| {
        json!({"level": "clover-run", "title": "Clover Run", "hash": "1", "activity": "race",
            "name": name, "ticks": ticks, "replay": replay})
    };
    let bodies = [
        ("/rooms", json!([listing("main", false), listing("den", true)])),
        ("/records", json!([record("Bo", 2_345, Some("0a")), record("Cy", 2_400, None)])),
    ];
    canned_responses::set(bodies.map(|(path, json)| (path.into(), json.to_string().into())).into());

    tour.choose("join-heading").draw("in-page-join");
    tour.send(&Vec::from_iter(ADDRESS.chars().map(UiEvent::Type)));
    tour.choose("join-rooms").send(&[]).draw("server-rooms");
    tour.choose("records-heading").draw("server-records");
    tour.press(Enter).draw("server-leaderboard").press(Enter).draw("server-record");
    tour.choose("menu-watch").draw("server-replay-gone").back().back();
    tour.press(Down).press(Enter).draw("server-record-without-replay");
}
