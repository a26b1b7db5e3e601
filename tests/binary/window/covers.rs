//! A secret room, in a real window.

use crate::support::peer::Peer;
use crate::support::process::serve;
use crate::support::wait::wait_for;
use crate::window::display::{BLUE, Display};

#[test]
#[ignore = "needs Xvfb"]
fn a_cover_hides_a_friend_until_the_player_walks_in_too() {
    let rows = ["...########..", "...&&&&&&&#..", ".S.&&&&&&&#.G", "#############"];
    let (display, (_server, address)) = (Display::shared(), serve(&rows, &[]));
    let (_ann, window) = display.join(&address, "Ann");
    Peer::spectator(&address).player("Ann", |_| true);
    let (mut bob, _) = Peer::hello(&address, serde_json::json!({"name": "Bob"}));
    let is_bob_seen = || !display.screenshot(&window).find(BLUE).is_empty();

    bob.send(serde_json::json!({"input": {"keys": ["left"]}}));
    wait_for("Bob to be seen in the open", || is_bob_seen().then_some(()));
    bob.send(serde_json::json!({"input": {"keys": ["right", "run"]}}));
    bob.player("Bob", |it| it["x"] == 146.0);
    let before = display.screenshot(&window);
    assert_eq!(before.find(BLUE), []);

    display.xdotool(&format!("windowfocus --sync {window} keydown Right"));
    // An open cover is still faintly visible, and tints what is behind it.
    let is_bluish = |[red, _, blue]: [u8; 3]| blue > 200 && red < 100;
    wait_for("Bob to be seen in the room", || {
        let now = display.screenshot(&window);
        let mut pixels = before.pixels.iter().zip(&now.pixels);
        let is_soil = |[red, green, blue]: [u8; 3]| red > green && green > blue;
        pixels.any(|(&old, &new)| is_soil(old) && is_bluish(new)).then_some(())
    });
}
