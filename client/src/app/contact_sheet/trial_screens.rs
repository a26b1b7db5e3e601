//! The time trial's screens, and the records.

use macroquad::input::KeyCode::{Down, Enter, Right, Up};
use stompede_server::Settings;
use stompede_shared::campaign::{Medal, MedalTimes, level_names};
use stompede_shared::protocol::{Chair, Command};
use stompede_shared::{Level, Mode, Phase};

use super::screens::{NAME, host, room};
use super::stand_ins::LEVELS;
use super::tour::Tour;
use crate::app::Start;
use crate::input::UiEvent;
use crate::progress::{Earned, LevelKey, Progress, ProgressStore, Run};
use crate::ui::RecordRow;
use crate::ui::test_host::TestHost;

pub(super) fn visit_all(tour: &mut Tour) {
    menus(tour);
    tries(tour);
}

fn menus(tour: &mut Tour) {
    let courses = LEVELS.iter().filter(|level| Mode::Trial.suits(level.kind()));
    let courses = Vec::from_iter(courses.cloned().map(std::sync::Arc::new));
    let (mut records, mut earned) = (Vec::new(), Vec::new());
    for (name, medal) in level_names().take(7).zip(Medal::ALL.into_iter().cycle()) {
        let ticks = MedalTimes::of(name).unwrap().ticks_for(medal) - 31;
        earned.push(Earned::Run(LevelKey::campaign(name), Run { ticks, ..Run::default() }));
        records.extend((0..10).map(|place| RecordRow {
            hash: name.into(),
            level: name.into(),
            course: courses.iter().position(|level| level.name() == name),
            activity: "race".into(),
            name: if place == 1 { NAME.unwrap().into() } else { format!("Runner {place}") },
            ticks: ticks + 331 * place,
            replay: None,
        }));
    }
    let host = TestHost { courses, records, ..TestHost::default() };
    tour.start(Start::Title(Box::new(host)), NAME, room(Mode::Coop)).progress().add(earned);
    tour.choose("title-trial").press(Down).wait(0.5).draw("time-trial-chooser");
    tour.press(Up).press(Up).press(Enter).draw("time-trial-random").back().back();
    tour.choose("title-records-and-replays").choose("title-records").draw("time-trial-records");
    tour.press(Enter).draw("time-trial-leaderboard").press(Enter).draw("time-trial-record");
}

/// It stands in for a level that has medals, and holding one key finishes it.
fn sprint(name: &str) -> Option<Level> {
    let rows = [
        ".",
        ".",
        ".",
        ".",
        ".",
        ".",
        "..S.......C.......C.......G",
        "###########################",
    ];
    Some(Level::from_rows(&rows).ok()?.renamed(name))
}

fn tries(tour: &mut Tour) {
    host(tour, Settings::new(sprint("clover-run").unwrap()).mode(Mode::Trial), 1);
    *tour.progress() = ProgressStore::open(None, Progress::new(sprint));
    // The level's key is read again for the next level.
    tour.command(Command::Skip);
    for (delay, name) in [(0.6, "time-trial-first"), (0.1, "time-trial-faster")] {
        tour.until(|world| world.phase() == Phase::Playing).wait(delay).hold(Some(Right));
        tour.until(|world| world.players()[0].checkpoint() == 1).wait(0.3).draw(name);
        tour.until(|world| world.phase() == Phase::Results).hold(None);
        tour.wait(1.0).draw(&format!("{name}-result")).send(&[UiEvent::Press(Enter)]).wait(0.3);
    }
    tour.draw("time-trial-countdown").add_guests(2).until(|world| world.phase() == Phase::Playing);
    tour.guests(|_, guest| guest.respawn(Chair::default())).draw("time-trial-with-friends");
}
