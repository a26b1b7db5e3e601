//! Whom a ban closes, and on which servers it holds.

use std::fs::File;

use serde_json::json;

use crate::peer::Peer;
use crate::process::{YARD, folder_with_yard, serve_in, wait_for};
use crate::visitors::metric;

const PROXIED: &str = "level = \"yard.json\"\nproxy = \"127.0.0.1\"\n";
const BY_THE_OWNER: &str = "the owner has banned you from this room for a day";

/// A player in the main room, and their token.
fn join(address: &str, own: &str, name: &str) -> (Peer, String) {
    let (peer, answer) = Peer::behind(address, own, "main", json!({"name": name}));
    (peer, answer["welcome"]["token"].as_str().unwrap().into())
}

#[test]
fn an_owners_ban_closes_every_connection_from_the_address_and_their_tokens() {
    let folder = folder_with_yard(&YARD);
    let (_server, address) = serve_in(&folder, PROXIED);
    let (mut ann, _) = join(&address, "192.0.2.1", "Ann");
    let [first, second, dropped] = ["M1", "M2", "M3"].map(|name| join(&address, "192.0.2.2", name));
    drop(dropped.0);
    wait_for("the drop", || (metric(&address, "dropped_players") == 1.0).then_some(()));
    ann.send(json!({"command": {"ban": 2}}));
    for mut peer in [first.0, second.0] {
        assert_eq!(peer.next_of("refused")["reason"], BY_THE_OWNER);
    }
    for token in [first.1, second.1, dropped.1] {
        let (_, answer) = Peer::behind(&address, "192.0.2.99", "main", json!({"token": token}));
        assert_eq!(answer["refused"]["reason"], BY_THE_OWNER);
    }
    assert_eq!(metric(&address, "players"), 1.0);
}

#[test]
fn a_stand_in_cannot_close_the_owner_by_banning_their_flatmate() {
    let folder = folder_with_yard(&YARD);
    let (mut server, address) = serve_in(&folder, PROXIED);
    let (ann, _) = join(&address, "192.0.2.1", "Ann");
    let (mut bob, _) = join(&address, "192.0.2.2", "Bob");
    let (mut flatmate, _) = join(&address, "192.0.2.1", "Flatmate");
    drop(ann);
    bob.until(|message| (message["snapshot"]["owner"] == 2).then_some(()));
    bob.send(json!({"command": {"ban": 3}}));
    assert_eq!(flatmate.next_of("refused")["reason"], "the room's owner has kicked you");
    assert_eq!(server.console("bans"), "there are no bans");
}

#[test]
fn a_ban_and_an_unban_hold_on_another_server_with_the_same_folder() {
    let folder = folder_with_yard(&YARD);
    let [(mut first, _), (_second, address)] = [(); 2].map(|()| serve_in(&folder, PROXIED));
    let (mut mallory, _) = join(&address, "192.0.2.2", "Mallory");
    let is_let_in =
        || Peer::behind(&address, "192.0.2.2", "den", json!({})).1["welcome"].is_object();
    assert!(first.console("ban 192.0.2.2").starts_with("banned"));
    assert_eq!(mallory.next_of("refused")["reason"], "you are banned from this server");
    assert!(!is_let_in());
    assert_eq!(first.console("unban 192.0.2.2"), "lifted 1 ban");
    wait_for("the unban", || is_let_in().then_some(()));
}

#[cfg(target_os = "linux")]
#[test]
fn bans_wait_for_a_slow_disk_in_one_queue_and_spare_the_next_holder_of_the_seat() {
    let folder = folder_with_yard(&YARD);
    let (mut server, address) = serve_in(&folder, PROXIED);
    std::fs::create_dir(folder.path().join("data")).unwrap();
    let slow_disk = File::create(folder.path().join("data/bans.lock")).unwrap();
    slow_disk.lock().unwrap();
    let threads = || std::fs::read_dir(format!("/proc/{}/task", server.id())).unwrap().count();
    let (mut ann, _) = join(&address, "192.0.2.1", "Ann");
    let (mallory, _) = join(&address, "192.0.2.2", "Mallory");
    let before = threads();
    for _ in 0..15 {
        ann.send(json!({"command": {"ban": 2}}));
        assert_eq!(ann.next_of("chat")["text"], "Ann has banned Mallory");
    }
    assert!(threads() <= before + 2, "{} after {before}", threads());

    // The room closes and opens again, and so gives out the same numbers.
    [ann, mallory].into_iter().for_each(Peer::leave);
    wait_for("the room to close", || (metric(&address, "rooms") == 0.0).then_some(()));
    let (_cy, _) = join(&address, "192.0.2.3", "Cy");
    let (mut di, _) = join(&address, "192.0.2.4", "Di");
    let (mut again, _) = join(&address, "192.0.2.2", "Mallory");
    drop(slow_disk);
    assert_eq!(again.next_of("refused")["reason"], BY_THE_OWNER);
    di.send(json!({"input": {"keys": ["left"]}}));
    assert_eq!(di.player("Di", |it| it["facing"] == "left")["id"], 2);
    assert_eq!(server.console("bans"), "192.0.2.2 \"Mallory\" in the room main");
}
