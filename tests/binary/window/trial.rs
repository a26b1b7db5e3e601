//! A time trial from the title screen, driven by real keys.

use std::fs;

use crate::support::http::rooms;
use crate::support::peer::Peer;
use crate::support::process::stompede;
use crate::support::wait::wait_for;
use crate::window::display::Display;

#[test]
#[ignore = "needs Xvfb"]
fn a_level_is_chosen_finished_and_restarted_and_its_best_is_kept() {
    let display = Display::exclusive();
    let data = display.file("data/stompede");
    fs::create_dir_all(data.join("levels")).unwrap();
    fs::write(data.join("levels/dash.json"), r########"{"rows": ["S..C..G", "#######"]}"########)
        .unwrap();
    let mut command = stompede(&["--name", "Ann"]);
    let (mut game, window) =
        display.open(command.env("XDG_DATA_HOME", display.file("data")), "Ann");
    display.wait_for_title(&window);
    display.choose("Time trial");
    display.xdotool("sleep 1 key End sleep 0.5 key Return");
    let address = game.address();
    wait_for("the level", || (rooms(&address)[0]["level"] == "dash").then_some(()));

    let mut spectator = Peer::spectator(&address);
    let mut wait_for_phase = |phase: &str| {
        let has_come = (0..1_200).any(|_| spectator.next_of("snapshot")["phase"] == phase);
        assert!(has_come, "the phase {phase} did not come");
    };
    wait_for_phase("playing");
    display.press("r");
    wait_for_phase("countdown");
    display.xdotool("keydown Right");
    wait_for_phase("results");
    display.xdotool("keyup Right");
    let progress = || fs::read_to_string(data.join("progress.json")).ok();
    wait_for("the best time", || {
        progress().filter(|it| it.contains("dash") && it.contains("splits"))
    });
    display.xdotool("sleep 1.5 key Return");
    wait_for_phase("countdown");
    assert_eq!(fs::read_dir(data.join("replays")).unwrap().count(), 1);
}
