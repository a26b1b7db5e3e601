//! Which connections a ban closes, and which servers apply it.

use std::fs::File;

use serde_json::json;
use stompede::server::Bans;

use crate::support::http::metric;
use crate::support::peer::Peer;
use crate::support::process::{YARD, folder_with_yard, serve_in};
use crate::support::virtual_clock::{serve_virtual, settings};
use crate::support::wait::wait_for;

const PROXIED: &str = "level = \"yard.json\"\nproxy = \"127.0.0.1\"\n";
const OWNER_BAN_REASON: &str = "the owner has banned you from this room for a day";

/// Joins the main room from `ip`. Returns the peer and its reconnection token.
fn join(address: &str, ip: &str, name: &str) -> (Peer, String) {
    let (peer, answer) = Peer::via_proxy(address, ip, "main", json!({"name": name}));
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
        assert_eq!(peer.next_of("refused")["reason"], OWNER_BAN_REASON);
    }
    for token in [first.1, second.1, dropped.1] {
        let (_, answer) = Peer::via_proxy(&address, "192.0.2.99", "main", json!({"token": token}));
        assert_eq!(answer["refused"]["reason"], OWNER_BAN_REASON);
    }
    assert_eq!(metric(&address, "players"), 1.0);
}

#[test]
fn an_acting_owner_cannot_ban_the_real_owners_address() {
    let folder = tempfile::tempdir().unwrap();
    let bans = Bans::open(folder.path().join("bans.json")).unwrap();
    let (server, address) =
        serve_virtual(settings(&YARD).proxy("127.0.0.1".parse().unwrap()).bans(bans));
    let (ann, _) = join(&address, "192.0.2.1", "Ann");
    let (mut bob, _) = join(&address, "192.0.2.2", "Bob");
    let (mut same_address, _) = join(&address, "192.0.2.1", "Flatmate");
    drop(ann);
    bob.until(|message| (message["snapshot"]["owner"] == 2).then_some(()));
    bob.send(json!({"command": {"ban": 3}}));
    assert_eq!(same_address.next_of("refused")["reason"], "the room's owner has kicked you");
    assert_eq!(server.0.console("bans", |_| unreachable!()).unwrap(), "there are no bans");
}

#[test]
fn a_ban_and_an_unban_apply_to_another_server_with_the_same_data_folder() {
    let folder = folder_with_yard(&YARD);
    let [(mut first, _), (_second, address)] = [(); 2].map(|()| serve_in(&folder, PROXIED));
    let (mut mallory, _) = join(&address, "192.0.2.2", "Mallory");
    let is_admitted =
        || Peer::via_proxy(&address, "192.0.2.2", "den", json!({})).1["welcome"].is_object();
    assert!(first.console("ban 192.0.2.2").starts_with("banned"));
    assert_eq!(mallory.next_of("refused")["reason"], "you are banned from this server");
    assert!(!is_admitted());
    assert_eq!(first.console("unban 192.0.2.2"), "lifted 1 ban");
    wait_for("the unban", || is_admitted().then_some(()));
}

#[cfg(target_os = "linux")]
#[test]
fn bans_queue_for_a_slow_disk_and_do_not_hit_the_next_player_in_the_seat() {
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

    // The room closes and reopens, so it reuses the same seat numbers.
    ann.leave();
    mallory.leave();
    wait_for("the room to close", || (metric(&address, "rooms") == 0.0).then_some(()));
    let (_cy, _) = join(&address, "192.0.2.3", "Cy");
    let (mut di, _) = join(&address, "192.0.2.4", "Di");
    let (mut again, _) = join(&address, "192.0.2.2", "Mallory");
    drop(slow_disk);
    assert_eq!(again.next_of("refused")["reason"], OWNER_BAN_REASON);
    di.send(json!({"input": {"keys": ["left"]}}));
    assert_eq!(di.player("Di", |it| it["facing"] == "left")["id"], 2);
    assert_eq!(server.console("bans"), "192.0.2.2 \"Mallory\" in the room main");
}
