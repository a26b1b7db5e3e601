//! The host's tools: the console, bans, the log, the room list and the metrics.

use std::fs;

use serde_json::{Value, json};

use crate::support::http::{get, metric, rooms};
use crate::support::peer::Peer;
use crate::support::process::{YARD, folder_with_yard, run, serve_in};
use crate::support::wait::wait_for;

pub(super) const PROXIED: &str = "level = \"yard.json\"\nproxy = \"127.0.0.1\"\n";

pub(super) fn join_as(address: &str, ip: &str, room: &str, name: &str) -> (Peer, Value) {
    Peer::via_proxy(address, ip, room, json!({"name": name}))
}

#[test]
fn the_console_lists_players_sends_chat_kicks_and_changes_the_level() {
    let folder = folder_with_yard(&YARD);
    let (mut server, address) = serve_in(&folder, PROXIED);
    assert_eq!(server.console("list"), "nobody is here");
    let (mut ann, _) = join_as(&address, "192.0.2.1", "main", "Ann");
    let (mut bob, _) = join_as(&address, "192.0.2.2", "den", "Bob");
    assert_eq!(server.console("LIST\r"), "den: coop on yard, 1 of 32 seats");
    let rest = [(); 3].map(|()| server.next_line());
    assert!(
        rest[0].starts_with("  den/1  \"Bob\"  192.0.2.2, ") && rest[0].ends_with(" ms, owner"),
        "{rest:?}"
    );

    assert_eq!(server.console("say Back in 5"), "said in 2 rooms");
    assert_eq!(ann.next_of("chat"), json!({"from": null, "text": "Back in 5"}));
    assert_eq!(server.console("level hedge-garden in den"), "begun Hedge Garden (bomber)");
    bob.until(|message| (message["level"]["name"] == "hedge-garden").then_some(()));
    assert_eq!(rooms(&address)[1]["level"], "yard");
    assert!(server.console("level glimmer-cave").starts_with("begun in 2 rooms"));
    assert!(server.console("mode race in main").contains("race"));
    assert_eq!(
        join_as(&address, "192.0.2.3", "new", "Cy").0.next_of("level")["name"],
        "glimmer-cave"
    );

    bob.send(json!({"command": {"password": "mine"}}));
    wait_for("the lock", || (rooms(&address)[0]["locked"] == true).then_some(()));
    assert_eq!(server.console("unlock den"), "taken the password off");
    wait_for("the unlocking", || (rooms(&address)[0]["locked"] == false).then_some(()));

    for (line, expected) in [
        ("kick Bo", "\"Bo\" is not an ID or anyone's name"),
        ("kick 7", "nobody has the number 7"),
        ("kick attic/1", "the room attic is not open"),
        ("kick", "use it as: kick ID [REASON]"),
        ("level nowhere", "neither a file nor a built-in level"),
        ("ban 300.1.1.1", "not an IP address"),
        ("fly\u{1b}[2J", "there is no command \"fly�[2J\""),
        (&"x".repeat(9_000), "at most 4096 bytes"),
    ] {
        let answer = server.console(line);
        assert!(answer.starts_with("error: ") && answer.contains(expected), "{answer}");
    }
    assert_eq!(server.console("kick den/1 too loud"), "kicked \"Bob\"");
    let notice = json!({"code": "kicked-by-host-with-reason", "args": {"reason": "too loud"}});
    assert_eq!(
        bob.next_of("refused"),
        json!({"reason": "the host has kicked you: too loud", "notice": notice})
    );
    assert!(join_as(&address, "192.0.2.2", "den", "Bob").1["welcome"].is_object());
}

#[test]
fn bans_leave_other_players_connected_and_survive_a_kill() {
    let folder = folder_with_yard(&YARD);
    let (mut server, address) = serve_in(&folder, PROXIED);
    let (mut ann, _) = join_as(&address, "192.0.2.1", "main", "Ann");
    let (mut mallory, welcome) = join_as(&address, "192.0.2.2", "main", "Mallory");
    let (mut same_address, _) = join_as(&address, "192.0.2.2", "main", "Flatmate");
    let (mut troll, _) = join_as(&address, "2001:db8::1", "main", "Troll");
    assert_eq!(server.console("ban 2 spam"), "banned 192.0.2.2 \"Mallory\" for \"spam\"");
    assert_eq!(mallory.next_of("refused")["reason"], "you are banned from this server: spam");
    let token = json!({"token": welcome["welcome"]["token"]});
    assert!(Peer::via_proxy(&address, "192.0.2.2", "main", token).1["refused"].is_object());
    same_address.send(json!({"input": {"keys": ["left"]}}));
    same_address.player("Flatmate", |it| it["facing"] == "left");
    ann.send(json!({"command": {"ban": 4}}));
    assert!(troll.next_of("refused")["reason"].as_str().unwrap().contains("owner has banned"));
    server.signal("KILL");

    let (mut server, address) = serve_in(&folder, PROXIED);
    let is_admitted = |(ip, room)| join_as(&address, ip, room, "Again").1["welcome"].is_object();
    let tries = [
        ("192.0.2.2", "den"),
        ("2001:db8::2", "main"),
        ("2001:db8::1", "den"),
        ("192.0.2.1", "main"),
    ];
    assert_eq!(tries.map(is_admitted), [false, false, true, true]);
    assert_eq!(server.console("unban 192.0.2.2"), "lifted 1 ban");
    assert_eq!(server.console("bans"), "2001:db8::/64 \"Troll\" in the room main");
    let (mut back, _) = join_as(&address, "192.0.2.2", "attic", "Back");
    assert!(server.console("ban 192.0.2.0/24").starts_with("banned 192.0.2.0/24, and closed"));
    assert_eq!(back.next_of("refused")["reason"], "you are banned from this server");
}

