//! The campaign's screens, for players who have come more or less far.

use macroquad::input::KeyCode::{Down, Left};
use stompede_server::Settings;
use stompede_shared::campaign::{Medal, MedalTimes, level_names};
use stompede_shared::protocol::Command;
use stompede_shared::{Activity, Keys, Level, Mode};

use super::screens::{NAME, host, room};
use super::stand_ins::{IdleHost, LEVELS};
use super::tour::Tour;
use crate::app::Start;
use crate::progress::{Earned, LevelKey, Progress};

pub(super) fn visit_all(tour: &mut Tour) {
    tour.start(Start::Title(Box::new(IdleHost)), NAME, room(Mode::Coop));
    tour.set_progress(cleared(7)).draw("adventure-title");
    tour.choose("settings-heading")
        .press(Down)
        .press(Down)
        .press(Left)
        .draw("adventure-hat")
        .back();
    tour.choose("title-records-and-replays").choose("title-start-again").draw("adventure-again");
    for count in [0, 3, 8, 13, 18, 23, 29] {
        host(tour, room(Mode::Campaign), 1).set_progress(cleared(count)).wait(0.6);
        tour.draw(&format!("adventure-map-after-{count}-levels"));
    }
    for players in tour.player_counts() {
        host(tour, short_levels(), players).set_progress(cleared(4)).wait(1.0);
        tour.guests(|_, guest| guest.set_keys(Keys::ACTION))
            .draw(&format!("adventure-group-{players}"));
        tour.command(Command::Play(None, Some("aurora-summit".into())));
        tour.until(|world| world.activity() == Activity::Ending).set_progress(cleared(30));
        tour.wait(1.0).draw(&format!("adventure-ending-{players}"));
    }
    tour.wait(6.0).draw("adventure-credits");
}

/// In every level, players start above the goal.
fn short_levels() -> Settings {
    let level = |name| Level::from_rows(&["S..", "...", "G..", "###"]).unwrap().renamed(name);
    let levels = level_names().skip(1).map(level);
    levels
        .fold(Settings::new(level("clover-run")), Settings::then)
        .mode(Mode::Campaign)
        .max_players(256)
}

/// Some of the levels have gems and medals too.
fn cleared(count: usize) -> Progress {
    let mut progress = Progress::new(|name| LEVELS.iter().find(|it| it.name() == name).cloned());
    for (index, name) in level_names().take(count).enumerate() {
        let (key, gems) = (LevelKey::campaign(name), (1 << progress.gems_on(index)) - 1);
        progress.add(Earned::Cleared(key.clone()));
        progress.add(Earned::Gems(key.clone(), gems & (index as u8 | 1)));
        if let Some((times, &medal)) = MedalTimes::of(name).zip(Medal::ALL.get(index % 4)) {
            progress.add(Earned::CampaignTime(key, times.ticks_for(medal)));
        }
    }
    progress
}
