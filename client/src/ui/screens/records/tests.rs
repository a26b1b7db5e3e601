//! Drives the records screen.

use std::path::Path;

use macroquad::input::KeyCode::{Escape, Right};
use stompede_shared::campaign::{Medal, MedalTimes};
use stompede_shared::generator::Seed;
use stompede_shared::protocol::GhostRecorder;
use stompede_shared::{SeatId, World, WorldCommand};

use super::*;
use crate::input::UiEvent::Press;
use crate::render::hud::clock::format_exact;
use crate::ui::RecordRow;
use crate::ui::screens::trial::tests::level;
use crate::ui::test_host::TestHost;
use crate::ui::test_rig::TestRig;

fn silver() -> u32 {
    MedalTimes::of("clover-run").unwrap().ticks_for(Medal::Silver)
}

fn host() -> TestHost {
    let row = |level: &str, course, activity: &str, name: &str, ticks| RecordRow {
        hash: level.chars().rev().collect(),
        level: level.into(),
        course,
        activity: activity.into(),
        name: name.into(),
        ticks,
        replay: None,
    };
    let replay = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/version-1.replay");
    let records = vec![
        row("clover-run", Some(1), "coop", "Cy", 60),
        RecordRow { replay: Some(replay), ..row("clover-run", Some(1), "race", "Bob", silver()) },
        row("clover-run", Some(1), "race", "Ann", 36_000),
        row("daily:2027-01-29", None, "race", "Ann", 60),
        row("daily:2027-01-30", None, "race", "Bob", 60),
        row("daily:2027-01-31", None, "race", "Ann", 90),
        row("lost", None, "race", "Bob", 60),
        row("seed:7:2", None, "race", "Bob", 60),
        row("shell-alley", Some(0), "coop", "Ann", 60),
    ];
    let courses = ["shell-alley", "clover-run"].map(|name| level(name).into()).into();
    TestHost { courses, records, ..TestHost::default() }
}

#[test]
fn levels_are_listed_in_the_campaigns_order_and_daily_ones_by_date() {
    let (mut rig, host) = (TestRig::new(), host());
    let mut screen = RecordsScreen::new(&host, &rig.messages);
    rig.frame(&[], |ui| screen.update(ui, &host, "Ann"));
    let [alley, clover] = [0, 1].map(|index| host.courses[index].title());
    let expected = [
        "Daily level, 2027-01-31",
        clover,
        &format!("{alley} (co-op)"),
        "Daily level, 2027-01-30",
        "Daily level, 2027-01-29",
        "Seed 7, difficulty 2",
        "lost (changed or not found)",
        "Back",
    ];
    assert_eq!(rig.labels(), expected);
    assert_eq!(rig.value(expected[0]), "marker | Ann | 0:01.50");
    assert_eq!(rig.value(clover), format!("Bob | medal-silver | {}", format_exact(silver())));
}

#[test]
fn a_leaderboard_marks_your_time_has_coop_too_and_leads_to_a_replay_or_a_race() {
    let (mut rig, mut host) = (TestRig::new(), host());
    let mut world = World::new(&host.courses[0]);
    world.step(&host.courses[0], &[WorldCommand::Join(SeatId::new(1).unwrap(), "Bob".into())]);
    host.ghost = Some(GhostRecorder::default().encode(&world.seats()[0]));
    let mut screen = RecordsScreen::new(&host, &rig.messages);
    let mut update = |ui: &mut Ui| screen.update(ui, &host, "Ann");
    rig.choose(host.courses[1].title(), &mut update);
    rig.frame(&[Press(Right)], &mut update);
    rig.frame(&[Press(Right)], &mut update);
    assert_eq!((rig.labels()[1], &*rig.value("1. Cy")), ("1. Cy", "0:01.00"));
    rig.choose("1. Bob", &mut update);
    assert_eq!(rig.value("2. Ann"), "marker | You | 10:00.00");
    assert!(matches!(rig.choose("Watch", &mut update), Some(RecordsOutcome::Watch(_))));
    let Some(RecordsOutcome::Race(course, Some(ghost))) = rig.choose("Race it", &mut update) else {
        panic!("there is no race against a ghost");
    };
    assert_eq!((course, ghost.name()), (Course::Hosted(1), "Bob"));
}

#[test]
fn an_earlier_daily_level_can_be_raced_and_one_that_is_gone_cannot() {
    let (mut rig, host) = (TestRig::new(), host());
    let mut screen = RecordsScreen::new(&host, &rig.messages);
    let mut update = |ui: &mut Ui| screen.update(ui, &host, "Ann");
    rig.choose("Daily level, 2027-01-29", &mut update);
    rig.choose("1. Ann", &mut update);
    let daily = Course::Generated(Seed::of_level("daily:2027-01-29").unwrap());
    let outcome = rig.choose("Race it", &mut update);
    assert!(matches!(outcome, Some(RecordsOutcome::Race(course, None)) if course == daily));

    (0..2).for_each(|_| drop(rig.frame(&[Press(Escape)], &mut update)));
    rig.choose("lost (changed or not found)", &mut update);
    rig.choose("1. Bob", &mut update);
    rig.frame(&[], &mut update);
    assert_eq!(rig.labels(), ["Back"]);
    assert_eq!(rig.text(), "Its replay was not kept Its level has changed or is gone");
}

#[test]
fn damaged_records_give_their_cause_and_are_not_called_empty() {
    let damage = Some("cannot read the records: the file is damaged".into());
    let (mut rig, host) = (TestRig::new(), TestHost { damage, ..host() });
    let mut screen = RecordsScreen::new(&host, &rig.messages);
    rig.frame(&[], |ui| screen.update(ui, &host, "Ann"));
    let text = rig.text();
    assert!(text.starts_with("Records Cannot read the records: the file is damaged"), "{text}");
    assert!(!text.contains("None yet") && rig.labels() == ["Back"]);
}

#[test]
fn a_servers_record_offers_its_replay_and_a_link_only_if_that_is_public() {
    let (mut rig, host) = (TestRig::new(), host());
    let run = |name: &str, replay: Option<&str>| {
        serde_json::json!({"level": "yard", "title": "The\nYard", "hash": "1", "activity": "race",
            "name": name, "ticks": 60, "replay": replay})
    };
    let json = serde_json::json!([run("Bob", Some("../0a")), run("Cy", None)]).to_string();
    let server: Address = "wss://example.org/rooms/den".parse().unwrap();
    assert!(ServerRecords::parse(server.clone(), b"<html>").is_none());
    let records = ServerRecords::parse(server.clone(), json.as_bytes()).unwrap();
    let title = stompede_shared::printable("The\nYard", 64);
    let mut screen = RecordsScreen::of_server(records, &host, &rig.messages);
    let mut update = |ui: &mut Ui| screen.update(ui, &host, "Ann");
    rig.choose(&title, &mut update);
    rig.choose("1. Bob", &mut update);
    rig.choose("Copy a link to it", &mut update);
    assert_eq!(rig.output.copied_text.as_deref(), Some("https://example.org/#replay=0a"));
    let Some(RecordsOutcome::Download(link)) = rig.choose("Watch", &mut update) else {
        panic!("the replay is not asked for");
    };
    assert_eq!(link, ReplayLink::new(server, "0a"));
    rig.frame(&[Press(Escape)], &mut update);
    rig.choose("2. Cy", &mut update);
    rig.frame(&[], &mut update);
    assert_eq!((rig.labels(), &*rig.text()), (vec!["Back"], "Its replay is not public"));
}