#[test]
fn an_owner_cannot_ban_their_own_address() {
    let folder = folder_with_yard(&YARD);
    let (mut server, address) = serve_in(&folder, "");
    let (mut ann, _) = Peer::hello(&address, json!({"name": "Ann"}));
    let (mut bob, _) = Peer::hello(&address, json!({"name": "Bob"}));
    ann.send(json!({"command": {"ban": 2}}));
    assert_eq!(bob.next_of("refused")["reason"], "the room's owner has kicked you");
    assert_eq!(server.console("bans"), "there are no bans");
}

#[test]
fn names_and_chat_are_sanitised_and_the_log_and_public_pages_leak_no_secret() {
    let folder = folder_with_yard(&YARD);
    let (_server, address) = serve_in(&folder, &format!("{PROXIED}password = \"sesame\""));
    let name = "\"}\n\u{1b}[2J ERROR x\u{9b}\u{2028}";
    let (mut ann, welcome) =
        Peer::via_proxy(&address, "192.0.2.1", "main", json!({"name": name, "password": "sesame"}));
    let (mut eve, _) = Peer::via_proxy(
        &address,
        "192.0.2.2",
        "main",
        json!({"name": "Eve", "spectate": true, "password": "sesame"}),
    );
    ann.send(json!({"chat": {"text": "a\r\nERROR forged\u{1b}]0;\u{202e}\"<b>"}}));
    assert_eq!(eve.next_of("chat"), json!({"from": 1, "text": "a��ERROR forged�]0;�\"<b>"}));
    ann.next_of("chat");
    eve.send(json!({"chat": {"text": "hi"}}));
    assert_eq!(ann.next_of("chat"), json!({"from": 1001, "name": "Eve", "text": "hi"}));
    ann.send(json!({"command": {"password": "open-up"}}));
    ann.next_of("chat");

    let listed = json!([{"code": "main", "mode": "coop", "level": "yard", "players": 1, "max_players": 32,
                         "bots": 0, "spectators": 1, "locked": true}]);
    assert_eq!(rooms(&address), listed);
    assert_eq!(run(&["rooms", &address]).1, "main\tcoop\tyard\t1/32\tpassword\n");
    let log = wait_for("the log", || {
        fs::read_to_string(folder.path().join("log.txt")).ok().filter(|it| it.contains("the owner"))
    });
    assert!(
        log.lines().all(|line| line.contains("Z  INFO ") && !line.contains(char::is_control)),
        "{log}"
    );
    assert!(log.contains("ERROR forged"));
    let everything = [get(&address, "/rooms"), get(&address, "/metrics"), log].concat();
    for secret in ["sesame", "open-up", "192.0.2", welcome["welcome"]["token"].as_str().unwrap()] {
        assert!(!everything.contains(secret), "{secret}");
    }
    assert_eq!(["players", "spectators", "rooms"].map(|name| metric(&address, name)), [1.0; 3]);
    for counter in [
        "sent_bytes_total",
        "received_bytes_total",
        "tick_seconds_sum",
        "tick_lateness_seconds_count",
    ] {
        assert!(metric(&address, counter) > 0.0, "{counter}");
    }
}

#[test]
fn an_input_that_comes_after_its_tick_is_counted() {
    use stompede::shared::Tick;
    use stompede::shared::protocol::{Inputs, ToServer};
    use tokio_tungstenite::tungstenite::Message;

    let folder = folder_with_yard(&YARD);
    let (_server, address) = serve_in(&folder, "");
    let mut peer = Peer::connect(&address, "main");
    peer.0.send(Message::binary(ToServer::Hello(Default::default()).encode())).unwrap();
    peer.0.read().unwrap();
    for tick in [1, 120] {
        let inputs = ToServer::Inputs(Inputs::new(Tick(tick), Tick(0), Vec::new()));
        peer.0.write(Message::binary(inputs.encode())).unwrap();
    }
    peer.0.flush().unwrap();
    assert_eq!(
        wait_for("the count", || Some(metric(&address, "late_inputs_total"))
            .filter(|&it| it > 0.0)),
        1.0
    );
}
