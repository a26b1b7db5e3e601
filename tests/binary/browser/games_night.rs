//! A whole games night, through two real windows and a phone's browser.

use serde_json::Value;

use crate::browser::chromium::Chromium;
use crate::support::peer::Peer;
use crate::support::process::stompede;
use crate::support::wait::wait_for;
use crate::window::display::{Display, GOLD};
use crate::window::invite::{plug_in_a_network, scan};
use crate::window::isolation::isolated;

/// What Ann played last time, but for a level that is gone.
const REMEMBERED: &str = "[house_rules]\nactivities = 'race'\ntime = 6\nafk = 5\nlevels = 'gone'\n";

/// On a phone of 360x740.
const B_BUTTON: [u32; 2] = [232, 648];

/// Waits for a snapshot that meets `condition`.
#[track_caller]
fn snapshot(address: &str, condition: impl Fn(&Value) -> bool) -> Value {
    let mut observer = Peer::spectator(address);
    let found = observer.until(|it| it.get("snapshot").filter(|it| condition(it)).cloned());
    observer.leave();
    found
}

/// The player with this seat, whether or not they are in the round.
fn seat(snapshot: &Value, id: u64) -> &Value {
    let all = ["entities", "waiting"].into_iter().flat_map(|it| snapshot[it].as_array()).flatten();
    all.into_iter().find(|it| it["id"] == id && it["name"].is_string()).unwrap_or(&Value::Null)
}

#[test]
#[ignore = "needs Chromium, Xvfb, zbar-tools, user and network namespaces, and iproute2"]
fn a_party_goes_from_the_title_to_the_podium_and_back_with_a_late_guest_and_an_idle_one() {
    isolated(|| {
        let (ann, idle, late) = (1, 2, 3);
        plug_in_a_network();
        let display = Display::exclusive();
        display.write_settings(REMEMBERED);

        // Ann types her name, and hosts a party.
        let (mut game, host) = display.open(stompede(&[]).env("USER", "host"), "host");
        display.wait_for_title(&host);
        display.press("A n n Return");
        display.choose("Host a game");
        display.press("Left Up Up Return");
        let port = game.address().rsplit(':').next().unwrap().to_string();
        let address = &format!("127.0.0.1:{port}");
        let link = format!("http://10.77.0.1:{port}");
        wait_for("the QR code", || (scan(&display, &host) == link).then_some(()));

        // In the house rules she changes Rounds from the usual number to 2.
        display.press("F4 Down Down Down Down Down Down Right Right Escape");
        // Holding a key keeps her from becoming idle while the test waits.
        display.xdotool("keydown Shift_L");
        let lobby = snapshot(address, |it| it["rounds"] == 2 && seat(it, ann)["hat"] != 0);
        assert_eq!(
            [&lobby["activity"], &lobby["mode"], &seat(&lobby, ann)["name"]],
            ["lobby", "party", "Ann"]
        );
        assert_eq!([&lobby["rules"]["time"], &lobby["rules"]["levels"]], ["6", "all"]);
        let saved = std::fs::read_to_string(display.settings_file()).unwrap();
        assert!(saved.contains("rounds = \"2\"") && saved.contains("name = \"Ann\""), "{saved}");

        // Bob joins by the link and touches nothing. A phone opens it, and stays on the first screen.
        let (_guest, guest) = display.join(&link, "Bob");
        display.xdotool(&format!("windowsize {guest} 360 200 windowmove {guest} 1000 0"));
        display.xdotool(&format!("windowsize {host} 640 360"));
        let mut phone = Chromium::new([360, 740], true);
        phone.open(&format!("http://{address}"));
        phone.wait_until("document.getElementById('notice')?.hidden");
        // The row that accepts the name has the focus, and so is the lowest in gold.
        let (x, y) =
            wait_for("the arriving screen", || phone.screenshot("arriving").find(GOLD).pop());
        let lobby = snapshot(address, |it| seat(it, idle)["afk"] == true);
        assert!(lobby["activity"] == "lobby" && seat(&lobby, late).is_null(), "{lobby}");
        display.screenshot(&host).save("games-night-lobby");

        // Ann starts, and is ready at the vote. That does not wait for Bob.
        let vote = |round: u64| {
            let begun = snapshot(address, |it| it["activity"] == "vote" && it["round"] == round);
            display.press("Return");
            let race = snapshot(address, |it| it["activity"] == "race");
            let seconds = (race["tick"].as_f64().unwrap() - begun["tick"].as_f64().unwrap()) / 60.0;
            assert!(begun["time_left"].as_f64().is_none_or(|limit| seconds < limit), "{seconds} s");
        };
        display.press("Return");
        vote(1);

        // The late guest accepts the offered name with one tap, holds a button, and presses it
        // again at the vote.
        phone.tap([x as u32 / 2, y as u32 / 2]);
        let joined = snapshot(address, |it| seat(it, late)["hat"].as_u64() > Some(0));
        assert!(
            !seat(&joined, late)["name"].as_str().unwrap().contains(char::is_numeric),
            "{joined}"
        );
        phone.touch(&[B_BUTTON]);
        snapshot(address, |it| it["activity"] == "vote");
        phone.touch(&[]);
        phone.wait_frames();
        phone.touch(&[B_BUTTON]);
        vote(2);
        let race = snapshot(address, |it| it["phase"] == "playing");
        assert!(seat(&race, late)["x"].is_number() && seat(&race, idle)["afk"] == true, "{race}");

        let podium = snapshot(address, |it| it["activity"] == "podium");
        let scores = [ann, idle, late].map(|id| seat(&podium, id)["score"].as_u64().unwrap());
        assert!(scores[0] > 0 && scores[1] == 0 && scores[2] > 0, "{podium}");
        assert_eq!(podium["awards"].as_array().unwrap().len(), 3);

        // Everyone is back in the lobby, where one key brings Bob back.
        let lobby = snapshot(address, |it| it["activity"] == "lobby");
        assert!(lobby["owner"] == ann && seat(&lobby, late)["x"].is_number(), "{lobby}");
        wait_for("the QR code", || (scan(&display, &host) == link).then_some(()));
        phone.screenshot("lobby");
        display.xdotool(&format!("keyup Shift_L windowfocus --sync {guest} key k"));
        snapshot(address, |it| seat(it, idle)["afk"] == false);
        assert!(phone.errors.is_empty(), "{:?}", phone.errors);
    });
}
