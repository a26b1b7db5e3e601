//! The campaign from the title screen, and its progress across a restart.

use std::fs;

use serde_json::{Value, json};

use crate::support::peer::Peer;
use crate::support::process::stompede;
use crate::support::wait::wait_for;
use crate::window::display::Display;

fn snapshot_of(server: &mut Peer, activity: &str) -> Value {
    // A minute of snapshots.
    let mut snapshots = (0..3_600).map(|_| server.next_of("snapshot"));
    snapshots.find(|it| it["activity"] == activity).expect("the room gets there")
}

#[test]
#[ignore = "needs Xvfb"]
fn a_level_that_is_cleared_from_the_title_is_still_cleared_after_a_restart() {
    let display = Display::exclusive();
    let open = || {
        let mut command = stompede(&["--name", "Ann"]);
        let (mut game, window) =
            display.open(command.env("XDG_DATA_HOME", display.file("data")), "Ann");
        display.wait_for_title(&window);
        display.press("Return");
        let address = game.address();
        (game, window, address)
    };
    let (game, window, address) = open();
    let level = Peer::spectator(&address).next_of("level");
    assert_eq!(level["name"], "clover-run");
    display.wait_for_game(&window);

    // The debug layer's mouse carries Ann along the sky until she is past the goal, and she walks back.
    display.press("F3");
    let file = display.file("data/stompede/progress.json");
    let saved = || serde_json::from_slice::<Value>(&fs::read(&file).ok()?).ok();
    let drag =
        format!("mousemove --window {window} 940 200 mousedown 1 sleep 0.3 mouseup 1 sleep 0.2");
    let is_past_the_goal = (0..12).any(|_| {
        display.xdotool(&[&*drag; 6].join(" "));
        let x = Peer::spectator(&address).player("Ann", |_| true)["x"].as_f64();
        x > level["goal"]["x"].as_f64() || saved().is_some()
    });
    assert!(is_past_the_goal);
    display.xdotool("keydown Left");
    let level = &wait_for("the progress file", saved)["levels"]["clover-run"];
    display.xdotool("keyup Left");
    assert_eq!((&level["cleared"], &level["campaign_time"]), (&json!(true), &Value::Null));
    snapshot_of(&mut Peer::spectator(&address), "map");
    drop(game);

    let (_game, window, address) = open();
    let map = wait_for("Ann's progress", || {
        let map = Peer::spectator(&address).next_of("snapshot")["campaign"].clone();
        (map["open"] == 1).then_some(map)
    });
    assert_eq!(map["cleared"], json!(["clover-run"]));
    wait_for("the next level", || {
        display.press("space");
        (Peer::spectator(&address).next_of("level")["name"] == "shell-alley").then_some(())
    });
    display.wait_for_game(&window);
}
