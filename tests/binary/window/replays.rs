//! Recording a game and watching its replay in a window.

use crate::support::process::stompede;
use crate::support::wait::wait_for;
use crate::window::display::{Display, GOLD};

#[test]
#[ignore = "needs Xvfb"]
fn a_game_from_the_title_screen_is_recorded_and_watched_from_there() {
    let display = Display::exclusive();
    let mut command = stompede(&["--name", "Ann"]);
    let (_game, window) = display.open(command.env("XDG_DATA_HOME", display.file("data")), "Ann");
    display.wait_for_title(&window);
    display.choose("Play co-op");
    display.wait_for_game(&window);
    display.xdotool("keydown Right sleep 2 keyup Right");
    display.press("Escape Up Return Down Return");
    display.choose("Replays");
    // The round was abandoned, so the list has it only under "All".
    display.press("Left Up Return Return");
    // The played part of the timeline is gold.
    let played = || display.screenshot(&window).find(GOLD).iter().filter(|at| at.1 == 479).count();
    wait_for("the end", || (played() > 800).then_some(()));
    display.press("End space space Home");
    wait_for("the start", || (played() == 0).then_some(()));
    display.xdotool(&format!("mousemove --window {window} 480 479 click 1"));
    wait_for("the middle", || (400..430).contains(&played()).then_some(()));
}
