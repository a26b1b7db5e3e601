//! Watches the room `den` as a JSON spectator, to see what a browser's player does.

use serde_json::{Value, json};

use crate::support::peer::Peer;

/// Joins as a spectator. Call it just before use, since the server drops a peer that reads nothing
/// for 10 s.
pub(crate) fn spectator(address: &str) -> Peer {
    Peer::connect(address, "den").send_hello(json!({"spectate": true})).0
}

/// Waits until the named player meets `condition` in a new snapshot, and returns that player.
#[track_caller]
pub(crate) fn wait_for_player(
    address: &str,
    name: &str,
    condition: impl Fn(&Value) -> bool,
) -> Value {
    let mut observer = spectator(address);
    let player = observer.player(name, condition);
    observer.leave();
    player
}

pub(crate) fn number_in(player: &Value, field: &str) -> f64 {
    player[field].as_f64().unwrap()
}
