//! Playing in real windows under Xvfb, with real key presses.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::peer::Peer;
use crate::support::process::{YARD, folder_with_yard, serve, serve_built_in, stompede};
use crate::support::wait::wait_for;
use crate::window::display::{BLUE, Colour, Display, GOLD, RED};

const INK: Colour = [0x21, 0x18, 0x2f];
const WHITE: Colour = [0xff, 0xfc, 0xf2];
const BOOT: Colour = [0xcb, 0x8a, 0x55];

/// Returns the left edge of the pixels of one colour, and their positions relative to their top
/// left.
fn shape(display: &Display, window: &str, colour: Colour) -> Option<(i32, BTreeSet<(i32, i32)>)> {
    let pixels = display.screenshot(window).find(colour);
    let (left, top) = (pixels.iter().map(|at| at.0).min()?, pixels[0].1);
    Some((left, pixels.iter().map(|(x, y)| (x - left, y - top)).collect()))
}

fn mirrored(shape: &BTreeSet<(i32, i32)>) -> BTreeSet<(i32, i32)> {
    let right = shape.iter().map(|at| at.0).max().unwrap();
    shape.iter().map(|&(x, y)| (right - x, y)).collect()
}

#[test]
#[ignore = "needs Xvfb"]
fn two_friends_see_each_other_run_skid_jump_and_turn() {
    let (display, folder) = (Display::exclusive(), folder_with_yard(&YARD));
    let mut host =
        stompede(&["host", "--listen", "127.0.0.1:0", "--level", "yard.json", "--name", "Ann"]);
    let (mut ann, ann_window) = display.open(host.current_dir(folder.path()), "Ann");
    let address = ann.address();
    let mut server = Peer::spectator(&address);
    server.player("Ann", |_| true);
    let (_bob, bob_window) = display.join(&address, "Bob");
    display.xdotool(&format!("windowmove {bob_window} 960 0"));

    for (name, colour, own_window, other_window, [right, left]) in [
        ("Ann", RED, &ann_window, &bob_window, ["Right", "Left"]),
        ("Bob", BLUE, &bob_window, &ann_window, ["d", "a"]),
    ] {
        display.wait_for_game(other_window);
        display
            .xdotool(&format!("windowfocus --sync {own_window} keydown Shift_L keydown {right}"));
        let mut strides = BTreeSet::new();
        wait_for("the friend to be seen running across the yard", || {
            let screenshot = display.screenshot(other_window);
            let (x, y) = *screenshot.find(colour).first()?;
            let boots = screenshot.find(BOOT).into_iter().map(|at| (at.0 - x, at.1 - y));
            let boots = boots.filter(|(x, y)| (-10..30).contains(x) && (0..32).contains(y));
            strides.extend((x > 250).then(|| boots.collect::<Vec<_>>()));
            (x > 700).then_some(())
        });
        assert!(strides.len() >= 3, "{name} is not animated");
        server.player(name, |player| player["x"] == 338.0);
        display.xdotool(&format!("keyup {right} sleep 0.3"));
        let facing_right: Vec<_> =
            (0..5).filter_map(|_| shape(&display, other_window, colour)).collect();

        display.xdotool(&format!("keydown {left}"));
        server.player(name, |player| player["x"].as_f64() < Some(200.0));
        display.xdotool(&format!("keyup {left} keydown {right}"));
        server.player(name, |player| player["vx"].as_f64() > Some(90.0));
        display.xdotool(&format!("keyup {right} keydown {left}"));
        assert_eq!(server.player(name, |player| player["state"] == "skid")["facing"], "left");
        display.xdotool(&format!("keyup {left} keyup Shift_L key space"));
        assert_eq!(server.player(name, |player| player["state"] == "jump")["facing"], "left");
        wait_for("the friend to be seen facing left", || {
            let now = mirrored(&shape(&display, other_window, colour)?.1);
            facing_right.iter().any(|(_, before)| *before == now).then_some(())
        });
        // Move this player out of the way of the next one.
        display.xdotool(&format!("keydown Shift_L keydown {left}"));
        server.player(name, |player| player["x"] == 0.0);
        display.xdotool(&format!("keyup {left} keyup Shift_L"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_released_in_another_window_does_not_stick() {
    let (display, (_server, address)) =
        (Display::exclusive(), serve(&[&format!("S{:.>500}", "G"), &"#".repeat(501)], &[]));
    let (_other, other_window) =
        display.open(&mut stompede(&["join", &address, "--spectate", "--name", "Eve"]), "Eve");
    let (_ann, ann_window) = display.join(&address, "Ann");
    let mut server = Peer::spectator(&address);
    server.player("Ann", |_| true);
    for _ in 0..2 {
        display.xdotool(&format!("windowfocus --sync {ann_window} keydown Right"));
        server.player("Ann", |ann| ann["vx"] == 90.0);
        display.xdotool(&format!("windowfocus --sync {other_window} keyup Right"));
        assert_eq!(server.player("Ann", |ann| ann["vx"] == 0.0)["state"], "idle");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_scrolling_wall_has_no_seams_at_awkward_window_sizes() {
    let (open, wall) = (format!("{:.<300}", format!("{:.>41}", "S")), "#".repeat(300));
    let (display, (_server, address)) =
        (Display::exclusive(), serve(&[&open, &wall, &wall, &wall, &wall, &wall], &[]));
    let (_ann, window) = display.join(&address, "Ann");
    display.wait_for_game(&window);
    display.xdotool(&format!("windowfocus --sync {window} keydown Right"));
    for (width, height) in [(1366, 768), (1001, 701)] {
        display.xdotool(&format!("windowsize --sync {window} {width} {height} sleep 0.5"));
        let mut views = BTreeSet::new();
        wait_for("the wall to scroll", || {
            let screenshot = display.screenshot(&window);
            assert_eq!(screenshot.pixels.len(), width * height);
            // These rows are all soil, between the grass and the hint. A seam would show the blue
            // or green background.
            let soil = &screenshot.pixels[(height - 190) * width..(height - 70) * width];
            assert_eq!(soil.iter().position(|[red, green, blue]| red < green.max(blue)), None);
            views.insert(soil.to_vec());
            (views.len() == 12).then_some(())
        });
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn one_key_starts_a_solo_game_where_f3_lets_the_mouse_place_the_player() {
    let display = Display::exclusive();
    display.write_settings("name = 'Ann'");
    let (mut game, window) = display.open(&mut stompede(&[]), "Ann");
    display.wait_for_title(&window);
    display.press("Return");
    let address = game.address();
    assert!(address.starts_with("127.0.0.1:"), "{address}");
    let mut server = Peer::spectator(&address);
    let start = server.player("Ann", |ann| ann["state"] == "idle")["x"].clone();
    let drag = |x| format!("mousemove --window {window} {x} 200 mousedown 1 sleep 0.5 mouseup 1");

    display.xdotool(&format!("{} key space", drag(100)));
    assert_eq!(server.player("Ann", |ann| ann["state"] != "idle")["x"], start);
    display.xdotool(&format!("key F3 {}", drag(300)));
    assert_eq!(server.player("Ann", |ann| ann["x"] != start)["x"], 143.0);

    let (mut bob, _) = Peer::hello(&address, json!({"name": "Bob"}));
    display.xdotool(&format!("{} key Left", drag(100)));
    assert!(bob.player("Ann", |ann| ann["facing"] == "left")["x"].as_f64() > Some(135.0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_refused_window_stays_open_to_explain_and_then_fails() {
    let (display, (_server, address)) =
        (Display::exclusive(), serve(&YARD, &["--password", "sesame"]));
    let (mut ann, window) = display.join(&address, "Ann");
    // The heading "The server said no" is much longer than "Joining".
    wait_for("the explanation", || shape(&display, &window, GOLD).filter(|(left, _)| *left < 420));
    display.xdotool(&format!("windowfocus --sync {window} key Escape"));
    assert_eq!(ann.exit_code(), Some(1));
}

#[test]
#[ignore = "needs Xvfb"]
fn only_the_local_player_has_the_marker() {
    let (display, (_server, address)) = (Display::exclusive(), serve(&YARD, &[]));
    let (mut bob, _) = Peer::hello(&address, json!({"name": "Bob"}));
    bob.send(json!({"input": {"keys": ["right", "run"]}}));
    bob.player("Bob", |bob| bob["x"] == 338.0);
    let (_ann, window) = display.join(&address, "Ann");
    display.wait_for_game(&window);
    // The marker is an outlined white wedge. The window draws it at a zoom of 2.
    let wedge = ["KKKKKKKK", "KWWWWWWK", "KWWWWWWK", ".KWWWWK.", "..KWWK..", "...KK..."];
    let (markers, own) = wait_for("both players", || {
        let screenshot = display.screenshot(&window);
        let has = |x: i32, y: i32, colour| {
            screenshot.pixels.get(y as usize * screenshot.width + x as usize) == Some(&colour)
        };
        let is_wedge = |&(left, top): &(i32, i32)| {
            (0..).zip(wedge).all(|(y, row)| {
                (0..).zip(row.chars()).all(|(x, shade)| {
                    shade == '.'
                        || has(left + 2 * x, top + 2 * y, if shade == 'K' { INK } else { WHITE })
                })
            })
        };
        let even = screenshot.find(INK).into_iter().filter(|(x, y)| x % 2 == 0 && y % 2 == 0);
        screenshot.find(RED).first()?;
        Some((even.filter(is_wedge).collect::<Vec<_>>(), *screenshot.find(BLUE).first()?))
    });
    assert!(
        matches!(markers[..], [(x, y)] if (x - own.0).abs() < 24 && y < own.1),
        "{markers:?} {own:?}"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn the_hosts_window_shows_a_watched_levels_error_until_it_is_fixed_and_its_warnings() {
    const ALARM: Colour = [0xff, 0x9a, 0x7a];
    let (display, folder) = (Display::exclusive(), folder_with_yard(&YARD));
    let mut host =
        stompede(&["host", "--listen", "127.0.0.1:0", "--level", "yard.json", "--watch"]);
    let (_ann, window) =
        display.open(host.args(["--name", "Ann"]).current_dir(folder.path()), "Ann");
    display.wait_for_game(&window);
    let file = folder.path().join("yard.json");
    let valid = std::fs::read(&file).unwrap();
    for (text, is_shown) in
        [(&b"{"[..], true), (&valid, false), (br#"{"rows": ["S.G", "==="], "titel": ""}"#, true)]
    {
        std::fs::write(&file, text).unwrap();
        wait_for("the banner", || {
            ((display.screenshot(&window).find(ALARM).len() > 100) == is_shown).then_some(())
        });
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_ends_a_window_that_is_drawing_cleanly() {
    for arguments in [&["host", "--listen", "127.0.0.1:0", "--name", "Ann"][..], &["--name", "Ann"]]
    {
        let display = Display::exclusive();
        let (mut game, _) = display.open(&mut stompede(arguments), "Ann");
        game.signal("TERM");
        assert_eq!(game.exit_code(), Some(0));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn in_a_window_a_key_moves_one_cell_and_a_bomb_shows_under_its_player() {
    let (display, (_server, address)) =
        (Display::exclusive(), serve_built_in(&["--level", "hedge-garden"]));
    let ((_game, window), mut server) = (display.join(&address, "Ann"), Peer::spectator(&address));
    server.player("Ann", |_| true);
    display.wait_for_title(&window);
    display.press("s");
    assert_eq!(server.player("Ann", |ann| ann["y"] != 16.0 && ann["state"] == "idle")["y"], 32.0);
    /// A colour that the bomb has and the floor of this level does not.
    const POD: Colour = [0x33, 0x29, 0x4b];
    // The arena fills the height under a 32-pixel HUD, with cells of 39 pixels. This reads the
    // bottom third of cell (1, 2).
    let underfoot = || {
        let screenshot = display.screenshot(&window);
        Vec::from_iter(
            (136..149).flat_map(|y| screenshot.pixels[y * screenshot.width + 228..][..36].to_vec()),
        )
    };
    assert!(!underfoot().contains(&POD));
    display.press("space");
    wait_for("the bomb", || underfoot().contains(&POD).then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_winner_who_watches_a_rival_keeps_their_own_score_and_place() {
    let rows =
        [format!("{:.<70}", "..........................................S..G"), "#".repeat(70)];
    let (display, (_server, address)) =
        (Display::exclusive(), serve(&[&rows[0], &rows[1]], &["--mode", "race"]));
    let (_game, window) = display.join(&address, "Ann");
    display.wait_for_game(&window);
    let top_row = || {
        let white = display.screenshot(&window).find([255; 3]).into_iter();
        Vec::from_iter(white.filter(|&(x, y)| y < 30 && !(400..600).contains(&x)))
    };
    let (mut bob, _) = Peer::hello(&address, json!({"name": "Bob"}));
    bob.send(json!({"input": {"keys": ["left", "run"]}}));
    bob.until(|message| (message["snapshot"]["phase"] == "playing").then_some(()));
    let before = top_row();
    display.xdotool(&format!("windowfocus --sync {window} keydown Right"));
    bob.player("Ann", |ann| ann["state"] == "finished");
    display.xdotool("keyup Right sleep 0.5");
    let own = top_row();
    bob.player("Bob", |bob| bob["x"] == 0.0);
    wait_for("the camera", || {
        display.screenshot(&window).find(RED).iter().all(|at| at.1 < 100).then_some(())
    });
    display.screenshot(&window).save("window-watching");
    assert!(own != before && top_row() == own);
}
